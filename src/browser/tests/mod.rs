//! These run in Chromium, against its own storage, workers and `Intl`.

mod language;
mod storage;
mod worker;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn run(script: &str) {
    js_sys::eval(script).expect("the script runs");
}
