//! The counting argument for any number of squares.

use std::num::NonZeroU32;

use one_coin_core::coins::{Division, divide_boards};
use one_coin_core::grammar;

use crate::prelude::*;

pub fn spec() -> Spec {
    Spec::new("coins-any-size", AnySize::start).params(&["squares"])
}

const SUGGESTIONS: [u32; 5] = [3, 5, 6, 64, 100];
/// Above this, the number of boards is too long to take in.
const MOST_BOARDS_SHOWN: u64 = 100_000;

#[derive(Clone, Serialize, Deserialize)]
struct AnySize {
    typed: String,
}

impl AnySize {
    fn start(setup: &mut Setup, saved: Option<Self>) -> Self {
        saved.unwrap_or_else(|| Self { typed: setup.number("squares", 1, u32::MAX).unwrap_or(3).to_string() })
    }

    fn squares(&self) -> Result<NonZeroU32, Text> {
        let number = grammar::count(&self.typed, lexicon()).map_err(|cause| unclear(&cause.into()));
        number
            .and_then(|number| NonZeroU32::new(number).ok_or_else(|| t!("coins.any.zero")))
            .map_err(|cause| cause.then(t!("coins.any.expect")))
    }

    fn verdict(&self) -> (Tone, Text) {
        let squares = match self.squares() {
            Ok(squares) => squares,
            Err(why) => return (Tone::Plain, why),
        };
        let Division { boards, remainder, odd_part } = divide_boards(squares);
        let squares = squares.get();
        let count = match boards.filter(|&boards| boards <= MOST_BOARDS_SHOWN) {
            Some(boards) => t!("coins.any.boards", squares, boards),
            None => t!("coins.any.many-boards", squares),
        };
        if remainder == 0 {
            (Tone::Good, t!("coins.any.possible").then(count).then(t!("coins.any.divides", squares)))
        } else {
            (
                Tone::Bad,
                t!("coins.any.impossible").then(count).then(t!("coins.any.leaves", squares, remainder, odd_part)),
            )
        }
    }
}

impl Activity for AnySize {
    type Action = String;
    type Saved = Self;

    fn reduce(&mut self, typed: String, effects: &mut Effects<String>) {
        self.typed = typed;
        effects.announce(self.verdict().1);
    }

    fn view(&self, send: &Sender<String>) -> Html {
        let (tone, verdict) = self.verdict();
        let suggestion = |squares: &u32| button(Text::of(squares), send.just(squares.to_string()));
        html! {
            <div class="pair">
                <div class="stack">
                    { text_field(t!("coins.any.label"), &self.typed, send.with(std::convert::identity)) }
                    <div class="controls" role="group" aria-label={t!("coins.any.suggestions")}>{ for SUGGESTIONS.iter().map(suggestion) }</div>
                </div>
                { note(tone, verdict) }
            </div>
        }
    }

    fn saved(&self) -> Self {
        self.clone()
    }

    fn preset(&self) -> Preset {
        self.squares().map_or(Preset::default(), |squares| Preset::default().with("squares", &squares.get()))
    }
}
