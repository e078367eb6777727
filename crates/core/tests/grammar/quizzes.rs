//! In a quiz, how text is read tells nothing of the answer.

use std::collections::BTreeMap;

use one_coin_core::classroom::{Assignment, Mode, Step};
use one_coin_core::coins::{self, Problem, Size};
use one_coin_core::exercise::{Answer, Task, Unread};
use one_coin_core::lessons;

use crate::english;

#[test]
fn a_square_reads_the_same_whatever_the_answer() {
    let xor = |terms: [u8; 2]| Problem::on_empty(Size::CHESSBOARD, coins::Task::Xor(terms.into()));
    let read = |text| [[1, 2], [8, 3], [27, 46]].map(|terms| xor(terms).read_in_quiz(text, english()));
    for (text, square) in [("11", 11), ("73", 73), ("110 101", 53), ("row 6, column 5", 53), ("1 xor 2 = 9", 9)] {
        assert_eq!(read(text), [(); 3].map(|()| Ok(Answer::Number(square))), "{text}");
    }
    for text in ["3 = 1 xor 2", "4 = 1 xor 2", "1 xor 2 = 3 so 3", "1 xor 2 = 3.", "3 = 0b11", "row 1 column 1 = 9"] {
        assert_eq!(read(text), [(); 3].map(|()| Err(Unread::Working)), "{text}");
    }
}

/// A quiz's twins differ in their answers, and not in the shape of their board or grid.
#[test]
fn every_twin_reads_text_as_the_others_do() {
    let numbers = (0..130).chain([1000, 1001, 111_111]).map(|number| number.to_string());
    let words = ["0 1 1", "0110", "2 1 3", "1,2", "inconsistent", "nothing", "column 9, row 9", "5 bits", "5 moves"];
    let texts = Vec::from_iter(numbers.chain(words.map(String::from)));
    for exercise in lessons::all().into_iter().filter(|exercise| exercise.can_be_generated()) {
        let step = Step { count: Some(1), ..Step::new(exercise.id()) };
        let quiz = Assignment { mode: Mode::Quiz, steps: vec![step], ..Assignment::default() };
        // In practice the kind of task varies too.
        let seeds = (1..5).filter(|_| !exercise.id().ends_with("practice"));
        let mut readings = BTreeMap::new();
        for part in seeds.flat_map(|seed| quiz.problems(seed)[0].parts()) {
            let read = Vec::from_iter(texts.iter().map(|text| part.ask.read_in_quiz(text, english())));
            assert!(*readings.entry(part.key).or_insert(read.clone()) == read, "{} {}", exercise.id(), part.key);
        }
    }
}
