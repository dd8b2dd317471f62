// Turns a scheme's description of signing into the members that handle secret keys.
import { isBytes, randomBytes } from '@noble/hashes/utils.js';
import type { Core } from '../core/core.js';
import type { Fields } from '../core/fields.js';
import { callWithSecret } from '../core/secrets.js';
import {
  isBytesOrHex,
  isFault,
  messageFault,
  notBytes,
  notBytesOrHex,
  readElement,
} from './input.js';
import { checkOptions, type Rules } from './options.js';
import type { Signer } from './types.js';

export interface SigningDescription<Options extends object> {
  readonly core: Core;
  readonly secretKeyBytes: number;
  /** Advice for a secret key of this wrong length, with a space in front. */
  lengthHint?(length: number): string;
  readonly rules: Rules<Options>;
  /** What the core's `sign` takes after the secret key and the message. */
  extraFields?(options: Partial<Options>): Fields;
}

/** An argument of a fixed length. There is no verdict to give here, so wrong content throws too. */
export function readArgument(
  value: unknown,
  name: string,
  length: number,
  hint?: (length: number) => string,
): Uint8Array {
  if (!isBytesOrHex(value)) throw notBytesOrHex(name, value);
  const bytes = readElement(value, name, 'malformed-key');
  if (isFault(bytes)) throw new RangeError(bytes.detail);
  if (bytes.length !== length) {
    throw new RangeError(
      `The ${name} is ${bytes.length} bytes, not ${length}.${hint?.(bytes.length) ?? ''}`,
    );
  }
  return bytes;
}

export function createSigner<Options extends object>(
  scheme: SigningDescription<Options>,
): Signer<Options> {
  const { core, secretKeyBytes } = scheme;

  function call(
    operation: 'public_key' | 'sign',
    secretKey: unknown,
    rest: Fields,
  ): Uint8Array<ArrayBuffer> {
    const secret = readArgument(
      secretKey,
      'secretKey',
      secretKeyBytes,
      (length) => scheme.lengthHint?.(length) ?? '',
    );
    try {
      const result = callWithSecret(core, operation, [secret, ...rest]);
      if (result.length > 0) return result;
      throw new RangeError('The secretKey must be above zero and below the order of the group.');
    } finally {
      if (secret !== secretKey) secret.fill(0);
    }
  }

  return {
    keygen() {
      // The core gives nothing for a key that is out of range.
      for (;;) {
        const secretKey = randomBytes(secretKeyBytes);
        const publicKey = callWithSecret(core, 'public_key', [secretKey]);
        if (publicKey.length > 0) return { secretKey, publicKey };
      }
    },

    getPublicKey: (secretKey) => call('public_key', secretKey, []),

    sign(message, secretKey, options) {
      const checked = checkOptions(options, scheme.rules);
      if (!isBytes(message)) throw notBytes('message', message);
      const fault = messageFault(message);
      if (fault) throw new RangeError(fault.detail);
      return call('sign', secretKey, [message, ...(scheme.extraFields?.(checked) ?? [])]);
    },
  };
}
