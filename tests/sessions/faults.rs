//! Ways in which a record could lie, or a mark be won or lost unfairly.

use one_coin_core::coins::{Colouring, Rule};

use super::tab::Tab;
use crate::progress::Progress;

fn counts(tab: &Tab) -> [u16; 4] {
    let tally = tab.record().tally();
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
    assert_eq!((counts(&tab), tab.record().tally().slips), ([1, 0, 0, 0], vec![("named-target".into(), 1)]));
    assert_eq!(tab.answers.len(), 1);
}

#[test]
fn a_point_is_neither_lost_later_nor_won_after_the_answer_is_shown() {
    let mut tab = Tab::new("coins-quiz-fifty");
    tab.answer(0, "53").answer(0, "7").show().answer(1, "53");
    assert_eq!((tab.score().earned, tab.score().finished, counts(&tab)), (1, 2, [0, 2, 1, 0]));
}

#[test]
fn a_reset_clears_the_points_and_keeps_the_story() {
    let mut tab = Tab::new("parity-barcode");
    tab.show().reset();
    assert_eq!((tab.states(), tab.score().finished), (vec!["open".into()], 0));
    tab.answer(0, "7");
    assert_eq!((tab.score().earned, counts(&tab)), (1, [0, 2, 1, 1]));
}

#[test]
fn a_preset_tab_cannot_bring_back_a_point() {
    let mut linked = Tab::new("coins-first&squares=4&heads=1&target=3");
    assert_eq!(linked.answer(0, "2").score().earned, 1);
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
