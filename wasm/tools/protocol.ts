// The numbers that the C core and the TypeScript engine must agree on, written out for both.
import { enumeration } from './c-syntax.js';

const enumerations = {
  // An item that decodes is pending until a check settles it. Zero is never a verdict.
  Status: [
    'PENDING',
    'VALID',
    'MISMATCH',
    'KEY_LENGTH',
    'KEY_ENCODING',
    'KEY_OFF_CURVE',
    'KEY_SMALL_ORDER',
    'SIGNATURE_LENGTH',
    'COMMITMENT_ENCODING',
    'COMMITMENT_OFF_CURVE',
    'SCALAR_RANGE',
  ],
  Algorithm: ['AUTO', 'STRAUS', 'PIPPENGER'],
};

const constants = {
  FLAG_ZIP215: 1,
  RANDOMISER_BYTES: 16,
  // The secret coefficients of batch/key_index.h: enough for keys of 152 bytes.
  KEY_SEED_BYTES: 320,
  // The search holds one sum for each halving.
  SUM_SLOTS: 32,
};

const numbered = (names: readonly string[], prefix = ''): Record<string, number> =>
  Object.fromEntries(names.map((name, value) => [prefix + name, value]));

export const protocolForC = (): string[] => [
  ...Object.entries(enumerations).map(
    ([type, names]) =>
      `typedef ${enumeration(numbered(names, `${type.toUpperCase()}_`))} ${type.toLowerCase()};`,
  ),
  `${enumeration(constants)};`,
];

export const protocolForTypeScript = (): string[] => [
  ...Object.entries(enumerations).map(
    ([type, names]) => `export const ${type} = ${JSON.stringify(numbered(names))} as const;`,
  ),
  ...Object.entries(constants).map(([name, value]) => `export const ${name} = ${value};`),
];
