//! Two labels and their XOR, column by column.

use one_coin_core::coins::{Size, xor_all};

use super::figures::digits::{digit_row, sum_row, switches};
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
        let figure = html! {
            <div class="sum">
                <div>
                    { sum_row(switches(t!("coins.xor.first"), self.first, &send.with(Action::ToggleFirst)), Some(self.first)) }
                    { sum_row(switches(t!("coins.xor.second"), self.second, &send.with(Action::ToggleSecond)), Some(self.second)) }
                </div>
                <div class="result" role="group" aria-label={t!("coins.xor.result")}>{ sum_row(digit_row(self.result()), Some(self.result())) }</div>
            </div>
        };
        let rest = html! {
            <>
                { result(note(Tone::Plain, self.remark())) }
                <div class="controls">{ button(t!("coins.xor.again", second = self.second), send.just(Action::Again)) }</div>
            </>
        };
        beside(figure, rest)
    }

    fn saved(&self) -> Self {
        self.clone()
    }

    fn preset(&self) -> Preset {
        Preset::default().with("first", &self.first).with("second", &self.second)
    }
}
