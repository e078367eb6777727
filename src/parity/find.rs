//! The learner finds the page's flip, in the data or in a check.

use one_coin_core::parity::Problem;

use super::figures::on_grid;
use crate::prelude::*;

#[derive(Clone)]
pub enum Gesture {
    Grid(on_grid::Gesture),
    ToggleAid,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Find {
    has_aid: bool,
}

impl Figure for Find {
    type Task = Problem;
    type Gesture = Gesture;

    fn follow(&mut self, gesture: Gesture, sheet: &mut Sheet<Problem>, effects: &mut Effects<Gesture>) {
        match gesture {
            Gesture::Grid(gesture) => on_grid::follow(gesture, sheet, effects),
            Gesture::ToggleAid => self.has_aid ^= true,
        }
    }

    fn begin(&mut self, _: &Sheet<Problem>, effects: &mut Effects<Gesture>) {
        effects.announce(t!("parity.find.dealt"));
        effects.focus("[role=grid] [tabindex='0']");
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<Gesture>) -> Html {
        let question = &sheet.question;
        let is_wanted = question.overall().is_finished() && question.solved() < sheet.exercise.points.into();
        let deal = if is_wanted { main_button } else { quiet_button };
        let question = html! {
            <>
                { controls.question(sheet) }
                <div class="controls spread">
                    { sheet.has_aids().then(|| checkbox(t!("parity.find.aid"), self.has_aid, controls.send.just(Gesture::ToggleAid))) }
                    { sheet.is_free().then(|| deal(t!("parity.new-grid"), controls.on_next.clone())) }
                </div>
            </>
        };
        beside(on_grid::draw(sheet, self.has_aid, &controls.send.with(Gesture::Grid)), question)
    }
}
