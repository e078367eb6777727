//! The digits of a grid, any of which may be erased.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Axis, Line, Place, Shape};
use crate::rng::Rng;

/// A message and its checks. A place that the grid lacks reads as 0 and ignores changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    /// A bit for each digit, by its number. An erased digit has none here, so it leaves no trace.
    ones: u128,
    erased: u128,
}

impl Grid {
    /// Every digit 0.
    pub fn zeros(shape: Shape) -> Self {
        Self { shape, ones: 0, erased: 0 }
    }

    /// The message whose rows are the low bits of these numbers, written left to right, with its checks.
    pub fn from_rows(columns: u8, rows: &[u8]) -> Self {
        let shape = Shape::nearest(rows.len() as u32, columns.into());
        Self::from_data(shape, &mut |row, column| {
            rows.get(usize::from(row)).is_some_and(|bits| bits >> (shape.columns() - 1 - column) & 1 == 1)
        })
    }

    /// A message tossed in reading order, with its checks.
    pub fn random(shape: Shape, rng: &mut Rng) -> Self {
        Self::from_data(shape, &mut |_, _| rng.toss())
    }

    fn from_data(shape: Shape, bit_at: &mut dyn FnMut(u8, u8) -> bool) -> Self {
        let mut grid = Self::zeros(shape);
        for place in shape.places() {
            if let Place::Data { row, column } = place {
                grid = grid.with(place, Some(bit_at(row, column)));
            }
        }
        grid.with_checks()
    }

    /// The grid's size.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    fn mask(&self, place: Place) -> u128 {
        self.shape.number(place).map_or(0, |number| 1 << number)
    }

    /// The digit at `place`, or `None` if it is erased.
    pub fn get(&self, place: Place) -> Option<bool> {
        let mask = self.mask(place);
        (self.erased & mask == 0).then_some(self.ones & mask != 0)
    }

    /// The grid with one digit written, or erased by `None`.
    #[must_use]
    pub fn with(mut self, place: Place, digit: Option<bool>) -> Self {
        let mask = self.mask(place);
        self.ones = if digit == Some(true) { self.ones | mask } else { self.ones & !mask };
        self.erased = if digit.is_none() { self.erased | mask } else { self.erased & !mask };
        self
    }

    /// The grid with one digit changed. An erased digit stays erased.
    #[must_use]
    pub fn flipped(self, place: Place) -> Self {
        self.with(place, self.get(place).map(|bit| !bit))
    }

    /// The grid with each check set to make its line even. Erased data counts as 0.
    #[must_use]
    pub fn with_checks(self) -> Self {
        self.shape.lines().fold(self, |grid, line| grid.with(Place::Check(line), Some(self.data_ones(line) % 2 == 1)))
    }

    /// As much of the message as fits `shape`, padded with 0s, and with fresh checks.
    #[must_use]
    pub fn resized(&self, shape: Shape) -> Self {
        Self::from_data(shape, &mut |row, column| self.get(Place::Data { row, column }) == Some(true))
    }

    /// How many 1s the data of `line` shows.
    pub fn data_ones(&self, line: Line) -> u8 {
        self.shape.cells_in(line).filter(|&place| self.get(place) == Some(true)).count() as u8
    }

    /// How many 1s `line` shows, with its check.
    pub fn ones(&self, line: Line) -> u8 {
        self.data_ones(line) + u8::from(self.get(Place::Check(line)) == Some(true))
    }

    /// Whether `line` shows an odd number of 1s. If it has one erased digit, this is the bit that it asks for.
    pub fn is_odd(&self, line: Line) -> bool {
        self.ones(line) % 2 == 1
    }

    /// The lines that are odd and have nothing erased.
    pub fn broken_lines(&self) -> Vec<Line> {
        let is_whole = |line| self.shape.places_in(line).all(|place| self.get(place).is_some());
        self.shape.lines().filter(|&line| self.is_odd(line) && is_whole(line)).collect()
    }

    /// The erased digits.
    pub fn erasures(&self) -> Vec<Place> {
        self.shape.places().filter(|&place| self.get(place).is_none()).collect()
    }

    /// The places where `other` has something else.
    pub fn differences(&self, other: &Self) -> Vec<Place> {
        self.shape.places().filter(|&place| self.get(place) != other.get(place)).collect()
    }

    fn character(&self, place: Place) -> char {
        self.get(place).map_or('x', |bit| if bit { '1' } else { '0' })
    }

    /// The data as a link gives it: `101,0x1,110`.
    pub fn data_text(&self) -> String {
        let mut text = String::new();
        for line in self.shape.lines_along(Axis::Row) {
            text.extend(self.shape.cells_in(line).map(|place| self.character(place)));
            text.push(',');
        }
        text.pop();
        text
    }

    /// The row checks or the column checks, as a link gives them.
    pub fn checks_text(&self, axis: Axis) -> String {
        self.shape.lines_along(axis).map(|line| self.character(Place::Check(line))).collect()
    }

    /// The grid as few numbers: its sides as two decimal digits, and then 16 digits to a number, at two bits each.
    pub fn words(&self) -> Vec<u32> {
        let word = |shift: u8| u32::from((self.ones >> shift) as u16) | u32::from((self.erased >> shift) as u16) << 16;
        let sides = u32::from(self.shape.rows() * 10 + self.shape.columns());
        core::iter::once(sides).chain((0..self.shape.digits()).step_by(16).map(word)).collect()
    }

    /// The grid that [`Grid::words`] gave. Further numbers are ignored.
    pub fn from_words(words: &[u32]) -> Option<Self> {
        let (sides, words) = words.split_first()?;
        let shape = Shape::new(sides / 10, sides % 10)?;
        (0..shape.digits()).try_fold(Self::zeros(shape), |grid, number| {
            let bits = words.get(usize::from(number / 16))? >> (number % 16);
            Some(grid.with(shape.place(number)?, (bits >> 16 & 1 == 0).then_some(bits & 1 == 1)))
        })
    }
}
