//! Assignments, their links and their hand-in codes.
#![cfg(feature = "moves")]

use std::collections::BTreeSet;

use one_coin_core::classroom::{
    Assignment, Damage, HandIn, LinkFault, MAX_CODE_CHARS, MAX_PROBLEMS, Mode, Outcome, PartWork, Problem, Step,
    exercise_numbered, find_codes, sample_hand_in,
};
use one_coin_core::exercise::{Answer, AnyExercise, Task};
use one_coin_core::lessons;
use one_coin_core::rng::Rng;

fn read(link: &str) -> (Assignment, Vec<LinkFault>) {
    let params_of = |id: &str| {
        let params = if id == "coins-first" { vec!["heads".into(), "target".into()] } else { Vec::new() };
        exercise_numbered(Step::new(id).id).map(|_| params)
    };
    Assignment::from_link(link, &params_of)
}

fn link(assignment: &Assignment) -> String {
    assignment.link(&|number| exercise_numbered(number).unwrap().id().into())
}

fn generated() -> impl Iterator<Item = &'static dyn AnyExercise> {
    lessons::all().into_iter().filter(|exercise| exercise.can_be_generated())
}

fn quiz_of(exercise: &dyn AnyExercise) -> Assignment {
    read(&format!("?activity={}&mode=quiz", exercise.id())).0
}

fn solutions(problems: &[Problem]) -> Vec<Answer> {
    problems.iter().flat_map(Problem::parts).map(|part| part.ask.solution()).collect()
}

fn one_code(text: &str) -> Result<HandIn, Damage> {
    let mut found = find_codes(text);
    assert_eq!(found.len(), 1, "{text}");
    found.remove(0).hand_in
}

fn homework() -> HandIn {
    let assignment = read("?activity=parity-checks,coins-first,moves-send&title=Week 3&1.count=1&2.count=2").0;
    sample_hand_in(&assignment, "Zoë O’Brien".into())
}

#[test]
fn a_link_gives_back_every_choice() {
    let typed = "?activity=coins-practice,coins-first,parity-starter&title=R%26D+%C3%A9&seed=7\
        &1.level=3&1.count=4&2.heads=1,2&2.target=3";
    let (assignment, faults) = read(typed);
    assert_eq!((assignment.title.as_str(), assignment.seed, &faults[..]), ("R&D é", 7, &[][..]));
    assert_eq!((assignment.steps[0].level, assignment.steps[0].count), (Some(2), Some(4)));
    assert_eq!(assignment.problems(1)[4].source.preset, "heads=1,2&target=3");
    for again in [link(&assignment), format!("https://school.example/a/{}#x", typed.replace('&', "&amp;"))] {
        assert_eq!(read(&again), (assignment.clone(), Vec::new()));
    }
    for exercise in generated() {
        let (topics, levels) = (exercise.supply().topics().len() as u8, exercise.supply().levels());
        let step = Step { topic: topics.checked_sub(1), level: levels.checked_sub(1), ..Step::new(exercise.id()) };
        let quiz = Assignment { mode: Mode::QuizWithoutMarks, steps: vec![step], ..Assignment::default() };
        assert_eq!(read(&link(&quiz)), (quiz, Vec::new()));
    }
}

#[test]
fn a_faulty_link_names_each_fault_and_keeps_the_rest() {
    let (assignment, faults) = read("?activity=nothing, Parity-Quiz-Flip,coins-practice&3.level=99&mode=exam");
    assert_eq!(assignment.steps, [Step::new("parity-quiz-flip"), Step::new("coins-practice")]);
    let bad = |name: &str, value: &str| LinkFault::BadValue(name.into(), value.into());
    assert_eq!(faults, [bad("mode", "exam"), LinkFault::UnknownStep("nothing".into()), bad("3.level", "99")]);
    assert_eq!(read("?activity=coins-first&v=2"), (Assignment::default(), vec![LinkFault::Newer]));
    assert_eq!(read("?activity=parity-round&mode=quiz").1, [LinkFault::NotGenerated("parity-round".into())]);

    let (assignment, faults) = read(&format!("?activity={}", "coins-first,parity-find,".repeat(10_000)));
    assert!(assignment.problems(1).len() <= MAX_PROBLEMS && matches!(faults[..], [LinkFault::TooLarge(_)]));
}

