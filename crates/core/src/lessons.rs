//! Every exercise of the three lessons. [`exercise`](crate::exercise) has an example.

pub mod coins;
#[cfg(feature = "moves")]
pub mod moves;
pub mod parity;

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::exercise::{Exercise, Part, Source, Supply, Task};

/// An [`Exercise`] of any lesson.
pub trait AnyExercise {
    /// The activity's public id.
    fn id(&self) -> &'static str;
    /// The most that it adds to a lesson's score.
    fn points(&self) -> u8;
    /// Where its problems come from.
    fn supply(&self) -> Supply;
    /// The parts of one problem.
    fn pose(&self, source: &Source) -> Vec<Part<Box<dyn Task>>>;
}

impl<T: Task + 'static> AnyExercise for Exercise<T> {
    fn id(&self) -> &'static str {
        self.id
    }

    fn points(&self) -> u8 {
        self.points
    }

    fn supply(&self) -> Supply {
        self.supply
    }

    fn pose(&self, source: &Source) -> Vec<Part<Box<dyn Task>>> {
        let boxed = |part: Part<T>| part.map(|task| Box::new(task) as Box<dyn Task>);
        (self.pose)(source).into_iter().map(boxed).collect()
    }
}

/// Every exercise. A program that calls this holds the rules of every lesson.
pub fn all() -> Vec<&'static dyn AnyExercise> {
    fn any<T: Task>(list: &'static [Exercise<T>]) -> Vec<&'static dyn AnyExercise> {
        list.iter().map(|exercise| exercise as &dyn AnyExercise).collect()
    }
    [
        any(coins::QUESTIONS),
        any(coins::WITHOUT_BOARD),
        any(&[coins::FIRST, coins::SECOND, coins::PROOF]),
        any(&[coins::FOUR]),
        any(parity::QUESTIONS),
        any(parity::FIRST_REPAIRS),
        any(&[parity::ROUND, parity::DISAGREE, parity::FIND]),
        any(&[parity::BARCODE]),
        any(&[parity::RAID]),
        #[cfg(feature = "moves")]
        any(moves::QUESTIONS),
        #[cfg(feature = "moves")]
        any(moves::DISCOVERIES),
        #[cfg(feature = "moves")]
        any(&[moves::QUEEN, moves::PROMOTION, moves::SEND, moves::RECEIVE]),
        #[cfg(feature = "moves")]
        any(moves::AVERAGE_QUESTIONS),
    ]
    .concat()
}

/// The parts of one of `activity`'s problems. There are none if there is no such problem.
pub fn pose(activity: &str, source: &Source) -> Vec<Part<Box<dyn Task>>> {
    all().into_iter().find(|exercise| exercise.id() == activity).map_or_else(Vec::new, |exercise| exercise.pose(source))
}
