//! What a markbook tells the teacher: the slips, the table, one pupil's work, and the feedback slips.

use one_coin_core::classroom::{Assignment, Step};

use super::markbook::{Markbook, Row, Slip, outcome_words};
use super::table::{OUTCOMES, Table, legend};
use super::{Action, ClassView, Look};
use crate::assignment::outline::title;
use crate::host::address;
use crate::outline::Outline;
use crate::prelude::*;
use crate::teach::preview::Preview;
use crate::widgets::input::on_escape;

const MAX_SLIPS: usize = 6;
const PRACTICE_PROBLEMS: u8 = 4;

/// Opens the builder on more problems of the kind that the slip was made on.
fn practice_link(book: &Markbook, slip: &Slip) -> String {
    let mut step = book.assignment.steps[book.steps[slip.example.1]].clone();
    if step.can_be_generated() {
        step = Step { count: Some(PRACTICE_PROBLEMS), preset: Vec::new(), ..step };
    }
    let outline = Outline::installed();
    let title = t!("class.slips.practice-title", title = outline.title_of(step.id)).plain();
    outline.link_to(&Assignment { title, steps: vec![step], ..Assignment::default() }) + "#teach-assign"
}

fn slips(book: &Markbook, send: &Sender<Action>) -> Html {
    let entry = |(place, slip): (usize, &Slip)| {
        html! {
            <li><div role="group" aria-labelledby={format!("class-slip-{place}")}>
                <p id={format!("class-slip-{place}")}>{ t!("class.slips.count", pupils = slip.pupils, slip = slip.words) }</p>
                <progress max={book.counted().count().to_string()} value={slip.pupils.to_string()} aria-hidden="true" />
                <p class="controls">
                    { quiet_button(t!("class.slips.example"), send.just(Action::Look(Look::Example(place)))) }
                    <a class="button quiet" href={practice_link(book, slip)} target="_blank">{ t!("class.slips.practice") }</a>
                </p>
            </div></li>
        }
    };
    html! {
        if !book.slips.is_empty() {
            <h4>{ t!("class.slips.heading") }</h4>
            <ol class="slips">{ for book.slips.iter().take(MAX_SLIPS).enumerate().map(entry) }</ol>
        }
    }
}

fn questions(book: &Markbook) -> Html {
    let screens = book.columns.chunk_by(|one, next| one.problem == next.problem);
    let named = screens.map(|parts| t!("assignment.step", number = parts[0].problem + 1, title = parts[0].title));
    html! { <ol>{ for named.map(|words| html! { <li>{ words }</li> }) }</ol> }
}

pub(super) fn feedback_slips(book: &Markbook) -> Html {
    let of_pupil = |Row { marked, .. }: &Row| {
        let result = |column: &super::markbook::Column| {
            let outcome = marked.outcome(column)?;
            Some(
                html! { <li>{ &column.name }<i role="img" aria-label={outcome_words(outcome)} data-outcome={OUTCOMES[outcome as usize].1} /></li> },
            )
        };
        let advice = book.slips_of(marked).into_iter().map(|(slip, screen)| {
            html! { <li>{ t!("class.feedback.slip", number = screen + 1, slip) }</li> }
        });
        html! {
            <div class="feedback-slip">
                <p><strong><bdi>{ &marked.hand_in.name }</bdi></strong><span>{ title(&book.assignment) }</span>
                    <strong>{ t!("class.table.score", earned = marked.earned(), possible = marked.parts.len()) }</strong></p>
                <ul class="outcomes">{ for book.columns.iter().filter_map(result) }</ul>
                <ul>{ for advice }</ul>
                { legend() }
            </div>
        }
    };
    html! { <div class="feedback-slips on-paper">{ for book.counted().map(of_pupil) }</div> }
}

impl ClassView {
    pub(super) fn view_report(&self, send: &Sender<Action>) -> Html {
        let Some(book) = &self.book else { return Html::default() };
        let titles = self
            .assignments
            .iter()
            .map(|(assignment, count)| t!("class.assignment-with", title = title(assignment), count));
        let chosen = self.assignments.iter().position(|known| known.0 == book.assignment).unwrap_or(0);
        let (pupils, missing) = (book.counted().count(), book.missing(&self.class().roster));
        let tenths = (10 * book.counted().map(|row| row.marked.earned()).sum::<usize>() + pupils / 2) / pupils;
        let mean = t!("class.decimal", whole = tenths / 10, tenths = tenths % 10);
        html! {
            <>
                <div class="controls spread report-head">
                    <div>
                        <h4 id="class-report" tabindex="-1">{ title(&book.assignment) }</h4>
                        <p>{ t!("class.summary", pupils, mean, possible = book.columns.len()) }</p>
                    </div>
                    <div class="controls">
                        { main_button(t!("class.download"), send.just(Action::DownloadCsv)) }
                        { button(t!("class.feedback.print"), send.just(Action::PrintSlips)) }
                    </div>
                </div>
                if self.assignments.len() > 1 { { menu(t!("class.assignment"), titles.collect(), chosen, send.with(Action::Assignment)) } }
                if !missing.is_empty() { <p class="note missing">{ t!("class.missing", count = missing.len(), names = Text::list(&missing)) }</p> }
                { slips(book, send) }
                <h4>{ t!("class.table.heading") }</h4>
                { legend() }
                <div class="answers">
                    <Table book={book.clone()} on_open={send.with(|(row, column)| Action::Look(Look::Cell(row, column)))} />
                    { questions(book) }
                </div>
            </>
        }
    }

    /// It takes the place of everything else, so that an example can be projected with no name in sight.
    pub(super) fn view_look(&self, send: &Sender<Action>) -> Option<Html> {
        let (book, look) = (self.book.as_ref()?, self.look?);
        let (row, screen, heading) = match look {
            Look::Cell(row, column) => {
                (row, book.columns[column].problem, Text::of(&book.rows[row].marked.hand_in.name))
            }
            Look::Example(place) => {
                let Slip { words, example: (row, screen), .. } = &book.slips[place];
                (*row, *screen, t!("class.slips.someone", slip = words))
            }
        };
        // A browser won't frame the page's own address, so this has a query.
        let view = if matches!(look, Look::Example(_)) { "&view=projector" } else { "" };
        let address = format!("{}?inspect{view}#assignment-{screen}-{}", address::page(), book.rows[row].marked.code);
        Some(html! {
            <div class="stack look" onkeydown={on_escape(send.just(Action::Back))}>
                <div class="controls spread">
                    <h4 tabindex="-1"><bdi>{ heading }</bdi></h4>
                    <div class="controls">
                        if matches!(look, Look::Cell(..)) && !self.is_sample() { { quiet_button(t!("class.remove"), send.just(Action::Remove(row))) } }
                        { main_button(t!("class.back"), send.just(Action::Back)) }
                    </div>
                </div>
                <div><Preview key={address.clone()} address={address.clone()} height={self.look_height} on_news={send.with(Action::Heard)} /></div>
            </div>
        })
    }
}
