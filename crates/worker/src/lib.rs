//! The engine's wasm shell. `loader.js` passes it the page's messages.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(oware_engine::Engine);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Engine {
        Engine::default()
    }

    /// Takes a JSON `Request` in place of the last one, or `null` to stop.
    pub fn submit(&mut self, request: &str) -> Result<(), JsError> {
        self.0.submit(serde_json::from_str(request)?);
        Ok(())
    }

    #[wasm_bindgen(getter)]
    pub fn busy(&self) -> bool {
        self.0.is_busy()
    }

    /// The name of a file that `supply` must be given before any work on the request.
    #[wasm_bindgen(getter)]
    pub fn lacks(&self) -> Option<String> {
        self.0.lacks().map(|data| data.file_name().into())
    }

    pub fn supply(&self, bytes: Vec<u8>) -> Result<(), String> {
        self.0.lacks().map_or(Ok(()), |data| data.supply(bytes))
    }

    /// Works for one slice, and returns the JSON `Reply` if that finished the request.
    pub fn work(&mut self) -> Result<Option<String>, JsError> {
        Ok(self.0.work(&now).as_ref().map(serde_json::to_string).transpose()?)
    }
}
