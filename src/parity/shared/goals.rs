//! A short list of things to achieve on a figure, at a point each.

use yew::prelude::*;

use crate::activity::Effects;
use crate::progress::Record;
use crate::text::Text;
use crate::widgets::controls::button_if;

pub const GOALS: usize = 3;

pub struct Goals {
    names: [Text; GOALS],
    met: [bool; GOALS],
}

impl Goals {
    pub fn new(names: [Text; GOALS], record: &Record) -> Self {
        Self { names, met: std::array::from_fn(|goal| record.has_earned(goal)) }
    }

    pub fn meet(&mut self, goal: usize, effects: &mut Effects) {
        if !std::mem::replace(&mut self.met[goal], true) {
            effects.answered(goal, "", true);
            effects.announce(t!("parity.goal.met", goal = self.names[goal]));
        }
    }

    /// The list, and a button that undoes the damage.
    pub fn view(&self, is_damaged: bool, on_restore: Callback<()>) -> Html {
        let goal = |(name, &is_met): (&Text, &bool)| {
            let state = if is_met { t!("parity.goal.done") } else { t!("parity.goal.open") };
            html! { <li class={is_met.then_some("met")}><span class="unseen">{ state }{ " " }</span>{ name }</li> }
        };
        html! {
            <>
                <div>
                    <p class="aside"><b>{ t!("parity.goal.heading") }</b></p>
                    <ul class="parity-goals">{ for self.names.iter().zip(&self.met).map(goal) }</ul>
                </div>
                <div class="controls">{ button_if(is_damaged, t!("parity.undo-flips"), on_restore) }</div>
            </>
        }
    }

    pub fn save(&self, record: &mut Record) {
        self.met.iter().enumerate().for_each(|(goal, &is_met)| record.earn(goal, is_met));
    }
}
