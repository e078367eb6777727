//! A prediction that plain adding gets wrong. Any guess earns the point.

use one_coin_core::coins::{Board, Size};

use super::figures::partner::{speech, with_partner};
use crate::prelude::*;
use crate::widgets::coin_board::CoinBoard;
use crate::widgets::coin_board::art::OWL;

pub fn spec() -> Spec {
    Spec::new("coins-guess", Guess::start).points(1)
}

const HEADS: [u8; 2] = [1, 3];
const SUM: u8 = HEADS[0] + HEADS[1];

#[derive(Clone, Serialize, Deserialize)]
struct Guess {
    guess: Option<u8>,
}

fn board() -> Board {
    Board::with_heads(Size::FOUR, HEADS)
}

fn outcome(guess: u8) -> Text {
    let value = board().value();
    let remark = match guess {
        SUM => t!("coins.guess.added"),
        _ if guess == value => t!("coins.guess.right"),
        _ => t!("coins.guess.other", guess),
    };
    t!("coins.guess.says", value).then(remark)
}

impl Guess {
    fn start(_: &mut Setup, saved: Option<Self>) -> Self {
        saved.unwrap_or(Self { guess: None })
    }
}

impl Activity for Guess {
    type Action = u8;
    type Saved = Self;

    fn reduce(&mut self, guess: u8, effects: &mut Effects<u8>) {
        self.guess = Some(guess);
        effects.record(Entry::Won(1));
        effects.announce(outcome(guess));
    }

    fn view(&self, send: &Sender<u8>) -> Html {
        let named = self.guess.map(|_| board().value());
        let line = named.map_or_else(|| t!("coins.guess.dare"), |square| t!("coins.guess.line", square));
        let board = CoinBoard { named, ..CoinBoard::new(board()) }.view(Some(send.0.clone()), None);
        let rest = html! {
            <>
                <fieldset class="controls">
                    <legend>{ t!("coins.guess.prompt", heads = Text::list(HEADS)) }</legend>
                    { for (0..=SUM).map(|guess| button(Text::of(&guess), send.just(guess))) }
                </fieldset>
                { on_screen_if(self.guess.is_none(), note(Tone::Plain, self.guess.map_or_else(|| t!("coins.guess.waiting"), outcome))) }
            </>
        };
        beside(with_partner(board, OWL, named.is_some(), speech(line)), rest)
    }

    fn saved(&self) -> Self {
        self.clone()
    }
}
