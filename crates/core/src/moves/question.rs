//! The lesson's questions, and the marking of their answers.
//!
//! ```
//! use one_coin_core::moves::{notation::read_move, question::{Answer, Marked, Question, Slip}, shakmaty::Chess};
//!
//! let position = Chess::default();
//! let chess_move = read_move(&position, "e4").unwrap();
//! let question = Question::MoveNumber { position, chess_move };
//! assert_eq!(question.mark(Answer::Number(9)), Marked::Correct);
//! assert_eq!(question.mark(Answer::Number(8)), Marked::Mistake(Slip::CountedFromZero));
//! ```

use super::buzzes::Buzzes;
use super::code::{Code, Codebook};
use super::doubling::{buzzes_needed, patterns, pause_patterns};
use super::scan::{legal_moves, origin};
use super::slips;
pub use super::slips::Slip;
pub use crate::answer::Marked;
pub use crate::exercise::Answer;
use shakmaty::{Chess, Move, Position, Square};

/// A question. Its move, where it has one, must be legal in its position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    /// How many patterns have exactly this many buzzes? The answer is a number.
    Patterns {
        /// Fewer than 31.
        buzzes: u32,
    },
    /// With a pause to end them, how many patterns have up to this many buzzes? The answer is a number.
    PausePatterns {
        /// Fewer than 31.
        buzzes: u32,
    },
    /// How many buzzes does a fixed-length code need for this many things? The answer is a number.
    BuzzesNeeded {
        /// The things to tell apart.
        things: u32,
    },
    /// How many legal moves are there? The answer is a number.
    CountMoves {
        /// The position.
        position: Chess,
        /// The square of the one piece to count for, or `None` for all pieces.
        from: Option<Square>,
    },
    /// What is this move's number in the list, counting from 1? The answer is a number.
    MoveNumber {
        /// The position.
        position: Chess,
        /// The move to find.
        chess_move: Move,
    },
    /// What is this move's pattern? The answer is buzzes.
    Encode {
        /// The position.
        position: Chess,
        /// The move to send.
        chess_move: Move,
        /// The code to use.
        code: Code,
    },
    /// Which move has the pattern [`Question::pattern`]? The answer is a move.
    Decode {
        /// The position.
        position: Chess,
        /// The move that was sent.
        chess_move: Move,
        /// The code that was used.
        code: Code,
    },
}

impl From<Buzzes> for Answer {
    fn from(buzzes: Buzzes) -> Self {
        Self::Buzzes { value: buzzes.value(), len: buzzes.len() }
    }
}

impl Answer {
    /// Its pattern, if it is one.
    pub fn buzzes(&self) -> Option<Buzzes> {
        if let &Self::Buzzes { value, len } = self { Some(Buzzes::new(value, len)) } else { None }
    }
}

impl Question {
    /// The position to show, if the question has one.
    pub fn position(&self) -> Option<&Chess> {
        match self {
            Self::Patterns { .. } | Self::PausePatterns { .. } | Self::BuzzesNeeded { .. } => None,
            Self::CountMoves { position, .. }
            | Self::MoveNumber { position, .. }
            | Self::Encode { position, .. }
            | Self::Decode { position, .. } => Some(position),
        }
    }

    /// The pattern that is to be sent or was received, for `Encode` and `Decode`.
    pub fn pattern(&self) -> Option<Buzzes> {
        match self {
            Self::Encode { position, chess_move, code } | Self::Decode { position, chess_move, code } => {
                Codebook::new(position).encode(*code, *chess_move)
            }
            _ => None,
        }
    }

    /// The answer that names a legal move of its position.
    pub fn answer_for(&self, chess_move: Move) -> Answer {
        let listed = self.position().map(legal_moves).unwrap_or_default();
        Answer::Move(listed.into_iter().take_while(|&listed| listed != chess_move).count() as u8)
    }

    /// The reverse of [`Question::answer_for`].
    pub fn move_in(&self, answer: &Answer) -> Option<Move> {
        let &Answer::Move(place) = answer else { return None };
        legal_moves(self.position()?).get(usize::from(place)).copied()
    }

