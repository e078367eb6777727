//! A learner's work in every lesson, to print or to download.

use crate::host::surroundings::Surroundings;
use crate::host::{download, page};
use crate::outline::{Outline, Page, Step};
use crate::prelude::*;
use crate::progress::{Counts, Progress};

pub fn spec() -> Spec {
    Spec::new("teach-summary", Summary::start)
}

const MAX_NAME_CHARS: usize = 80;

#[derive(Clone)]
enum Action {
    Name(String),
    Print,
    Download,
}

struct Summary {
    progress: Progress,
    surroundings: Surroundings,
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

fn row<'a>(item: &'a Step, progress: &Progress) -> Option<Row<'a>> {
    let record = progress.record(&item.activity).filter(|record| record.is_begun())?;
    let (score, solved, Counts { misses, hints, shown, resets, .. }) =
        (item.score(progress), record.solved(), record.counts());
    let more = [
        (solved > 0).then(|| t!("work.summary.solved", solved)),
        (hints > 0).then(|| t!("work.summary.hints", hints)),
        (resets > 0).then(|| t!("work.summary.resets", resets)),
    ];
    let more =
        more.into_iter().flatten().reduce(|before, next| t!("work.summary.next", before, next)).unwrap_or_default();
    let points = match score.possible {
        0 => t!("work.summary.no-points"),
        possible => t!("work.summary.points", earned = score.earned, possible),
    };
    Some(Row { title: &item.title, points, misses, shown, more })
}

impl Summary {
    fn start(_: &mut Setup, _: Option<()>) -> Self {
        Self { progress: Progress::default(), surroundings: Surroundings::default(), name: String::new() }
    }

    fn rows<'a>(&self, lesson: &'a Page) -> Vec<Row<'a>> {
        lesson.activities().filter_map(|item| row(item, &self.progress)).collect()
    }

    fn standing(&self, lesson: &Page) -> Text {
        let score = lesson.score(&self.progress);
        let is_waiting = |item: &&Step| item.points > 0 && !item.is_extra && row(item, &self.progress).is_none();
        let count = lesson.activities().filter(is_waiting).count();
        t!("work.summary.lesson", title = lesson.title, earned = score.earned, possible = score.possible, count)
    }

    /// The summary as a text file, from its second line on.
    fn lines(&self) -> Vec<Text> {
        let mut lines = Vec::new();
        if !self.name.trim().is_empty() {
            lines.push(t!("work.summary.named", name = self.name.trim()));
        }
        for lesson in Outline::installed().lessons() {
            lines.extend([Text::default(), self.standing(lesson)]);
            let line = |Row { title, points, misses, shown, more }| {
                let line = t!("work.summary.line", title, points, misses, shown);
                if more.is_empty() { line } else { t!("work.summary.next", before = line, next = more) }
            };
            lines.extend(self.rows(lesson).into_iter().map(line));
        }
        lines
    }

    fn view_lesson(&self, lesson: &Page) -> Html {
        let rows = self.rows(lesson);
        let heads = [
            t!("work.summary.activity"),
            t!("work.summary.score"),
            t!("work.summary.misses"),
            t!("work.summary.shown"),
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
            Action::Name(name) => self.name = name.chars().take(MAX_NAME_CHARS).collect(),
            Action::Print => effects.run(|_: Sender<Action>| page::print()),
            Action::Download => {
                let (lines, date) = (self.lines(), self.surroundings.date.clone());
                effects.run(move |_: Sender<Action>| {
                    let heading = t!("work.summary.heading", date);
                    let text: String = [heading].iter().chain(&lines).map(|line| line.plain() + "\r\n").collect();
                    download::save("one-coin-summary.txt", "text/plain;charset=utf-8", text.as_str());
                });
            }
        }
    }

    fn follow(&mut self, common: &Common, _: &mut Effects<Action>) {
        (self.progress, self.surroundings) = (common.progress.clone(), common.surroundings.clone());
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        html! {
            <>
                { text_field(t!("work.summary.name"), &self.name, send.with(Action::Name)) }
                <p class="on-paper">{ t!("work.summary.named", name = self.name) }</p>
                <p class="on-paper">{ t!("work.summary.heading", date = self.surroundings.date) }</p>
                { for Outline::installed().lessons().map(|lesson| self.view_lesson(lesson)) }
                if self.surroundings.is_sandboxed {
                    <p class="note">{ t!("work.summary.in-sandbox") }</p>
                } else {
                    <div class="controls">
                        { button(t!("work.summary.print"), send.just(Action::Print)) }
                        { button(t!("work.summary.download"), send.just(Action::Download)) }
                    </div>
                }
            </>
        }
    }

    fn saved(&self) {}
}
