// Safari, and every other browser on an iPhone or iPad. Both the page and its workers load this.

/** An iPad calls itself a Mac, and a worker has no way to tell the two apart. */
export const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

/** What Pyodide's two wasm-gc modules export. */
const WASM_GC_EXPORTS = ["trampoline_call", "JsvError_Check"];
/** Both are a few hundred bytes long, so Python's own modules need not be searched. */
const MOST_BYTES = 4096;

/** @param {BufferSource} bytes */
function refuseIfWasmGc(bytes) {
  if (bytes.byteLength > MOST_BYTES) return;
  const text = new TextDecoder().decode(bytes);
  if (WASM_GC_EXPORTS.some((name) => text.includes(name))) {
    throw new WebAssembly.CompileError("wasm-gc is switched off.");
  }
}

/**
 * iOS 18 compiles wasm-gc and then crashes on it: https://bugs.webkit.org/show_bug.cgi?id=293113
 * Pyodide tries two such modules, and does their work in JavaScript if they do not compile. This sees that they don't.
 */
export function switchOffWasmGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseIfWasmGc(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseIfWasmGc(bytes);
      return new Module(bytes);
    },
  });
}
