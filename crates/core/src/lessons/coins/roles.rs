//! Rounds in which the learner is one of the partners. A source's level is the width of a label, and
//! its preset may have `heads` and `target`.

use alloc::vec::Vec;

use crate::coins::{Board, Problem, Size, read_heads, read_square};
use crate::exercise::{Dials, Exercise, Part, Point, Source, Supply};
use crate::grammar::parameter;
use crate::rng::Rng;

/// The topic whose boards have as many heads as a label has digits.
pub const FEW_HEADS: u8 = 0;
/// The topic whose coins are all tossed.
pub const TOSSED: u8 = 1;

/// The special cases may come up, but only once the usual one has been met on every size.
const PLAIN_ROUNDS: u32 = 10;

/// The levels are boards of 4 to 64 squares. With none chosen, rounds go through 8, 16 and 64.
const SIZES: Dials = Dials {
    topics: &[],
    levels: 5,
    set: |source, _, level| {
        let linked = source.param("squares").and_then(parameter).and_then(Size::new).map(Size::width);
        let usual = if source.preset.is_empty() { [3, 4, 6][source.number as usize % 3] } else { 6 };
        source.level = level.map(|level| level.saturating_add(2)).or(linked).unwrap_or(usual);
    },
};

/// The learner finds the coin to flip.
pub const FIRST: Exercise<Problem> = Exercise {
    id: "coins-first",
    points: 3,
    supply: Supply::Rounds(SIZES),
    twin: None,
    pose: |source| {
        let round = deal(FIRST_STREAM, source);
        Vec::from_iter(round.map(|(board, target)| part(source, "flip", Problem::flipping(board, target))))
    },
};

/// The learner reads the board.
pub const SECOND: Exercise<Problem> = Exercise {
    id: "coins-second",
    points: 3,
    supply: Supply::Rounds(SIZES),
    twin: None,
    pose: |source| {
        Vec::from_iter(deal(SECOND_STREAM, source).map(|(board, _)| part(source, "value", Problem::reading(board))))
    },
};

/// The roles draw apart, so that neither gives away the other's rounds.
const FIRST_STREAM: u64 = 1137;
const SECOND_STREAM: u64 = 1221;

fn deal(stream: u64, source: &Source) -> Option<(Board, u8)> {
    let size = Size::all().find(|size| size.width() == source.level)?;
    let rng = &mut Rng::new(source.seed.into(), stream << 32 | u64::from(source.number));
    let board = match source.topic {
        FEW_HEADS => Board::scattered(size, size.width().into(), rng),
        TOSSED => Board::random(size, rng),
        _ => return None,
    };
    let target = rng.below(size.squares()) as u8;
    let board = if source.number < PLAIN_ROUNDS { board.without_shortcut(target) } else { board };
    Some((
        source.param("heads").map_or(Ok(board), |heads| read_heads(heads, size)).ok()?,
        source.param("target").map_or(Ok(target), |target| read_square(target, size)).ok()?,
    ))
}

/// The point for each width of label, from 1. Saved work depends on them. Two squares are too few to have their own.
const POINTS: [u8; 8] = [1, 1, 4, 2, 5, 3, 6, 7];

/// Each size of board earns a point, but not with coins or a target that a link has chosen.
fn part(source: &Source, key: &'static str, problem: Problem) -> Part<Problem> {
    let is_linked = source.param("heads").or(source.param("target")).is_some();
    let point = POINTS[usize::from(problem.board.size().width() - 1)];
    Part::new(1, key, problem).earning(if is_linked { Point::None } else { Point::Shared(point) })
}
