// What the page has measured, for the download.
import { byId, make } from './dom.js';

const results: Record<string, unknown> = {};
const button = byId('download', HTMLButtonElement);

export function keepResult(section: string, result: unknown): void {
  results[section] = result;
  button.disabled = false;
}

export function setUpDownload(): void {
  button.onclick = () => {
    const machine = { browser: navigator.userAgent, cores: navigator.hardwareConcurrency };
    const file = new Blob([JSON.stringify({ machine, ...results }, null, 2)], {
      type: 'application/json',
    });
    const href = URL.createObjectURL(file);
    make('a', { href, download: 'batchsig-results.json' }).click();
    URL.revokeObjectURL(href);
  };
}
