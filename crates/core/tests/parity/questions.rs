use std::fmt::Write;

use one_coin_core::answer::Marked;
use one_coin_core::exercise::Answer;
use one_coin_core::grammar::{Lexicon, on_grid};
use one_coin_core::parity::{Axis, Exercise, Grid, LEVELS, Line, Place, Problem, Round, RoundError, Slip, Task, Topic};

use crate::{cell, grid};

const WORDS: Lexicon = Lexicon(&[
    ("words.check", "check"),
    ("words.clean", "nothing"),
    ("words.inconsistent", "inconsistent"),
    ("words.row", "row"),
]);

fn marked(grid: Grid, task: Task, text: &str) -> Option<Marked<Slip>> {
    let problem = Problem { grid, task };
    on_grid(text, &problem, WORDS).ok().map(|answer| problem.mark(&answer))
}

fn lopsided_message() -> Grid {
    Round::lopsided().sent.unwrap()
}

#[test]
fn right_answers_are_marked_right() {
    let (erased, sent) = (Round::lopsided().received, lopsided_message());
    for (grid, task, text) in [
        (sent.flipped(cell(1, 2)), Task::Culprit, "2, 3"),
        (sent.flipped(Place::Check(Line::row(2))), Task::Culprit, "row 3 check"),
        (sent, Task::Culprit, "nothing"),
        (Round::disagreeing().received, Task::Bit, "inconsistent"),
        (erased, Task::Bit, "1"),
        (erased, Task::Counts(Axis::Row), "422"),
        (erased, Task::Message(0), "1011"),
        (sent, Task::Checks(Axis::Column), "1001"),
    ] {
        assert_eq!(marked(grid, task, text), Some(Marked::Correct), "{text}");
    }
}

#[test]
fn each_slip_is_told_apart() {
    let (erased, sent, starter) = (Round::lopsided().received, lopsided_message(), Round::starter().received);
    let (flipped, top) = (sent.flipped(cell(1, 2)), Line::row(0));
    for (grid, task, text, slip) in [
        (erased, Task::Count(top), "2", Slip::LeftOutCheck(top)),
        (erased, Task::Count(top), "4", Slip::CountedTheGap),
        (erased, Task::Count(top), "1", Slip::Swapped),
        (erased, Task::Count(top), "7", Slip::Miscounted(top)),
        (erased, Task::Bit, "0", Slip::LeftOutCheck(top)),
        (erased, Task::Bit, "inconsistent", Slip::FalseAlarm),
        (starter, Task::Bit, "0", Slip::AimedForOdd(Line::row(1))),
        (starter, Task::Asks(Line::column(1)), "0", Slip::AimedForOdd(Line::column(1))),
        (starter, Task::Counts(Axis::Row), "212", Slip::LeftOutRepair),
        (erased, Task::Counts(Axis::Row), "321", Slip::LeftOutCheck(top)),
        (erased, Task::Counts(Axis::Row), "2222", Slip::Swapped),
        (erased, Task::Message(0), "10111", Slip::CheckAsData),
        (erased, Task::Message(0), "1010", Slip::LeftOutCheck(top)),
        (sent, Task::Checks(Axis::Row), "010", Slip::AimedForOdd(top)),
        (sent, Task::Checks(Axis::Row), "1001", Slip::Swapped),
        (sent, Task::Checks(Axis::Row), "100", Slip::Miscounted(Line::row(2))),
        (Round::disagreeing().received, Task::Bit, "0", Slip::RepairedInconsistent),
        (flipped.flipped(cell(0, 0)), Task::Culprit, "1 1", Slip::RepairedInconsistent),
        (flipped, Task::Culprit, "3 2", Slip::Swapped),
        (flipped, Task::Culprit, "2 5", Slip::CheckAsData),
        (flipped, Task::Culprit, "1 3", Slip::LeftOutCheck(top)),
        (flipped, Task::Culprit, "2 2", Slip::BlamedEvenLine(Line::column(1))),
        (flipped, Task::Culprit, "row 2 check", Slip::BlamedCheck),
        (flipped, Task::Culprit, "nothing", Slip::Overlooked),
        (flipped, Task::Culprit, "inconsistent", Slip::FalseAlarm),
    ] {
        assert_eq!(marked(grid, task, text), Some(Marked::Mistake(slip)), "{task:?} {text}");
    }
}

#[test]
fn a_round_keeps_its_checks_and_erases_one_cell() {
    let message = grid("101,011,110", "111", "111");
    assert_eq!(Round::make(message, cell(1, 1)), Ok(Round::starter()));
    assert_eq!(Round::make(message, Place::Check(Line::row(0))), Err(RoundError::ErasedCheck));
    assert_eq!(Round::from_received(grid("1x,x1", "00", "00")), Err(RoundError::SeveralErased(2)));
    assert_eq!(Round::from_received(Round::disagreeing().received).unwrap().sent, None);
}

#[test]
fn practice_is_the_same_in_every_release() {
    let mut drawn = String::new();
    for (index, topic) in Topic::ALL.into_iter().enumerate() {
        for level in 0..LEVELS {
            let Exercise { grid, tasks } = Exercise::generate(9, index as u32 * LEVELS + level, level, topic);
            let (rows, columns) = (grid.checks_text(Axis::Row), grid.checks_text(Axis::Column));
            writeln!(drawn, "{} {rows} {columns} {tasks:?}", grid.data_text()).unwrap();
        }
    }
    expect_test::expect_file!["./golden-practice.txt"].assert_eq(&drawn);
}

#[test]
fn practice_reaches_every_sort_of_answer() {
    let answers = |topic| -> Vec<Answer> {
        (0..50).filter_map(|index| Some(Exercise::generate(1, index, 3, topic).problems().last()?.answer())).collect()
    };
    let (erasures, flips) = (answers(Topic::Erasures), answers(Topic::Flips));
    assert!(
        [Answer::Number(0), Answer::Number(1), Answer::Inconsistent].iter().all(|answer| erasures.contains(answer))
    );
    assert!(flips.contains(&Answer::Inconsistent));
    for is_data in [true, false] {
        assert!(flips.iter().any(|answer| matches!(answer, Answer::Place(place) if place.is_data() == is_data)));
    }
}
