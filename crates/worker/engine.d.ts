/** What wasm-bindgen generates from src/lib.rs. */
declare const wasm_bindgen: {
  (options: { module_or_path: Promise<Response> | Uint8Array }): Promise<unknown>;
  Engine: new () => {
    readonly busy: boolean;
    readonly lacks: string | undefined;
    submit(request: string): void;
    supply(bytes: Uint8Array): void;
    work(): string | undefined;
  };
};
