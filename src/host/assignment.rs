//! What an assignment asks of the loader.

use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A step of a lesson, as an assignment shows it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Screen {
    pub lesson: String,
    pub id: String,
    pub heading: String,
    /// A sealed [`Assigned`](crate::activity::Assigned), or nothing for a step to read.
    pub assigned: String,
    pub has_aids: bool,
}

#[wasm_bindgen(js_namespace = ["oneCoinLoader", "assignment"])]
extern "C" {
    /// The assignment's query, or nothing.
    pub fn link() -> String;
    pub fn fragment() -> String;
    /// The name that was given before a reload.
    pub fn learner() -> Option<String>;
    /// Keeps all progress from now on in this record.
    pub fn begin(learner: &str, record: &str);
    /// Forgets the name, and opens the page again.
    pub fn leave();
    /// Sets the page's heading.
    pub fn name(title: &str);
    /// Takes the [`Screen`]s as JSON.
    pub fn show(screens: &str, takes_focus: bool);
}
