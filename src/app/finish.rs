//! The end of a path: its score, what to look at again, and the lesson's reset.

use yew::prelude::*;

use super::state::{Erasing, State};
use crate::progress::Score;
use crate::widgets::controls::link;

impl State {
    pub(super) fn view_finish(&self, finish: usize) -> Html {
        let places =
            |is_side: bool| self.run.part(finish).filter(move |&place| self.run.stops[place].is_side() == is_side);
        let [Score { earned, possible, .. }, extra] =
            [false, true].map(|is_side| places(is_side).map(|place| self.scores[place]).sum());
        let list = |heading, marks: &[&str]| {
            let is_listed =
                |&place: &usize| self.scores[place].possible > 0 && marks.contains(&self.progress_at(place).0);
            let entries = Vec::from_iter(places(false).filter(is_listed).take(3).map(|place| self.view_entry(place)));
            (!entries.is_empty())
                .then(|| html! { <div class="revisit"><h4>{ heading }</h4><ul>{ for entries }</ul></div> })
        };
        html! {
            <div class="tally live">
                <p>
                    <strong>{ t!("tally.score", earned, possible) }</strong>
                    if extra.earned > 0 { { " " }{ t!("tally.extra", points = extra.earned) } }
                </p>
                <progress max={possible.to_string()} value={earned.to_string()} aria-hidden="true" />
                <>{ list(t!("tally.revisit"), &["shown", "missed"]).or_else(|| list(t!("tally.to-do"), &["begun", "open"])) }</>
                if !self.visit.surroundings.is_package() { <p class="today">{ link("today", t!("tally.today").into()) }</p> }
                { self.view_erasing(Erasing::ThisLesson) }
            </div>
        }
    }
}
