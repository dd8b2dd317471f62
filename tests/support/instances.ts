import { vi } from 'vitest';

export type Exports = Record<string, (...args: number[]) => number> & {
  memory: WebAssembly.Memory;
};

/**
 * Lists the exports of each WebAssembly instance made from now on. They are the very objects that
 * the package calls, so a test can replace their functions.
 */
export function watchInstances(): Exports[] {
  const instances: Exports[] = [];
  const { Instance } = WebAssembly;
  vi.spyOn(WebAssembly, 'Instance').mockImplementation(function (module: WebAssembly.Module) {
    const exports = { ...new Instance(module).exports } as Exports;
    instances.push(exports);
    return { exports };
  });
  return instances;
}
