//! Turns observations into row numbers.

use alloc::vec::Vec;

use shakmaty::{Bitboard, Board, Role};

/// An observation: which of how many cases holds.
#[derive(Clone, Copy)]
pub struct Case {
    index: u16,
    cases: u16,
}

impl Case {
    /// Every pairing of this observation with another.
    pub fn by(self, other: Self) -> Self {
        Self { index: self.index * other.cases + other.index, cases: self.cases * other.cases }
    }
}

/// No distinction.
pub const ANY: Case = Case { index: 0, cases: 1 };

pub fn flag(holds: bool) -> Case {
    Case { index: holds.into(), cases: 2 }
}

/// A number, held between `low` and `high`.
pub fn within(value: i32, low: i32, high: i32) -> Case {
    Case { index: (value.max(low).min(high) - low) as u16, cases: (high - low + 1) as u16 }
}

/// Which band a number falls in, given where each band after the first starts.
pub fn band(value: i32, starts: &[i32]) -> Case {
    let index = starts.iter().filter(|&&start| value >= start).count();
    Case { index: index as u16, cases: starts.len() as u16 + 1 }
}

pub fn sign(value: i32) -> Case {
    within(value, -1, 1)
}

pub fn size(squares: Bitboard) -> i32 {
    squares.count() as i32
}

pub fn count(squares: Bitboard, most: i32) -> Case {
    within(size(squares), 0, most)
}

pub fn role(role: Role) -> Case {
    Case { index: role as u16 - 1, cases: 6 }
}

pub fn maybe_role(role: Option<Role>) -> Case {
    Case { index: role.map_or(0, |role| role as u16), cases: 7 }
}

/// The rows that hold. Each method reserves its rows whether or not it marks any, so every move
/// must make the same calls in the same order.
pub struct Notes {
    pub rows: Vec<u16>,
    reserved: u16,
}

impl Notes {
    pub fn starting_at(row: usize) -> Self {
        Self { rows: Vec::with_capacity(128), reserved: row as u16 }
    }

    pub fn reserved(&self) -> usize {
        self.reserved.into()
    }

    pub fn note(&mut self, case: Case) {
        self.note_if(true, case);
    }

    #[inline(always)]
    pub fn note_if(&mut self, holds: bool, case: Case) {
        if holds {
            self.rows.push(self.reserved + case.index);
        }
        self.reserved += case.cases;
    }

    /// Notes `case` with each set bit among the lowest `width`.
    pub fn note_bits(&mut self, mut bits: u64, width: u16, case: Case) {
        while bits != 0 {
            self.rows.push(self.reserved + case.index * width + bits.trailing_zeros() as u16);
            bits &= bits - 1;
        }
        self.reserved += case.cases * width;
    }

    /// Notes `case` with each role that stands on `squares`.
    pub fn note_roles(&mut self, board: &Board, squares: Bitboard, case: Case) {
        let mut roles = 0;
        for role in squares.into_iter().filter_map(|square| board.role_at(square)) {
            roles |= 1 << (role as u32 - 1);
        }
        self.note_bits(roles, 6, case);
    }
}
