//! Made-up work, for showing the class view before there is a class.

use alloc::string::String;
use alloc::vec::Vec;

use super::assignment::Assignment;
use super::hand_in::{HandIn, PartWork};
use crate::classroom::ordering::sorted;
use crate::exercise::{Answer, Task};
use crate::parity::Place;
use crate::rng::Rng;

/// The wrong answers that have a known cause, among some likely ones.
fn slips(task: &dyn Task) -> Vec<Answer> {
    let places = (0..64).map(|index| Answer::Place(Place::Data { row: index / 8, column: index % 8 }));
    let inverted = match task.solution() {
        Answer::Digits(digits) => Some(Answer::Digits(digits.iter().map(|digit| digit ^ 1).collect())),
        _ => None,
    };
    let likely = (0..64).map(Answer::Number).chain((0..3).map(Answer::Choice)).chain(places).chain(inverted);
    let mut named: Vec<_> = likely
        .filter(|answer| {
            *answer != task.solution() && core::mem::discriminant(answer) == core::mem::discriminant(&task.solution())
        })
        .filter_map(|answer| Some((task.slip(&answer)?, answer)))
        .collect();
    // A cause that explains many answers would crowd out the telling ones.
    let causes = Vec::from_iter(named.iter().map(|slip| slip.0));
    named.retain(|slip| causes.iter().filter(|&&cause| cause == slip.0).count() <= 2);
    named.into_iter().map(|slip| slip.1).collect()
}

/// What a pupil of this name might hand in. It is the same every time.
pub fn sample_hand_in(assignment: &Assignment, name: String) -> HandIn {
    let mut hand_in = HandIn { assignment: assignment.clone(), name, number: 1, work: Vec::new() };
    let rng = &mut Rng::new(assignment.seed_for(&hand_in.name).into(), 0);
    let skill = 3 + rng.below(20);
    for problem in hand_in.problems() {
        let parts = sorted(problem.parts(), |part| part.number);
        let mut work = |task: &dyn Task| match (rng.below(10 + skill), rng.pick(&slips(task)).cloned()) {
            (0, _) => PartWork::default(),
            (1, Some(wrong)) => PartWork { hints: 2, was_shown: true, ..PartWork::of(&[wrong]) },
            (2 | 3, Some(wrong)) => PartWork::of(&[wrong]),
            (4..8, Some(wrong)) => PartWork::of(&[wrong, task.solution()]),
            _ => PartWork::of(&[task.solution()]),
        };
        hand_in.work.push(parts.iter().map(|part| work(&part.ask)).collect());
    }
    hand_in
}
