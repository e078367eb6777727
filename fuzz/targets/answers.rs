//! Whatever is read as an answer reads the same when written out plainly, and is refused once it is denied.
#![no_main]

use std::fmt::Debug;

use one_coin_core::answer::{Base, Notation};
use one_coin_core::coins::Size;
use one_coin_core::grammar::{self, Lexicon, Unclear};
use one_coin_core::moves::{fen, notation::uci};
use one_coin_core::parity::{Axis, Line, Problem, Round, Task};

/// Few words, so that the fuzzer finds them. The keys are sorted.
const WORDS: Lexicon = Lexicon(&[
    ("words.and", "and"),
    ("words.because", "as"),
    ("words.becomes", "becoming a"),
    ("words.binary", "binary"),
    ("words.castling", "castles"),
    ("words.cell", "digit"),
    ("words.check", "check"),
    ("words.coin", "square"),
    ("words.column", "column, c"),
    ("words.decimal-mark", "."),
    ("words.filler", "a, the, for"),
    ("words.inconsistent", "inconsistent"),
    ("words.king-side", "short"),
    ("words.knight", "knight"),
    ("words.long", "long, l"),
    ("words.negation", "not"),
    ("words.numbers", "zero=0, one=1, two=2, twenty=20, hundred=100, thousand=1000"),
    ("words.ordinal-endings", "th"),
    ("words.pawn", "pawn"),
    ("words.row", "row, r"),
    ("words.short", "short, s"),
    ("words.so", "so"),
    ("words.takes", "takes"),
    ("words.towards", "to"),
    ("words.xor", "xor"),
]);
/// It has castling, en passant and a promotion.
const BUSY: &str = "r3k2r/1P6/8/3pP3/8/2p2N2/1P1B4/RN2K2R w KQkq d6";

fn answer<T: Debug>(text: &str, read: impl Fn(&str) -> Result<T, Unclear>) -> Option<T> {
    let answer = read(text).ok()?;
    read(&format!("not {text}")).expect_err("a denial is no answer");
    Some(answer)
}

fn reads_back<T: Debug + PartialEq>(text: &str, read: impl Fn(&str) -> Result<T, Unclear>, write: fn(&T) -> String) {
    if let Some(answer) = answer(text, &read) {
        assert_eq!(read(&write(&answer)), Ok(answer));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let position = fen::read(BUSY).unwrap().position;
    reads_back(text, |text| grammar::chess_move(text, &position, WORDS), |&chess_move| uci(chess_move));
    reads_back(text, |text| grammar::buzzes(text, WORDS), ToString::to_string);
    reads_back(text, |text| grammar::count(text, WORDS), ToString::to_string);
    reads_back(text, |text| grammar::word(text, 3, WORDS), Clone::clone);
    answer(text, |text| grammar::check_digit(text, &[1, 0, 2], WORDS));
    if let Some(number) = grammar::parameter(text) {
        assert_eq!(grammar::parameter(&number.to_string()), Some(number));
    }

    let size = Size::new(2 << (text.len() % 8)).unwrap();
    let square = |notation| move |text: &str| grammar::square(text, size, notation, WORDS).map(|read| read.value);
    reads_back(text, square(Notation::Either), |value| format!("0d{value}"));
    reads_back(text, square(Notation::Only(Base::Decimal)), |value| format!("0d{value}"));
    reads_back(text, square(Notation::Only(Base::Binary)), |value| format!("{value:b}"));

    let (row, column) = (Axis::Row, Axis::Column);
    for task in
        [Task::Checks(row), Task::Count(Line::row(1)), Task::Bit, Task::Counts(column), Task::Message(1), Task::Culprit]
    {
        let problem = Problem { grid: Round::starter().received, task };
        if let Some(answer) = answer(text, |text| grammar::on_grid(text, &problem, WORDS)) {
            problem.mark(&answer);
        }
    }
});
