/**
 * Node's `process`, where there is a real one. Built-in modules are taken from it, and never
 * imported, so that a browser bundle holds none.
 */
export function nodeProcess(): NodeJS.Process | undefined {
  const { process } = globalThis as { process?: Partial<NodeJS.Process> };
  return process?.getBuiltinModule ? (process as NodeJS.Process) : undefined;
}
