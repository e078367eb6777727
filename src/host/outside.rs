//! Reports for whatever holds the page: a host page, a course system or the teachers' preview.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ["oneCoinLoader", "reports"])]
extern "C" {
    /// `index` counts parts from 0. `response` is absent for a point that was won with no question.
    pub fn answered(activity: &str, index: u8, response: Option<&str>, is_correct: bool);
    /// The score over the activities of `page` that are on show.
    pub fn scored(page: &str, earned: u32, finished: u32, possible: u32);
    #[wasm_bindgen(js_name = isPreview)]
    pub fn is_preview() -> bool;
    /// Gives the teachers' page the query that opens the activity as it stands.
    pub fn played(query: &str);
}
