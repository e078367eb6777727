//! Where the learner has been. It earns nothing.

use crate::outline::page_name;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Places {
    /// The last step of each lesson, with the latest at the end.
    pub(super) last: Vec<String>,
    pub(super) seen: Vec<String>,
}

impl Places {
    pub fn visit(&mut self, step: &str) {
        self.last.retain(|id| page_name(id) != page_name(step));
        self.last.push(step.into());
        self.see(step);
    }

    pub fn see(&mut self, step: &str) {
        if !self.has_seen(step) {
            self.seen.push(step.into());
        }
    }

    pub fn has_seen(&self, step: &str) -> bool {
        self.seen.iter().any(|id| id == step)
    }

    pub fn latest(&self) -> Option<&str> {
        self.last.last().map(String::as_str)
    }

    pub fn last_in(&self, lesson: &str) -> Option<&str> {
        self.last.iter().map(String::as_str).find(|id| page_name(id) == lesson)
    }

    /// Version 1. Its ids need no escaping.
    pub(super) fn to_json(&self) -> String {
        let last = Vec::from_iter(self.last.iter().map(|id| format!(r#""{}":"{id}""#, page_name(id)))).join(",");
        let seen = Vec::from_iter(self.seen.iter().map(|id| format!(r#""{id}""#))).join(",");
        format!(r#"{{"version":1,"at":{{{last}}},"seen":[{seen}]}}"#)
    }
}