#[test]
fn a_name_gives_its_own_problems_however_it_is_typed() {
    let quiz = read("?activity=coins-first,parity-find,moves-send&mode=quiz").0;
    let seeds = ["Zoë Adams", " zoe  ADAMS ", "Zoe\u{308} Adams"].map(|name| quiz.seed_for(name));
    assert_eq!(seeds, [seeds[0]; 3]);
    assert_ne!(solutions(&quiz.problems(seeds[0])), solutions(&quiz.problems(quiz.seed_for("Zoe Adamson"))));
}

#[test]
fn a_quiz_gives_everyone_as_many_points_and_few_the_same_answers() {
    for exercise in generated() {
        let quiz = quiz_of(exercise);
        let class = Vec::from_iter((0..28).map(|pupil| quiz.problems(quiz.seed_for(&format!("Pupil {pupil}")))));
        let shape = |problems: &Vec<Problem>| {
            Vec::from_iter(problems.iter().map(|one| (one.source.topic, one.source.level, one.parts().len())))
        };
        assert_eq!(BTreeSet::from_iter(class.iter().map(shape)).len(), 1, "{}", exercise.id());
        assert!(shape(&class[0]).iter().all(|screen| screen.2 > 0), "{}", exercise.id());
        let keys = BTreeSet::from_iter(class.iter().map(|problems| format!("{:?}", solutions(problems))));
        assert!(keys.len() >= 3, "{} has only the keys {keys:?}", exercise.id());
    }
}

#[test]
fn every_topic_and_level_gives_everyone_as_many_points() {
    for exercise in generated() {
        let choices = |count: u8| (0..count).map(Some).chain([None]);
        for topic in choices(exercise.supply().topics().len() as u8) {
            for level in choices(exercise.supply().levels()) {
                let steps = vec![Step { topic, level, count: Some(2), ..Step::new(exercise.id()) }];
                let assignment = Assignment { steps, ..Assignment::default() };
                let points = BTreeSet::from_iter((1..8).map(|seed| solutions(&assignment.problems(seed)).len()));
                assert!(points.len() == 1 && !points.contains(&0), "{} {topic:?} {level:?}", exercise.id());
            }
        }
    }
}

#[test]
fn each_check_yourself_question_has_a_generator() {
    let fixed = lessons::all().into_iter().filter(|exercise| !exercise.can_be_generated());
    assert_eq!(Vec::from_iter(fixed.map(AnyExercise::id).filter(|id| id.contains("quiz"))), [""; 0]);
}

#[test]
fn marks_come_from_the_answers_alone() {
    let assignment = read("?activity=coins-quiz-fifty&title=Homework").0;
    let [right, wrong] = [53, 7].map(Answer::Number);
    for (work, outcome, slips) in [
        (PartWork::of(std::slice::from_ref(&right)), Outcome::RightFirst, &[][..]),
        (PartWork::of(&[wrong.clone(), right.clone()]), Outcome::RightLater, &["named-target"]),
        (PartWork::of(&[right.clone(), wrong]), Outcome::Wrong, &["named-target"]),
        (PartWork { was_shown: true, ..PartWork::of(&[right]) }, Outcome::Shown, &[]),
        (PartWork { tries: 9, hints: 2, ..PartWork::default() }, Outcome::NotTried, &[]),
    ] {
        let hand_in = HandIn { assignment: assignment.clone(), name: "A".into(), number: 1, work: vec![vec![work]] };
        assert_eq!(one_code(&hand_in.code()).as_ref(), Ok(&hand_in));
        assert_eq!((hand_in.mark()[0].outcome, &hand_in.mark()[0].slips[..]), (outcome, slips));
    }
}

/// Each part has a wrong first answer as long as its right last one.
fn laboured(assignment: Assignment, name: &str) -> HandIn {
    let work_on = |(one, other): (&Problem, &Problem)| {
        let pairs = one.parts().into_iter().zip(other.parts());
        let work = pairs.map(|(one, other)| PartWork::of(&[other.ask.solution(), one.ask.solution()]));
        work.map(|work| PartWork { tries: 5, hints: 3, ..work }).collect()
    };
    let (own, others) = (assignment.problems(assignment.seed_for(name)), assignment.problems(1));
    HandIn { work: own.iter().zip(&others).map(work_on).collect(), assignment, name: name.into(), number: 1 }
}

