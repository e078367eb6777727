//! Assignments in the lessons' activities.

use one_coin_core::classroom::{Assignment, Mode, Step, sample_hand_in};
use one_coin_core::exercise::OTHER_SLIP;
use one_coin_core::lessons;

use super::tab::{Tab, specs, without_tags};
use crate::activity::{Assigned, Setting};
use crate::classroom::markbook::sheet::slip_words;
use crate::progress::{Progress, suspend};

fn quizzes() -> impl Iterator<Item = (&'static str, Assignment)> {
    lessons::all().into_iter().filter(|exercise| exercise.can_be_generated()).map(|exercise| {
        let steps = vec![Step { count: Some(4), ..Step::new(exercise.id()) }];
        (exercise.id(), Assignment { mode: Mode::Quiz, steps, ..Assignment::default() })
    })
}

#[test]
fn a_generated_problem_is_fully_worded_and_a_quiz_offers_no_help() {
    for (id, quiz) in quizzes() {
        for problem in quiz.problems(quiz.seed_for("Ada")) {
            let tab =
                |setting| Tab::assigned(id, Assigned { setting, source: problem.source.clone(), params: Vec::new() });
            let (mut homework, quiz) = (tab(Setting::Homework), tab(Setting::Quiz));
            assert_eq!(quiz.states().len(), problem.parts().len(), "{id}");
            assert!(!["Hint", "Show the answer", "Show the working"].iter().any(|name| quiz.offers(name)), "{id}");
            problem.parts().iter().for_each(|_| _ = homework.show());
            let words = without_tags(&homework.html);
            assert!(!words.contains('{') && !words.contains(&format!("{id}.")), "{id}: {words}");
            let work = homework.session.progress.work_on(&problem, problem.parts().len() as u8);
            assert!(work[0].hints > 0 || work.iter().any(|part| part.was_shown), "{id}");
            let suspended = suspend::unpack(&suspend::pack(&homework.session.progress)).unwrap();
            assert_eq!(suspended.work_on(&problem, work.len() as u8), work, "{id}");
        }
    }
}

#[test]
fn a_quiz_asks_a_question_with_one_form_and_offers_no_check_or_help() {
    for exercise in lessons::all().into_iter().filter(|exercise| !exercise.can_be_generated()) {
        let (id, source) = (exercise.id(), Default::default());
        let quiz = Tab::assigned(id, Assigned { setting: Setting::Quiz, source, params: Vec::new() });
        assert_eq!(quiz.states().len(), lessons::pose(id, &Default::default()).len(), "{id}");
        assert!(!["Check", "Hint", "Show the answer", "Show the working"].iter().any(|name| quiz.offers(name)), "{id}");
    }
}

#[test]
fn a_hand_in_opens_with_the_answers_that_it_holds() {
    for (id, quiz) in quizzes() {
        let hand_in = sample_hand_in(&quiz, "Ada".into());
        let progress = Progress::of_hand_in(&hand_in);
        for (problem, work) in hand_in.problems().iter().zip(&hand_in.work) {
            assert_eq!(&progress.work_on(problem, work.len() as u8), work, "{id}");
        }
    }
}

#[test]
fn a_slip_has_its_activitys_words_or_its_lessons_or_else_the_questions_title() {
    specs();
    let words = |slip| slip_words("moves-pairs", "Pairs", slip).map(|words| words.plain());
    assert!(words("added").unwrap().starts_with("added the two numbers of squares"));
    assert_eq!(words("left-out-pawns").unwrap(), "left out the pawns");
    assert_eq!((words("new").unwrap().as_str(), words(OTHER_SLIP)), ("made a common mistake in “Pairs”", None));
}
