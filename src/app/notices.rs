//! What the page says about itself: a bad link, where work is kept or that it isn't, and how to erase it.

use yew::prelude::*;

use super::state::{Action, Erasing, State};
use crate::outline::Outline;
use crate::store::{PROGRESS_KEY, Trouble};
use crate::text::Text;
use crate::widgets::controls::{button, quiet_button};

impl Erasing {
    pub(super) fn warning(self) -> Text {
        match self {
            Self::ThisLesson => t!("tally.sure"),
            Self::EveryLesson => t!("saving.sure"),
        }
    }
}

fn notice(words: Text, control: Option<Html>) -> Html {
    html! { <p class="notice" role="alert">{ words }{ " " }<>{ control }</></p> }
}

impl State {
    /// An answer that was shown for nothing in a review could earn its point in the real attempt.
    pub(super) fn is_review(&self) -> bool {
        self.trouble() == Some(Trouble::Review)
    }

    /// A sandbox blocks downloads, and an assignment's work leaves as its code.
    fn view_save_button(&self) -> Option<Html> {
        let can_save = self.run.record.as_deref() == Some(PROGRESS_KEY) && !self.visit.surroundings.is_sandboxed;
        can_save.then(|| quiet_button(t!("saving.save"), self.send.just(Action::SaveAsFile)))
    }

    /// One button asks and then cancels, so that a second press erases nothing.
    pub(super) fn view_erasing(&self, erasing: Erasing) -> Html {
        let is_asking = self.asking == Some(erasing);
        let (ask, erase) = match erasing {
            Erasing::ThisLesson => (t!("tally.reset"), t!("tally.erase")),
            Erasing::EveryLesson => (t!("saving.ask"), t!("saving.erase")),
        };
        html! {
            <span class={classes!("erasing", is_asking.then_some("alert"))}>
                if is_asking { <span>{ erasing.warning() }</span> }
                { quiet_button(if is_asking { t!("tally.keep") } else { ask }, self.send.just(Action::Ask((!is_asking).then_some(erasing)))) }
                if is_asking { { button(erase, self.send.just(Action::Erase(erasing))) } }
            </span>
        }
    }

    pub(super) fn view_saved_work(&self, words: Text) -> Html {
        let words = if self.trouble().is_some() {
            Text::default()
        } else {
            words.then(self.visit.surroundings.storage_warning())
        };
        html! {
            <p class="saved-work">
                { words }{ " " }
                if self.is_map_open { <>{ self.view_save_button() }</> }
                <span class="afresh">{ self.view_erasing(Erasing::EveryLesson) }</span>
            </p>
        }
    }

    fn view_trouble(&self, trouble: Trouble) -> Html {
        match trouble {
            Trouble::Unsaved if self.run.rules.hand_in.is_none() => {
                notice(t!("saving.unsaved"), self.view_save_button().filter(|_| self.run.page.is_lesson))
            }
            Trouble::Unsaved => notice(t!("saving.unsaved-assignment"), None),
            Trouble::Newer => notice(t!("saving.newer"), None),
            Trouble::Corrupt | Trouble::Foreign => notice(t!("saving.corrupt"), None),
            Trouble::Review => notice(t!("scorm.review"), None),
            Trouble::Unsent(cause) => notice(t!("scorm.failed", cause), None),
        }
    }

    pub(super) fn view_notices(&self) -> Html {
        let (around, is_new) = (&self.visit.surroundings, self.is_arriving && !self.is_map_open);
        let offer =
            Outline::installed().site.languages.iter().find(|language| language.tag == around.preferred_language);
        let offer =
            offer.filter(|language| is_new && !around.is_continued && language.tag != t!("page.language").plain());
        let is_lesson = self.run.page.is_lesson && !around.has_course;
        let best = self.store.as_ref().and_then(|store| store.best_score());
        html! {
            <div class="notices live">
                if is_new { <>{ for self.run.alerts.iter().map(|words| notice(words.clone(), None)) }</> }
                if let Some(trouble) = self.trouble() { { self.view_trouble(trouble) } }
                if let Some(score) = best {
                    <details class="standing">
                        <summary>{ t!("scorm.standing", score, earned = self.total.earned, possible = self.total.possible) }</summary>
                        <p>{ t!("scorm.scoring") }</p>
                    </details>
                }
                if is_new && self.is_returning && is_lesson { { self.view_saved_work(t!("saving.earlier")) } }
                if let Some(language) = offer { <p class="offer">{ self.link_to_language(language, &language.offer) }</p> }
            </div>
        }
    }
}
