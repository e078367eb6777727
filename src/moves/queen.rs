//! The learner moves a queen about, to find the most moves that one piece can have.

use one_coin_core::moves::code::Code;
use one_coin_core::moves::doubling::buzzes_needed;
use one_coin_core::moves::editor::Editor;
use one_coin_core::moves::scan;
use one_coin_core::moves::shakmaty::{Color, Square};
use yew::prelude::*;

use super::shared::discovery::discovery_view;
use super::shared::marks::move_mark;
use super::shared::parts::concluding_part;
use crate::activity::{Activity, Effects, Sender, Setup};
use crate::progress::Record;
use crate::text::Text;
use crate::widgets::chess_board::ChessBoard;
use crate::widgets::controls::readout;
use crate::widgets::question::{FigureAction, Part, Question};

const START: Square = Square::A1;

type Action = FigureAction<Square>;

pub struct Queen {
    square: Square,
    best: usize,
    question: Question,
}

fn alone_on(square: Square) -> Editor {
    let mut editor = Editor::empty();
    editor.set(square, Some(Color::White.queen()));
    editor
}

fn moves_from(square: Square) -> usize {
    alone_on(square).reach(square).len()
}

fn parts() -> Vec<Part> {
    let most = scan::squares().map(moves_from).max().unwrap_or_default() as u32;
    let mut slips = vec![(most - 1, t!("moves.queen.from-zero")), (most + 1, t!("moves.queen.own-square"))];
    for square in [Square::A1, Square::B2, Square::C3] {
        slips.push((moves_from(square) as u32, t!("moves.queen.not-best", square, count = moves_from(square))));
    }
    let (hints, solution) = (vec![t!("moves.queen.hint")], t!("moves.queen.solution", most));
    let saving = t!(
        "moves.queen.saving",
        piece = buzzes_needed(16),
        own = buzzes_needed(most),
        total = Code::PieceMove.lengths().1
    );
    vec![
        Part::count(t!("moves.queen.ask"), most, slips, t!("moves.queen.otherwise"), hints, solution),
        concluding_part(most, t!("moves.queen.ask-buzzes"), saving),
    ]
}

impl Activity for Queen {
    const ID: &str = "moves-queen";
    const POINTS: u8 = 2;
    type Action = Action;

    fn start(setup: &mut Setup) -> Self {
        Self { square: START, best: moves_from(START), question: Question::new(Self::ID, parts(), &setup.record.parts) }
    }

    fn reduce(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Figure(square) => {
                (self.square, self.best) = (square, self.best.max(moves_from(square)));
                effects.announce(t!("moves.queen.now", square, count = moves_from(square), best = self.best));
            }
            Action::Question(action) => self.question.reduce(action, effects),
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let editor = alone_on(self.square);
        let reach = editor.reach(self.square);
        let board = ChessBoard {
            selected: Some(self.square),
            targets: reach.iter().copied().collect(),
            marks: reach.iter().enumerate().map(|(index, &square)| move_mark(square, Text::of(&index))).collect(),
            ..ChessBoard::new(&editor.board)
        };
        let figure = html! {
            <div class="stack">
                { board.view_draggable(self.square.into(), Some(send.with(Action::Figure))) }
                <div class="readouts">
                    { readout("reach", t!("moves.queen.here"), Text::of(&reach.len()), t!("moves.queen.numbered", last = reach.len() - 1)) }
                    { readout("best", t!("moves.best"), Text::of(&self.best), Text::default()) }
                </div>
            </div>
        };
        discovery_view(Code::PieceMove, Some(figure), &self.question, &send.with(Action::Question))
    }

    fn save(&self, record: &mut Record) {
        self.question.save(record);
    }
}
