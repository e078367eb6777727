use std::collections::BTreeSet;

use one_coin_core::coins::{Size, Worksheet};
use one_coin_core::parity::{Axis, Diagnosis, Kind, Round, Shape, SheetError, SheetNumber, deal};
use proptest::prelude::*;

use crate::seeded;

fn described(sheet: SheetNumber) -> String {
    let Round { sent, received } = sheet.round();
    let (rows, columns) = (received.checks_text(Axis::Row), received.checks_text(Axis::Column));
    format!("{sheet} {} {rows} {columns} {}", received.data_text(), sent.unwrap().data_text())
}

#[test]
fn printed_numbers_give_the_same_rounds_in_every_release() {
    let fixture = include_str!("sheets-v1.txt");
    assert_eq!(fixture.lines().count(), 21);
    for line in fixture.lines() {
        assert_eq!(described(SheetNumber::read(&line[..12]).unwrap()), line);
    }
}

#[test]
fn a_seed_deals_the_same_kits_in_every_release() {
    let numbers =
        deal(9, Shape::STARTER, &[Kind::Erasure, Kind::DataFlip], 4).into_iter().map(|sheet| format!("{sheet}\n"));
    let coins = Worksheet::deal(9, Size::CHESSBOARD, 2).into_iter().map(|sheet| {
        let [to_read, to_flip] = [sheet.to_read, sheet.to_flip].map(|board| Vec::from_iter(board.heads()));
        format!("{to_read:?} {to_flip:?} {}\n", sheet.target)
    });
    let dealt: String = numbers.chain(coins).collect();
    expect_test::expect_file!["./golden-kits.txt"].assert_eq(&dealt);
}

#[test]
fn a_number_is_read_as_people_copy_it() {
    assert_eq!(SheetNumber::STARTER.to_string(), "1330-0000-78");
    for text in [
        "1330000078",
        " 1330 0000 78\n",
        "SheetNumber no. 1330–0000–78.",
        "SheetNumber 1 · No. 1330-0000-78",
        "Key 12 - no 1330 0000 78",
        "#133O-oooo-78",
        "l330.0000.78",
        "１３３０-0000-78",
        "https://example.org/2/?activity=parity-round&sheet=1330-0000-78&seed=4",
    ] {
        assert_eq!(SheetNumber::read(text), Ok(SheetNumber::STARTER), "{text}");
    }
    assert_eq!(SheetNumber::read(""), Err(SheetError::Length(0)));
    assert_eq!(SheetNumber::read("1330-000-78"), Err(SheetError::Length(9)));
    assert_eq!(SheetNumber::read("1330-00z0-78"), Err(SheetError::Stray('z')));
    assert_eq!(SheetNumber::read(&"1".repeat(201)), Err(SheetError::TooLong));
    for code in [23_310_000u64, 19_310_000, 13_390_000, 14_400_000] {
        assert_eq!(
            SheetNumber::read(&format!("{code}{:02}", 98 - code * 100 % 97)),
            Err(SheetError::Unknown),
            "{code}"
        );
    }
}

#[test]
fn a_kit_has_different_rounds_with_its_kinds_in_equal_shares() {
    let distinct =
        |sheets: &[SheetNumber]| BTreeSet::from_iter(sheets.iter().map(|sheet| sheet.round().received.words())).len();
    let sheets = deal(9, Shape::STARTER, &[Kind::Erasure, Kind::DataFlip], 1000);
    assert_eq!((sheets.len(), distinct(&sheets)), (100, 100));
    assert_eq!(sheets.iter().filter(|sheet| sheet.round().received.erasures().is_empty()).count(), 50);
    assert_eq!(deal(9, Shape::STARTER, &[Kind::Erasure, Kind::DataFlip], 7), sheets[..7]);
    // There are only 16 messages with 4 cells to erase.
    let tiny = deal(9, Shape::nearest(2, 2), &[Kind::Erasure], 100);
    assert_eq!((tiny.len(), distinct(&tiny)), (100, 64));
}

#[test]
fn coin_worksheets_differ_and_fit_their_tables() {
    for size in [Size::FOUR, Size::SIXTEEN, Size::CHESSBOARD] {
        let sheets = Worksheet::deal(9, size, 100);
        assert_eq!(sheets.len(), 100);
        for (index, sheet) in sheets.iter().enumerate() {
            assert!(!sheets[..index].contains(sheet));
            assert!(
                [sheet.to_read, sheet.to_flip]
                    .iter()
                    .all(|board| (2..=Worksheet::MAX_HEADS).contains(&board.head_count()))
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_sheet_has_the_damage_of_its_kind(rows in 2..=8u32, columns in 2..=8u32, kind in 0..5usize, draw: u32) {
        let sheet = SheetNumber::new(Shape::nearest(rows, columns), Kind::ALL[kind], draw);
        prop_assert_eq!(SheetNumber::read(&sheet.to_string()), Ok(sheet));
        let (sent, received) = (sheet.round().sent.unwrap(), sheet.round().received);
        let damage = received.differences(&sent);
        let (expected, changes) = match Kind::ALL[kind] {
            Kind::Erasure => (Diagnosis::Erasure(sent), 1),
            Kind::DataFlip => (Diagnosis::DataFlip(damage[0]), 1),
            Kind::CheckFlip => (Diagnosis::CheckFlip(damage[0]), 1),
            Kind::Disagreement | Kind::DoubleFlip => (Diagnosis::Inconsistent, 2),
        };
        prop_assert_eq!((received.diagnose(), damage.len()), (expected, changes));
        if Kind::ALL[kind] == Kind::Disagreement {
            prop_assert_eq!(received.erasures()[0].lines().filter(|&line| received.is_odd(line)).count(), 1);
        }
    }

    #[test]
    fn every_wrong_digit_and_every_swap_is_caught(rows in 2..=8u32, kind in 0..5usize, draw: u32) {
        let digits = SheetNumber::new(Shape::nearest(rows, 3), Kind::ALL[kind], draw).to_string().replace('-', "").into_bytes();
        for at in 0..digits.len() {
            for other in 0..10 {
                let (mut changed, mut swapped) = (digits.clone(), digits.clone());
                changed[at] = b'0' + other as u8;
                swapped.swap(at, other);
                for typo in [changed, swapped].into_iter().filter(|typo| *typo != digits) {
                    prop_assert_eq!(SheetNumber::read(&String::from_utf8(typo).unwrap()), Err(SheetError::Mistyped));
                }
            }
        }
    }
}
