//! Four squares: trying flips against a second partner whose rule is still a secret.

use one_coin_core::coins::{Board, Size};
use one_coin_core::exercise::{Answer, Unread};
use one_coin_core::lessons::coins::Trial;

use super::figures::on_board::{chosen_square, target_of};
use super::figures::partner::with_partner;
use super::wording::phrases::flip_news;
use crate::prelude::*;
use crate::widgets::coin_board::CoinBoard;
use crate::widgets::coin_board::art::OWL;

/// Binary is accepted, but it is not yet taught, so the words never speak of it.
impl Worded for Trial {
    fn explain(&self, wrong: &Answer, _: u8) -> Text {
        let &Answer::Number(given) = wrong else { return Text::default() };
        match Size::FOUR.square(given) {
            Some(coin) => t!("coins.four.miss", coin, outcome = self.0.board.flipped(coin).value()),
            None => t!("coins.no-such-square", value = given),
        }
    }

    fn refusal(&self, cause: &Unread, text: &str) -> Text {
        let expected = t!("coins.expect.coin", last = Size::FOUR.last());
        match cause {
            Unread::TwoSquares { .. } => self.0.refusal(cause, text),
            Unread::OffTheBoard(_) => t!("coins.too-large").then(expected),
            _ => unclear(cause).then(expected),
        }
    }

    fn meanings(&self, text: &str) -> Vec<(Text, Answer)> {
        self.0.meanings(text)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FourSquares {
    /// The coin that the learner is trying, and the place of the part that it is tried for.
    tried: Option<(u8, usize)>,
}

impl FourSquares {
    /// The try stands until another part takes over, or its field names another coin.
    fn tried(&self, sheet: &Sheet<Trial>) -> Option<u8> {
        let (question, (coin, index)) = (&sheet.question, self.tried?);
        let is_named = chosen_square(question, &sheet.active_task()?.0) == Some(coin);
        (index == question.active() && (is_named || question.mark(index).is_finished())).then_some(coin)
    }

    fn board(&self, sheet: &Sheet<Trial>) -> Board {
        let dealt = sheet.first_task().map_or(Board::tails(Size::FOUR), |trial| trial.0.board);
        self.tried(sheet).map_or(dealt, |coin| dealt.flipped(coin))
    }
}

impl Figure for FourSquares {
    type Task = Trial;
    type Gesture = u8;

    fn follow(&mut self, coin: u8, sheet: &mut Sheet<Trial>, effects: &mut Effects<u8>) {
        let index = sheet.question.active();
        self.tried = (self.tried(sheet) != Some(coin)).then_some((coin, index));
        if self.tried.is_some() && !sheet.question.mark(index).is_finished() {
            sheet.question.tap(index, Answer::Number(coin.into()), effects);
        }
        effects.announce(flip_news(&self.board(sheet), coin));
    }

    fn view(&self, sheet: &Sheet<Trial>, controls: &Controls<u8>) -> Html {
        let (board, tried) = (self.board(sheet), self.tried(sheet));
        let says = readout("reading", t!("coins.four.partner-says"), Text::of(&board.value()), Text::default());
        let (target, named) = (sheet.active_task().and_then(|trial| target_of(&trial.0)), Some(board.value()));
        let board = CoinBoard { target, named, flipped: tried, ..CoinBoard::new(board) };
        let figure = with_partner(
            board.view(Some(controls.send.0.clone()), None),
            OWL,
            tried.is_some() && named == target,
            says,
        );
        beside(figure, controls.question(sheet))
    }

    fn takes_taps(_: &Sheet<Trial>) -> bool {
        true
    }
}
