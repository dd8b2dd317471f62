// Web Crypto refuses to fill more than this in one call.
const QUOTA = 65536;

/** Fills bytes of any length from the platform's secure generator. */
export function fillRandom(bytes: Uint8Array<ArrayBuffer>): void {
  for (let offset = 0; offset < bytes.length; offset += QUOTA) {
    crypto.getRandomValues(bytes.subarray(offset, offset + QUOTA));
  }
}
