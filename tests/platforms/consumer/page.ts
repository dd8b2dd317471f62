import { configure } from 'batchsig';
import { check } from './check.js';

const workerUrl = new URLSearchParams(location.search).get('workerUrl');
if (workerUrl) configure({ workerUrl });
Object.assign(globalThis, { report: check() });
