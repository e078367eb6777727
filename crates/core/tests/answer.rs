//! Answers as people type and paste them.

#![allow(deprecated)]

use one_coin_core::answer::{Base, MAX_CHARS, Notation, Unreadable, Words, read_label, read_number};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const WORDS: Words =
    Words { filler: "square coin flip in no", binary: "binary", decimal: "decimal", numbers: "zero one two three" };

fn read(text: &str, width: u8) -> Result<(u32, Option<u32>), Unreadable> {
    read_label(text, width, Notation::Either, &WORDS).map(|reading| (reading.value, reading.other))
}

#[test]
fn every_spelling_of_53_reads_the_same() {
    let decimal = [
        "53",
        " 53\n",
        "053",
        "53.",
        "53.0",
        "+53",
        "#53",
        "５３",
        "٥٣",
        "\u{feff}53\u{200b}",
        "“53”",
        "(53)",
        "0x35",
        "53₁₀",
    ];
    let binary =
        ["110101", "110 101", "110\u{a0}101", "110_101", "11-01-01", "110,101", "110.101", "1 1 0 1 0 1", "0011 0101"];
    let marked = [
        "0b110101",
        "0B110_101",
        "0b 110 101",
        "b110101",
        "%110101",
        "110101b",
        "110101₂",
        "110101 (2)",
        "110101 base 2",
    ];
    let worded = ["Square 53", "flip coin #53!", "No. 53", "110101 in binary", "50 xor 7 = 53", "= 53", "53 (110 101)"];
    for text in [&decimal[..], &binary, &marked, &worded].concat() {
        assert_eq!(read(text, 6), Ok((53, None)), "{text:?}");
    }
}

#[test]
fn ones_and_zeros_follow_the_stated_rule() {
    for (text, width, expected) in [
        ("10", 4, (10, Some(2))),
        ("11", 6, (11, Some(3))),
        ("100", 8, (100, Some(4))),
        ("0b10", 4, (2, None)),
        ("010", 4, (2, None)),
        ("1010", 4, (10, None)),
        ("10", 2, (2, None)),
        ("10", 3, (2, None)),
        ("101", 6, (5, None)),
        ("1 0", 4, (2, None)),
        ("10 decimal", 4, (10, None)),
        ("0", 6, (0, None)),
        ("1", 1, (1, None)),
        ("three", 2, (3, None)),
    ] {
        assert_eq!(read(text, width), Ok(expected), "{text:?} in {width} digits");
    }
}

#[test]
fn every_label_reads_back_in_both_bases() {
    for width in 1..=8 {
        for square in 0..1u32 << width {
            let label = format!("{square:00$b}", usize::from(width));
            assert_eq!(read(&label, width), Ok((square, None)));
            assert_eq!(read(&square.to_string(), width).map(|reading| reading.0), Ok(square));
        }
    }
}

#[test]
fn unreadable_text_names_its_cause() {
    let too_long = "0".repeat(MAX_CHARS + 1);
    for (text, cause) in [
        ("", Unreadable::Empty),
        (" \u{200b}", Unreadable::Empty),
        ("banana", Unreadable::NotANumber),
        ("5 3", Unreadable::NotANumber),
        ("5.3", Unreadable::NotANumber),
        ("1.1", Unreadable::NotANumber),
        (".5", Unreadable::NotANumber),
        ("1e99", Unreadable::NotANumber),
        ("50+7", Unreadable::NotANumber),
        ("square", Unreadable::NotANumber),
        ("−1", Unreadable::Negative),
        ("0b12", Unreadable::NotBinary),
        ("99999999999", Unreadable::TooLarge),
        (&too_long, Unreadable::TooLong),
    ] {
        assert_eq!(read(text, 6), Err(cause), "{text:?}");
    }
}

#[test]
fn a_conversion_refuses_the_base_that_was_given() {
    let only = |text, base| read_label(text, 6, Notation::Only(base), &WORDS).map(|reading| reading.value);
    assert_eq!(only("10", Base::Binary), Ok(2));
    assert_eq!(only("21", Base::Binary), Err(Unreadable::NotBinary));
    assert_eq!(only("10", Base::Decimal), Ok(10));
    assert_eq!(only("010101", Base::Decimal), Err(Unreadable::NotDecimal));
}

#[test]
fn counts_are_decimal_and_may_have_thousands() {
    for (text, count) in [("100", 100), ("6,561", 6561), ("6 561", 6561), ("1,000", 1000), ("08", 8), ("Two", 2)] {
        assert_eq!(read_number(text, &WORDS), Ok(count), "{text:?}");
    }
    assert_eq!(read_number("3, 5", &WORDS), Err(Unreadable::NotANumber));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 4000, ..ProptestConfig::default() })]

    #[test]
    fn a_second_reading_is_a_different_label(text in "[01b5x₂ ().,=_#%é-]{0,9}|\\PC{0,12}", width in 1u8..=8) {
        if let Ok((value, Some(other))) = read(&text, width) {
            prop_assert!(other != value && other < 1 << width);
        }
    }
}
