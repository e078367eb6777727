//! How practice gets harder as the learner gets it right.
//!
//! ```
//! use one_coin_core::ladder::Ladder;
//!
//! let after_two_right = Ladder::default().climb(4).climb(4);
//! assert_eq!(after_two_right.level(), 1);
//! assert_eq!(after_two_right.slip().level(), 0);
//! ```

use serde::{Deserialize, Serialize};

const RUNGS_PER_LEVEL: u32 = 2;

/// A learner's place in practice: up a rung for a problem solved unaided, down one for a
/// problem given up. Two rungs make a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    /// Rungs above the bottom.
    pub rung: u32,
}

impl Ladder {
    /// The level, counted from 0.
    pub fn level(self) -> u32 {
        self.rung / RUNGS_PER_LEVEL
    }

    /// One rung up, on a ladder of `levels` levels.
    #[must_use]
    pub fn climb(self, levels: u32) -> Self {
        Self { rung: self.rung.saturating_add(1) }.within(levels)
    }

    /// One rung down.
    #[must_use]
    pub fn slip(self) -> Self {
        Self { rung: self.rung.saturating_sub(1) }
    }

    /// The nearest rung of a ladder of `levels` levels.
    #[must_use]
    pub fn within(self, levels: u32) -> Self {
        Self { rung: self.rung.min(levels.saturating_mul(RUNGS_PER_LEVEL).saturating_sub(1)) }
    }
}
