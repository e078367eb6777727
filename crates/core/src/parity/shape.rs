//! A grid's size, and the names of its lines and digits.

use serde::{Deserialize, Serialize};

/// Rows or columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Axis {
    /// Lines that run across.
    Row,
    /// Lines that run down.
    Column,
}

impl Axis {
    /// Rows for columns, and columns for rows.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Row { Self::Column } else { Self::Row }
    }
}

/// A row or a column of data, together with its check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Line {
    /// Which way it runs.
    pub axis: Axis,
    /// How many such lines come before it.
    pub index: u8,
}

impl Line {
    /// The row with this index.
    pub const fn row(index: u8) -> Self {
        Self { axis: Axis::Row, index }
    }

    /// The column with this index.
    pub const fn column(index: u8) -> Self {
        Self { axis: Axis::Column, index }
    }

    /// The line that someone who mixes up rows and columns would take for this one.
    #[must_use]
    pub fn transposed(self) -> Self {
        Self { axis: self.axis.other(), ..self }
    }
}

/// Where a digit stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    /// A cell of the message.
    Data {
        /// Its row.
        row: u8,
        /// Its column.
        column: u8,
    },
    /// The margin at the end of a line.
    Check(Line),
}

impl Place {
    /// The lines that count this digit: a row and then a column for data, and one line for a check.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        let (first, second) = match self {
            Self::Data { row, column } => (Line::row(row), Some(Line::column(column))),
            Self::Check(line) => (line, None),
        };
        core::iter::once(first).chain(second)
    }

    /// Whether `line` counts this digit.
    pub fn is_in(self, line: Line) -> bool {
        self.lines().any(|own| own == line)
    }

    /// Whether this digit is part of the message.
    pub fn is_data(self) -> bool {
        matches!(self, Self::Data { .. })
    }

    /// The place with rows and columns exchanged.
    #[must_use]
    pub fn transposed(self) -> Self {
        match self {
            Self::Data { row, column } => Self::Data { row: column, column: row },
            Self::Check(line) => Self::Check(line.transposed()),
        }
    }

    /// One bit for each line that counts this digit, as in [`line_bit`].
    pub(super) fn line_bits(self) -> u16 {
        self.lines().fold(0, |bits, line| bits | line_bit(line))
    }
}

/// A line as a member of a set: rows take the low byte, and columns the high byte.
pub(super) fn line_bit(line: Line) -> u16 {
    1 << (line.index + if line.axis == Axis::Row { 0 } else { Shape::MAX_SIDE })
}

/// The numbers of rows and columns of data, each from 2 to 8.
///
/// Digits are numbered from 0: the data in reading order, then the row checks, then the column checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    rows: u8,
    columns: u8,
}

impl Shape {
    /// The fewest rows or columns.
    pub const MIN_SIDE: u8 = 2;
    /// The most rows or columns.
    pub const MAX_SIDE: u8 = 8;
    /// Three rows and three columns.
    pub const STARTER: Self = Self::nearest(3, 3);

    /// The shape with these sides, if both are in range.
    pub fn new(rows: u32, columns: u32) -> Option<Self> {
        Some(Self::nearest(rows, columns)).filter(|shape| (shape.rows.into(), shape.columns.into()) == (rows, columns))
    }

    /// The shape whose sides are closest to these.
    pub const fn nearest(rows: u32, columns: u32) -> Self {
        const fn side(length: u32) -> u8 {
            match length {
                short if short < Shape::MIN_SIDE as u32 => Shape::MIN_SIDE,
                long if long > Shape::MAX_SIDE as u32 => Shape::MAX_SIDE,
                length => length as u8,
            }
        }
        Self { rows: side(rows), columns: side(columns) }
    }

    /// The number of rows of data.
    pub fn rows(self) -> u8 {
        self.rows
    }

    /// The number of columns of data.
    pub fn columns(self) -> u8 {
        self.columns
    }

    /// The number of rows, or of columns.
    pub fn count(self, axis: Axis) -> u8 {
        if axis == Axis::Row { self.rows } else { self.columns }
    }

    /// The number of data cells.
    pub fn cells(self) -> u8 {
        self.rows * self.columns
    }

    /// The number of digits, data and checks together.
    pub fn digits(self) -> u8 {
        self.cells() + self.rows + self.columns
    }

    /// The rows from the top, or the columns from the left.
    pub fn lines_along(self, axis: Axis) -> impl Iterator<Item = Line> {
        (0..self.count(axis)).map(move |index| Line { axis, index })
    }

    /// Every row, and then every column.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        self.lines_along(Axis::Row).chain(self.lines_along(Axis::Column))
    }

    /// The digit with this number, if there is one.
    pub fn place(self, number: u8) -> Option<Place> {
        match number.checked_sub(self.cells()) {
            None => Some(Place::Data { row: number / self.columns, column: number % self.columns }),
            Some(check) => self.lines().nth(check.into()).map(Place::Check),
        }
    }

    /// The number of the digit at `place`, if the grid has that place.
    pub fn number(self, place: Place) -> Option<u8> {
        place.lines().all(|line| line.index < self.count(line.axis)).then(|| match place {
            Place::Data { row, column } => row * self.columns + column,
            Place::Check(Line { axis: Axis::Row, index }) => self.cells() + index,
            Place::Check(Line { axis: Axis::Column, index }) => self.cells() + self.rows + index,
        })
    }

    /// Every digit, in the order of their numbers.
    pub fn places(self) -> impl Iterator<Item = Place> {
        (0..self.digits()).filter_map(move |number| self.place(number))
    }

    /// The data cells of `line`, in order.
    pub fn cells_in(self, line: Line) -> impl Iterator<Item = Place> {
        (0..self.count(line.axis.other())).map(move |along| match line.axis {
            Axis::Row => Place::Data { row: line.index, column: along },
            Axis::Column => Place::Data { row: along, column: line.index },
        })
    }

    /// The data cells of `line`, and then its check.
    pub fn places_in(self, line: Line) -> impl Iterator<Item = Place> {
        self.cells_in(line).chain([Place::Check(line)])
    }
}

/// Whether `place` takes a margin for one more row or column of data.
pub(crate) fn in_margin(place: Place, shape: Shape) -> bool {
    let (rows, columns) = (shape.rows(), shape.columns());
    matches!(place, Place::Data { row, column } if row == rows && column < columns || column == columns && row < rows)
}
