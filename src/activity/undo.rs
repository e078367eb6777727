//! Earlier states of a figure.

use serde::{Deserialize, Serialize};

const MAX_STEPS: usize = 200;
const SAVED_STEPS: usize = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Undo<State>(Vec<State>);

impl<State> Default for Undo<State> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<State: Clone> Undo<State> {
    pub fn push(&mut self, state: State) {
        if self.0.len() >= MAX_STEPS {
            self.0.remove(0);
        }
        self.0.push(state);
    }

    pub fn pop(&mut self) -> Option<State> {
        self.0.pop()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The few steps that are worth keeping over a reload.
    #[must_use]
    pub fn latest(&self) -> Self {
        Self(self.0[self.0.len().saturating_sub(SAVED_STEPS)..].into())
    }
}
