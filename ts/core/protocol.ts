// Generated from wasm/tools by `npm run build`. Do not edit.
export const Status = {
  PENDING: 0,
  VALID: 1,
  MISMATCH: 2,
  KEY_LENGTH: 3,
  KEY_ENCODING: 4,
  KEY_OFF_CURVE: 5,
  KEY_SMALL_ORDER: 6,
  SIGNATURE_LENGTH: 7,
  COMMITMENT_ENCODING: 8,
  COMMITMENT_OFF_CURVE: 9,
  SCALAR_RANGE: 10,
} as const;
export const Algorithm = { AUTO: 0, STRAUS: 1, PIPPENGER: 2 } as const;
export const FLAG_ZIP215 = 1;
export const RANDOMISER_BYTES = 16;
export const KEY_SEED_BYTES = 320;
export const SUM_SLOTS = 32;
