//! From a chance to its surprise.

use alloc::vec;

use crate::exercise::{Exercise, Part};
use crate::moves::average::Problem;

pub const EXERCISE: Exercise<Problem> =
    Exercise::fixed("moves-halving", 1, |_| vec![Part::new(1, "surprise", Problem::Surprise(8))]);
