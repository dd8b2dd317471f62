import { beginInput, memoryAt, type Core, type HostExports } from './core.js';
import { packedLength, writeFields, type Fields } from './fields.js';

type SecretOperation = 'public_key' | 'sign' | 'ecdsa_public_key' | 'ecdsa_sign';
type SecretExports = HostExports & Record<SecretOperation, () => number>;

/** Runs an export on fields that hold a secret, and wipes the module's memory whatever happens. */
export function callWithSecret(
  core: Core,
  operation: SecretOperation,
  fields: Fields,
): Uint8Array<ArrayBuffer> {
  return core.use((exports) => {
    try {
      writeFields(beginInput(exports, packedLength(fields)), 0, fields);
      const address = (exports as SecretExports)[operation]();
      const span = new DataView(exports.memory.buffer, address);
      return memoryAt(exports, span.getUint32(0, true), span.getUint32(4, true)).slice();
    } finally {
      exports.wipe();
    }
  });
}
