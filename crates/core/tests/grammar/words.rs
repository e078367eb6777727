//! The word on the lost disk.

use one_coin_core::grammar::Unclear::*;
use one_coin_core::grammar::word;

use crate::{check, english, unknown};

#[test]
fn a_word_may_be_spelt_out_or_stand_in_a_sentence() {
    let is = |word: &str| Ok(String::from(word));
    check(
        |text| word(text, 3, english()),
        &[
            (
                is("OWL"),
                "owl ¦ OWL! ¦ “Owl” ¦ O W L ¦ o-w-l ¦ O, W, L ¦ I think O W L ¦ ＯＷＬ ¦ the word is owl ¦ I think it’s an owl ¦ disk 2: owl",
            ),
            (is("CAT"), "a cat ¦ C A T ¦ the word is c a t"),
            (is("NOT"), "not"),
            (is("THE"), "the"),
            (Err(Length(4)), "owls"),
            (Err(Length(2)), "ow ¦ o w"),
            (Err(Negated), "idk ¦ no ¦ not owl ¦ no idea"),
            (Err(TwoMeanings), "owl or cat ¦ owl cat"),
            (Err(Malformed), "the word ¦ 123 ¦ owl 2"),
            (unknown("backwards"), "owl backwards"),
            (unknown("сова"), "сова"),
        ],
    );
}
