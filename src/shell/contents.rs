//! Marks each step's progress in the lesson's prerendered rail, map and list of things to revisit.

use crate::activity::Spec;
use crate::host::dom;
use crate::progress::{Progress, Record};

pub fn show_progress(page: &str, specs: &[Spec], progress: &Progress) {
    let Some(article) = dom::find(&format!("#{page}")) else { return };
    for mark in dom::find_all(&article, "[data-holds]") {
        let id = mark.get_attribute("data-holds").unwrap_or_default();
        let score = progress.score(&mut specs.iter().filter(|spec| spec.id == id).map(Spec::stake));
        let (state, words) = match score.finished {
            0 if !progress.record(&id).is_some_and(Record::has_answers) => ("open", t!("contents.open")),
            finished if finished < score.possible => ("begun", t!("contents.begun", finished, parts = score.possible)),
            _ if score.earned < score.possible => ("shown", t!("contents.shown")),
            _ => ("done", t!("contents.done")),
        };
        let _ = mark.set_attribute("data-progress", state);
        if mark.has_attribute("aria-label") {
            let _ = mark.set_attribute("aria-label", &words.plain());
        }
    }
}
