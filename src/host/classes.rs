//! The text of a teacher's classes, which is stored apart from all progress.

use wasm_bindgen::prelude::*;

const KEY: &str = "one-coin-classes";

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set(key: &str, text: &str) -> Result<(), JsValue>;
}

pub fn read() -> Option<String> {
    get(KEY).ok()?
}

/// Returns whether the browser took it.
pub fn write(text: &str) -> bool {
    set(KEY, text).is_ok()
}
