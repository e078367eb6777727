//! A part's own labels are found by key at run time, so the compiler can't check them.

use std::collections::BTreeSet;
use std::path::Path;

use one_coin_core::exercise::{Answer, Ask, Source, Supply, Task};
use one_coin_core::lessons;
use one_coin_labels::{Labels, placeholders};

use super::tab::{Tab, specs};
use crate::link::Preset;
use crate::progress::Progress;

#[test]
fn every_part_has_the_labels_that_it_needs_and_no_others() {
    let labels = Labels::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("content/en/labels")).unwrap().0;
    let mut known = BTreeSet::new();
    for exercise in lessons::all() {
        let id = exercise.id();
        let mut needed = Vec::new();
        if let Supply::Practice { topics, .. } = exercise.supply() {
            needed.extend(topics.iter().map(|topic| format!("{id}.topic.{topic}")));
        }
        let twins = (1..20).filter(|_| matches!(exercise.supply(), Supply::Fixed));
        for part in twins.chain([0]).flat_map(|seed| exercise.pose(&Source { seed, ..Source::default() })) {
            let key = |name: &str| format!("{id}.{}.{name}", part.key);
            let slips = (0..200).filter_map(|number| part.ask.slip(&Answer::Number(number)));
            known.extend(slips.map(|slip| key(&format!("slip.{slip}"))));
            known.extend(["prompt", "hint", "hint-2", "hint-3", "solution", "conclusion", "slip.other"].map(key));
            let own: Vec<String> = match &part.ask {
                Ask::Count(count) => {
                    count.slips.iter().map(|slip| slip.1).chain(["other"]).map(|slip| format!("slip.{slip}")).collect()
                }
                Ask::Choice(choice) => {
                    let wrong = choice.options.iter().filter(|&&option| option != choice.right);
                    wrong
                        .map(|option| format!("slip.{option}"))
                        .chain(choice.options.iter().map(|option| format!("option.{option}")))
                        .collect()
                }
                Ask::Own(_) => Vec::new(),
            };
            needed.extend(["prompt", "hint", "solution"].map(key).into_iter().filter(|_| !own.is_empty()));
            needed.extend(own.iter().map(|name| key(name)));
            for (label, text) in labels.iter().filter(|(label, _)| label.starts_with(&key(""))) {
                let unknown = Vec::from_iter(
                    placeholders(text).into_iter().filter(|&name| part.facts.iter().all(|fact| fact.0 != name)),
                );
                assert!(unknown.is_empty(), "{label} quotes {unknown:?}, which its part doesn't give");
            }
        }
        needed.iter().for_each(|key| assert!(labels.contains_key(key), "the label {key} is missing"));
        known.extend(needed);
    }
    let is_stray = |key: &&String| {
        key.split('.').next().unwrap().contains('-') && !key.starts_with("coin-board") && !known.contains(*key)
    };
    assert_eq!(Vec::from_iter(labels.keys().filter(is_stray)), [""; 0]);
}

#[test]
fn every_field_says_how_it_reads_and_takes_its_own_answer() {
    for spec in specs().into_iter().filter(|spec| spec.resumes_presets) {
        let mut tab = Tab::of(spec.clone(), Preset::default(), &Progress::default());
        let parts: Vec<String> = tab.html.split("data-state=").skip(1).map(String::from).collect();
        let typed =
            parts.iter().zip(tab.solutions()).enumerate().filter(|(_, (part, _))| !part.contains("\"choices\""));
        for (field, (part, (_, right))) in typed.enumerate() {
            tab.type_in(field, &right);
            let reading =
                tab.html.split("data-state=").nth(part + 1).unwrap().split_once("class=\"reading\">").unwrap().1;
            assert!(
                reading.starts_with("Read as") || reading.contains(" buzzes: "),
                "{} doesn't read {right}",
                spec.id
            );
            assert_eq!(tab.press_nth("Check", part).states()[part], "correct", "{} refuses {right}", spec.id);
        }
    }
}
