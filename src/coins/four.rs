//! Four squares: trying flips against a second partner whose rule is still a secret.

use one_coin_core::coins::{Board, Problem, Size, Slip};
use yew::prelude::*;

use super::shared::digits::flip_news;
use super::shared::feedback::SquareMarker;
use super::shared::on_board::{chosen_square, fill_with_square};
use super::shared::parts::worded_part;
use crate::activity::{Activity, Effects, Sender, Setup};
use crate::progress::Record;
use crate::text::Text;
use crate::widgets::coin_board::CoinBoard;
use crate::widgets::controls::readout;
use crate::widgets::question::{FigureAction, Part, Question};

type Action = FigureAction<u8>;

pub struct FourSquares {
    question: Question,
    /// The coin that the learner is trying.
    tried: Option<u8>,
}

fn dealt() -> Board {
    Board::with_heads(Size::FOUR, [1, 2])
}

/// XOR is not yet taught, so a miss only says what that flip does.
fn explain(_: &Problem, _: Slip, given: u32, _: u8) -> Text {
    match Size::FOUR.square(given) {
        Some(coin) => t!("coins.four.miss", coin, outcome = dealt().flipped(coin).value()),
        None => t!("coins.no-such-square", value = given),
    }
}

impl Activity for FourSquares {
    const ID: &str = "coins-four";
    const POINTS: u8 = 2;
    type Action = Action;

    fn start(setup: &mut Setup) -> Self {
        let part = |target, hint, solution| {
            let problem = Problem::flipping(dealt(), target);
            let part = worded_part(&problem, t!("coins.four.prompt", target), vec![hint], solution, explain);
            Part {
                marker: Box::new(SquareMarker { problem, praise: part.solution.clone(), explain, shows_binary: false }),
                ..part
            }
        };
        let parts = vec![
            part(2, t!("coins.four.hint-try"), t!("coins.four.takes-away")),
            part(3, t!("coins.four.hint-stay"), t!("coins.four.adds-nothing")),
        ];
        Self {
            question: Question::new(Self::ID, parts, &setup.record.parts).picked_on_board(Self::POINTS),
            tried: None,
        }
    }

    fn reduce(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Figure(coin) => {
                self.tried = (self.tried != Some(coin)).then_some(coin);
                effects.announce(flip_news(&self.tried.map_or(dealt(), |coin| dealt().flipped(coin)), coin));
                if self.tried.is_some() {
                    fill_with_square(&mut self.question, coin, effects);
                }
            }
            Action::Question(action) => {
                self.question.reduce(action, effects);
                self.tried = self.tried.filter(|&coin| chosen_square(&self.question, Size::FOUR) == Some(coin));
            }
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let board = self.tried.map_or(dealt(), |coin| dealt().flipped(coin));
        let detail = self.tried.map_or_else(|| t!("coins.four.untouched"), |coin| t!("coins.four.after", coin));
        html! {
            <div class="pair">
                <div class="stack centred">
                    { CoinBoard { flipped: self.tried, ..CoinBoard::new(board) }.view(Some(send.with(Action::Figure)), None) }
                    { readout("reading", t!("coins.four.partner-says"), Text::of(&board.value()), detail) }
                </div>
                <div class="stack">{ self.question.view(&send.with(Action::Question)) }</div>
            </div>
        }
    }

    fn save(&self, record: &mut Record) {
        self.question.save(record);
    }
}
