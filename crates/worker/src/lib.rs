//! The engine's wasm shell. `loader.js` passes it the page's messages.

use oware_engine::Request;
use wasm_bindgen::prelude::*;

/// Answers a JSON `Request` with a JSON `Reply`.
#[wasm_bindgen]
pub fn answer(request: &str) -> Result<String, JsError> {
    let request: Request = serde_json::from_str(request)?;
    Ok(serde_json::to_string(&request.answer())?)
}
