//! Shows on a grid which line a question is about, what has been counted, and where a count went wrong.

use one_coin_core::exercise::Answer;
use one_coin_core::parity::{Line, Problem, Slip, Task};

use super::grid::GridFigure;
use crate::prelude::*;

pub fn mark_counting(figure: &mut GridFigure, sheet: &Sheet<Problem>) {
    let (question, index) = (&sheet.question, sheet.question.active());
    let Some(problem) = sheet.active_task().filter(|_| !question.mark(index).is_finished()) else { return };
    let lines = |axis| problem.grid.shape().lines_along(axis);
    let text = question.text(index);
    let digits: Vec<u32> = match question.answer(index) {
        Some(Answer::Number(count)) => vec![count],
        Some(Answer::Digits(digits)) => digits.into_iter().map(u32::from).collect(),
        _ => text.chars().filter_map(|digit| digit.to_digit(10)).collect(),
    };
    match problem.task {
        Task::Count(line) => (figure.lit, figure.counts) = (vec![line], [line].into_iter().zip(digits).collect()),
        Task::Asks(line) => figure.lit = vec![line],
        Task::Message(row) => figure.lit = vec![Line::row(row)],
        Task::Bit => figure.lit = problem.grid.erasures().into_iter().flat_map(|gap| gap.lines()).collect(),
        Task::Counts(axis) => {
            figure.lit.extend(lines(axis).nth(digits.len()));
            figure.counts = lines(axis).zip(digits).collect();
        }
        // A second tap may follow the first, so the light stays on the last line that has a check.
        Task::Checks(axis) => figure.lit.extend(lines(axis).nth(text.trim_end_matches('?').len().saturating_sub(1))),
        Task::Culprit => {}
    }
    let slip = mistake(question, index).and_then(|wrong| problem.slip_behind(&wrong));
    figure.miscounted = slip.and_then(Slip::line).or(slip.and(figure.lit.first().copied()));
}

/// The answer in a part that has been missed. The style sheet shows its marks only while it stands as marked.
pub fn mistake(question: &exercise::Question, index: usize) -> Option<Answer> {
    question.answer(index).filter(|_| question.mark(index) == Mark::Wrong)
}
