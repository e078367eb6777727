//! What a frame tells its parent: its height, and the learner's progress. See docs/embedding.md.

use super::state::State;
use crate::activity::Answered;
use crate::host::{page, parent};
use crate::progress::Score;

/// What the parent was last told.
#[derive(Default)]
pub struct Reports {
    /// The page that is ready.
    page: &'static str,
    score: Option<Score>,
    height: u32,
}

/// A package is heard from by SCORM alone.
fn has_listener(state: &State) -> bool {
    state.visit.surroundings.is_framed && !state.visit.surroundings.is_package()
}

/// `fields` is JSON. Nothing in a message needs escaping, since none holds typed text.
fn tell(state: &State, kind: &str, activity: Option<&str>, fields: &str) {
    let lone = state.run.rules.is_alone.then(|| state.run.stops[0].step.activity.as_str());
    let activity = activity.or(lone).map_or("null".into(), |id| format!("\"{id}\""));
    let lesson = &state.run.page.name;
    parent::post(&format!(
        r#"{{"context":"one-coin","version":1,"type":"{kind}","lesson":"{lesson}","activity":{activity}{fields}}}"#
    ));
}

impl Reports {
    /// Says all that a listener who has just arrived needs to know.
    pub fn greet(&mut self, state: &State) {
        *self = Self::default();
        self.drawn(state);
    }

    pub fn drawn(&mut self, state: &State) {
        if !has_listener(state) {
            return;
        }
        // Observers wait while a frame is out of sight, and its height is wanted before then.
        self.resized(state);
        if std::mem::replace(&mut self.page, &state.run.page.name) != self.page {
            self.score = None;
            tell(state, "ready", None, "");
        }
        let Score { earned, finished, possible } = state.total;
        let before = self.score.replace(state.total);
        if possible > 0 && before != self.score {
            let fields = format!(r#","earned":{earned},"finished":{finished},"possible":{possible}"#);
            tell(state, "score", None, &fields);
            if finished == possible && before.is_none_or(|before| before.finished != possible) {
                tell(state, "completed", None, &fields);
            }
        }
    }

    pub fn resized(&mut self, state: &State) {
        let height = page::height();
        if !has_listener(state) || height == 0 || std::mem::replace(&mut self.height, height) == height {
            return;
        }
        parent::post(&format!(r#"{{"subject":"lti.frameResize","height":{height}}}"#));
        parent::post(&format!(r#"{{"context":"h5p","action":"resize","scrollHeight":{height}}}"#));
        if state.visit.surroundings.is_preview && state.run.rules.is_alone {
            tell(state, "phone-height", None, &format!(r#","height":{}"#, parent::height_on_phone()));
        }
        tell(state, "height", None, &format!(r#","height":{height}"#));
    }

    pub fn acted(&self, state: &State, stop: usize, answers: &[Answered]) {
        let Some(open) = state.session.index_of(stop).map(|index| &state.session.activities[index]) else { return };
        for Answered { part, is_correct, .. } in answers.iter().filter(|answer| has_listener(state) && !answer.is_draft)
        {
            tell(state, "answered", Some(open.spec.id), &format!(r#","part":{part},"correct":{is_correct}"#));
        }
        if state.visit.surroundings.is_preview {
            tell(state, "preset", None, &format!(r#","query":"{}""#, open.running.preset().opening(open.spec.id)));
        }
    }
}
