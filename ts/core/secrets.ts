import { call, type Operation } from './call.js';
import type { Core } from './core.js';
import type { Fields } from './fields.js';

/** Runs an export on fields that hold a secret, and wipes the module's memory whatever happens. */
export function callWithSecret(
  core: Core,
  operation: Operation,
  fields: Fields,
  ...numbers: number[]
): Uint8Array<ArrayBuffer> {
  return core.use((exports) => {
    try {
      return call(exports, operation, fields, ...numbers);
    } finally {
      exports.wipe();
    }
  });
}
