//! A teacher's records, which are stored apart from all progress.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

pub const CLASSES_KEY: &str = "one-coin-classes";
pub const DESK_KEY: &str = "one-coin-classes-desk";
const OPEN_KEY: &str = "one-coin-classes-open";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = sessionStorage, js_name = getItem)]
    fn get_in_tab(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = sessionStorage, js_name = setItem)]
    fn set_in_tab(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

thread_local! {
    static HAS_ASKED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// The id of this tab's class, or else of the one that any tab opened last.
pub fn open() -> Option<u32> {
    get_in_tab(OPEN_KEY).ok().flatten().or_else(|| read(OPEN_KEY))?.parse().ok()
}

pub fn keep_open(id: u32) {
    set_in_tab(OPEN_KEY, &id.to_string()).ok();
    set(OPEN_KEY, &id.to_string()).ok();
}

pub fn read(key: &str) -> Option<String> {
    get(key).ok()?
}

/// Returns whether the browser took it. The first class that is written also asks the browser never to clear it.
pub fn write(key: &str, text: &str) -> bool {
    if key == CLASSES_KEY && !HAS_ASKED.replace(true) {
        persist().into_iter().for_each(|answer| super::loader::settle(answer, Box::new(drop)));
    }
    // Refused classes go along to the site's next page. The desk doesn't, since it holds the marking key.
    if key == CLASSES_KEY { super::storage::set(key, text) } else { set(key, text).is_ok() }
}
