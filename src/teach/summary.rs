//! A learner's work in every lesson, to print or to download.

use super::watch::{Visit, Watch};
use crate::catalogue::{Catalogue, Item, Listing};
use crate::host::download;
use crate::prelude::*;
use crate::progress::{Counts, Progress};

const ID: &str = "teach-summary";

pub fn spec() -> Spec {
    Spec::new(ID, Summary::start)
}

const MAX_NAME_CHARS: usize = 80;

#[derive(Clone)]
enum Action {
    Seen(Visit),
    Name(String),
    Print,
    Download,
}

struct Summary {
    visit: Visit,
    /// It is on the summary only, and is never stored.
    name: String,
}

/// The work on one activity.
struct Row<'a> {
    title: &'a str,
    points: Text,
    misses: u16,
    shown: u16,
    /// The other counts, where there are any.
    more: Text,
}

fn row<'a>(item: &'a Item, progress: &Progress) -> Option<Row<'a>> {
    let record = progress.record(&item.id).filter(|record| record.is_begun())?;
    let (score, solved, Counts { misses, hints, shown, resets, .. }) =
        (item.score(progress), record.solved(), record.counts());
    let more = [
        (solved > 0).then(|| t!("teach.summary.solved", solved)),
        (hints > 0).then(|| t!("teach.summary.hints", hints)),
        (resets > 0).then(|| t!("teach.summary.resets", resets)),
    ];
    let more =
        more.into_iter().flatten().reduce(|before, next| t!("teach.summary.next", before, next)).unwrap_or_default();
    let points = match score.possible {
        0 => t!("teach.summary.no-points"),
        possible => t!("teach.summary.points", earned = score.earned, possible),
    };
    Some(Row { title: &item.title, points, misses, shown, more })
}

impl Summary {
    fn start(_: &mut Setup, _: Option<()>) -> Self {
        Self { visit: Visit::default(), name: String::new() }
    }

    fn rows<'a>(&self, lesson: &'a Listing) -> Vec<Row<'a>> {
        lesson.activities.iter().filter_map(|item| row(item, &self.visit.progress)).collect()
    }

    fn standing(&self, lesson: &Listing) -> Text {
        let score = lesson.score(&self.visit.progress);
        let is_waiting = |item: &&Item| item.points > 0 && row(item, &self.visit.progress).is_none();
        let count = lesson.activities.iter().filter(is_waiting).count();
        t!("teach.summary.lesson", title = lesson.title, earned = score.earned, possible = score.possible, count)
    }

    /// The summary as a text file, from its second line on.
    fn lines(&self) -> Vec<Text> {
        let mut lines = Vec::new();
        if !self.name.trim().is_empty() {
            lines.push(t!("teach.summary.named", name = self.name.trim()));
        }
        for lesson in Catalogue::installed().lessons() {
            lines.extend([Text::default(), self.standing(lesson)]);
            let line = |Row { title, points, misses, shown, more }| {
                let line = t!("teach.summary.line", title, points, misses, shown);
                if more.is_empty() { line } else { t!("teach.summary.next", before = line, next = more) }
            };
            lines.extend(self.rows(lesson).into_iter().map(line));
        }
        lines
    }

    fn view_lesson(&self, lesson: &Listing) -> Html {
        let rows = self.rows(lesson);
        let heads = [
            t!("teach.summary.activity"),
            t!("teach.summary.score"),
            t!("teach.summary.misses"),
            t!("teach.summary.shown"),
        ];
        let cells = |Row { title, points, misses, shown, more }| {
            html! {
                <tr>
                    <th scope="row">{ title }if !more.is_empty() { { " " }<small>{ more }</small> }</th>
                    <td>{ points }</td><td>{ misses }</td><td>{ shown }</td>
                </tr>
            }
        };
        html! {
            <>
                <p>{ self.standing(lesson) }</p>
                if !rows.is_empty() {
                    <table class="summary" aria-label={lesson.title.clone()}>
                        <thead><tr>{ for heads.map(|head| html! { <th scope="col">{ head }</th> }) }</tr></thead>
                        <tbody>{ for rows.into_iter().map(cells) }</tbody>
                    </table>
                }
            </>
        }
    }
}

impl Activity for Summary {
    type Action = Action;
    type Saved = ();

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Seen(visit) => self.visit = visit,
            Action::Name(name) => self.name = name.chars().take(MAX_NAME_CHARS).collect(),
            Action::Print => effects.run(|_: Sender<Action>| {
                download::print_only(ID);
            }),
            Action::Download => {
                let lines = self.lines();
                effects.run(move |_: Sender<Action>| {
                    let heading = t!("teach.summary.heading", date = download::today());
                    let text: String = [heading].iter().chain(&lines).map(|line| line.plain() + "\r\n").collect();
                    download::save("one-coin-summary.txt", "text/plain;charset=utf-8", text.as_str());
                });
            }
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        html! {
            <>
                <Watch on_visit={send.with(Action::Seen)} />
                { text_field(t!("teach.summary.name"), &self.name, send.with(Action::Name)) }
                <p class="on-paper">{ t!("teach.summary.named", name = self.name) }</p>
                <p class="on-paper">{ t!("teach.summary.heading", date = self.visit.date) }</p>
                { for Catalogue::installed().lessons().map(|lesson| self.view_lesson(lesson)) }
                if self.visit.surroundings.is_sandboxed {
                    <p class="note">{ t!("teach.summary.in-sandbox") }</p>
                } else {
                    <div class="controls">
                        { button(t!("teach.summary.print"), send.just(Action::Print)) }
                        { button(t!("teach.summary.download"), send.just(Action::Download)) }
                    </div>
                }
            </>
        }
    }

    fn saved(&self) {}
}
