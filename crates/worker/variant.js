// A module with any SIMD in it fails to load on older phones. This is the smallest such module:
// it only declares a function type that returns a v128.
const SIMD_PROBE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

/** @returns {string} The engine's wasm file for this browser. */
// biome-ignore lint/correctness/noUnusedVariables: the build puts this before the scripts that call it.
function engineVariant() {
  return WebAssembly.validate(SIMD_PROBE) ? "simd.wasm" : "scalar.wasm";
}
