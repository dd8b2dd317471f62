/** Characters in a line of JSON Lines, a row of CSV or an element of a JSON array. */
export const MAX_RECORD_LENGTH = 2 ** 23;

/** Characters within which the first JSON record or the CSV header must start. */
export const MAX_PREAMBLE_LENGTH = 2 ** 16;

/** Levels of nesting in JSON that is parsed as a stream, where each level costs much memory. */
export const MAX_JSON_DEPTH = 256;

export const TOO_LONG = `longer than the limit of ${MAX_RECORD_LENGTH} characters`;
