//! The services of the loader script, which runs before any bundle and is shared by them all.

use gloo_events::EventListener;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(js_namespace = oneCoinLoader)]
extern "C" {
    /// The labels that the bundle of `page` uses.
    pub fn labels(page: &str) -> String;
    /// The catalogue as JSON, which comes with the bundles that ask for it.
    pub fn catalogue() -> String;
    /// The id of the activity that is open alone, or else nothing.
    #[wasm_bindgen(js_name = soloId)]
    pub fn solo_id() -> String;

    /// The CLDR category of a count, as it is written.
    pub fn plural(count: &str) -> String;

    #[wasm_bindgen(js_name = isKey)]
    fn is_key() -> bool;

    /// On the projector, hides the results in a slot again.
    pub fn conceal(slot: &Element);
    /// Empties a slot of its prerendered markup, and remembers what had focus in it.
    pub fn vacate(slot: &Element);
    /// Undoes a machine translation's changes to the slot, which Yew would trip over.
    #[wasm_bindgen(js_name = beforeDrawing)]
    pub fn before_drawing(slot: &Element);
    #[wasm_bindgen(js_name = afterDrawing)]
    pub fn after_drawing(slot: &Element);
    /// Says that the activities of `page` are drawn, so that early input can be replayed.
    pub fn drawn(page: &str);

    fn asset(name: &str) -> Promise;
}

/// Calls `shown` whenever a step has brought new slots into the page.
pub fn watch_steps(shown: yew::Callback<()>) -> EventListener {
    EventListener::new(&super::dom::window(), "onecoin:step", move |_| shown.emit(()))
}

/// Whether every answer is on show, as it is in the teacher's key.
pub fn shows_answers() -> bool {
    super::IS_BROWSER && is_key()
}

/// Loads a file of `static/assets`, from wherever this copy of the site keeps it.
pub fn load_asset(name: &str, done: impl FnOnce(Option<Vec<u8>>) + 'static) {
    settle(asset(name), Box::new(|bytes| done(bytes.map(|bytes| Uint8Array::from(bytes).to_vec()))));
}

/// Calls `done` with the promise's value, or with `None` if it is rejected.
pub fn settle(promise: Promise, done: Box<dyn FnOnce(Option<JsValue>)>) {
    yew::platform::spawn_local(async move { done(promise.await.ok()) });
}
