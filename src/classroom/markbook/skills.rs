//! Pupils against skills, from one assignment to the next.

use std::collections::BTreeMap;

use one_coin_core::classroom::Problem;
use one_coin_core::exercise::Supply;
use one_coin_core::fingerprint::number_of;

use super::book::Book;
use super::entry::Points;
use crate::outline::Outline;
use crate::text::{Text, label};

/// Each skill's label, and the questions that test it. Practice goes by its topic.
const SKILLS: [(&str, &str); 12] = [
    ("labels", "coins-labels-quiz coins-practice/labels"),
    ("xor", "coins-xor-quiz coins-practice/xor"),
    ("reading", "coins-second coins-practice/reading"),
    ("flipping", "coins-first coins-four coins-steer coins-quiz-four coins-quiz-fifty coins-practice/flipping"),
    ("proof", "coins-why coins-proof"),
    ("checks", "parity-checks parity-bit-quiz parity-practice/checks"),
    (
        "erasures",
        "parity-starter parity-lopsided parity-disagree parity-quiz-erasure parity-raid parity-practice/erasures",
    ),
    (
        "errors",
        "parity-small parity-find parity-round parity-quiz-flip parity-quiz-two parity-practice/flips \
         parity-practice/messages",
    ),
    ("checksums", "parity-barcode parity-checksum-quiz parity-vote-quiz"),
    (
        "counting",
        "moves-doubling-quiz moves-quiz-counting moves-pairs moves-pieces moves-queen moves-pause moves-floor \
         moves-practice/counting",
    ),
    (
        "coding",
        "moves-king moves-send moves-receive moves-list-quiz moves-quiz-pinned moves-quiz-black moves-promotion \
         moves-practice",
    ),
    ("averages", "moves-halving moves-average-quiz moves-average-practice"),
];

pub struct Skill {
    pub name: Text,
    /// By person, their points in each assignment that tested it, the earliest first.
    pub points: BTreeMap<usize, Vec<Points>>,
}

/// Its place among the skills, and its name. A question that no skill claims is a skill of its own.
pub fn skill_of(problem: &Problem) -> Option<(usize, Text)> {
    let exercise = problem.exercise?;
    let topics = if let Supply::Practice { topics, .. } = exercise.supply() { topics } else { &[] };
    let names = [
        format!("{}/{}", exercise.id(), topics.get(usize::from(problem.source.topic)).unwrap_or(&"")),
        exercise.id().into(),
    ];
    let place =
        names.iter().find_map(|name| SKILLS.iter().position(|skill| skill.1.split(' ').any(|known| known == name)));
    Some(match place {
        Some(place) => (place, label(&format!("class.skill.{}", SKILLS[place].0), &[])),
        None => (
            SKILLS.len() + number_of(exercise.id()) as usize,
            Text::of(&Outline::installed().title_of(number_of(exercise.id()))),
        ),
    })
}

pub fn skills(book: &Book) -> Vec<Skill> {
    let mut skills = BTreeMap::<usize, Skill>::new();
    for work in &book.works {
        let screens = Vec::from_iter(work.assignment.problems(1).iter().map(skill_of));
        for (&person, handed) in &work.handed {
            let mut sums = BTreeMap::<usize, (&Text, Points)>::new();
            for (screen, outcome) in handed.entry().outcomes() {
                if let Some(Some((place, name))) = screens.get(screen) {
                    sums.entry(*place).or_insert((name, Points::default())).1.add(outcome);
                }
            }
            for (place, (name, points)) in sums {
                let skill =
                    skills.entry(place).or_insert_with(|| Skill { name: name.clone(), points: BTreeMap::new() });
                skill.points.entry(person).or_default().push(points);
            }
        }
    }
    skills.into_values().collect()
}
