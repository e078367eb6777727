//! A problem's prompt, hints and worked solution.

use one_coin_core::coins::{Problem, Task};

use super::phrases::{MOST_LISTED, expansion, heads_phrase, label, worth};
use crate::coins::figures::label_table::xor_table;
use crate::prelude::*;

pub fn wording(problem: &Problem) -> Wording {
    let (hints, solution) = help_for(problem);
    let is_conversion = matches!(problem.task, Task::Label(_) | Task::Number(_) | Task::Place(_));
    let working = if is_conversion { Html::default() } else { xor_table(problem.board.size(), problem.terms()) };
    Wording { working, ..Wording::new(prompt_for(problem), hints, solution) }
}

fn prompt_for(problem: &Problem) -> Text {
    let size = problem.board.size();
    match problem.task {
        Task::Label(square) => t!("coins.prompt.label", square, width = size.width()),
        Task::Number(square) => t!("coins.prompt.number", label = label(size, square)),
        Task::Place(square) => {
            let (row, column) = size.place_of(square);
            t!("coins.prompt.place", row, column, columns = size.columns())
        }
        Task::Value(board) => heads_phrase(&board).then(t!("coins.prompt.value")),
        Task::Flip { target, .. } => heads_phrase(&problem.board).then(t!("coins.prompt.flip", target)),
        Task::AfterFlip { coin, .. } => t!("coins.prompt.after-flip", coin),
        _ => t!("coins.prompt.xor", sum = xor_sum(problem)),
    }
}

fn xor_sum(problem: &Problem) -> Text {
    Text::join(problem.terms(), " ⊕ ")
}

fn help_for(problem: &Problem) -> (Vec<Text>, Text) {
    let (size, answer) = (problem.board.size(), problem.answer());
    let answer_label = label(size, answer);
    let labelled = |term: u8| t!("coins.hint.is-labelled", number = term, label = label(size, term));
    let columns = || t!("coins.hint.columns", labels = Text::list(problem.terms().into_iter().map(labelled)));
    let result = || t!("coins.solution.xor", sum = xor_sum(problem), answer, label = answer_label);
    match problem.task {
        Task::Label(_) | Task::Number(_) => {
            let places = t!("coins.hint.places", worths = Text::list((0..size.width()).rev().map(worth)));
            let method = if matches!(problem.task, Task::Label(_)) {
                t!("coins.hint.to-binary", square = answer)
            } else {
                t!("coins.hint.to-decimal")
            };
            (vec![places, method], expansion(answer).then(t!("coins.solution.label", label = answer_label)))
        }
        Task::Place(square) => {
            let ((row, column), columns) = (size.place_of(square), size.columns());
            (
                vec![t!("coins.hint.from-zero"), t!("coins.hint.rows-above", row, columns)],
                t!("coins.solution.place", columns, row, column, answer),
            )
        }
        Task::Value(board) if board.head_count() == 0 => (vec![t!("coins.hint.value")], t!("coins.solution.no-heads")),
        Task::Value(board) if board.head_count() == 1 => {
            (vec![t!("coins.hint.value"), columns()], t!("coins.solution.one-head", answer))
        }
        Task::Value(board) if board.head_count() as usize > MOST_LISTED => (
            vec![t!("coins.hint.halves"), t!("coins.hint.first-half", count = board.heads_watched(size.width() - 1))],
            t!("coins.solution.many", answer, label = answer_label),
        ),
        Task::Value(_) => (vec![t!("coins.hint.value"), columns()], result()),
        Task::Flip { value, target } => {
            let hints = vec![t!("coins.hint.flip"), t!("coins.hint.stands-for", value).then(columns())];
            let check = if answer == 0 {
                t!("coins.solution.flip-zero")
            } else {
                t!("coins.solution.flip", value, answer, target)
            };
            (hints, result().then(check))
        }
        Task::AfterFlip { .. } => (vec![t!("coins.hint.after-flip"), columns()], result()),
        _ => (vec![t!("coins.hint.xor"), columns()], result()),
    }
}
