export { schemes, type Scheme, type SchemeEntry, type SchemeOption } from './schemes/list.js';
