//! wasm-bindgen's own test runner. Built here, it shares most of its compiling with the other command.

fn main() -> anyhow::Result<()> {
    wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(std::env::args_os())
}
