//! A row and a column that ask for different bits, with a copy of the grid to experiment on.

use one_coin_core::parity::{Diagnosis, Grid, Problem};

use super::figures::counting::mark_counting;
use super::figures::grid::{GridFigure, picked, toggled};
use super::figures::on_grid::grid_of;
use super::wording::names::{digit_news, odd_lines};
use crate::prelude::*;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Twins {
    /// Absent until it is changed.
    copy: Option<Grid>,
}

/// A warning, if the copy was made even by changing digits that arrived readable.
fn forgery(received: &Grid, copy: &Grid) -> Option<Text> {
    let count = copy.differences(received).into_iter().filter(|&place| received.get(place).is_some()).count();
    (count > 0 && copy.diagnose() == Diagnosis::Clean).then(|| t!("parity.disagree.forged", count))
}

impl Figure for Twins {
    type Task = Problem;
    type Gesture = u16;

    fn follow(&mut self, number: u16, sheet: &mut Sheet<Problem>, effects: &mut Effects<u16>) {
        let received = grid_of(sheet);
        let Some(place) = picked(&received, number) else { return };
        let copy = self.copy.insert(toggled(self.copy.unwrap_or(received), place));
        effects.announce(digit_news(copy, place).then(forgery(&received, copy).unwrap_or_else(|| odd_lines(copy))));
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<u16>) -> Html {
        let received = grid_of(sheet);
        let copy = self.copy.unwrap_or(received);
        if !sheet.has_aids() {
            return beside(GridFigure::new(received).view(None), controls.question(sheet));
        }
        let mut original = GridFigure { caption: Some(t!("parity.disagree.received")), ..GridFigure::new(received) };
        mark_counting(&mut original, sheet);
        let twin = GridFigure {
            caption: Some(t!("parity.disagree.copy")),
            shows_odd: true,
            before: Some(received),
            ..GridFigure::new(copy)
        };
        let twins = html! { <div class="parity-twins result-marks">{ original.view(None) }{ twin.view(Some(controls.send.0.clone())) }</div> };
        let warning = forgery(&received, &copy).map(|words| result(note(Tone::Bad, words)));
        beside(twins, html! { <><>{ warning }</>{ controls.question(sheet) }</> })
    }
}
