import { Core } from './core.js';

function compile(base64: string): WebAssembly.Module {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw new Error(
      'batchsig could not compile its module. It needs WebAssembly with SIMD and, under a ' +
        "content security policy, 'wasm-unsafe-eval'.",
      { cause },
    );
  }
}

/** The module that an entry point carries in its own source. */
export const embeddedCore = (name: string, base64: string): Core =>
  new Core(name, () => compile(base64));
