//! An assignment in the catalogue's terms: its link, its steps' titles and its size.

use one_coin_core::classroom::{
    Assignment, LinkFault, MAX_OF_ONE_STEP, MAX_PROBLEMS, MAX_TITLE_CHARS, Problem, exercise_numbered,
};
use one_coin_core::exercise::{Source, Supply};
use one_coin_core::fingerprint::number_of;

use crate::activity::Setup;
use crate::catalogue::{Catalogue, Item, Listing};
use crate::host::outside::column;
use crate::text::Text;

impl Catalogue {
    pub fn step_numbered(&self, number: u32) -> Option<(&Listing, &Item)> {
        self.steps().find(|(_, item)| number_of(&item.id) == number)
    }

    pub fn title_of(&self, number: u32) -> String {
        self.step_numbered(number).map(|(_, item)| item.title.clone()).unwrap_or_default()
    }

    pub fn read_link(&self, link: &str) -> (Assignment, Vec<LinkFault>) {
        let params_of = |id: &str| self.steps().find(|(_, item)| item.id == id).map(|(_, item)| item.params.clone());
        Assignment::from_link(link, &params_of)
    }

    pub fn link_to(&self, assignment: &Assignment) -> String {
        assignment.link(&|number| self.step_numbered(number).map(|(_, item)| item.id.clone()).unwrap_or_default())
    }

    /// A minute for each part and each step to read, and two for each figure or game.
    pub fn size_of(&self, assignment: &Assignment) -> Size {
        let mut size = Size::default();
        for problem in assignment.problems(assignment.seed_for("")) {
            let is_activity =
                self.step_numbered(assignment.steps[problem.step].id).is_some_and(|step| step.1.is_activity);
            let points = problem.parts().len();
            size.screens += 1;
            size.points += points;
            size.minutes += if points > 0 { points } else { 1 + usize::from(is_activity) };
        }
        size
    }
}

#[derive(Clone, Copy, Default)]
pub struct Size {
    pub screens: usize,
    pub points: usize,
    pub minutes: usize,
}

impl Size {
    pub fn words(self) -> Text {
        t!("assignment.size", steps = self.screens, points = self.points, minutes = self.minutes)
    }
}

pub fn title(assignment: &Assignment) -> String {
    if assignment.title.is_empty() { t!("assignment.untitled").plain() } else { assignment.title.clone() }
}

pub fn fault_words(fault: &LinkFault) -> Text {
    match fault {
        LinkFault::UnknownStep(id) => t!("assignment.link.unknown", id = Setup::excerpt(id)),
        LinkFault::NotGenerated(id) => t!("assignment.link.not-generated", id),
        LinkFault::BadValue(name, value) => t!("assignment.link.bad-value", name, value = Setup::excerpt(value)),
        LinkFault::TooLarge(id) => t!("assignment.link.too-large", id = Setup::excerpt(id)).then(limits()),
        LinkFault::LongTitle => t!("assignment.link.long-title", limit = MAX_TITLE_CHARS),
        _ => t!("assignment.link.newer"),
    }
}

pub fn limits() -> Text {
    t!("assignment.limits", steps = MAX_PROBLEMS, alike = MAX_OF_ONE_STEP)
}

/// The [column] of a part of a problem.
pub fn column_of(problem: &Problem, part: u8) -> String {
    let id = problem.exercise.map_or("", |exercise| exercise.id());
    column(id, part, (problem.source != Source::default()).then_some(problem.source.number))
}

/// The columns of the questions that earn an activity's points in a lesson.
pub fn usual_columns(id: &str, points: u8) -> Vec<String> {
    let Some(exercise) = exercise_numbered(number_of(id)) else {
        return (1..=points).map(|point| column(id, point, None)).collect();
    };
    let parts = |source: &Source| exercise.pose(source).iter().map(|part| part.number).max().unwrap_or(0);
    let most_parts = |number| match exercise.supply() {
        Supply::Practice { levels, mixed, .. } => {
            let source = |level| Source { seed: 1, number, topic: mixed(number), level, ..Source::default() };
            (0..levels as u8).map(|level| parts(&source(level))).max().unwrap_or(0)
        }
        _ => 1,
    };
    if matches!(exercise.supply(), Supply::Fixed) {
        return (1..=parts(&Source::default())).map(|part| column(id, part, None)).collect();
    }
    let of_problem = |number| (1..=most_parts(number)).map(move |part| column(id, part, Some(number)));
    (0..points.into()).flat_map(of_problem).collect()
}
