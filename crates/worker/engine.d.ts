/** What wasm-bindgen generates from src/lib.rs. */
declare const wasm_bindgen: {
  (options: { module_or_path: string | Uint8Array }): Promise<unknown>;
  Engine: new () => {
    readonly busy: boolean;
    submit(request: string): void;
    work(): string | undefined;
  };
};
