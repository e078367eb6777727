//! Assignments in the lessons' activities, and the class view's files.

use std::rc::Rc;

use one_coin_core::classroom::{Assignment, HandIn, Mode, Outcome, PartWork, Step, find_codes, sample_hand_in};
use one_coin_core::exercise::{Answer, OTHER_SLIP};
use one_coin_core::lessons;

use super::tab::{Tab, specs, without_tags};
use crate::activity::{Assigned, Setting};
use crate::classroom::class_view::class_file::{self, Class};
use crate::classroom::class_view::csv;
use crate::classroom::class_view::intake::{Intake, MAX_BYTES, MAX_HAND_INS};
use crate::classroom::class_view::markbook::{Markbook, Marked, slip_words};
use crate::outline::Outline;
use crate::progress::{Progress, Unusable, suspend};

fn quizzes() -> impl Iterator<Item = (&'static str, Assignment)> {
    lessons::all().into_iter().filter(|exercise| exercise.can_be_generated()).map(|exercise| {
        let steps = vec![Step { count: Some(4), ..Step::new(exercise.id()) }];
        (exercise.id(), Assignment { mode: Mode::Quiz, steps, ..Assignment::default() })
    })
}

fn fifty(mode: Mode, name: &str, number: u8, answer: u32) -> HandIn {
    let assignment = Assignment { mode, steps: vec![Step::new("coins-quiz-fifty")], ..Assignment::default() };
    HandIn { assignment, name: name.into(), number, work: vec![vec![PartWork::of(&[Answer::Number(answer)])]] }
}

fn markbook(hand_ins: &[HandIn]) -> Markbook {
    crate::text::install_english();
    let marked = hand_ins.iter().map(|hand_in| Rc::new(Marked::new(hand_in.code(), hand_in.clone())));
    Markbook::new(hand_ins[0].assignment.clone(), marked.collect(), &Outline::default())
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
    let words =
        |slip| slip_words(&("moves".into(), "moves-pairs".into(), "Pairs".into()), slip).map(|words| words.plain());
    assert!(words("added").unwrap().starts_with("added the two numbers of squares"));
    assert_eq!(words("left-out-pawns").unwrap(), "left out the pawns");
    assert_eq!((words("new").unwrap().as_str(), words(OTHER_SLIP)), ("made a common mistake in “Pairs”", None));
}

#[test]
fn homework_counts_the_last_hand_in_and_a_quiz_the_first() {
    for (mode, counted) in [(Mode::Homework, 2), (Mode::Quiz, 1)] {
        let book = markbook(&[fifty(mode, "zoe", 2, 53), fifty(mode, "Al", 1, 7), fifty(mode, "Zoë", 1, 7)]);
        let rows = Vec::from_iter(book.rows.iter().map(|row| (row.is_counted, row.ordinal)));
        assert_eq!(rows, [(true, 1), (true, counted), (false, 3 - counted)]);
        assert_eq!(book.missing("ZOE\r\n\r\nal\nLee, Kim\nKim Lee\n"), ["Lee, Kim"]);
    }
}

#[test]
fn a_name_stays_text_in_the_spreadsheet() {
    let names = ["=1+1", "+44", "-x", "@home", "Lee, \"Kim\"", "Zoë"];
    let book = markbook(&names.map(|name| fifty(Mode::Homework, name, 1, 53)));
    assert!(book.rows.iter().all(|row| row.marked.parts[0].outcome == Outcome::RightFirst));
    let text = csv::write(&book, &["=A1".into()]);
    assert!(text.starts_with("\u{feff}Name,Points,Out of,"));
    let cells = Vec::from_iter(text.lines().skip(1).map(|line| line.split(",1,").next().unwrap()));
    assert_eq!(cells[..6], ["'+44", "'-x", "'=1+1", "'@home", "\"Lee, \"\"Kim\"\"\"", "Zoë"]);
    assert!(cells[6].starts_with("'=A1,,,,0"));
}

#[test]
fn intake_counts_a_code_once_and_refuses_past_its_limits() {
    specs();
    let code = |pupil: usize| fifty(Mode::Homework, &pupil.to_string(), 1, 7).code();
    let (mut class, mut intake) = (Class::default(), Intake::default());
    intake.take_text(&mut class, &format!("{}\n{}\n{}", code(1), &code(2)[..30], code(1).to_lowercase()), None);
    assert_eq!((intake.added, intake.repeated), (1, 1));
    assert_eq!(intake.faults[0].plain(), "Code 2, on line 2 of the pasted text, is cut short. Ask for it again.");
    for (text, cause) in
        [(String::from_iter((0..=MAX_HAND_INS).map(code)), "1000"), ("x".repeat(MAX_BYTES + 1), "8 MB")]
    {
        intake.take_text(&mut class, &text, None);
        assert!(intake.faults.last().unwrap().plain().contains(cause) && class.codes.len() == 1);
    }
}

#[test]
fn a_saved_class_keeps_its_list_and_a_damaged_one_is_refused_whole() {
    specs();
    let text = include_str!("../fixtures/classes-v1.json");
    let before = vec![Class { id: 7, name: "9B".into(), roster: "Kim\nAl".into(), codes: Vec::new() }];
    let open = |text: &str| {
        let (mut classes, mut intake) = (before.clone(), Intake::default());
        intake.take_files(&mut classes, &mut 0, vec![("9B.json".into(), Ok(text.into()))]);
        (classes, Vec::from_iter(intake.faults.iter().map(|fault| fault.plain())))
    };
    assert_eq!(open(text).0[0].roster, "Kim\nAl\nZoë O’Brien\n=1+1");
    for damaged in [&text[..text.len() - 40], &text.replace("AEBVGZ", "AEBVGA")] {
        let refusal = "“9B.json” is a damaged class file, so nothing was read from it.";
        assert_eq!(open(damaged), (before.clone(), vec![refusal.into()]));
    }
}

#[test]
fn a_version_1_class_file_opens_and_a_later_one_is_told_apart() {
    let text = include_str!("../fixtures/classes-v1.json");
    let classes = class_file::read(text).unwrap();
    assert_eq!((classes[0].name.as_str(), classes[0].roster.lines().count()), ("9B", 3));
    let names = classes[0].codes.iter().map(|code| find_codes(code).remove(0).hand_in.unwrap().name);
    assert_eq!(Vec::from_iter(names), ["Zoë O’Brien", "=1+1"]);
    assert_eq!(class_file::read(&class_file::write(&classes)), Ok(classes));
    assert_eq!(class_file::read(&text.replace("\"version\":1", "\"version\":2")), Err(Unusable::Newer));
    assert_eq!(class_file::read(&text[..text.len() / 2]), Err(Unusable::Corrupt));
}