#[test]
fn ten_parts_take_at_most_400_characters() {
    let (exercises, rng) = (Vec::from_iter(generated()), &mut Rng::new(1, 0));
    for round in 0..200 {
        let mut assignment = Assignment { title: "Year 9 homework for week 12".into(), ..Assignment::default() };
        for _ in 0..14 {
            let exercise = exercises.get(round).or(rng.pick(&exercises)).unwrap();
            let topic = (exercise.supply().topics().len() as u8).checked_sub(1 + rng.below(4) as u8);
            let level = exercise.supply().levels().checked_sub(1);
            assignment.steps.push(Step { topic, level, count: Some(1), ..Step::new(exercise.id()) });
            if solutions(&assignment.problems(1)).len() > 10 {
                assignment.steps.pop();
            }
        }
        let hand_in = laboured(assignment, "Maximilian Müller-Okonkwo");
        assert!(hand_in.code().len() <= 400, "{} for {}", hand_in.code().len(), link(&hand_in.assignment));
        assert_eq!(one_code(&hand_in.code()), Ok(hand_in));
    }
}

#[test]
fn the_largest_assignment_fits_a_code() {
    let step = |id| Step { count: Some(20), ..Step::new(id) };
    let steps = ["parity-checks", "parity-starter", "moves-quiz-counting"].map(step).into();
    let hand_in = laboured(Assignment { title: "語".repeat(80), steps, ..Assignment::default() }, &"語".repeat(60));
    assert!(hand_in.code().len() + 2 * one_coin_core::classroom::MAX_PRESET_BYTES < MAX_CODE_CHARS);
    assert_eq!(one_code(&hand_in.code()), Ok(hand_in));
}

#[test]
fn a_code_survives_mail_forms_and_spreadsheets() {
    let (hand_in, code) = (homework(), homework().code());
    let wrapped = |joint: &str| Vec::from_iter(code.as_bytes().chunks(7).map(String::from_utf8_lossy)).join(joint);
    for text in [
        code.to_lowercase(),
        wrapped("\r\n"),
        wrapped("\n> "),
        wrapped("=\r\n"),
        wrapped("\u{ad}\u{200b} "),
        format!("2026-01-05 10:01,\"Hi,\n{code}.\nThanks\",10"),
        format!("https://school.example/#class-{}", code.replace('-', "–")),
    ] {
        assert_eq!(one_code(&text).as_ref(), Ok(&hand_in), "{text}");
    }
}

#[test]
fn any_changed_lost_or_swapped_letter_is_noticed_and_spoils_no_other_code() {
    let code = homework().code();
    for at in 6..code.len() - 3 {
        let (mut changed, mut lost, mut swapped) =
            (Vec::from(code.clone()), Vec::from(code.clone()), Vec::from(code.clone()));
        changed[at] = if changed[at] == b'A' { b'B' } else { b'A' };
        lost.remove(at);
        swapped.swap(at, at + 1);
        for damaged in [changed, lost, swapped].map(|bytes| String::from_utf8(bytes).unwrap()) {
            assert_eq!(one_code(&damaged).is_ok(), damaged == code);
        }
        let found = find_codes(&format!("{code}\n\n{}\n{code}", &code[..at]));
        let places = Vec::from_iter(found.into_iter().map(|found| (found.line, found.hand_in.err())));
        assert_eq!(places, [(1, None), (3, Some(Damage::CutShort)), (4, None)]);
    }
}

/// Each line is a link, a name, that pupil's code and its outcomes. They pin the formats and every generator.
#[test]
fn version_1_links_and_codes_keep_their_meaning() {
    let mut ids = BTreeSet::new();
    for line in include_str!("hand-ins-v1.txt").lines() {
        let [link, name, code, outcomes] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let hand_in = one_code(code).unwrap();
        assert_eq!((read(link), hand_in.name.as_str()), ((hand_in.assignment.clone(), Vec::new()), name));
        assert_eq!(String::from_iter(hand_in.mark().iter().map(|part| (b'0' + part.outcome as u8) as char)), outcomes);
        ids.extend(hand_in.assignment.steps.iter().map(|step| step.id));
    }
    assert!(generated().all(|exercise| ids.contains(&Step::new(exercise.id()).id)));
}
