//! A row and a column that ask for different bits, with a copy of the grid to experiment on.

use one_coin_core::parity::{Diagnosis, Grid, Problem};

use super::figures::counting::mark_counting;
use super::figures::grid::{GridFigure, picked, toggled};
use super::figures::on_grid::{beside_grid, grid_of};
use super::wording::names::{digit_news, odd_lines};
use crate::prelude::*;

#[derive(Clone)]
pub enum Gesture {
    Pick(u16),
    Restore,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Twins {
    /// Absent until it is changed.
    copy: Option<Grid>,
}

fn comment(received: &Grid, copy: &Grid) -> (Tone, Text) {
    let count = copy.differences(received).into_iter().filter(|&place| received.get(place).is_some()).count();
    if !copy.erasures().is_empty() {
        (Tone::Plain, t!("parity.disagree.try"))
    } else if copy.diagnose() == Diagnosis::Clean {
        (Tone::Bad, t!("parity.disagree.forged", count))
    } else {
        (Tone::Plain, odd_lines(copy))
    }
}

impl Figure for Twins {
    type Task = Problem;
    type Gesture = Gesture;

    fn follow(&mut self, gesture: Gesture, sheet: &mut Sheet<Problem>, effects: &mut Effects<Gesture>) {
        let received = grid_of(sheet);
        match gesture {
            Gesture::Restore => (self.copy, effects.is_new_problem) = (None, true),
            Gesture::Pick(number) => {
                let Some(place) = picked(&received, number) else { return };
                effects.announce(digit_news(self.copy.insert(toggled(self.copy.unwrap_or(received), place)), place));
            }
        }
        effects.announce(comment(&received, &self.copy.unwrap_or(received)).1);
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<Gesture>) -> Html {
        let (received, send) = (grid_of(sheet), &controls.send);
        let copy = self.copy.unwrap_or(received);
        if !sheet.has_aids() {
            return beside_grid(GridFigure::new(received).view(None), controls.question(sheet));
        }
        let (tone, comment) = comment(&received, &copy);
        let mut original = GridFigure { caption: Some(t!("parity.disagree.received")), ..GridFigure::new(received) };
        mark_counting(&mut original, sheet);
        let twin = GridFigure {
            caption: Some(t!("parity.disagree.copy")),
            shows_odd: true,
            before: Some(received),
            ..GridFigure::new(copy)
        };
        let figure = html! {
            <div class="stack">
                <div class="parity-twins result-marks">{ original.view(None) }{ twin.view(Some(send.with(Gesture::Pick))) }</div>
                <div class={if copy == received { "on-screen" } else { "result" }}>{ note(tone, comment) }</div>
                <div class="controls">{ button_if(copy != received, t!("parity.disagree.restore"), send.just(Gesture::Restore)) }</div>
            </div>
        };
        beside_grid(figure, controls.question(sheet))
    }
}
