//! The browser's storage. What it refuses is held in memory, and handed over when this page loads another of the site.

use std::cell::{Cell, RefCell};

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use yew::Callback;

use super::dom;

/// A window's name outlasts a page load, even in a sandbox. This parts the name itself from the keys and texts after it.
const SEPARATOR: char = '\u{1f}';

// Merely touching storage throws in a sandbox, and a write throws when it is full.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = sessionStorage, js_name = getItem)]
    fn get_tab_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = sessionStorage, js_name = setItem)]
    fn set_tab_item(key: &str, text: &str) -> Result<(), JsValue>;
}

thread_local! {
    static REFUSED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
    static IS_HANDOVER_FRESH: Cell<bool> = const { Cell::new(false) };
}

pub fn get(key: &str) -> Option<String> {
    get_item(key).ok()?
}

/// Returns whether storage took it.
pub fn set(key: &str, text: &str) -> bool {
    keep(key, text, set_item(key, text).is_ok())
}

fn keep(key: &str, text: &str, is_stored: bool) -> bool {
    drop_refused(key);
    if !is_stored {
        REFUSED.with_borrow_mut(|refused| refused.push((key.into(), text.into())));
    }
    is_stored
}

/// Holds text in memory, as if storage had refused it.
pub fn hold(key: &str, text: &str) {
    keep(key, text, false);
}

/// The latest text for a key, if storage doesn't have it.
pub fn refused(key: &str) -> Option<String> {
    REFUSED.with_borrow(|refused| refused.iter().find(|pair| pair.0 == key).map(|pair| pair.1.clone()))
}

pub fn drop_refused(key: &str) {
    REFUSED.with_borrow_mut(|refused| refused.retain(|pair| pair.0 != key));
}

pub fn keys() -> Vec<String> {
    let storage = dom::field(&dom::window(), "localStorage").dyn_into::<js_sys::Object>();
    storage.iter().flat_map(js_sys::Object::keys).filter_map(|key| key.as_string()).collect()
}

pub fn remove(key: &str) {
    remove_item(key).ok();
}

/// It empties the old key first, so that storage need not have room for both. To other tabs that is no erasure.
pub fn rename(old: &str, new: &str) {
    let text = get(old).unwrap_or_default();
    set_item(old, "").and_then(|()| set_item(new, &text)).ok();
}

pub fn get_in_tab(key: &str) -> Option<String> {
    refused(key).or_else(|| get_tab_item(key).ok()?)
}

pub fn set_in_tab(key: &str, text: &str) {
    keep(key, text, set_tab_item(key, text).is_ok());
}

/// Calls `changed` when another tab has written anything, with whether it has removed `key`.
pub fn watch(key: &'static str, changed: Callback<bool>) -> EventListener {
    EventListener::new(&dom::window(), "storage", move |event| {
        changed.emit(dom::field(event, "key") == key && dom::field(event, "newValue").is_null());
    })
}

/// Call it just before loading another page of the site.
pub fn hand_over() {
    let mut name = dom::window().name().unwrap_or_default().split(SEPARATOR).next().unwrap_or_default().to_owned();
    name.push(SEPARATOR);
    for text in REFUSED.with_borrow(Vec::clone).into_iter().flat_map(<[String; 2]>::from) {
        name += &text;
        name.push(SEPARATOR);
    }
    dom::window().set_name(&name).ok();
}

/// Takes what the last page handed over.
pub fn take_over() {
    let name = dom::window().name().unwrap_or_default();
    let Some((own, handed)) = name.split_once(SEPARATOR) else { return };
    dom::window().set_name(own).ok();
    let mut texts = handed.split(SEPARATOR);
    while let Some((key, text)) = texts.next().zip(texts.next()) {
        hold(key, text);
    }
    IS_HANDOVER_FRESH.set(true);
}

/// Whether a page of the site led here. It says so until [`take_fresh_handover`].
pub(super) fn is_handed_over() -> bool {
    IS_HANDOVER_FRESH.get()
}

pub(super) fn take_fresh_handover() -> bool {
    IS_HANDOVER_FRESH.take()
}
