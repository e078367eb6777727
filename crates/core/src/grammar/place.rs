//! The place of a digit in a parity grid. People count its rows and columns from 1.
//!
//! ```text
//! place = line line | line along | along line | axis axis number number | number number | line and one "check"
//! line  = axis number | number axis
//! along = ordinal "digit"
//! ```

use alloc::vec::Vec;

use super::meaning::{Meaning, Operator};
use super::token::Token;
use super::unclear::Unclear;
use crate::parity::{Axis, Line, Place, Shape, in_margin};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Axis(Axis),
    Number(u32),
    /// So far along the line that is named.
    Along(u32),
    Check,
}

pub fn place(tokens: &[Token], shape: Shape) -> Result<Place, Unclear> {
    use Part::{Along, Axis as Named, Number};
    let mut parts = parts(tokens)?;
    let check = parts.iter().position(|&part| part == Part::Check).map(|at| parts.remove(at));
    let has = |wanted: fn(Meaning) -> bool| tokens.iter().any(|token| wanted(token.meaning));
    let has_ordinal = has(|meaning| matches!(meaning, Meaning::Ordinal(_)));
    let place = match (check, &parts[..]) {
        (Some(_), &[Named(axis), Number(line)]) => Place::Check(Line { axis, index: index(line)? }),
        (Some(_), &[Number(line), Named(axis)]) if has_ordinal => Place::Check(Line { axis, index: index(line)? }),
        (Some(_), _) => return Err(Unclear::Malformed),
        // Neither "the second one" nor "1 flip in 2" is a pair.
        (_, &[Number(row), Number(column)]) if !has_ordinal && !has_word_between_numbers(tokens) => {
            cell(Axis::Row, row, column)?
        }
        // "23" is a pair, but "digit 23" may be the twenty-third.
        (_, &[Number(both @ 10..100)])
            if has(|meaning| meaning == Meaning::Digits) && !has(|meaning| meaning == Meaning::Cell) =>
        {
            cell(Axis::Row, both / 10, both % 10)?
        }
        (_, &[Named(axis), Number(line), Along(along)] | &[Number(line), Named(axis), Along(along)])
        | (_, &[Along(along), Named(axis), Number(line)] | &[Along(along), Number(line), Named(axis)]) => {
            cell(axis, line, along)?
        }
        (
            _,
            &[Named(axis), Number(line), Named(other), Number(along)]
            | &[Number(line), Named(axis), Number(along), Named(other)],
        )
        | (
            _,
            &[Named(axis), Number(line), Number(along), Named(other)]
            | &[Number(line), Named(axis), Named(other), Number(along)],
        )
        | (_, &[Named(axis), Named(other), Number(line), Number(along)]) => {
            if axis == other {
                return Err(Unclear::TwoMeanings);
            }
            cell(axis, line, along)?
        }
        _ => return Err(Unclear::Malformed),
    };
    // A swap, or a check taken for a cell, is a slip that marking names.
    let is_near = shape.number(place).or(shape.number(place.transposed())).is_some() || in_margin(place, shape);
    if is_near { Ok(place) } else { Err(Unclear::OffTheGrid) }
}

fn parts(tokens: &[Token]) -> Result<Vec<Part>, Unclear> {
    let mut parts = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let next = tokens.get(at + 1);
        let is_inside = !parts.is_empty() && next.is_some();
        parts.push(match token.meaning {
            Meaning::Ordinal(along) if next.is_some_and(|next| next.meaning == Meaning::Cell) => Part::Along(along),
            Meaning::Digits | Meaning::Spelled(_) | Meaning::Ordinal(_) => {
                Part::Number(token.number().ok_or(Unclear::OffTheGrid)?)
            }
            Meaning::Line(axis) => Part::Axis(axis),
            Meaning::Check => Part::Check,
            Meaning::Operator(Operator::Minus) if !token.is_joined && next.is_some_and(|next| next.is_joined) => {
                return Err(Unclear::Negative);
            }
            Meaning::Operator(Operator::Minus | Operator::Divide | Operator::Times) | Meaning::And if is_inside => {
                continue;
            }
            Meaning::Sign if is_inside && token.text == "|" => continue,
            Meaning::Filler | Meaning::Cell | Meaning::Pause | Meaning::Equals | Meaning::Open | Meaning::Close => {
                continue;
            }
            Meaning::So if parts.is_empty() => continue,
            _ => return Err(token.out_of_place()),
        });
    }
    Ok(parts)
}

fn has_word_between_numbers(tokens: &[Token]) -> bool {
    let from_first = tokens.iter().skip_while(|token| token.number().is_none());
    let mut between = from_first.skip(1).take_while(|token| token.number().is_none());
    between.any(|token| matches!(token.meaning, Meaning::Filler | Meaning::Cell | Meaning::Equals))
}

fn cell(axis: Axis, line: u32, along: u32) -> Result<Place, Unclear> {
    let place = Place::Data { row: index(line)?, column: index(along)? };
    Ok(if axis == Axis::Row { place } else { place.transposed() })
}

fn index(number: u32) -> Result<u8, Unclear> {
    number.checked_sub(1).and_then(|index| index.try_into().ok()).ok_or(Unclear::OffTheGrid)
}

/// The line that `tokens` open with, as in "row 2:" or "the second row", and how many tokens name it.
pub fn opening_line(tokens: &[Token]) -> Option<(Axis, u32, usize)> {
    let is_blank = |token: &&Token| {
        matches!(
            token.meaning,
            Meaning::Filler
                | Meaning::Unit(_)
                | Meaning::Check
                | Meaning::Cell
                | Meaning::Pause
                | Meaning::And
                | Meaning::Equals
        )
    };
    let start = tokens.iter().take_while(is_blank).count();
    let [first, second] = tokens[start..].first_chunk()?;
    match (first.meaning, second.meaning) {
        (Meaning::Line(axis), Meaning::Digits | Meaning::Spelled(_)) => Some((axis, second.number()?, start + 2)),
        (Meaning::Ordinal(number), Meaning::Line(axis)) => Some((axis, number, start + 2)),
        _ => None,
    }
}
