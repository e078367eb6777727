//! The older reader of answers about a grid, which looks for keywords.

#![allow(deprecated)]

use alloc::string::String;
use alloc::vec::Vec;

use super::shape::in_margin;
use super::{Axis, Line, Place, Problem, Shape, Task};
use crate::answer::{MAX_CHARS, Unreadable, Words, read_number, tidy};
use crate::exercise::Answer;

/// The words of the learner's language. Each list is in lower case, with spaces between its words.
#[deprecated(note = "use `grammar::Lexicon`")]
#[derive(Clone, Copy, Debug)]
pub struct Vocabulary<'a> {
    /// The words around a number.
    pub numbers: Words<'a>,
    /// Words for a row.
    pub row: &'a str,
    /// Words for a column.
    pub column: &'a str,
    /// Words for a check.
    pub check: &'a str,
    /// Words that say nothing changed.
    pub clean: &'a str,
    /// Words that say the clues are inconsistent.
    pub inconsistent: &'a str,
}

/// Why text could not be read as an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Misread {
    /// The text is empty, too long, or not the number or bits that were asked for.
    Number(Unreadable),
    /// There are this many digits, which no likely slip explains.
    Length(usize),
    /// The text does not name one digit's place.
    NotAPlace,
    /// The grid has no such row or column.
    OffTheGrid,
}

/// The text's digits, spelled out or not, and its other words.
fn digits_and_words(text: &str, vocabulary: &Vocabulary) -> (Vec<u8>, Vec<String>) {
    let (mut digits, mut words, mut word) = (Vec::new(), Vec::new(), String::new());
    for character in text.chars().chain([' ']) {
        if character.is_alphabetic() {
            word.extend(character.to_lowercase());
            continue;
        }
        if !word.is_empty() {
            match vocabulary.numbers.numbers.split(' ').position(|name| name == word) {
                Some(digit) => digits.push(digit as u8),
                None => words.push(word.clone()),
            }
            word.clear();
        }
        digits.extend(character.to_digit(10).map(|digit| digit as u8));
    }
    (digits, words)
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

impl Problem {
    /// Reads an answer to this problem's task. People count rows and columns from 1.
    #[deprecated(note = "use `grammar::on_grid`")]
    pub fn read(&self, text: &str, vocabulary: &Vocabulary) -> Result<Answer, Misread> {
        if text.chars().nth(MAX_CHARS).is_some() {
            return Err(Misread::Number(Unreadable::TooLong));
        }
        let text = tidy(text);
        if text.is_empty() {
            return Err(Misread::Number(Unreadable::Empty));
        }
        let (digits, words) = digits_and_words(&text, vocabulary);
        let says = |list| words.iter().any(|word| is_among(word, list));
        let number = || read_number(&text, &vocabulary.numbers).map_err(Misread::Number);
        let shape = self.grid.shape();
        match self.task {
            Task::Bit | Task::Culprit if says(vocabulary.inconsistent) => Ok(Answer::Inconsistent),
            Task::Culprit if digits.is_empty() && says(vocabulary.clean) => Ok(Answer::Clean),
            Task::Culprit => read_place(&digits, &words, shape, vocabulary).map(Answer::Place),
            Task::Count(_) => number().map(Answer::Number),
            Task::Asks(_) | Task::Bit => match number()? {
                bit @ (0 | 1) => Ok(Answer::Number(bit)),
                _ => Err(Misread::Number(Unreadable::NotBinary)),
            },
            Task::Checks(_) | Task::Message(_) if digits.iter().any(|&digit| digit > 1) => {
                Err(Misread::Number(Unreadable::NotBinary))
            }
            Task::Checks(_) | Task::Counts(_) | Task::Message(_) => {
                let (rows, columns) = (usize::from(shape.rows()), usize::from(shape.columns()));
                // A blank that is still to be filled makes a short answer, not a slip.
                let is_likely = match self.task {
                    Task::Message(_) => [columns, columns + 1],
                    _ => [rows, columns],
                }
                .contains(&digits.len());
                if is_likely && !text.contains('?') {
                    Ok(Answer::Digits(digits))
                } else {
                    Err(Misread::Length(digits.len()))
                }
            }
        }
    }
}

fn read_place(digits: &[u8], words: &[String], shape: Shape, vocabulary: &Vocabulary) -> Result<Place, Misread> {
    let axis_of = |word: &String| {
        let lists = [(vocabulary.row, Axis::Row), (vocabulary.column, Axis::Column)];
        lists.into_iter().find(|list| is_among(word, list.0)).map(|list| list.1)
    };
    let axes: Vec<Axis> = words.iter().filter_map(axis_of).collect();
    let index = |digit: u8| digit.checked_sub(1).ok_or(Misread::OffTheGrid);
    let place = match (digits, &axes[..]) {
        (&[line], &[axis]) if words.iter().any(|word| is_among(word, vocabulary.check)) => {
            Place::Check(Line { axis, index: index(line)? })
        }
        (&[row, column], [] | [Axis::Row] | [Axis::Row, Axis::Column])
        | (&[column, row], [Axis::Column, Axis::Row]) => Place::Data { row: index(row)?, column: index(column)? },
        _ => return Err(Misread::NotAPlace),
    };
    let is_near = shape.number(place).or(shape.number(place.transposed())).is_some() || in_margin(place, shape);
    if is_near { Ok(place) } else { Err(Misread::OffTheGrid) }
}
