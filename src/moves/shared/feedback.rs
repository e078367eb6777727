//! Reads and marks an answer, and explains a wrong one on the learner's own numbers.

use one_coin_core::answer::read_number;
use one_coin_core::moves::buzzes::{Buzzes, BuzzesError};
use one_coin_core::moves::code::{Code, Codebook};
use one_coin_core::moves::decode::DecodeError;
use one_coin_core::moves::doubling::{buzzes_needed, patterns};
use one_coin_core::moves::notation::MoveError;
use one_coin_core::moves::question::{Answer, Marked, Question as Problem, Slip};
use one_coin_core::moves::shakmaty::Position;

use super::causes::move_error;
use super::words::{move_name, read_typed_move, spoken};
use crate::text::Text;
use crate::widgets::chess_board::side_name;
use crate::widgets::question::{Marker, Verdict, unreadable, with_words};

pub struct ProblemMarker {
    pub problem: Problem,
    pub praise: Text,
}

impl ProblemMarker {
    fn read(&self, text: &str) -> Result<Answer, Text> {
        match &self.problem {
            Problem::Encode { .. } => Buzzes::read(text).map(Answer::Buzzes).map_err(|error| {
                let cause = match error {
                    BuzzesError::Empty => t!("moves.answer.no-buzzes"),
                    BuzzesError::Character('2'..='9') => t!("moves.answer.not-binary"),
                    BuzzesError::Character(character) => {
                        t!("moves.answer.not-a-buzz", character = character.to_string())
                    }
                    BuzzesError::TooLong => t!("moves.answer.too-many-buzzes", limit = Buzzes::MAX_LEN),
                };
                cause.then(t!("moves.answer.expect-buzzes"))
            }),
            Problem::Decode { .. } if text.trim().is_empty() => Err(t!("moves.answer.expect-move")),
            Problem::Decode { position, .. } => {
                read_typed_move(position, text).map(Answer::Move).map_err(|error| match error {
                    MoveError::Illegal => {
                        move_error(error, text).then(t!("moves.answer.see-reach", side = side_name(position.turn())))
                    }
                    _ => move_error(error, text),
                })
            }
            Problem::BuzzesNeeded { .. } if is_fraction(text) => Err(t!("moves.answer.fraction")),
            _ => with_words(|words| read_number(text, words))
                .map(Answer::Number)
                .map_err(|cause| unreadable(cause).then(t!("answer.expect-count"))),
        }
    }
}

impl Marker for ProblemMarker {
    fn mark(&self, text: &str, _: u8) -> Verdict {
        match self.read(text).map(|answer| (answer, self.problem.mark(answer))) {
            Err(why) => Verdict::Unreadable(why),
            Ok((_, Marked::Correct)) => Verdict::Correct(self.praise.clone()),
            Ok((answer, Marked::Mistake(slip))) => Verdict::Wrong(match (&self.problem, answer) {
                (&Problem::BuzzesNeeded { things }, Answer::Number(given)) if counts_patterns(given, things) => {
                    t!("moves.slip.gave-patterns", given)
                }
                _ => outcome(&self.problem, answer).then(advice(&self.problem, slip)),
            }),
        }
    }

    fn reading(&self, text: &str) -> Text {
        match self.read(text) {
            Ok(Answer::Buzzes(buzzes)) => {
                t!("moves.answer.reads-buzzes", count = buzzes.len(), spoken = spoken(buzzes))
            }
            Ok(Answer::Move(chess_move)) => t!("moves.answer.reads-move", name = move_name(chess_move)),
            _ => Text::default(),
        }
    }
}

/// Whether `text` is a number such as 4.7, which a calculator gives for a logarithm.
fn is_fraction(text: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_whole = with_words(|words| read_number(text, words)).is_ok();
    !is_whole && text.trim().split_once(['.', ',']).is_some_and(|(whole, rest)| is_digits(whole) && is_digits(rest))
}

/// Whether `given` is the number of patterns that `things` need, in place of the number of buzzes.
fn counts_patterns(given: u32, things: u32) -> bool {
    given == things || u64::from(given) == patterns(buzzes_needed(things))
}

