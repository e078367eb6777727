//! The ready-made assignments. Each keeps to one lesson.

use one_coin_core::classroom::{Assignment, Mode, Step};

use crate::outline::{Outline, Page};
use crate::text::Text;

/// Each lesson's homework and quiz.
const LINKS: [(&str, &str, &str); 3] = [
    (
        "coins",
        "activity=coins-labels-quiz,coins-xor-quiz,coins-second,coins-first,coins-quiz-fifty&1.count=1&2.count=1&5.count=1",
        "activity=coins-labels-quiz,coins-xor-quiz,coins-quiz-four,coins-quiz-fifty,coins-second&5.count=2",
    ),
    (
        "parity",
        "activity=parity-checks,parity-starter,parity-disagree,parity-find,parity-bit-quiz&1.count=1&2.count=1&3.count=1&5.count=1",
        "activity=parity-checks,parity-quiz-erasure,parity-quiz-flip,parity-quiz-two,parity-bit-quiz",
    ),
    (
        "moves",
        "activity=moves-doubling-quiz,moves-list-quiz,moves-send,moves-receive,moves-quiz-pinned&1.count=1&2.count=1&5.count=1",
        "activity=moves-doubling-quiz,moves-list-quiz,moves-quiz-counting,moves-quiz-pinned",
    ),
];

/// Each with the words on its button. One period is the lesson's core path.
pub fn ready_made(outline: &Outline, lesson: &Page) -> Vec<(Text, Assignment)> {
    let core = lesson.assignable().filter(|step| !step.is_extra).map(|step| Step::new(step.link_id()));
    let mut kinds = vec![(t!("teach.assign.period"), Assignment { steps: core.collect(), ..Assignment::default() })];
    for &(_, homework, quiz) in LINKS.iter().filter(|links| links.0 == lesson.name) {
        kinds.push((t!("teach.assign.homework"), outline.read_link(homework).0));
        kinds.push((t!("teach.assign.quiz"), Assignment { mode: Mode::Quiz, ..outline.read_link(quiz).0 }));
    }
    for (kind, assignment) in &mut kinds {
        assignment.title = t!("teach.assign.ready-title", lesson = lesson.tab, kind = *kind).plain();
    }
    kinds
}
