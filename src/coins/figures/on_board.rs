//! A board beside a question, on which a tap fills in the answer.

use one_coin_core::coins::{Problem, Size, Task};
use one_coin_core::exercise::Answer;

use crate::exercise::Question;
use crate::prelude::*;
use crate::widgets::coin_board::{CoinBoard, Numbering};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OnBoard;

/// The square that the active part's field names.
pub fn chosen_square(question: &Question, problem: &Problem) -> Option<u8> {
    let Answer::Number(number) = question.answer(question.active())? else { return None };
    problem.board.size().square(number)
}

pub fn target_of(problem: &Problem) -> Option<u8> {
    if let Task::Flip { target, .. } = problem.task { Some(target) } else { None }
}

/// The board of a problem, with its target and the learner's choice. A right answer is played out on it.
pub fn board_for(question: &Question, problem: &Problem) -> CoinBoard {
    let (target, chosen) = (target_of(problem), chosen_square(question, problem));
    let posed = CoinBoard { target, chosen, ..CoinBoard::new(problem.board) };
    let is_solved = |index| question.mark(index) == Mark::Correct;
    let with_flip = |coin| CoinBoard { coins: problem.board.flipped(coin), flipped: Some(coin), ..posed };
    match problem.task {
        Task::Flip { .. } if is_solved(question.active()) => {
            CoinBoard { named: target, chosen: None, ..with_flip(problem.answer()) }
        }
        Task::Value(_) if is_solved(question.active()) => {
            CoinBoard { target: chosen, named: chosen, chosen: None, ..posed }
        }
        // Until then, the coin may be the first part's answer.
        Task::AfterFlip { coin, .. } if is_solved(0) => with_flip(coin),
        _ => posed,
    }
}

impl Figure for OnBoard {
    type Task = Problem;
    type Gesture = u8;

    fn follow(&mut self, square: u8, sheet: &mut Sheet<Problem>, effects: &mut Effects<u8>) {
        sheet.question.tap(sheet.question.active(), Answer::Number(square.into()), effects);
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<u8>) -> Html {
        let Some(problem) = sheet.active_task() else { return controls.question(sheet) };
        let is_found_by_place =
            sheet.tasks().any(|(_, problem)| matches!(problem.task, Task::Number(_) | Task::Place(_)));
        let usual = board_for(&sheet.question, problem);
        let has_coins = problem.board.head_count() > 0;
        // Four coins are read without binary. Beside a numbered square, the edges would spell out the label that is asked for.
        let needs_edges = !(has_coins && problem.board.size() == Size::FOUR)
            && (is_found_by_place || !matches!(problem.task, Task::Label(_)));
        let board = CoinBoard {
            has_coins,
            has_edge_labels: sheet.has_aids() && needs_edges,
            numbering: if is_found_by_place { Numbering::Hidden } else { Numbering::Decimal },
            target: usual.target.or(sheet.first_task().and_then(target_of)),
            chosen: usual.chosen.filter(|_| Self::takes_taps(sheet)),
            ..usual
        };
        beside(board.view(Self::takes_taps(sheet).then(|| controls.send.0.clone()), None), controls.question(sheet))
    }

    /// A tap would write a label for the learner, or in a quiz count the squares.
    fn takes_taps(sheet: &Sheet<Problem>) -> bool {
        sheet.active_task().is_some_and(|problem| match problem.task {
            Task::Label(_) => false,
            Task::Number(_) | Task::Place(_) => sheet.has_aids(),
            _ => true,
        })
    }
}
