//! Two labels and their XOR, column by column.

use one_coin_core::coins::{Size, has_digit, xor_all};

use super::figures::digits::{digit_face, switches};
use super::wording::phrases::label;
use crate::prelude::*;

pub fn spec() -> Spec {
    Spec::new("coins-xor", Xor::start).params(&["first", "second"])
}

const SIZE: Size = Size::CHESSBOARD;

#[derive(Clone)]
enum Action {
    ToggleFirst(u8),
    ToggleSecond(u8),
    /// Makes the result the first label.
    Again,
}

#[derive(Clone, Serialize, Deserialize)]
struct Xor {
    first: u8,
    second: u8,
}

impl Xor {
    fn start(setup: &mut Setup, saved: Option<Self>) -> Self {
        let Self { first, second } = saved.unwrap_or(Self { first: 13, second: 42 });
        let mut term =
            |name, usual: u8| setup.number(name, 0, SIZE.last().into()).map_or(usual & SIZE.last(), |term| term as u8);
        Self { first: term("first", first), second: term("second", second) }
    }

    fn result(&self) -> u8 {
        xor_all([self.first, self.second])
    }

    fn remark(&self) -> Text {
        let (first, second, result) = (self.first, self.second, self.result());
        let why = if first == second {
            t!("coins.xor.same")
        } else if first == 0 || second == 0 {
            t!("coins.xor.zero")
        } else if first + second == result {
            t!("coins.xor.like-adding")
        } else {
            t!("coins.xor.unlike-adding", sum = first + second)
        };
        t!("coins.xor.equation", first, second, result).then(why)
    }
}

impl Activity for Xor {
    type Action = Action;
    type Saved = Self;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::ToggleFirst(worth) => self.first ^= worth,
            Action::ToggleSecond(worth) => self.second ^= worth,
            Action::Again => self.first = self.result(),
        }
        effects.announce(self.remark());
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let result = self.result();
        let digit = |place| html! { <span class={has_digit(result, place).then_some("on")}>{ digit_face(result, place) }</span> };
        html! {
            <div class="pair">
                <div class="sum">
                    { switches(t!("coins.xor.first"), self.first, &send.with(Action::ToggleFirst)) }
                    <strong>{ self.first }</strong>
                    { switches(t!("coins.xor.second"), self.second, &send.with(Action::ToggleSecond)) }
                    <strong>{ format!("⊕ {}", self.second) }</strong>
                    <hr />
                    <div class="places" role="img" aria-label={t!("coins.xor.result", label = label(SIZE, result))}>
                        { for (0..SIZE.width()).rev().map(digit) }
                    </div>
                    <strong>{ format!("= {result}") }</strong>
                </div>
                <div class="stack">
                    <div class="controls">{ button(t!("coins.xor.again", second = self.second), send.just(Action::Again)) }</div>
                    { note(Tone::Plain, self.remark()) }
                </div>
            </div>
        }
    }

    fn saved(&self) -> Self {
        self.clone()
    }

    fn preset(&self) -> Preset {
        Preset::default().with("first", &self.first).with("second", &self.second)
    }
}
