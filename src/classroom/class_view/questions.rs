//! Asking the teacher whose a hand-in is, where the evidence doesn't say.

use one_coin_core::classroom::Doubt;

use super::{Action, ClassView};
use crate::classroom::markbook::book::Book;
use crate::prelude::*;

const MAX_SHOWN: usize = 6;

/// A menu of everyone that a hand-in can be given to. Its first choice does nothing, and its last gives a new line.
pub fn people_menu(book: &Book, label: Text, first: Text, chosen: Callback<Option<usize>>) -> Html {
    let people = if book.register.listed > 0 { &book.people[..book.register.listed] } else { &book.people[..] };
    let names = [first]
        .into_iter()
        .chain(people.iter().map(|&person| book.full_name(person)))
        .chain([t!("class.ask.own-line")]);
    let (names, people) = (names.collect(), people.to_vec());
    let choose =
        move |place: usize| place.checked_sub(1).into_iter().for_each(|place| chosen.emit(people.get(place).copied()));
    menu(label, names, 0, choose.into())
}

/// What was handed in under a claim, to tell it by.
fn evidence(book: &Book, claim: usize) -> Option<Text> {
    let person = book.register.placings[claim].person;
    let mut works = book.works.iter().rev().filter_map(|work| Some((work, work.handed.get(&person)?)));
    let (work, entry) =
        works.find_map(|(work, handed)| Some((work, &handed.entries.iter().rfind(|entry| entry.1 == claim)?.0)))?;
    let points = entry.points();
    let score = t!("class.table.score", earned = points.earned, possible = points.possible);
    let address = Some(&entry.address).filter(|address| address.contains('@')).map(|address| Text::of(address));
    Some(Text::join(
        [Some(Text::of(&work.title)), Some(score), super::table::time_of(entry), address].into_iter().flatten(),
        " · ",
    ))
}

impl ClassView {
    fn view_question(&self, claim: usize, send: &Sender<Action>) -> Html {
        let (book, id) = (&self.book, format!("class-question-{claim}"));
        let placing = &book.register.placings[claim];
        let is_one_name = placing.doubt == Some(Doubt::TwoDevices);
        let suggestion = |&person: &usize| {
            button(
                if is_one_name { t!("class.ask.one") } else { book.full_name(person) },
                send.just(Action::Pair(claim, Some(person))),
            )
        };
        html! {
            <li key={format!("{claim} {}", book.claims[claim].own_key())}><div role="group" aria-labelledby={id.clone()}>
                <p {id}>{ book.question(claim) }{ " " }<small>{ evidence(book, claim) }</small></p>
                <div class="controls">
                    { for placing.suggestions.iter().map(suggestion) }
                    { button(if is_one_name { t!("class.ask.two") } else { t!("class.ask.own-line") }, send.just(Action::Pair(claim, None))) }
                    if book.register.listed > placing.suggestions.len() {
                        { people_menu(book, t!("class.ask.other"), Text::of(&"…"), send.0.reform(move |person| Action::Pair(claim, person))) }
                    }
                </div>
            </div></li>
        }
    }

    pub(super) fn view_questions(&self, send: &Sender<Action>) -> Html {
        let count = self.book.questions().count();
        html! {
            if count > 0 {
                <div class="alert stack questions">
                    <h4 id="class-questions" tabindex="-1">{ t!("class.ask.heading", count) }</h4>
                    <ul>{ for self.book.questions().take(MAX_SHOWN).map(|claim| self.view_question(claim, send)) }</ul>
                </div>
            }
        }
    }
}