    /// The right answer. Its variant tells which kind of field the question needs.
    pub fn solution(&self) -> Answer {
        match *self {
            Self::Patterns { buzzes } => Answer::Number(patterns(buzzes) as u32),
            Self::PausePatterns { buzzes } => Answer::Number(pause_patterns(buzzes) as u32),
            Self::BuzzesNeeded { things } => Answer::Number(buzzes_needed(things)),
            Self::CountMoves { ref position, from } => Answer::Number(count_from(&position.legal_moves(), from)),
            Self::MoveNumber { ref position, chess_move } => {
                Answer::Number(Codebook::new(position).index(chess_move).map_or(0, |index| index + 1))
            }
            Self::Encode { .. } => self.pattern().unwrap_or_default().into(),
            Self::Decode { chess_move, .. } => self.answer_for(chess_move),
        }
    }

    /// Marks an answer.
    pub fn mark(&self, answer: Answer) -> Marked<Slip> {
        let slip = match (self, &answer, self.solution()) {
            (_, given, right) if *given == right => return Marked::Correct,
            (_, &Answer::Number(given), Answer::Number(right)) => self.number_slip(given, right),
            (Self::Encode { position, chess_move, code }, _, Answer::Buzzes { len: expected, .. }) => {
                answer.buzzes().and_then(|given| {
                    let wrong_length =
                        (given.len() != expected).then_some(Slip::WrongLength { got: given.len(), expected });
                    slips::in_pattern(position, *code, *chess_move, given).or(wrong_length)
                })
            }
            (Self::Decode { position, code, .. }, ..) => self
                .move_in(&answer)
                .zip(self.pattern())
                .and_then(|(given, sent)| slips::in_pattern(position, *code, given, sent)),
            _ => None,
        };
        Marked::Mistake(slip.unwrap_or(Slip::Other))
    }

    fn number_slip(&self, given: u32, right: u32) -> Option<Slip> {
        let one_short = given.checked_add(1) == Some(right);
        match *self {
            Self::Patterns { buzzes } | Self::PausePatterns { buzzes } if given == buzzes.saturating_mul(2) => {
                Some(Slip::AddedTwoPerBuzz)
            }
            Self::Patterns { .. } => one_short.then_some(Slip::CountedFromZero),
            Self::PausePatterns { buzzes } => {
                (u64::from(given) == patterns(buzzes)).then_some(Slip::OnlyLongestPatterns)
            }
            Self::BuzzesNeeded { things } if one_short && !things.is_power_of_two() => Some(Slip::RoundedDown),
            Self::BuzzesNeeded { things } if given == things.div_ceil(2) => Some(Slip::AddedTwoPerBuzz),
            Self::BuzzesNeeded { .. } => (given > right).then_some(Slip::MoreThanNeeded),
            Self::CountMoves { ref position, from } => {
                let mut illegal = slips::illegal_moves(position);
                illegal.retain(|&m| from.is_none_or(|from| origin(m) == from));
                let mut promoting = position.promotion_moves();
                promoting.retain(|m| from.is_none_or(|from| origin(*m) == from));
                match given.checked_sub(right) {
                    Some(extra) => illegal.get(extra as usize - 1).map(|&m| Slip::CountedIllegalMove(m)),
                    None if right - given == promoting.len() as u32 / 4 * 3 => Some(Slip::CountedPromotionOnce),
                    None => None,
                }
            }
            Self::MoveNumber { .. } if one_short => Some(Slip::CountedFromZero),
            Self::MoveNumber { ref position, chess_move } => {
                slips::miscount(position, &|book| book.index(chess_move).map(|index| index + 1) == Some(given))
            }
            Self::Encode { .. } | Self::Decode { .. } => None,
        }
    }
}

fn count_from(moves: &[Move], from: Option<Square>) -> u32 {
    moves.iter().filter(|&&m| from.is_none_or(|from| origin(m) == from)).count() as u32
}
