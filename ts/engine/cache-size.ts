export const DEFAULT_CACHE_SIZE = 16 * 2 ** 20;
export const MAX_CACHE_SIZE = 2 ** 29;

/** The bytes that each module keeps for recent keys, on each thread. `configure()` sets it. */
export const cacheSize = { bytes: DEFAULT_CACHE_SIZE };
