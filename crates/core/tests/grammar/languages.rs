//! The grammars hold no English: other lists make them read other languages.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use one_coin_core::grammar::Unclear::*;
use one_coin_core::grammar::{Lexicon, count, on_grid};
use one_coin_core::parity::{Grid, Problem, Task};

use crate::grids::cell;
use crate::{check, english, unknown};

const SPANISH: Lexicon = Lexicon(&[
    ("words.column", "columna"),
    ("words.decimal-mark", ","),
    ("words.numbers", "dos=2, dieciséis=16, dieciocho=18, treinta y=30, doscientos=200, mil=1000"),
    ("words.row", "fila"),
]);
const GERMAN: Lexicon =
    Lexicon(&[("words.numbers", "vier=4, fünf=5, sechsund=6, sechzehn=16, dreißig=30, neunzig=90, tausend=1000")]);

#[test]
fn case_and_accents_do_not_matter() {
    check(|text| count(text, SPANISH), &[(Ok(16), "dieciséis ¦ DIECISEIS ¦ DIECISÉIS ¦ diecise\u{301}is")]);
    check(|text| count(text, GERMAN), &[(Ok(5), "FÜNF ¦ funf"), (Ok(30), "dreißig ¦ DREISSIG")]);
}

#[test]
fn numbers_are_built_as_the_language_builds_them() {
    check(
        |text| count(text, SPANISH),
        &[
            (Ok(32), "treinta y dos"),
            (Ok(2218), "dos mil doscientos dieciocho"),
            (Ok(4096), "4.096"),
            (Err(TwoMeanings), "4,096"),
            (unknown("two"), "two"),
        ],
    );
    check(|text| count(text, GERMAN), &[(Ok(16), "sechzehn"), (Ok(4096), "viertausendsechsundneunzig")]);
}

#[test]
fn a_place_keeps_its_order() {
    let problem = Problem { grid: Grid::from_rows(4, &[0; 4]), task: Task::Culprit };
    check(|text| on_grid(text, &problem, SPANISH), &[(cell(4, 2), "columna 2, fila 4")]);
}

/// A misspelt key would be an empty list, and no error.
#[test]
fn the_grammars_and_the_labels_have_the_same_lists() {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/grammar")).unwrap();
    let source: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let used: BTreeSet<&str> = source.split("\"words.").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert_eq!(used, english().0.iter().filter_map(|label| label.0.strip_prefix("words.")).collect());
}
