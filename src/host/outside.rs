//! Reports for whatever holds the page: a host page, a course system or the teachers' preview.

use wasm_bindgen::prelude::*;

use crate::activity::Answered;

#[wasm_bindgen(js_namespace = ["oneCoinLoader", "reports"])]
extern "C" {
    #[wasm_bindgen(js_name = answered)]
    fn report(activity: &str, part: u8, is_correct: bool, is_draft: bool, details: Vec<String>);
    /// The [columns](column) of an assignment's questions, in order.
    pub fn asked(columns: Vec<String>);
    /// The score over the activities of `page` that are on show.
    pub fn scored(page: &str, earned: u32, finished: u32, possible: u32);
    #[wasm_bindgen(js_name = isPreview)]
    pub fn is_preview() -> bool;
    /// Gives the teachers' page the query that opens the activity as it stands.
    pub fn played(query: &str);
}

/// A question's id in a course site's report.
pub fn column(activity: &str, part: u8, problem: Option<u32>) -> String {
    problem
        .map_or_else(|| format!("{activity}_{part}"), |number| format!("{activity}_{part}_p{}", u64::from(number) + 1))
}

pub fn answered(activity: &str, Answered { part, problem, words, is_correct, is_draft }: Answered) {
    let details = [column(activity, part, problem)].into_iter().chain(words.into_iter().flat_map(<[String; 2]>::from));
    report(activity, part, is_correct, is_draft, details.collect());
}
