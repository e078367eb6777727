//! Exercises of different lessons in one list.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Exercise, Part, Source, Supply, Task};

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

pub(crate) fn any<T: Task>(list: &'static [Exercise<T>]) -> Vec<&'static dyn AnyExercise> {
    list.iter().map(|exercise| exercise as &dyn AnyExercise).collect()
}
