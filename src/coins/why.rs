//! Why the trick never fails, beside a board on which any flip can be tried.

use one_coin_core::coins::Problem;
use one_coin_core::exercise::Answer;
use one_coin_core::lessons::coins::example_board;

use super::figures::partner::{speech, with_partner};
use crate::prelude::*;
use crate::widgets::coin_board::CoinBoard;
use crate::widgets::coin_board::art::OWL;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct AnyFlip {
    tried: Option<u8>,
}

impl AnyFlip {
    fn coin(&self) -> Option<u8> {
        example_board().size().square(self.tried?.into())
    }

    fn caption(&self) -> Text {
        let (board, value) = (example_board(), example_board().value());
        let Some(coin) = self.coin() else { return t!("coins.why.untouched", value) };
        t!("coins.why.tried", coin, value, outcome = board.flipped(coin).value())
    }
}

impl Figure for AnyFlip {
    type Task = Problem;
    type Gesture = u8;

    fn follow(&mut self, coin: u8, sheet: &mut Sheet<Problem>, effects: &mut Effects<u8>) {
        self.tried = (self.tried != Some(coin)).then_some(coin);
        effects.announce(self.caption());
        if Self::takes_taps(sheet) {
            sheet.question.tap(sheet.question.active(), Answer::Number(coin.into()), effects);
        }
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<u8>) -> Html {
        let coins = self.coin().map_or(example_board(), |coin| example_board().flipped(coin));
        let board = CoinBoard { flipped: self.coin(), named: Some(coins.value()), ..CoinBoard::new(coins) };
        let (board, is_glad) =
            (board.view(Some(controls.send.0.clone()), None), sheet.question.overall() == Mark::Correct);
        beside(with_partner(board, OWL, is_glad, speech(self.caption())), controls.question(sheet))
    }

    /// Only one part's answer is a coin.
    fn takes_taps(sheet: &Sheet<Problem>) -> bool {
        sheet.parts.get(sheet.question.active()).is_some_and(|part| part.key == "largest")
    }
}
