//! The package's script, which talks to a course site. It is there only when it has found one.

use wasm_bindgen::prelude::*;
use yew::Callback;

use super::dom;

#[wasm_bindgen(js_namespace = oneCoinCourse)]
extern "C" {
    /// There is none until the course site has answered.
    #[wasm_bindgen(js_name = suspendData)]
    pub fn suspend_data() -> Option<String>;
    pub fn location() -> String;
    #[wasm_bindgen(js_name = isReview)]
    pub fn is_review() -> bool;
    /// Why the latest work has not arrived.
    pub fn failure() -> Option<String>;
    #[wasm_bindgen(js_name = bestScore)]
    pub fn best_score() -> String;
    /// The columns of an assignment's questions, in order.
    pub fn expect(columns: Vec<String>);
    /// Adds an answer to the next save. Without a verdict it is still a secret, and without words it is a game's point.
    pub fn note(column: &str, is_correct: Option<bool>, given: Option<String>, right: Option<String>);
    pub fn save(data: &str, location: &str, earned: u32, finished: u32, possible: u32);
    #[wasm_bindgen(js_name = watch)]
    fn watch_with(on_news: JsValue);
}

pub fn is_present() -> bool {
    dom::field(&dom::window(), "oneCoinCourse").is_object()
}

/// The link of the assignment that this package was made of.
pub fn assigned() -> Option<String> {
    dom::field(&dom::field(&dom::window(), "oneCoinPackage"), "link").as_string()
}

pub fn watch(on_news: Callback<()>) {
    watch_with(dom::function(on_news));
}
