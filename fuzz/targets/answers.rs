//! Whatever is read as a number or a move reads the same when written out plainly.
#![no_main]

use one_coin_core::answer::{Base, Notation, Words, read_label, read_number};
use one_coin_core::moves::fen;
use one_coin_core::moves::notation::{MoveWords, read_move, read_move_in_words, uci};
use one_coin_core::parity::{Axis, Line, Problem, Round, Task, Vocabulary};

const WORDS: Words = Words { filler: "square coin", binary: "binary", decimal: "decimal", numbers: "zero one two" };

const MOVE_WORDS: MoveWords = MoveWords {
    roles: ["pawn", "knight", "bishop", "rook", "queen", "king"],
    castlings: ["short", "long"],
    filler: "to a",
};
const GRID_WORDS: Vocabulary = Vocabulary {
    numbers: WORDS,
    row: "row r",
    column: "column c",
    check: "check",
    clean: "no",
    inconsistent: "neither",
};
/// It has castling, en passant and a promotion.
const BUSY: &str = "r3k2r/1P6/8/3pP3/8/2p2N2/1P1B4/RN2K2R w KQkq d6";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let position = fen::read(BUSY).unwrap().position;
    if let Ok(chess_move) = read_move_in_words(&position, text, &MOVE_WORDS) {
        assert_eq!(read_move(&position, &uci(chess_move)), Ok(chess_move));
    }
    let (row, column) = (Axis::Row, Axis::Column);
    for task in
        [Task::Checks(row), Task::Count(Line::row(1)), Task::Bit, Task::Counts(column), Task::Message(1), Task::Culprit]
    {
        let problem = Problem { grid: Round::starter().received, task };
        if let Ok(answer) = problem.read(text, &GRID_WORDS) {
            problem.mark(&answer);
        }
    }
    if let Ok(number) = read_number(text, &WORDS) {
        assert_eq!(read_number(&number.to_string(), &WORDS), Ok(number));
    }
    for notation in [Notation::Either, Notation::Only(Base::Binary), Notation::Only(Base::Decimal)] {
        if let Ok(reading) = read_label(text, 1 + text.len() as u8 % 8, notation, &WORDS) {
            let plainly = read_label(&format!("0b{:b}", reading.value), 8, Notation::Either, &WORDS);
            assert_eq!(plainly.map(|again| again.value), Ok(reading.value));
        }
    }
});
