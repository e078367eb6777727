//! A round played as on paper: the key stays shut until the learner has written the deciding answers.

use one_coin_core::exercise::{Part, Supply};
use one_coin_core::lessons::parity::{DECIDING_PARTS, round_of};
use one_coin_core::parity::{Problem, Round};

use super::on_grid::{self, grid_of};
use crate::exercise::PartView;
use crate::parity::wording::key::{message, working};
use crate::prelude::*;

#[derive(Clone)]
pub enum Gesture {
    Grid(on_grid::Gesture),
    ToggleKey,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Worksheet {
    is_key_shown: bool,
    /// The key was asked for too soon.
    was_refused: bool,
}

fn deciding_mark(sheet: &Sheet<Problem>) -> Mark {
    (0..DECIDING_PARTS).map(|index| sheet.question.mark(index)).min().unwrap_or_default()
}

fn key_text(sheet: &Sheet<Problem>) -> Text {
    // A sheet's number knows what was sent, even where its grid can't tell.
    let round = round_of(sheet.source()).or(Round::from_received(grid_of(sheet)).ok());
    round.map(|round| working(&round.received).then(message(&round))).unwrap_or_default()
}

impl Figure for Worksheet {
    type Task = Problem;
    type Gesture = Gesture;

    fn follow(&mut self, gesture: Gesture, sheet: &mut Sheet<Problem>, effects: &mut Effects<Gesture>) {
        match (gesture, Self::lock(sheet, DECIDING_PARTS)) {
            (Gesture::Grid(gesture), _) => on_grid::follow(gesture, sheet, effects),
            (Gesture::ToggleKey, Some(refusal)) => {
                self.was_refused = true;
                effects.announce(refusal);
            }
            (Gesture::ToggleKey, None) if self.is_key_shown => self.is_key_shown = false,
            (Gesture::ToggleKey, None) => {
                for index in 0..DECIDING_PARTS {
                    if !sheet.question.mark(index).is_finished() {
                        sheet.question.show(index, effects);
                    }
                }
                self.is_key_shown = true;
                effects.announce(key_text(sheet));
            }
        }
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<Gesture>) -> Html {
        let figure = on_grid::with_verdicts(sheet, &controls.send.with(Gesture::Grid));
        if matches!(sheet.question.setting, Setting::Quiz | Setting::Review | Setting::Daily) {
            return beside(figure, controls.question(sheet));
        }
        // Where the clues might be inconsistent, asking for the repaired counts would tell that they aren't.
        let shows_all =
            matches!(sheet.exercise.supply, Supply::Fixed) || sheet.question.mark(DECIDING_PARTS - 1).is_finished();
        let part = |index| {
            sheet.question.view_part(index, &PartView { lock: Self::lock(sheet, index), ..controls.parts.clone() })
        };
        let (lock, mark) = (Self::lock(sheet, DECIDING_PARTS), deciding_mark(sheet));
        let is_key_shown = self.is_key_shown && mark.is_finished();
        let key_label = if is_key_shown { t!("parity.key.hide") } else { t!("parity.key.show") };
        let question = html! {
            <>
                <>{ for (0..if shows_all { sheet.parts.len() } else { DECIDING_PARTS }).map(part) }</>
                if sheet.is_free() {
                    <div class={classes!("parity-key-button", lock.is_some().then_some("shut"))}>
                        { quiet_button(key_label, controls.send.just(Gesture::ToggleKey)) }
                        if mark == Mark::Wrong { <p class="aside">{ t!("parity.key.price") }</p> }
                    </div>
                }
                if let Some(refusal) = lock.filter(|_| self.was_refused) { { note(Tone::Plain, refusal) } }
                if is_key_shown { <p class="solution parity-key">{ key_text(sheet) }</p> }
            </>
        };
        beside(figure, question)
    }

    /// The first repairs come before the lesson has met inconsistent clues, so their bit is typed.
    fn reword(_: &Part<Problem>, wording: &mut Wording) {
        wording.input = Input::Digits;
    }

    /// A count waits only for its own try, since the next part may be out of sight.
    fn lock(sheet: &Sheet<Problem>, index: usize) -> Option<Text> {
        match index + 1 < DECIDING_PARTS {
            true => (sheet.question.mark(index) == Mark::Open).then(|| t!("parity.key.try-first")),
            false => (deciding_mark(sheet) == Mark::Open).then(|| t!("parity.key.write-first")),
        }
    }
}
