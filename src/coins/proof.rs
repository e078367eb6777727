//! The proof that three squares have no plan, on a cube whose arrows the learner draws.

use one_coin_core::coins::{Colouring, Problem, Rule, has_digit};

use super::figures::cube::{ARROW, Corner, flips, meaning};
use crate::prelude::*;

const SQUARES: u8 = 3;
const BOARDS: u8 = Colouring::<SQUARES>::BOARDS;
/// One board means 0 from the start, so that there are arrows to look at.
const FIRST_ZEROS: u8 = 1 << 3;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Arrows {
    /// A digit for each board that the learner has switched.
    switched: u8,
}

impl Arrows {
    fn means_zero(&self, board: u8) -> bool {
        has_digit(FIRST_ZEROS ^ self.switched, board)
    }

    fn colour(&self, board: u8) -> Option<u8> {
        self.means_zero(board).then_some(0)
    }

    fn leaving(&self, board: u8) -> usize {
        Colouring::<SQUARES>::reachable(board, Rule::MustFlip).filter(|&next| self.means_zero(next)).count()
    }

    fn summary(&self) -> Text {
        t!("coins.proof.arrows", count = (0..BOARDS).map(|board| self.leaving(board)).sum::<usize>())
    }
}

impl Figure for Arrows {
    type Task = Problem;
    type Gesture = u8;

    fn follow(&mut self, board: u8, _: &mut Sheet<Problem>, effects: &mut Effects<u8>) {
        self.switched ^= 1 << board;
        effects.announce(meaning(SQUARES, board, self.colour(board)).then(self.summary()));
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<u8>) -> Html {
        let corner = |board| {
            let count = self.leaving(board);
            let (works, description) = ((count > 0).then_some(count == 1), t!("coins.proof.leaving", count));
            Corner { board, colour: self.colour(board), works, description }.view(SQUARES, &controls.send.0)
        };
        let figure = html! {
            <div class="figure">
                <div class="plan of-3 result-marks" role="group" aria-label={t!("coins.plan.name")}>
                    { flips(SQUARES, &|_, to| self.means_zero(to).then_some(ARROW)) }
                    { for (0..BOARDS).map(corner) }
                </div>
                <p class="caption result">{ self.summary() }</p>
            </div>
        };
        beside(figure, controls.question(sheet))
    }
}
