//! Ways in which a record could lie, or a mark be won or lost unfairly.

use one_coin_core::coins::{Colouring, Rule};

use super::tab::{Tab, specs};
use crate::activity::Setup;
use crate::link::Preset;
use crate::progress::Progress;

fn counts(tab: &Tab) -> [u16; 4] {
    let tally = tab.record().counts();
    [tally.misses, tally.hints, tally.shown, tally.resets]
}

fn solve(tab: &mut Tab, problems: usize) {
    for _ in 0..problems {
        let right = tab.solutions()[0].clone();
        tab.answer(0, &right).press("Next problem");
    }
}

#[test]
fn unreadable_text_and_a_second_check_cost_nothing() {
    let mut tab = Tab::new("coins-quiz-fifty");
    assert_eq!(tab.answer(0, "banana").states()[0], "unreadable");
    let said = tab.answer(0, "7").said.clone();
    assert_eq!(tab.press("Check").said, said);
    assert_eq!((counts(&tab), tab.record().counts().slips), ([1, 0, 0, 0], vec![("named-target".into(), 1)]));
    assert_eq!(tab.answers.len(), 1);
}

#[test]
fn a_point_is_neither_lost_later_nor_won_after_the_answer_is_shown() {
    let mut tab = Tab::new("coins-quiz-fifty");
    tab.answer(0, "53").answer(0, "7").show().answer(1, "53");
    assert_eq!((tab.score().earned, tab.score().finished, counts(&tab)), (1, 2, [0, 2, 1, 0]));
}

#[test]
fn a_solved_part_stays_solved_after_a_wrong_try() {
    for (id, wrong) in
        [("coins-quiz-fifty", "7"), ("parity-quiz-flip", "row 1, column 1"), ("moves-quiz-counting", "1")]
    {
        let mut tab = Tab::new(id);
        let right = tab.solutions()[0].clone();
        assert!(tab.answer(0, &right).answer(0, wrong).said.contains("would be wrong"), "{id}");
        for tab in [&tab, &tab.reloaded()] {
            assert_eq!((&tab.fields()[0], tab.states()[0].as_str()), (&right, "correct"), "{id}");
        }
    }
}

#[test]
fn a_reset_clears_the_points_and_keeps_the_story() {
    let mut tab = Tab::new("coins-quiz-fifty");
    tab.answer(0, "53").show().reset();
    assert_eq!((tab.states(), tab.score().earned), (vec!["open".into(); 2], 0));
    tab.answer(0, "53");
    assert_eq!((tab.score().earned, counts(&tab)), (1, [0, 2, 1, 1]));
}

#[test]
fn an_answer_that_was_shown_earns_nothing_after_a_reset() {
    for spec in specs().into_iter().filter(|spec| spec.resumes_presets && spec.points > 0) {
        let (id, mut tab) = (spec.id, Tab::new(spec.id));
        let Some(right) = tab.solutions().first().cloned().filter(|_| !tab.fields().is_empty()) else { continue };
        // A worksheet shows nothing until each of its first three parts has been tried.
        if tab.html.contains("the key</button>") {
            (0..3).for_each(|part| _ = tab.answer(part, if part == 2 { "inconsistent" } else { "9" }));
        }
        tab.show().reset();
        let mut tab = tab.reloaded();
        assert_eq!(tab.states()[0], "open", "{id}");
        assert!(tab.answer(0, &right).said.contains("because the answer was shown"), "{id}: {}", tab.said);
        assert_eq!((tab.score().earned, tab.record().counts().shown), (0, 1), "{id}");
    }
    let mut practice = Tab::new("coins-practice");
    practice.show().reset();
    solve(&mut practice, 2);
    assert_eq!(practice.score().earned, 1);

    let mut plan = Tab::new("coins-two");
    plan.press("try every plan").reset();
    assert!(plan.html.contains("no point to win"));
}

#[test]
fn one_question_under_two_seeds_is_one_question() {
    let mut solved = Tab::new("moves-practice&seed=1");
    let mut shown = solved.reloaded();
    solve(&mut solved, 1);
    shown.show();
    for (first, earned) in [(solved, 1), (shown, 0)] {
        let mut again = Tab::open("moves-practice&seed=3", &first.session.progress);
        assert_eq!(again.solutions(), Tab::new("moves-practice&seed=1").solutions());
        solve(&mut again, 1);
        assert_eq!(again.score().earned, earned);
    }
}

