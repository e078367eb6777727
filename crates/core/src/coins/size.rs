//! How many squares a board has, and how they are laid out.

/// A number of squares for which the trick works: a power of two from 2 to 256.
///
/// Squares are numbered from 0 in reading order, so a label is the row's digits and then the
/// column's. A board that is not square is twice as wide as it is tall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    width: u8,
}

impl Size {
    /// Four squares.
    pub const FOUR: Self = Self { width: 2 };
    /// Sixteen squares.
    pub const SIXTEEN: Self = Self { width: 4 };
    /// Sixty-four squares.
    pub const CHESSBOARD: Self = Self { width: 6 };
    /// The largest board, of 256 squares.
    pub const MAX: Self = Self { width: 8 };

    /// The size with this many squares, if there is one.
    pub fn new(squares: u32) -> Option<Self> {
        Self::all().find(|size| size.squares() == squares)
    }

    /// Every size, smallest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::MAX.width).map(|width| Self { width })
    }

    /// The number of squares.
    pub fn squares(self) -> u32 {
        1 << self.width
    }

    /// The number of binary digits in a label.
    pub fn width(self) -> u8 {
        self.width
    }

    /// How many of a label's digits give the column.
    pub fn column_width(self) -> u8 {
        self.width.div_ceil(2)
    }

    /// The number of columns.
    pub fn columns(self) -> u32 {
        1 << self.column_width()
    }

    /// The number of rows.
    pub fn rows(self) -> u32 {
        self.squares() / self.columns()
    }

    /// The last square.
    pub fn last(self) -> u8 {
        (self.squares() - 1) as u8
    }

    /// `number` as a square, if the board has it.
    pub fn square(self, number: u32) -> Option<u8> {
        (number < self.squares()).then_some(number as u8)
    }

    /// The row and the column of `square`, each counted from 0.
    pub fn place_of(self, square: u8) -> (u32, u32) {
        (u32::from(square) / self.columns(), u32::from(square) % self.columns())
    }

    /// The square in `row` and `column`, if the board has it.
    pub fn square_at(self, row: u32, column: u32) -> Option<u8> {
        (row < self.rows() && column < self.columns()).then(|| (row * self.columns() + column) as u8)
    }
}
