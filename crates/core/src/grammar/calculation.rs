//! Works out one side of an equation.
//!
//! ```text
//! side    = operand (operator operand)*
//! operand = number | "+" operand | "(" side ")"
//! ```

use super::meaning::{Meaning, Operator};
use super::term::{Numeral, Term};
use super::unclear::Unclear;

/// Chooses the radix of a numeral that announces none.
pub type RadixRule<'a> = &'a dyn Fn(&Numeral) -> Result<u32, Unclear>;

/// How a side is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Numeral {
        radix: u32,
    },
    /// A number that is named in some other way.
    Name,
    Calculation,
}

#[derive(Clone, Copy)]
pub struct Side {
    pub value: i64,
    pub form: Form,
}

#[derive(Clone, Copy)]
pub struct Calculator<'a> {
    /// What is still to be read.
    pub terms: &'a [Term],
    pub radix_of: RadixRule<'a>,
}

impl Calculator<'_> {
    /// Steps over the next term if it has this meaning.
    pub fn take(&mut self, meaning: Meaning) -> bool {
        let is_next = self.terms.first().is_some_and(|term| term.is(meaning));
        self.terms = &self.terms[usize::from(is_next)..];
        is_next
    }

    pub fn side(&mut self) -> Result<Side, Unclear> {
        self.side_binding(0)
    }

    pub fn number(&self, term: &Term) -> Result<Side, Unclear> {
        match term {
            Term::Numeral(numeral) => {
                let radix = numeral.radix.map_or_else(|| (self.radix_of)(numeral), Ok)?;
                Ok(Side { value: numeral.value(radix)?.into(), form: Form::Numeral { radix } })
            }
            &Term::Value(value) => Ok(Side { value: value.into(), form: Form::Name }),
            Term::Other(Meaning::Operator(Operator::Minus)) => Err(Unclear::Negative),
            Term::Other(_) => Err(Unclear::Malformed),
        }
    }

    fn side_binding(&mut self, tighter_than: u8) -> Result<Side, Unclear> {
        let mut left = self.operand()?;
        while let [Term::Other(Meaning::Operator(operator)), rest @ ..] = self.terms
            && binding(*operator) > tighter_than
        {
            self.terms = rest;
            // Powers group from the right.
            let right = self.side_binding(binding(*operator) - u8::from(*operator == Operator::Power))?;
            left = Side { value: apply(*operator, left.value, right.value)?, form: Form::Calculation };
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Side, Unclear> {
        self.take(Meaning::Operator(Operator::Plus));
        if self.take(Meaning::Open) {
            let inside = self.side()?;
            return if self.take(Meaning::Close) { Ok(inside) } else { Err(Unclear::Malformed) };
        }
        let (first, rest) = self.terms.split_first().ok_or(Unclear::Malformed)?;
        self.terms = rest;
        self.number(first)
    }
}

fn binding(operator: Operator) -> u8 {
    match operator {
        Operator::Xor => 1,
        Operator::Plus | Operator::Minus => 2,
        Operator::Times | Operator::Divide => 3,
        Operator::Power => 4,
    }
}

fn apply(operator: Operator, left: i64, right: i64) -> Result<i64, Unclear> {
    let result = match operator {
        Operator::Xor => Some(left ^ right),
        Operator::Plus => left.checked_add(right),
        Operator::Minus => left.checked_sub(right),
        Operator::Times => left.checked_mul(right),
        Operator::Divide if left.checked_rem(right).ok_or(Unclear::Malformed)? != 0 => return Err(Unclear::Fraction),
        Operator::Divide => left.checked_div(right),
        Operator::Power => left.checked_pow(right.try_into().map_err(|_| Unclear::Malformed)?),
    };
    result.ok_or(Unclear::TooLarge)
}