#[test]
fn a_role_earns_a_point_for_any_three_sizes_and_none_for_a_linked_board() {
    for links in [
        ["coins-first&squares=4", "coins-first&squares=8", "coins-first&squares=64", "coins-first&squares=16"],
        ["coins-second&squares=16", "coins-second&squares=32", "coins-second&squares=8", "coins-second&squares=4"],
    ] {
        let mut progress = Progress::default();
        for (link, earned) in links.into_iter().zip([1, 2, 3, 3]) {
            let mut tab = Tab::open(link, &progress);
            for _ in 0..2 {
                let right = tab.solutions()[0].clone();
                assert_eq!(tab.answer(0, &right).press("New round").score().earned, earned, "{link}");
            }
            progress = tab.session.progress;
        }
    }
    for link in ["coins-first&squares=4&heads=&target=1", "coins-first&squares=4&target=1", "coins-second&heads=1"] {
        let mut tab = Tab::new(link);
        let right = tab.solutions()[0].clone();
        assert_eq!((tab.answer(0, &right).score().earned, tab.states()), (0, vec!["correct".into()]), "{link}");
    }
}

#[test]
fn a_count_of_the_wrong_thing_is_not_read() {
    let mut tab = Tab::new("moves-doubling-quiz");
    assert!(tab.answer(1, "5 patterns").said.contains("a number of “patterns”"));
    assert_eq!(tab.answer(0, "16 buzzes").states()[..2], ["unreadable"; 2]);
    assert_eq!(tab.answer(0, "16 patterns").answer(1, "5 buzzes").states()[..2], ["correct"; 2]);
    assert_eq!(counts(&tab), [0; 4]);
}

#[test]
fn a_preset_tab_cannot_bring_back_a_point() {
    let mut linked = Tab::new("coins-first&squares=8");
    let right = linked.solutions()[0].clone();
    assert_eq!(linked.answer(0, &right).score().earned, 1);
    let mut lesson = Tab::open("coins-first", &linked.session.progress);
    lesson.reset();
    linked.hear(&lesson);
    lesson.hear(linked.type_in(0, "1"));
    assert_eq!((lesson.score().earned, linked.states()), (0, vec!["open".into()]));
}

#[test]
fn a_preset_opens_as_it_says_with_its_own_answers() {
    for address in ["parity-round&sheet=1330-0000-78", "parity-round&data=101,0x1,110&rows=000&cols=000"] {
        let mut tab = Tab::new(address);
        tab.type_in(1, "1").press("Check").type_in(2, "4");
        assert_eq!(tab.reloaded().html, tab.html);
        assert!(Tab::open("parity-round", &tab.session.progress).states().is_empty());
    }
    let mut role = Tab::new("coins-first&squares=4&heads=1&target=3");
    role.answer(0, "3").press("New round");
    assert_eq!((role.reloaded().states(), role.reloaded().solutions()), (vec!["wrong".into()], vec!["2".into()]));

    let mut sandbox = Tab::new("coins-sandbox&heads=3");
    let as_linked = sandbox.html.clone();
    assert_eq!(sandbox.tap(5).reloaded().html, as_linked);
}

#[test]
fn another_seed_has_its_own_level_and_its_problems_count() {
    let mut own = Tab::new("coins-practice");
    solve(&mut own, 2);
    let mut seeded = Tab::open("coins-practice&seed=7", &own.session.progress);
    assert!(seeded.html.contains("Level 1 of"));
    solve(&mut seeded, 1);
    assert!(Tab::open("coins-practice", &seeded.session.progress).html.contains("Level 2 of 6 · 3 solved"));
}

#[test]
fn two_devices_add_up_and_a_problem_counts_once() {
    let on_device = |device, address, problems| {
        let mut progress = Progress::default();
        progress.device = device;
        let mut tab = Tab::open(address, &progress);
        solve(tab.press("Hint"), problems);
        tab.session.progress
    };
    let mut here = on_device(1, "coins-practice", 2);
    for there in [on_device(2, "coins-practice&seed=7", 2), on_device(3, "coins-practice", 1)] {
        here.absorb(&there);
        let once = here.clone();
        here.absorb(&there);
        assert_eq!(here, once);
    }
    let tab = Tab::open("coins-practice", &here);
    assert_eq!((tab.record().solved(), tab.score().earned, counts(&tab)), (4, 4, [0, 3, 0, 0]));
}

#[test]
fn another_tab_leaves_typing_alone_and_shows_its_marks() {
    let mut here = Tab::new("coins-quiz-fifty");
    here.answer(0, "7");
    let mut there = Tab::open("coins-quiz-fifty", &here.session.progress);
    here.type_in(0, "5");
    here.hear(there.answer(0, "50").answer(1, "53"));
    assert_eq!((here.fields(), here.states()), (vec!["5".into(), "53".into()], vec!["open".into(), "correct".into()]));
    assert_eq!(counts(&here), [2, 0, 0, 0]);
}

