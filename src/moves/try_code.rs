//! A board on which to try one code, with that code's numbers on its squares.

use one_coin_core::moves::code::Code;
use one_coin_core::moves::notation::iccf;
use one_coin_core::moves::scan::origin;

use super::figures::marks::add_code_marks;
use super::figures::mover::{Hand, Mover, MoverAction};
use super::figures::pattern::pattern;
use super::scenes::{scene, scene_names};
use super::wording::names::move_name;
use crate::prelude::*;

const IDS: [&str; 5] = ["moves-squares", "moves-piece-square", "moves-piece-move", "moves-piece-short", "moves-list"];

pub fn specs() -> Vec<Spec> {
    let spec = |(id, code)| Spec::new(id, move |_, saved| Bench::start(code, saved));
    IDS.into_iter().zip(Code::LESSON).map(spec).collect()
}

enum Action {
    Board(MoverAction),
    Scene(usize),
}

#[derive(Serialize, Deserialize)]
struct Saved {
    scene: usize,
    hand: Hand,
}

struct Bench {
    code: Code,
    scene: usize,
    mover: Mover,
}

impl Bench {
    fn start(code: Code, saved: Option<Saved>) -> Self {
        let place = saved.as_ref().map_or(0, |saved| saved.scene);
        let (position, chess_move) = scene(place);
        let mover = match saved {
            Some(saved) => Mover::holding(position, saved.hand),
            None => Mover::new(position, Some(chess_move)),
        };
        Self { code, scene: place, mover }
    }

    fn summary(&self) -> Text {
        let Some(chosen) = self.mover.chosen else { return Text::default() };
        let buzzes = self.mover.book().encode(self.code, chosen).unwrap_or_default();
        let sent = t!("moves.try.sent", name = move_name(chosen), buzzes);
        if self.code == Code::Squares { sent.then(t!("moves.try.iccf", digits = iccf(chosen))) } else { sent }
    }
}

impl Activity for Bench {
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Board(action) if self.mover.reduce(action, effects).is_none() => return,
            Action::Board(_) => {}
            Action::Scene(index) => {
                let (position, chess_move) = scene(index);
                self.scene = index;
                self.mover.set(position, Some(chess_move));
            }
        }
        effects.is_new_problem = true;
        effects.announce(self.summary());
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (book, chosen) = (self.mover.book(), self.mover.chosen);
        let mut board = self.mover.board();
        add_code_marks(&mut board, book, self.code, self.mover.selected.or(chosen.map(origin)));
        html! {
            <div class="pair result-marks">
                { self.mover.view(board, Html::default(), &send.with(Action::Board)) }
                <div class="stack bench">
                    { pattern(book, self.code, chosen) }
                    <p class="result">{ self.summary() }</p>
                    <div class="controls">{ menu(t!("moves.scene.label"), scene_names(), self.scene, send.with(Action::Scene)) }</div>
                </div>
            </div>
        }
    }

    fn saved(&self) -> Saved {
        Saved { scene: self.scene, hand: self.mover.hand() }
    }
}
