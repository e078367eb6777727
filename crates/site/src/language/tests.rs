use std::path::{Path, PathBuf};

use super::{Language, Message, check, joined, prose, translations};

pub(super) fn content() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content")
}

pub(super) fn english() -> Language {
    Language::written_in(&content().join("en")).unwrap()
}

#[test]
fn spanish_and_german_have_no_gap_and_no_changed_placeholder_or_number() {
    for tag in ["es", "de"] {
        assert!(translations(&content()).unwrap().contains(&content().join(tag)));
        let language = english().translated(&content().join(tag)).unwrap();
        assert!(language.stale.is_empty(), "run ./dev translate {tag}, and translate these: {:#?}", language.stale);
        assert_eq!(language.label("page.language"), tag);
    }
}

#[test]
fn a_translation_that_changes_nothing_gives_the_english() {
    let same = english().rewritten(&mut |message| Some(message.english.clone()));
    assert_eq!(same.stale, [""; 0]);
    assert!(same.pages == english().pages);
}

#[test]
fn a_message_is_a_paragraph_with_no_id_address_or_formula() {
    let page = "### Two {#a-two .further}\n\n- See $2^{1}$ [here](#a-b), <span class=\"x\">now</span>.\n\n| Bits | 70 |\n\
        <activity id=\"a\" title=\"Go on\">\n<svg><text x=\"1\">odd</text></svg>\n";
    let mut messages = Vec::new();
    let stale = prose::rewrite("a", page, &mut |message| {
        messages.push(message.english.clone());
        None
    });
    assert_eq!(messages, ["Two", "See {1} [here]({2}), <span3>now</span>.", "Bits", "Go on", "odd"]);
    assert!(stale.starts_with("### <span lang=\"en\">Two</span> {#a-two") && stale.contains("<tspan lang=\"en\">odd"));
    let turned = prose::rewrite("a", page, &mut |_| Some("[Aquí]({2}) {1}".into()));
    assert!(turned.contains("- [Aquí](#a-b) $2^{1}$\n"));
}

#[test]
fn a_changed_placeholder_number_or_link_is_a_fault() {
    let english = "{count} {count|1=move|moves} of 4,096, or 2.48 [here](#a)".into();
    let message = Message { context: "a.b".into(), english, note: String::new() };
    let sound = "{count} {count|one=Zug|Züge} von 4.096, oder 2,48 [hier](#a)";
    assert_eq!(check::fault(&message, sound), None);
    for (right, wrong) in [("{count}", "{Zahl}"), ("4.096", "4.069"), ("#a", "#b"), ("oder", "**oder")] {
        assert!(check::fault(&message, &sound.replace(right, wrong)).is_some(), "{wrong}");
    }
}

#[test]
fn english_words_join_a_list_unless_they_are_struck_out() {
    assert_eq!(joined("once=11, -two, seis=6", "one=1, two=2"), "once=11, seis=6, one=1");
}

#[test]
fn a_translation_is_machine_made_until_a_file_says_otherwise() {
    let folder = std::env::temp_dir().join(format!("one-coin-reviewed-{}", std::process::id()));
    english().update_messages(&folder).unwrap();
    assert!(english().translated(&folder).unwrap().unreviewed.is_some());
    std::fs::write(folder.join("reviewed.md"), "").unwrap();
    assert_eq!(english().translated(&folder).unwrap().unreviewed, None);
    std::fs::remove_dir_all(folder).unwrap();
}
