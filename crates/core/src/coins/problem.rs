//! The lesson's kinds of problem, and seeded practice.

use alloc::vec;
use alloc::vec::Vec;

use super::{Board, Size, xor_all};
use crate::answer::{Base, Notation};
use crate::rng::Rng;

/// For each level of practice: the number of squares, and of heads.
const STEPS: [(u32, u32); 6] = [(4, 2), (8, 3), (16, 3), (32, 4), (64, 5), (64, 10)];

/// The number of levels in practice.
pub const LEVELS: u32 = STEPS.len() as u32;

/// What a problem asks for. Every answer is a square.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Task {
    /// The binary label of this square.
    Label(u8),
    /// The decimal number of this square, which is given as a label.
    Number(u8),
    /// This square, which is given by its row and column.
    Place(u8),
    /// The XOR of these labels.
    Xor(Vec<u8>),
    /// What this board stands for.
    Value(Board),
    /// The coin to flip.
    Flip {
        /// What the board stands for.
        value: u8,
        /// What it should stand for.
        target: u8,
    },
    /// What the board stands for after a flip.
    AfterFlip {
        /// What it stood for before.
        value: u8,
        /// The flipped coin.
        coin: u8,
    },
}

/// A kind of practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Between numbers, labels and places.
    Labels,
    /// XOR of two or three labels.
    Xor,
    /// The second partner's work.
    Reading,
    /// The first partner's work.
    Flipping,
}

impl Topic {
    /// Every topic, in the order that the lesson teaches them.
    pub const ALL: [Self; 4] = [Self::Labels, Self::Xor, Self::Reading, Self::Flipping];
}

/// A task on a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    /// The coins, which are all tails if the task needs only the squares.
    pub board: Board,
    /// What is asked.
    pub task: Task,
}

impl Problem {
    /// A problem that needs no coins.
    pub fn on_empty(size: Size, task: Task) -> Self {
        Self { board: Board::tails(size), task }
    }

    /// The second partner's problem.
    pub fn reading(board: Board) -> Self {
        Self { board, task: Task::Value(board) }
    }

    /// The first partner's problem.
    pub fn flipping(board: Board, target: u8) -> Self {
        Self { board, task: Task::Flip { value: board.value(), target } }
    }

    /// Problem number `index` of `seed`. Levels count from 0 and stop rising at the last.
    pub fn generate(seed: u32, index: u32, level: u32, topic: Topic) -> Self {
        let rng = &mut Rng::new(seed.into(), index.into());
        let (squares, heads) = STEPS[level.min(LEVELS - 1) as usize];
        let size = Size::new(squares).unwrap_or(Size::CHESSBOARD);
        let board = Board::scattered(size, heads, rng);
        // Squares 0 and 1 read the same in binary and decimal, which would teach nothing.
        let square = 2 + rng.below(squares - 2) as u8;
        match topic {
            Topic::Labels => {
                Self::on_empty(size, [Task::Label, Task::Number, Task::Place][rng.below(3) as usize](square))
            }
            Topic::Xor => {
                let terms = (0..2 + level.min(LEVELS - 1) / 4).map(|_| 1 + rng.below(squares - 1) as u8);
                Self::on_empty(size, Task::Xor(terms.collect()))
            }
            Topic::Reading => Self::reading(board),
            Topic::Flipping => Self::flipping(board, rng.below(squares) as u8),
        }
    }

    /// The labels whose XOR is the answer.
    pub fn terms(&self) -> Vec<u8> {
        match &self.task {
            &(Task::Label(square) | Task::Number(square) | Task::Place(square)) => vec![square],
            Task::Xor(terms) => terms.clone(),
            Task::Value(board) => board.heads().collect(),
            &(Task::Flip { value, target: other } | Task::AfterFlip { value, coin: other }) => vec![value, other],
        }
    }

    /// The right answer.
    pub fn answer(&self) -> u8 {
        xor_all(self.terms())
    }

    /// How the answer may be written.
    pub fn notation(&self) -> Notation {
        match self.task {
            Task::Label(_) => Notation::Only(Base::Binary),
            Task::Number(_) => Notation::Only(Base::Decimal),
            _ => Notation::Either,
        }
    }
}
