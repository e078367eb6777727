//! A square of the coin board: its number, its label, or its row and column.

use alloc::vec::Vec;

use super::calculation::Form;
use super::lexicon::Lexicon;
use super::meaning::{ARITHMETIC, LINES, Lists, Meaning, NUMBERS};
use super::statement::stated;
use super::term::{Numeral, Term, terms};
use super::token::{Token, are_bits};
use super::tokenizer::tokenize;
use super::unclear::Unclear;
use crate::answer::{Base, Notation, Reading};
use crate::coins::Size;
use crate::parity::Axis;

const COINS: &Lists = &[("words.coin", Meaning::Coin), ("words.coin-filler", Meaning::Filler)];
const BINARY: Form = Form::Numeral { radix: 2 };
const DECIMAL: Form = Form::Numeral { radix: 10 };

/// Reads a square's number or label. With [`Notation::Either`] it also reads a row and a column, counted from 0.
///
/// Digits 0 and 1 are binary if they have a prefix, a leading zero, groups or the label's full width, or if they name
/// no square in decimal. Otherwise they are decimal. The value may lie past the board, because some slips lead there.
pub fn square(text: &str, size: Size, notation: Notation, words: Lexicon) -> Result<Reading, Unclear> {
    let mut terms = terms_of(text, size, words)?;
    if notation == Notation::Either {
        join_places(&mut terms, size)?;
    }
    let as_usual = || stated(&terms, &|numeral| Ok(usual_radix(numeral, size.width())));
    let stated = match notation {
        Notation::Only(Base::Binary) => {
            // The 10 of "10 = 1010" is decimal even here.
            stated(&terms, &|numeral| Ok(if are_bits(&numeral.digits) { 2 } else { 10 })).or_else(|_| as_usual())?
        }
        _ => as_usual()?,
    };
    let base = match notation {
        Notation::Only(Base::Binary) if !stated.forms.contains(&BINARY) => return Err(Unclear::NotBinary),
        Notation::Only(Base::Decimal) if !stated.forms.contains(&DECIMAL) => return Err(Unclear::NotDecimal),
        Notation::Only(base) => base,
        Notation::Either if stated.forms[0] == BINARY => Base::Binary,
        Notation::Either => Base::Decimal,
    };
    let is_other_square =
        |&other: &u32| notation == Notation::Either && other != stated.value && other < size.squares();
    Ok(Reading { value: stated.value, base, other: lone_numeral_in_binary(&terms).filter(is_other_square) })
}

/// Whether [`square`] would check one of the text's numbers against another. It takes "6 xor 3 = 9" on trust.
pub fn square_has_working(text: &str, size: Size, words: Lexicon) -> bool {
    let Ok(mut terms) = terms_of(text, size, words) else { return false };
    let is_number = |term: &Term| !matches!(term, Term::Other(_));
    let is_step = |pair: &[Term]| matches!(pair, [Term::Other(Meaning::Operator(_)), number] if is_number(number));
    if let [first, steps @ .., equals, last] = &terms[..]
        && is_number(first)
        && !steps.is_empty()
        && steps.chunks(2).all(is_step)
        && equals.is(Meaning::Equals)
        && is_number(last)
    {
        return false;
    }
    join_places(&mut terms, size).is_ok() && terms.iter().filter(|term| is_number(term)).count() > 1
}

fn terms_of(text: &str, size: Size, words: Lexicon) -> Result<Vec<Term>, Unclear> {
    let mut tokens = tokenize(text, words, &[COINS, LINES, NUMBERS, ARITHMETIC])?;
    drop_bracketed_base(&mut tokens, size);
    let terms = terms(&mut tokens, words, Some(size))?;
    refuse_counting(&tokens).map(|()| terms)
}

fn usual_radix(numeral: &Numeral, width: u8) -> u32 {
    let digits = &numeral.digits;
    let fits_in_decimal = numeral.value(10).is_ok_and(|value| value >> width == 0);
    let looks_binary = digits.starts_with('0') || digits.len() == width.into() || !fits_in_decimal;
    if digits.len() > 1 && are_bits(digits) && looks_binary { 2 } else { 10 }
}

fn lone_numeral_in_binary(terms: &[Term]) -> Option<u32> {
    let mut numbers = terms.iter().filter(|term| !matches!(term, Term::Other(_)));
    match (numbers.next(), numbers.next()) {
        (Some(Term::Numeral(numeral)), None) if numeral.radix.is_none() => numeral.value(2).ok(),
        _ => None,
    }
}

/// After a whole label, as in "110101 (2)", the 2 is a base and not a second answer.
fn drop_bracketed_base(tokens: &mut Vec<Token>, size: Size) {
    if let [label, open, two, close] = &tokens[..]
        && label.bits().is_some_and(|bits| bits.len() >= size.width().max(3).into())
        && (open.meaning, two.number(), close.meaning) == (Meaning::Open, Some(2), Meaning::Close)
    {
        tokens.truncate(1);
    }
}

/// Squares count from 0, so "the first coin" could be 0 or 1. "Flip one coin" may name none.
fn refuse_counting(tokens: &[Token]) -> Result<(), Unclear> {
    let has_ordinal = tokens.iter().any(|token| matches!(token.meaning, Meaning::Ordinal(_)));
    let counts_coins = tokens.windows(2).any(|pair| pair[0].bits() == Some("1") && pair[1].meaning == Meaning::Coin);
    if has_ordinal || counts_coins { Err(Unclear::TwoMeanings) } else { Ok(()) }
}

/// Puts the square in place of each "row 6, column 5".
fn join_places(terms: &mut Vec<Term>, size: Size) -> Result<(), Unclear> {
    while let Some(start) = terms.iter().position(|term| matches!(term, Term::Other(Meaning::Line(_)))) {
        let (first, second) = (take_line(terms, start, size)?, take_line(terms, start, size)?);
        let (((Axis::Row, row), (Axis::Column, column)) | ((Axis::Column, column), (Axis::Row, row))) = (first, second)
        else {
            return Err(Unclear::TwoMeanings);
        };
        terms.insert(start, Term::Value(size.square_at(row, column).ok_or(Unclear::OffTheGrid)?.into()));
    }
    Ok(())
}

/// Removes "row 6" or ", column = 5" from `terms` at `at`.
fn take_line(terms: &mut Vec<Term>, at: usize, size: Size) -> Result<(Axis, u32), Unclear> {
    let mut axis = None;
    while at < terms.len() {
        match (terms.remove(at), axis) {
            (Term::Other(Meaning::Pause | Meaning::And | Meaning::Equals), _) => {}
            (Term::Other(Meaning::Line(named)), None) => axis = Some(named),
            (Term::Numeral(numeral), Some(axis)) => {
                let width = if axis == Axis::Row { size.width() - size.column_width() } else { size.column_width() };
                return Ok((axis, numeral.value(numeral.radix.unwrap_or(usual_radix(&numeral, width)))?));
            }
            _ => break,
        }
    }
    Err(Unclear::Malformed)
}