#[test]
fn a_plan_wins_its_point_only_if_the_learner_finds_it() {
    for (id, rule) in [("coins-cube", Rule::MustFlip), ("coins-cube-skip", Rule::MaySkip)] {
        let best = Colouring::<3>::census(rule).best;
        let paint = |tab: &mut Tab| {
            let mut said = String::new();
            for board in 0..8 {
                (0..=best.colour(board).unwrap()).for_each(|_| said += &tab.press_nth(": ", board.into()).said);
            }
            said
        };
        let mut honest = Tab::new(id);
        assert_eq!(paint(&mut honest).matches("Point won").count(), 1);
        assert!(honest.press("try every plan").reloaded().html.contains("Point won"));
        assert_eq!((honest.score().earned, counts(&honest)), (1, [0; 4]));

        let mut helped = Tab::new(id);
        paint(helped.press("try every plan").press("Clear"));
        assert_eq!((helped.score().earned, helped.score().finished, counts(&helped)), (0, 1, [0, 0, 1, 0]));
    }
}

#[test]
fn the_best_tree_once_shown_wins_no_point() {
    let mut tab = Tab::new("moves-huffman");
    for _ in 0..5 {
        tab.press("e4").press_nth("games", 1);
    }
    tab.press("Show the best tree");
    assert_eq!((tab.score().earned, tab.score().finished, counts(&tab)), (0, 1, [1, 0, 1, 0]));
}

#[test]
fn a_tap_leaves_a_finished_answer_alone() {
    let mut steer = Tab::new("coins-steer");
    assert_eq!(steer.answer(0, "32").tap(10).fields(), ["32", "10"]);
    assert_eq!(steer.press_nth("Check", 1).tap(5).fields(), ["32", "10"]);
    assert_eq!(steer.states(), ["correct", "correct"]);
    for id in ["coins-first", "parity-quiz-flip", "parity-checks", "moves-send"] {
        let mut tab = Tab::new(id);
        let right = tab.solutions()[0].clone();
        tab.answer(0, &right);
        if id == "moves-send" {
            tab.press("Short")
        } else {
            tab.tap(if id == "parity-checks" { 12 } else { 1 })
        };
        assert_eq!((&tab.fields()[0], tab.states()[0].as_str()), (&right, "correct"), "{id}");
    }
}

#[test]
fn wrong_guesses_are_still_paid_for_after_a_reload() {
    let (a7, b7) = (8, 9);
    let mut tab = Tab::new("moves-surprise");
    let mut straight = Tab::new("moves-surprise");
    tab.tap(a7).tap(a7 + 8).tap(b7).tap(b7 + 8);
    straight.tap(a7).tap(a7 + 8).tap(b7).tap(b7 + 8).tap(a7).tap(a7 + 16);
    let mut tab = tab.reloaded();
    assert_eq!(tab.tap(a7).tap(a7 + 16).html, straight.html);
    assert_eq!(counts(&tab), [3, 0, 0, 0]);
}

#[test]
fn every_released_state_opens() {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
    let mut opened = 0;
    for learner in ["steady", "struggling"] {
        let text = std::fs::read_to_string(format!("{fixtures}/release-1/{learner}.progress.json")).unwrap();
        let progress = crate::progress::file::read(&text).unwrap();
        for spec in specs() {
            let slots = [Preset::default(), Preset::seeded(1)].map(|link| crate::progress::slot_of(&link));
            let states = slots.iter().filter_map(|&slot| progress.record(spec.id)?.figures.get(slot));
            for state in states {
                let running = (spec.start)(&mut Setup::new(Preset::default(), 0), Some(state), yew::Callback::noop());
                let saved = running.saved();
                // A chess position comes first, after its length, and is packed more tightly when it is saved again.
                let has_position = matches!(spec.id, "moves-build" | "moves-encoder");
                let rest = |bytes: &[u8]| bytes[if has_position { 1 + usize::from(bytes[0]) } else { 0 }..].to_vec();
                if spec.id == "moves-build" && learner == "steady" {
                    assert_eq!(saved[..15], [14, 0, 8, 66, 16, 132, 32, 3, 131, 75, 26, 129, 136, 136, 136]);
                }
                assert!(
                    rest(&saved).iter().zip(&rest(state)).all(|(new, old)| new == old),
                    "{}: {state:?} became {saved:?}",
                    spec.id
                );
                opened += 1;
            }
        }
    }
    assert!(opened > 40, "{opened}");
}
