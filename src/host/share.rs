//! The device's own sheet for sending text to another app.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

use super::{IS_BROWSER, dom, loader};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &Object) -> Result<Promise, JsValue>;
}

pub fn is_present() -> bool {
    IS_BROWSER && dom::field(&dom::field(&dom::window(), "navigator"), "share").is_function()
}

/// Calls `sent` unless the learner thinks better of it.
pub fn offer(title: &str, text: &str, sent: Box<dyn FnOnce()>) {
    let data = Object::new();
    for (name, value) in [("title", title), ("text", text)] {
        Reflect::set(&data, &name.into(), &value.into()).ok();
    }
    if let Ok(promise) = share(&data) {
        loader::settle(promise, Box::new(|outcome| outcome.map_or((), |_| sent())));
    }
}
