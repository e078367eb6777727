//! An answer about a parity grid.

use alloc::vec::Vec;

use super::count::{COUNTS, Unit, count_in, count_of_in};
use super::digit_list::{DigitList, digit_list};
use super::lexicon::Lexicon;
use super::meaning::{ARITHMETIC, LINES, Lists, Meaning, NUMBERS};
use super::place::{opening_line, place};
use super::token::{Token, refuse_doubt};
use super::tokenizer::tokenize;
use super::unclear::Unclear;
use crate::exercise::Answer;
use crate::parity::{Axis, Line, Problem, Shape, Task};

const GRIDS: &Lists = &[("words.grid-filler", Meaning::Filler), ("words.cell", Meaning::Cell)];
const VERDICTS: &Lists = &[("words.clean", Meaning::Clean), ("words.inconsistent", Meaning::Inconsistent)];
const PLACES: &Lists = &[("words.check", Meaning::Check), ("words.place-filler", Meaning::Filler)];
const SERIES: &Lists = &[
    ("words.rows", Meaning::Lines(Axis::Row)),
    ("words.columns", Meaning::Lines(Axis::Column)),
    ("words.check", Meaning::Check),
    ("words.series-filler", Meaning::Filler),
];

/// Reads an answer to `problem`, knowing its task and its grid's shape but not its digits.
pub fn on_grid(text: &str, problem: &Problem, words: Lexicon) -> Result<Answer, Unclear> {
    let shape = problem.grid.shape();
    let own_lists: &[&Lists] = match problem.task {
        Task::Count(_) => &[COUNTS, ARITHMETIC],
        Task::Asks(_) | Task::Bit => &[VERDICTS, ARITHMETIC],
        Task::Culprit => &[VERDICTS, PLACES],
        Task::Checks(_) | Task::Counts(_) | Task::Message(_) => &[SERIES],
    };
    let tokens = tokenize(text, words, &[own_lists, &[GRIDS, LINES, NUMBERS]].concat())?;
    match (problem.task, verdict(&tokens)?) {
        (Task::Culprit, Some(verdict)) | (Task::Bit, Some(verdict @ Answer::Inconsistent)) => Ok(verdict),
        (_, Some(_)) => Err(Unclear::Malformed),
        (Task::Culprit, _) => refuse_doubt(&tokens).and_then(|()| place(&tokens, shape)).map(Answer::Place),
        (Task::Count(line), _) => {
            count_of_in(without_heading(tokens, line)?, &[Unit::Ones, Unit::Bits, Unit::Squares], words)
                .map(Answer::Number)
        }
        (Task::Asks(line), _) => bit(without_heading(tokens, line)?, words),
        (Task::Bit, _) => bit(tokens, words),
        (Task::Checks(axis), _) => {
            only_bits(for_each_line(&tokens, axis, shape)?, shape.count(axis), shape.count(axis.other()))
        }
        (Task::Counts(axis), _) => {
            of_likely_length(for_each_line(&tokens, axis, shape)?, shape.count(axis), shape.count(axis.other()))
        }
        (Task::Message(row), _) => {
            refuse_doubt(&tokens)?;
            let list = for_each_line(&without_heading(tokens, Line::row(row))?, Axis::Column, shape)?;
            only_bits(list, shape.columns(), shape.columns() + 1)
        }
    }
}

/// The verdict, if the text has one. It may be said twice, as in "inconsistent: the clues disagree".
fn verdict(tokens: &[Token]) -> Result<Option<Answer>, Unclear> {
    let is_verdict = |meaning: &Meaning| matches!(meaning, Meaning::Clean | Meaning::Inconsistent);
    let Some(said) = tokens.iter().map(|token| token.meaning).find(is_verdict) else { return Ok(None) };
    refuse_doubt(tokens)?;
    let mut is_clause_full = false;
    for token in tokens {
        match token.meaning {
            // Two in one clause are no repetition: "nothing is consistent".
            meaning if meaning == said && !is_clause_full => is_clause_full = true,
            Meaning::Pause | Meaning::Open | Meaning::Close | Meaning::Because | Meaning::So => is_clause_full = false,
            Meaning::Filler | Meaning::Cell | Meaning::Equals => {}
            Meaning::Sign | Meaning::Operator(_) => return Err(token.out_of_place()),
            _ => return Err(Unclear::TwoMeanings),
        }
    }
    Ok(Some(if said == Meaning::Clean { Answer::Clean } else { Answer::Inconsistent }))
}

