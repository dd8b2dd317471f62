// What tools/package.ts supplies.

declare module '*.wasm' {
  const base64: string;
  export default base64;
}

/** Identifies the worker's code. */
declare const BUILD_ID: string;
