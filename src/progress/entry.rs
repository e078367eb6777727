//! The only way in which work reaches a record.

use one_coin_core::exercise::{Point, Source};

use super::attempt::Act;

/// One thing that the learner did. It holds nothing of earlier work, so a stale tab can bring none back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Work on the part with this number.
    Part { source: Source, part: u8, point: Point, act: Act },
    /// Every part of a generated problem is right. The first `points` different fingerprints earn one each.
    Solved { problem: u32, points: u8 },
    /// A game's or a goal's point is won. Points count from 1.
    Won(u8),
    /// A goal's answer was shown, which forfeits its point unless that is won already.
    Forfeited(u8),
    /// A wrong try in a game, with its slip's name.
    Missed(&'static str),
    /// One answer of a game was shown, at no cost in points.
    GaveUp,
}
