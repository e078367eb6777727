//! The lesson's menu: its levels, its games and the learner's own work.

use yew::prelude::*;

use super::run::Stop;
use super::state::State;
use crate::outline::Outline;
use crate::progress::{Record, Score};
use crate::text::Text;
use crate::widgets::controls::{link, prose};

impl State {
    /// A stop's mark, and the same in words.
    pub(super) fn progress_at(&self, place: usize) -> (&'static str, Text) {
        let (stop, Score { earned, finished, possible }) = (&self.run.stops[place], self.scores[place]);
        let is_tried =
            stop.level.is_some() && self.session.progress.record(&stop.step.activity).is_some_and(Record::has_answers);
        match finished {
            _ if possible == 0 && self.places.has_seen(&stop.id) => ("done", t!("contents.seen")),
            0 if !is_tried || possible == 0 => ("open", t!("contents.open")),
            _ if self.run.rules.hides_verdicts => (
                if finished < possible { "begun" } else { "done" },
                t!("contents.answered", finished, parts = possible),
            ),
            _ if finished < possible => ("begun", t!("contents.begun", finished, parts = possible)),
            _ if earned == 0 => ("missed", t!("contents.shown", earned, parts = possible)),
            _ if earned < possible => ("shown", t!("contents.shown", earned, parts = possible)),
            _ => ("done", t!("contents.done")),
        }
    }

    pub(super) fn view_entry(&self, place: usize) -> Html {
        let (stop, (progress, words)) = (&self.run.stops[place], self.progress_at(place));
        html! {
            <li class={stop.is_side().then_some("side")}>
                <a href={["#", &stop.id].concat()} aria-current={(place == self.at).then_some("step")}>
                    <i role="img" aria-label={words} data-progress={progress} />
                    <span>{ &stop.title }if stop.is_side() { { " " }<small>{ t!("page.extra") }</small> }</span>
                </a>
            </li>
        }
    }

    fn view_card(&self, title: Html, picture: &str, belongs: &dyn Fn(&Stop) -> bool) -> Html {
        let places = (0..self.run.listed().len()).filter(|&place| belongs(&self.run.stops[place]));
        let entries = Vec::from_iter(places.map(|place| self.view_entry(place)));
        html! {
            if !entries.is_empty() {
                <div class="level"><div class="picture" aria-hidden="true">{ prose(picture) }</div><h2>{ title }</h2><ol>{ for entries }</ol></div>
            }
        }
    }

    pub(super) fn view_map(&self) -> Html {
        if !self.is_map_open {
            return Html::default();
        }
        let (page, around) = (self.run.page, &self.visit.surroundings);
        let levels = page.levels.iter().map(|level| {
            self.view_card((&level.title).into(), &level.picture, &|stop| {
                stop.level.is_some_and(|own| own.id == level.id)
            })
        });
        let score = page.score(&self.session.progress);
        html! {
            <div class="map live">
                <div class="map-head"><h1>{ &self.run.title }</h1>{ self.view_tabs() }</div>
                <nav class="levels" aria-label={t!("page.map-name")}>
                    { for levels }
                    { self.view_card(t!("page.steps").into(), "", &|stop| stop.level.is_none()) }
                    { self.view_card(t!("page.games").into(), "", &|stop| stop.level.is_some() && stop.step.is_game) }
                </nav>
                if page.is_lesson && self.store.is_some() {
                    <div class="own-work">
                        <h2>{ t!("page.own-work") }</h2>
                        <p>{ t!("tally.score", earned = score.earned, possible = score.possible) }</p>
                        if !around.is_package() { <p>{ link("work", t!("tally.take-away").into()) }</p> }
                        if !around.has_course { { self.view_saved_work(t!("saving.here")) } }
                    </div>
                }
                <footer class="colophon">
                    if page.is_lesson && !around.is_package() {
                        <p><a class="whole-view" href={self.visit.address.in_lesson("all", &page.name)}>{ t!("page.all") }</a></p>
                    }
                    { prose(&Outline::installed().site.colophon) }
                </footer>
            </div>
        }
    }
}
