//! Exercises of different lessons in one list.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;

use super::{Exercise, Part, Source, Supply, Task};

/// An [`Exercise`] of any lesson.
pub trait AnyExercise: Any {
    /// The activity's public id.
    fn id(&self) -> &'static str;
    /// The most that it adds to a lesson's score.
    fn points(&self) -> u8;
    /// Where its problems come from.
    fn supply(&self) -> Supply;
    /// Whether a seed gives it problems of its own.
    fn can_be_generated(&self) -> bool;
    /// A number that two sources share if they pose the same problem.
    fn fingerprint(&self, source: &Source) -> u32 {
        self.pose(source).iter().fold(0, |earlier: u32, part| earlier.wrapping_mul(31) ^ part.ask.fingerprint())
    }
    /// The parts of one problem.
    fn pose(&self, source: &Source) -> Vec<Part<Box<dyn Task>>>;
}

impl dyn AnyExercise {
    /// The exercise itself, if its own kind of task is `T`.
    pub fn of_kind<T: 'static>(&self) -> Option<&Exercise<T>> {
        (self as &dyn Any).downcast_ref()
    }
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
