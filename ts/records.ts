export { schemes, type Scheme, type SchemeEntry, type SchemeOption } from './schemes/list.js';
export { readRecords } from './records/read.js';
export {
  UnreadableFileError,
  type FileRecord,
  type ReadOptions,
  type RecordItem,
  type RecordSource,
} from './records/types.js';
