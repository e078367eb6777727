//! Four squares: trying flips against a second partner whose rule is still a secret.

use alloc::vec;

use crate::coins::{Board, Problem, Size};
use crate::exercise::{Answer, Exercise, Part, Task, Unread};
use crate::grammar::Lexicon;

/// A flip to be found by trying each coin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial(pub Problem);

impl Task for Trial {
    fn read(&self, text: &str, words: Lexicon) -> Result<Answer, Unread> {
        self.0.read(text, words)
    }

    fn read_in_quiz(&self, text: &str, words: Lexicon) -> Result<Answer, Unread> {
        self.0.read_in_quiz(text, words)
    }

    fn solution(&self) -> Answer {
        self.0.solution()
    }

    /// No method has been taught yet, so there is none to slip in.
    fn slip(&self, _: &Answer) -> Option<&'static str> {
        None
    }
}

/// Two targets on one board.
pub const EXERCISE: Exercise<Trial> = Exercise::fixed("coins-four", 2, |_| {
    let part = |number, key, target: u8| {
        let problem = Problem::flipping(Board::with_heads(Size::FOUR, [1, 2]), target);
        Part::new(number, key, Trial(problem)).fact("target", &target)
    };
    vec![part(1, "change", 2), part(2, "stay", 3)]
});
