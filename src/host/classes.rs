//! The text of a teacher's classes, which is stored apart from all progress.

use wasm_bindgen::prelude::*;

const KEY: &str = "one-coin-classes";
const OPEN_KEY: &str = "one-coin-open-class";

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set(key: &str, text: &str) -> Result<(), JsValue>;
}

#[wasm_bindgen(js_namespace = sessionStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_of_tab(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_of_tab(key: &str, text: &str) -> Result<(), JsValue>;
}

/// The id of this tab's class.
pub fn open() -> Option<u32> {
    get_of_tab(OPEN_KEY).ok()??.parse().ok()
}

pub fn keep_open(id: u32) {
    set_of_tab(OPEN_KEY, &id.to_string()).ok();
}

pub fn read() -> Option<String> {
    get(KEY).ok()?
}

/// Returns whether the browser took it.
pub fn write(text: &str) -> bool {
    set(KEY, text).is_ok()
}
