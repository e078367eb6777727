//! The question that docs/activities.md adds, with the words that it gives.

use one_coin_core::coins::{Problem, Size, Task};
use one_coin_core::exercise::{Exercise, Part};
use one_coin_core::grammar::Unit;
use one_coin_labels::{Labels, sources};

use super::tab::Tab;
use crate::link::Preset;
use crate::progress::Progress;

pub const EXERCISE: Exercise<Problem> = Exercise::fixed("coins-halves", 2, |_| {
    let xor = Problem::on_empty(Size::CHESSBOARD, Task::Xor(vec![32, 36]));
    let half = Part::count(2, "half", 32, &[Unit::Squares], &[(64, "whole-board")]);
    vec![Part::new(1, "xor", xor), half.fact("squares", &64)]
});

/// The first fenced block in this language, without its list item's indent.
fn block(language: &str) -> String {
    let after_fence = include_str!("../../docs/activities.md").split_once(&format!("```{language}\n")).unwrap().1;
    let lines = after_fence.lines().map(|line| line.get(3..).unwrap_or_default());
    lines.take_while(|&line| line != "```").flat_map(|line| [line, "\n"]).collect()
}

#[test]
fn the_example_is_asked_with_its_rule_and_its_words_alone() {
    assert!(block("rust").contains(EXERCISE.id) && include_str!("example.rs").contains(&block("rust")));
    assert!(block("markdown").contains(&format!("<activity id=\"{}\"", EXERCISE.id)));
    let folder = std::env::temp_dir().join(format!("one-coin-example-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("example.toml"), block("toml")).unwrap();
    let labels = [concat!(env!("CARGO_MANIFEST_DIR"), "/content/en/labels").as_ref(), &*folder].map(sources);
    std::fs::remove_dir_all(folder).unwrap();
    crate::text::install(Labels::of(labels.iter().flatten().flatten()).unwrap().table());

    let mut tab = Tab::of(crate::coins::with_figure(&EXERCISE), Preset::default(), &Progress::default());
    assert!(tab.html.contains("How many of the 64 squares") && tab.html.contains("data-square=\"63\""));
    assert!(tab.answer(1, "64").said.contains("That is the whole board."));
    assert_eq!(tab.answer(0, "100").answer(1, "32 squares").score().earned, 2);
}
