export { schemes, type Scheme, type SchemeEntry, type SchemeOption } from './schemes/list.js';
export { verifyRecords, type InvalidRecord, type RecordsReport } from './records/check.js';
export { readRecords } from './records/read.js';
export {
  UnreadableFileError,
  type FileRecord,
  type ReadOptions,
  type RecordItem,
  type RecordSource,
} from './records/types.js';
