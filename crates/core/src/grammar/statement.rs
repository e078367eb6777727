//! Finds the one number that a text states, and checks any working around it.
//!
//! ```text
//! statement = clause ((pause | "and" | "because" | "so") clause | "(" statement ")")*
//! clause    = side ("=" side)*
//! ```
//!
//! A clause is working if it stands in brackets, after "because" or before "so". The others give the answer.

use alloc::vec::Vec;

use super::calculation::{Calculator, Form, RadixRule};
use super::meaning::{Meaning, Operator};
use super::term::Term;
use super::unclear::Unclear;

pub struct Stated {
    pub value: u32,
    /// Each way in which the text writes the value by itself. There is at least one.
    pub forms: Vec<Form>,
}

struct Clause<'a> {
    terms: &'a [Term],
    value: i64,
    sides: Vec<Form>,
    is_working: bool,
}

pub fn stated(terms: &[Term], radix_of: RadixRule) -> Result<Stated, Unclear> {
    let calculator = Calculator { terms, radix_of };
    let clauses = clauses(calculator)?;
    let names_number = |clause: &&Clause| clause.sides.iter().any(|&side| side != Form::Calculation);
    let value = clauses.iter().filter(|clause| !clause.is_working).find(names_number).ok_or(Unclear::Malformed)?.value;
    let is_value = |term: &Term| calculator.number(term).is_ok_and(|number| number.value == value);
    let (mut forms, mut alone) = (Vec::new(), None);
    let (mut has_other_result, mut is_used) = (false, false);
    for clause in &clauses {
        let is_equation = clause.sides.len() > 1;
        if clause.value == value {
            // "5, 5" is a list or a place, but "5, 0b101" says one thing twice.
            if !clause.is_working && !is_equation && alone.replace(clause.sides[0]) == Some(clause.sides[0]) {
                return Err(Unclear::TwoMeanings);
            }
            forms.extend(clause.sides.iter().filter(|&&side| side != Form::Calculation));
            is_used |= clause.is_working && is_equation;
        } else if clause.is_working && (is_equation || exponent(clause.terms).is_some_and(is_value)) {
            has_other_result = true;
            is_used |= clause.terms.iter().any(is_value);
        } else {
            return Err(Unclear::TwoMeanings);
        }
    }
    // Working that never touches the answer leads to another one.
    if has_other_result && !is_used {
        return Err(Unclear::TwoMeanings);
    }
    Ok(Stated { value: value as u32, forms })
}

/// The 5 of "2^5".
fn exponent(terms: &[Term]) -> Option<&Term> {
    match terms {
        [_, Term::Other(Meaning::Operator(Operator::Power)), exponent] => Some(exponent),
        _ => None,
    }
}

fn clauses(mut calculator: Calculator<'_>) -> Result<Vec<Clause<'_>>, Unclear> {
    let mut clauses = Vec::<Clause>::new();
    let (mut depth, mut is_reason, mut follows_clause) = (0_u8, false, false);
    while let Some((term, rest)) = calculator.terms.split_first() {
        // A bracket belongs to a calculation if it can, as in "(2 + 4) × 5".
        let opens_remark = || follows_clause || calculator.clone().side().is_err();
        match term {
            Term::Other(Meaning::Open) if opens_remark() => depth += 1,
            Term::Other(Meaning::Close) => depth = depth.checked_sub(1).ok_or(Unclear::Malformed)?,
            Term::Other(Meaning::Pause | Meaning::Equals) => {}
            // "5 and a bit" is not 5.
            Term::Other(Meaning::And) if matches!(rest, [Term::Numeral(_) | Term::Other(Meaning::So), ..]) => {}
            Term::Other(Meaning::Because) => is_reason |= depth == 0,
            Term::Other(Meaning::So) => {
                clauses.iter_mut().for_each(|clause| clause.is_working = true);
                is_reason = false;
            }
            Term::Numeral(_) | Term::Value(_) if follows_clause => return Err(Unclear::TwoMeanings),
            _ => {
                clauses.push(clause(&mut calculator, depth > 0 || is_reason)?);
                follows_clause = true;
                continue;
            }
        }
        (calculator.terms, follows_clause) = (rest, false);
    }
    Ok(clauses)
}

fn clause<'a>(calculator: &mut Calculator<'a>, is_working: bool) -> Result<Clause<'a>, Unclear> {
    let start = calculator.terms;
    let first = calculator.side()?;
    let (mut sides, mut value) = (alloc::vec![first.form], first.value);
    // "5 is the answer" has no second side.
    while calculator.take(Meaning::Equals) && calculator.terms.first().is_some_and(|next| !next.is(Meaning::Pause)) {
        let side = calculator.side()?;
        // "6 xor 3 = 9" answers 9. Refusing it would make the field a calculator, with free guesses.
        let is_claim = !is_working && sides == [Form::Calculation] && side.form != Form::Calculation;
        if side.value != value && !(is_claim && calculator.terms.is_empty()) {
            return Err(Unclear::TwoMeanings);
        }
        value = side.value;
        sides.push(side.form);
    }
    Ok(Clause { terms: &start[..start.len() - calculator.terms.len()], value, sides, is_working })
}