/// Drops the "row 2" of "row 2 has three 1s", if that is the line that was asked about.
fn without_heading(mut tokens: Vec<Token>, line: Line) -> Result<Vec<Token>, Unclear> {
    match opening_line(&tokens) {
        Some((axis, number, length)) if axis == line.axis && number == u32::from(line.index) + 1 => {
            Ok(tokens.split_off(length))
        }
        Some((axis, ..)) if axis == line.axis => Err(Unclear::TwoMeanings),
        _ => Ok(tokens),
    }
}

fn bit(tokens: Vec<Token>, words: Lexicon) -> Result<Answer, Unclear> {
    let gives_two_bits = tokens.iter().any(|token| token.text == "01");
    match count_in(tokens, words)? {
        bit @ (0 | 1) if !gives_two_bits => Ok(Answer::Number(bit)),
        _ => Err(Unclear::NotBinary),
    }
}

/// One digit for each line along `axis`: a plain list, perhaps after "rows:", or "row 1: 0, row 2: 1" in any order.
fn for_each_line(tokens: &[Token], axis: Axis, shape: Shape) -> Result<DigitList, Unclear> {
    refuse_doubt(tokens)?;
    if opening_line(tokens).is_some() {
        return labelled(tokens, axis, shape);
    }
    let start = tokens.iter().take_while(|token| matches!(token.meaning, Meaning::Filler | Meaning::Check)).count();
    let has_heading = tokens.get(start).is_some_and(|token| token.meaning == Meaning::Lines(axis));
    digit_list(if has_heading { &tokens[start + 1..] } else { tokens })
}

fn labelled(mut tokens: &[Token], axis: Axis, shape: Shape) -> Result<DigitList, Unclear> {
    let mut slots = alloc::vec![None; shape.count(axis).into()];
    while !tokens.is_empty() {
        let (_, number, length) = opening_line(tokens).filter(|line| line.0 == axis).ok_or(Unclear::Malformed)?;
        let rest = &tokens[length..];
        let end = (0..rest.len()).find(|&at| opening_line(&rest[at..]).is_some()).unwrap_or(rest.len());
        // The dash of "row 1 - 0" is no minus.
        let dashes = rest[..end].iter().take_while(|token| token.text == "-").count();
        let [digit] = digit_list(&rest[dashes..end])?.digits[..] else { return Err(Unclear::Malformed) };
        if slots.get_mut((number as usize).wrapping_sub(1)).ok_or(Unclear::OffTheGrid)?.replace(digit).is_some() {
            return Err(Unclear::TwoMeanings);
        }
        tokens = &rest[end..];
    }
    let digits: Vec<u8> = slots.iter().copied().flatten().collect();
    if digits.len() < slots.len() {
        Err(Unclear::Length(digits.len()))
    } else {
        Ok(DigitList { digits, ends_in_question: false })
    }
}

fn only_bits(list: DigitList, length: u8, slip_length: u8) -> Result<Answer, Unclear> {
    if list.digits.iter().any(|&digit| digit > 1) {
        Err(Unclear::NotBinary)
    } else {
        of_likely_length(list, length, slip_length)
    }
}

/// A list of `slip_length` is a slip that marking names, unless a blank at its end is still to be filled.
fn of_likely_length(list: DigitList, length: u8, slip_length: u8) -> Result<Answer, Unclear> {
    match list.digits.len() {
        given if given == length.into() || given == slip_length.into() && !list.ends_in_question => {
            Ok(Answer::Digits(list.digits))
        }
        0 if !list.ends_in_question => Err(Unclear::Malformed),
        given => Err(Unclear::Length(given)),
    }
}
