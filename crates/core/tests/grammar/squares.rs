//! Squares of the coin board.

use one_coin_core::answer::{Base, Notation};
use one_coin_core::coins::Size;
use one_coin_core::grammar::Unclear::*;
use one_coin_core::grammar::{Unclear, square};

use crate::{check, english, unknown};

fn on(size: Size, notation: Notation) -> impl Fn(&str) -> Result<u32, Unclear> {
    move |text| square(text, size, notation, english()).map(|reading| reading.value)
}

#[test]
fn a_square_has_many_spellings() {
    check(
        on(Size::CHESSBOARD, Notation::Either),
        &[
            (
                Ok(53),
                "53 ¦ 053 ¦ 53. ¦ 53.0 ¦ 53,0 ¦ +53 ¦ #53 ¦ ５３ ¦ ٥٣ ¦ \u{feff}53\u{200b} ¦ “53” ¦ (53) ¦ 0x35 ¦ 53₁₀ ¦ 0d53",
            ),
            (
                Ok(53),
                "110101 ¦ 110 101 ¦ 110\u{a0}101 ¦ 110_101 ¦ 11-01-01 ¦ 110,101 ¦ 110.101 ¦ 110 | 101 ¦ 0011 0101",
            ),
            (Ok(53), "1 1 0 1 0 1 ¦ 1, 1, 0, 1, 0, 1 ¦ one one zero one zero one ¦ fifty-three"),
            (
                Ok(53),
                "0b110101 ¦ 0B110_101 ¦ 0b 110 101 ¦ 0b_110101 ¦ b110101 ¦ %110101 ¦ 110101b ¦ 110101₂ ¦ 110101_2",
            ),
            (
                Ok(53),
                "110101 (2) ¦ 110101 base 2 ¦ 110101 in binary ¦ binary: 110101 ¦ 110101 (binary) ¦ 53 in binary is 110101",
            ),
            (
                Ok(53),
                "Square 53. ¦ flip coin #53! ¦ No. 53 ¦ coin no 53 ¦ I think 53 ¦ you need to flip coin 53 ¦ = 53",
            ),
            (
                Ok(53),
                "50 xor 7 = 53 ¦ 110010 ⊕ 000111 = 110101 ¦ 53 (110 101) ¦ 53 = 110101 ¦ 110101, 53 ¦ 32+16+4+1=53",
            ),
            (
                Ok(53),
                "row 6 column 5 ¦ column 5, row 6 ¦ r6c5 ¦ row 110 column 101 ¦ 53 (row 6, column 5) ¦ the one in row 6 col 5",
            ),
            (Ok(5), "5 (check: 5 xor 3 = 6) ¦ 101 ¦ row 0 column 5"),
            (Ok(57), "50 xor 7 = 57"),
            (Ok(13), "thirteen"),
            (Ok(64), "64"),
        ],
    );
}

#[test]
fn text_that_names_no_one_square_is_refused() {
    check(
        on(Size::CHESSBOARD, Notation::Either),
        &[
            (Err(TwoMeanings), "5 3 ¦ 6,5 ¦ 5,0 ¦ 5, 5 ¦ 1.1 ¦ 110.0 ¦ 53 (110 100) ¦ 57 = 50 xor 7 ¦ 53 (10)"),
            (
                Err(TwoMeanings),
                "the first coin ¦ flip one coin ¦ 6th row 5th column ¦ row 6 row 5 ¦ 52 (row 6 column 5)",
            ),
            (Err(Malformed), "50+7 ¦ 6 xor 3 ¦ 11-1 ¦ (6, 5) ¦ square ¦ row 6"),
            (Err(OffTheGrid), "row 8 column 0"),
            (Err(Fraction), "5.3 ¦ .5"),
            (Err(Negative), "−1"),
            (Err(NotBinary), "0b12"),
            (unknown("coins"), "5 coins"),
            (unknown("a"), "a5"),
            (unknown("b"), "b1"),
            (unknown("e"), "1e99"),
        ],
    );
    check(
        on(Size::FOUR, Notation::Either),
        &[(Err(TwoMeanings), "0,1 ¦ 0, 1 ¦ 1,0 ¦ 11 (2)"), (Ok(2), "1 0 ¦ 10 ¦ 1-0")],
    );
}

#[test]
fn ones_and_zeros_follow_the_stated_rule() {
    for (text, squares, value, other) in [
        ("10", 16, 10, Some(2)),
        ("coin 11", 64, 11, Some(3)),
        ("100", 256, 100, Some(4)),
        ("0b10", 16, 2, None),
        ("010", 16, 2, None),
        ("1010", 16, 10, None),
        ("10", 8, 2, None),
        ("1 0", 16, 2, None),
        ("10 decimal", 16, 10, None),
        ("ten", 16, 10, None),
        ("8 xor 2 = 10", 16, 10, None),
        ("1", 2, 1, None),
    ] {
        let reading = square(text, Size::new(squares).unwrap(), Notation::Either, english()).unwrap();
        assert_eq!((reading.value, reading.other), (value, other), "{text:?} among {squares}");
    }
}

#[test]
fn every_square_reads_back_in_each_form() {
    for size in Size::all() {
        for number in 0..=size.last() {
            let (row, column) = size.place_of(number);
            let label = format!("{number:00$b}", usize::from(size.width()));
            let texts = format!("{number} ¦ 0d{number} ¦ {label} ¦ Row {row}, column {column}");
            check(on(size, Notation::Either), &[(Ok(number.into()), &texts)]);
        }
    }
}

#[test]
fn a_conversion_needs_the_base_that_it_asks_for() {
    check(
        on(Size::CHESSBOARD, Notation::Only(Base::Binary)),
        &[
            (Ok(2), "10 ¦ 000010"),
            (Ok(10), "10 = 001010"),
            (Ok(21), "21 = 010101 ¦ 10101 (16+4+1)"),
            (Err(NotBinary), "21 ¦ ten ¦ 0d10 ¦ 16+4+1=21"),
            (Err(Malformed), "row 2 column 5"),
        ],
    );
    check(
        on(Size::CHESSBOARD, Notation::Only(Base::Decimal)),
        &[
            (Ok(10), "10 ¦ ten ¦ 001010 = 10"),
            (Err(NotDecimal), "010101 ¦ 0x15 ¦ 010101 = 16+4+1"),
            (Err(Malformed), "row 2 column 5"),
        ],
    );
}
