//! The text of saved progress. The loader holds it, so that every bundle sees the same.

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;

use super::dom;

#[wasm_bindgen(js_namespace = ["oneCoinLoader", "store"])]
extern "C" {
    pub fn read() -> Option<String>;
    /// Returns whether the text will outlive the page.
    pub fn write(text: &str) -> bool;
    /// Keeps the stored text as it is, and holds all later writes in memory.
    pub fn detach();
    #[wasm_bindgen(js_name = isLasting)]
    pub fn is_lasting() -> bool;
    #[wasm_bindgen(js_name = isUnrecorded)]
    pub fn is_unrecorded() -> bool;
    /// Moves unreadable text aside, in case someone can mend it.
    #[wasm_bindgen(js_name = setAside)]
    pub fn set_aside();
}

/// Calls `changed` when another tab, or another lesson of this page, may have stored something.
pub fn watch(changed: yew::Callback<()>) -> EventListener {
    EventListener::new(&dom::window(), "onecoin:stored", move |_| changed.emit(()))
}
