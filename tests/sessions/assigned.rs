//! What a homework hands in, and what a quiz gives away.

use one_coin_core::classroom::{Assignment, Mode, Outcome, Problem, Step};
use one_coin_core::exercise::Answer;

use super::tab::Tab;
use crate::activity::{Assigned, Setting};
use crate::progress::file;

fn open(id: &str, setting: Setting) -> (Tab, Problem) {
    let assignment = Assignment { mode: Mode::Homework, steps: vec![Step::new(id)], ..Assignment::default() };
    let problem = assignment.problems(1).remove(0);
    (Tab::assigned(id, Assigned { setting, source: problem.source.clone(), params: Vec::new() }), problem)
}

#[test]
fn a_corrected_answer_is_handed_in_without_a_check() {
    type Correction = fn(&mut Tab) -> &mut Tab;
    let corrections: [(Correction, _, _); 4] = [
        (|tab| tab.type_in(0, "53"), Outcome::RightLater, 2),
        (|tab| tab.tap(53), Outcome::RightLater, 2),
        (|tab| tab.answer(0, "53"), Outcome::RightLater, 2),
        (|tab| tab.type_in(0, "53").type_in(0, ""), Outcome::Wrong, 1),
    ];
    for (correct, outcome, tries) in corrections {
        let (mut tab, problem) = open("coins-quiz-fifty", Setting::Homework);
        let mut stored = file::read(&file::write(&tab.answer(0, "7").session.progress)).unwrap();
        let mut own = correct(&mut tab).session.progress.clone();
        own.merge(&stored);
        stored.merge(&tab.session.progress);
        for work in [own, stored].map(|progress| progress.work_on(&problem, 1).remove(0)) {
            assert_eq!(work.mark(&problem.parts()[0].ask), (outcome, vec!["named-target"]));
            assert_eq!(work.tries, tries);
        }
    }
}

#[test]
fn a_quiz_offers_both_meanings_whichever_is_right() {
    let (mut tab, problem) = open("coins-quiz-fifty", Setting::Quiz);
    let kept = |tab: &Tab| tab.session.progress.work_on(&problem, 1).remove(0).last;
    assert_eq!(kept(tab.answer(0, "11")), Some(Answer::Number(11)));
    assert_eq!(kept(tab.press("Binary 11")), Some(Answer::Number(3)));
    assert_eq!(kept(tab.press("The number 11")), Some(Answer::Number(11)));
    let [right, wrong] = ["53 = 50 xor 7", "52 = 50 xor 7"].map(|text| tab.type_in(0, text).html.replace(text, ""));
    assert_eq!(right, wrong);
    assert!(tab.press("Save").said.contains("no working"));
}
