//! The learner damages a grid, and sees the checker's verdict beside the truth.

use one_coin_core::parity::{Grid, Outcome};

use super::figures::goals::{GOALS, Goals};
use super::figures::grid::{GridFigure, legend, picked};
use super::figures::owl::{Mood, owl};
use super::wording::names::{digit_news, place_list, reasoning};
use crate::prelude::*;

pub fn spec() -> Spec {
    Spec::new("parity-fool", Fool::start).points(GOALS)
}

#[derive(Clone)]
enum Action {
    Pick(u16),
    Restore,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    received: Grid,
}

struct Fool {
    sent: Grid,
    received: Grid,
    goals: Goals,
}

impl Fool {
    fn start(_: &mut Setup, saved: Option<Saved>) -> Self {
        let sent = Grid::from_rows(3, &[0b100, 0b110, 0b011]);
        let names = [t!("parity.fool.goal-check"), t!("parity.fool.goal-data"), t!("parity.fool.goal-unseen")];
        Self { sent, received: saved.map_or(sent, |saved| saved.received), goals: Goals::new(names) }
    }

    fn truth(&self) -> Text {
        let flips = self.received.differences(&self.sent);
        t!("parity.fool.flips", count = flips.len(), places = place_list(&flips))
    }

    fn judgement(&self) -> (Tone, Text) {
        match self.received.outcome(&self.sent) {
            Outcome::Right => (Tone::Plain, t!("parity.fool.right")),
            Outcome::Noticed => (Tone::Plain, t!("parity.fool.noticed")),
            Outcome::BlamedCheck => (Tone::Good, t!("parity.fool.blamed-check")),
            Outcome::BlamedData => (Tone::Good, t!("parity.fool.blamed-data")),
            Outcome::Unseen => (Tone::Good, t!("parity.fool.unseen")),
        }
    }
}

impl Activity for Fool {
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        effects.is_new_problem = true;
        match action {
            Action::Restore => self.received = self.sent,
            Action::Pick(number) => {
                let Some(place) = picked(&self.sent, number) else { return };
                self.received = self.received.flipped(place);
                effects.announce(digit_news(&self.received, place));
            }
        }
        effects.announce(reasoning(&self.received).then(self.judgement().1));
        match self.received.outcome(&self.sent) {
            Outcome::BlamedCheck => self.goals.meet(1, effects),
            Outcome::BlamedData => self.goals.meet(2, effects),
            Outcome::Unseen => self.goals.meet(3, effects),
            Outcome::Right | Outcome::Noticed => {}
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let blamed = self.received.diagnose().culprit();
        let figure = GridFigure { shows_odd: true, before: Some(self.sent), blamed, ..GridFigure::new(self.received) };
        let (tone, judgement) = self.judgement();
        let verdict = html! { <><b class="unseen">{ t!("parity.fool.verdict") }{ " " }</b><span class="result">{ reasoning(&self.received) }</span></> };
        let is_damaged = self.received != self.sent;
        let rest = html! {
            <>
                <div class="result-marks">{ owl(Mood::of(self.received.diagnose()), verdict) }</div>
                if is_damaged {
                    <div class="result">{ note(tone, judgement.then(self.truth())) }</div>
                }
                { self.goals.view(is_damaged, send.just(Action::Restore)) }
            </>
        };
        beside(
            html! { <div class="stack result-marks">{ figure.view(Some(send.with(Action::Pick))) }{ legend() }</div> },
            rest,
        )
    }

    fn saved(&self) -> Saved {
        Saved { received: self.received }
    }

    fn follow(&mut self, common: &Common, _: &mut Effects<Action>) {
        self.goals.follow(common.record);
    }
}
