//! Marks each step's progress in the page's prerendered table of contents.

use crate::activity::Spec;
use crate::host::dom;
use crate::progress::Progress;

pub fn show_progress(page: &str, specs: &[Spec], progress: &Progress) {
    let Some(contents) = dom::find(&format!("[data-contents={page}]")) else { return };
    for step in dom::find_all(&contents, "[data-holds]") {
        let ids = step.get_attribute("data-holds").unwrap_or_default();
        let held = specs.iter().filter(|spec| ids.split(' ').any(|id| id == spec.id));
        let score = progress.score(&mut held.map(Spec::stake));
        let (state, words) = match score.finished {
            0 => ("open", t!("contents.open")),
            finished if finished < score.possible => ("begun", t!("contents.begun", finished, parts = score.possible)),
            _ => ("done", t!("contents.done")),
        };
        let words = words.plain();
        if step.get_attribute("aria-label").as_ref() != Some(&words) {
            let _ = step.set_attribute("data-progress", state);
            let _ = step.set_attribute("aria-label", &words);
        }
    }
}
