/** What wasm/modules/host.h exports from every module. */
export interface HostExports {
  readonly memory: WebAssembly.Memory;
  begin(inputLength: number): number;
  wipe(): void;
}

// WebAssembly memory never shrinks, so an instance that huge messages have grown is let go.
const MAX_KEPT_MEMORY = 64 * 2 ** 20;

/** A WebAssembly module, compiled and instantiated on first use. */
export class Core {
  readonly name: string;
  /** Bytes of its memory that the instance is meant to keep. */
  reserved = 0;
  readonly #compile: () => WebAssembly.Module;
  #module: WebAssembly.Module | undefined;
  #exports: HostExports | undefined;

  constructor(name: string, compile: () => WebAssembly.Module) {
    this.name = name;
    this.#compile = compile;
  }

  get module(): WebAssembly.Module {
    return (this.#module ??= this.#compile());
  }

  /** Lends the instance for one piece of work. After a trap, the next piece gets a new instance. */
  use<Result>(work: (exports: HostExports) => Result): Result {
    const exports = this.#exports ?? this.#instantiate();
    this.#exports = undefined;
    try {
      const result = work(exports);
      if (exports.memory.buffer.byteLength <= this.reserved + MAX_KEPT_MEMORY)
        this.#exports = exports;
      return result;
    } catch (cause) {
      if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
      throw new Error(`batchsig's ${this.name} module stopped, most likely for lack of memory.`, {
        cause,
      });
    }
  }

  #instantiate(): HostExports {
    return new WebAssembly.Instance(this.module).exports as unknown as HostExports;
  }
}

/** A view of a module's memory. It is good until the next call into the module. */
export const memoryAt = (
  exports: HostExports,
  address: number,
  length: number,
): Uint8Array<ArrayBuffer> => new Uint8Array(exports.memory.buffer, address, length);

/** Starts a piece of work, and returns the room for its input. */
export const beginInput = (exports: HostExports, length: number): Uint8Array<ArrayBuffer> =>
  memoryAt(exports, exports.begin(length), length);
