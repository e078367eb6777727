//! A problem's prompt, hints and worked solution.

use one_coin_core::exercise::Answer;
use one_coin_core::parity::{Axis, Line, Problem, Task};

use super::key::working;
use super::names::{gap_asks, line_asks, line_name, line_reading, odd_lines, reasoning};
use crate::prelude::*;

pub fn wording(problem: &Problem) -> Wording {
    let input = match problem.task {
        Task::Bit => Input::Options(vec![
            (t!("parity.bit.zero"), Answer::Number(0)),
            (t!("parity.bit.one"), Answer::Number(1)),
            (t!("parity.bit.neither"), Answer::Inconsistent),
        ]),
        Task::Culprit => Input::Letters,
        _ => Input::Digits,
    };
    let praise = match (problem.task, problem.answer()) {
        // The working would give away the counts, which the learner may not have written yet.
        (Task::Bit, Answer::Number(_)) => Some(t!("parity.solution.both-even")),
        (Task::Bit, _) => Some(t!("parity.reason.no-filling", count = problem.grid.erasures().len())),
        (Task::Count(_) | Task::Asks(_), _) => Some(Text::default()),
        _ => None,
    };
    Wording { input, praise, ..Wording::new(prompt(problem), hints(problem).into(), solution(problem)) }
}

fn prompt(problem: &Problem) -> Text {
    let is_erased = !problem.grid.erasures().is_empty();
    match problem.task {
        Task::Checks(Axis::Row) => t!("parity.prompt.row-checks"),
        Task::Checks(Axis::Column) => t!("parity.prompt.column-checks"),
        Task::Count(line) => t!("parity.prompt.count", line = line_name(line)),
        Task::Asks(line) => t!("parity.prompt.asks", line = line_name(line)),
        Task::Bit => t!("parity.prompt.bit"),
        Task::Counts(Axis::Row) if is_erased => t!("parity.prompt.repaired-row-counts"),
        Task::Counts(Axis::Row) => t!("parity.prompt.row-counts"),
        Task::Counts(Axis::Column) => t!("parity.prompt.column-counts"),
        Task::Message(row) => t!("parity.prompt.message", line = line_name(Line::row(row))),
        Task::Culprit => t!("parity.prompt.culprit"),
    }
}

fn hints(problem: &Problem) -> [Text; 2] {
    let grid = &problem.grid;
    match problem.task {
        Task::Checks(axis) => {
            let line = Line { axis, index: 0 };
            let (count, check) = (grid.data_ones(line), grid.data_ones(line) % 2);
            [t!("parity.hint.checks"), t!("parity.hint.first-check", line = line_name(line), count, check)]
        }
        Task::Count(line) => [t!("parity.hint.count"), line_reading(grid, line)],
        Task::Asks(line) => [t!("parity.hint.asks"), line_reading(grid, line)],
        Task::Bit => [t!("parity.hint.asks"), t!("parity.hint.both-lines")],
        Task::Counts(axis) => {
            let (line, filled) = (Line { axis, index: 0 }, problem.filled());
            [
                t!("parity.hint.counts"),
                line_reading(&filled, line).then(t!("parity.hint.so-count", count = filled.ones(line))),
            ]
        }
        Task::Message(row) => [t!("parity.hint.message"), line_reading(grid, Line::row(row)).then(odd_lines(grid))],
        Task::Culprit if grid.broken_lines().is_empty() => [t!("parity.hint.culprit"), t!("parity.reason.clean")],
        Task::Culprit => [t!("parity.hint.culprit"), odd_lines(grid)],
    }
}

fn solution(problem: &Problem) -> Text {
    let grid = &problem.grid;
    match problem.task {
        Task::Checks(axis) => {
            let counts = Text::list(grid.shape().lines_along(axis).map(|line| grid.data_ones(line)));
            t!("parity.solution.checks", counts)
        }
        Task::Count(line) => line_reading(grid, line),
        Task::Asks(line) => line_asks(grid, line),
        Task::Bit | Task::Culprit => match (problem.answer(), grid.erasures().first()) {
            (Answer::Number(_), Some(&gap)) => gap_asks(grid, gap),
            _ => reasoning(grid),
        },
        Task::Counts(axis) => {
            let filled = problem.filled();
            let odd = filled.shape().lines_along(axis).filter(|&line| filled.is_odd(line)).count();
            t!("parity.solution.counts", odd)
        }
        Task::Message(_) => working(grid).then(t!("parity.solution.message")),
    }
}
