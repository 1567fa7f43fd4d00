/** What wasm-bindgen generates from src/lib.rs. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  answer(request: string): string;
};