/// What the wrong answer would really mean.
fn outcome(problem: &Problem, answer: Answer) -> Text {
    let book = problem.position().map(Codebook::new);
    match (problem, answer, book) {
        (Problem::BuzzesNeeded { things }, Answer::Number(given @ ..=30), _) => {
            t!("moves.outcome.patterns", given, count = patterns(given), things)
        }
        (Problem::CountMoves { .. }, Answer::Number(given), _) => match problem.solution() {
            Answer::Number(count) if given > count => t!("moves.outcome.too-many"),
            _ => t!("moves.outcome.too-few"),
        },
        (Problem::MoveNumber { .. }, Answer::Number(given), Some(book)) => {
            match book.moves().get((given as usize).wrapping_sub(1)) {
                Some(&listed) => t!("moves.outcome.listed", given, name = move_name(listed)),
                None => t!("moves.outcome.unlisted", given),
            }
        }
        (Problem::Encode { code, .. }, Answer::Buzzes(buzzes), Some(book)) => match book.decode(*code, buzzes) {
            Ok(played) => t!("moves.outcome.plays", buzzes, name = move_name(played)),
            Err(error) => t!("moves.outcome.no-move", buzzes).then(decode_error(error)),
        },
        (Problem::Decode { code, .. }, Answer::Move(given), Some(book)) => {
            t!("moves.outcome.sent-as", name = move_name(given), buzzes = book.encode(*code, given).unwrap_or_default())
        }
        _ => Text::default(),
    }
}

fn advice(problem: &Problem, slip: Slip) -> Text {
    match (slip, problem) {
        (Slip::CountedFromZero, Problem::Patterns { .. }) => t!("moves.slip.forgot-zero"),
        (Slip::CountedFromZero, Problem::MoveNumber { .. }) => t!("moves.slip.list-from-zero"),
        (Slip::CountedFromZero, Problem::Encode { .. }) => t!("moves.slip.took-off-twice"),
        (Slip::CountedFromZero, _) => t!("moves.slip.added-twice"),
        (Slip::CountedFromOne, Problem::Encode { code: Code::List, .. }) => t!("moves.slip.kept-the-one"),
        (Slip::CountedFromOne, Problem::Decode { code: Code::List, .. }) => t!("moves.slip.forgot-to-add"),
        (Slip::CountedFromOne, _) => t!("moves.slip.from-one"),
        (Slip::CountedIllegalMove(illegal), _) => t!("moves.slip.illegal", name = move_name(illegal)),
        (Slip::ScannedFromWrongSide(corner), _) => t!("moves.slip.wrong-side", corner),
        (Slip::RoundedDown, _) => t!("moves.slip.rounded-down"),
        (Slip::MoreThanNeeded, _) => t!("moves.slip.more-than-needed"),
        (Slip::AddedTwoPerBuzz, _) => t!("moves.slip.added-two"),
        (Slip::OnlyLongestPatterns, _) => t!("moves.slip.only-longest"),
        (Slip::SkippedBlockedPieces, _) => t!("moves.slip.skipped-blocked"),
        (Slip::CountedPromotionOnce, _) => t!("moves.slip.promotion-once"),
        (Slip::WrongLength { got, expected }, Problem::Encode { code, .. })
            if got < expected && !code.needs_pause() =>
        {
            t!("moves.slip.leading-zeros")
        }
        (Slip::SwappedSignals, _) => t!("moves.slip.swapped"),
        (_, Problem::Patterns { .. } | Problem::PausePatterns { .. } | Problem::BuzzesNeeded { .. }) => {
            t!("moves.slip.keep-doubling")
        }
        (_, Problem::CountMoves { .. }) => t!("moves.slip.recount"),
        (_, Problem::MoveNumber { .. }) => t!("moves.slip.rescan"),
        (_, Problem::Encode { code: Code::List, .. } | Problem::Decode { code: Code::List, .. }) => {
            t!("moves.slip.check-both")
        }
        (_, Problem::Encode { .. } | Problem::Decode { .. }) => t!("moves.slip.part-by-part"),
    }
}

/// Why a pattern names no legal move.
fn decode_error(error: DecodeError) -> Text {
    match error {
        DecodeError::NoLegalMoves => t!("moves.legal-count", count = 0),
        DecodeError::Length { got, min, max } if min == max => t!("moves.decode.length", got, expected = max),
        DecodeError::Length { got, min, max } => t!("moves.decode.lengths", got, min, max),
        DecodeError::NoOwnPiece(square) => t!("moves.decode.no-piece", square),
        DecodeError::PastPieces { index, pieces } => t!("moves.decode.past-pieces", index, last = pieces - 1),
        DecodeError::Unreachable { from, to } => t!("moves.mover.unreachable", from, to),
        DecodeError::PastPieceMoves { from, moves: 0, .. } => t!("moves.decode.stuck", from),
        DecodeError::PastPieceMoves { from, index, moves } => {
            t!("moves.decode.past-moves", from, index, last = moves - 1)
        }
        DecodeError::UnknownPromotion(value) => t!("moves.decode.unknown-promotion", value),
        DecodeError::NotAPromotion { from, to } => t!("moves.decode.not-a-promotion", from, to),
        DecodeError::PastList { index, .. } => t!("moves.decode.past-list", number = index + 1),
    }
}
