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
    /// Whether a seed gives it problems of its own.
    fn can_be_generated(&self) -> bool;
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

    fn can_be_generated(&self) -> bool {
        // The one kind of round that earns nothing is posed by its preset alone.
        if matches!(self.supply, Supply::Fixed) { self.twin.is_some() } else { self.points > 0 }
    }

    fn pose(&self, source: &Source) -> Vec<Part<Box<dyn Task>>> {
        let boxed = |part: Part<T>| part.map(|task| Box::new(task) as Box<dyn Task>);
        self.parts(source).into_iter().map(boxed).collect()
    }
}

pub(crate) fn any<T: Task>(list: &'static [Exercise<T>]) -> Vec<&'static dyn AnyExercise> {
    list.iter().map(|exercise| exercise as &dyn AnyExercise).collect()
}
