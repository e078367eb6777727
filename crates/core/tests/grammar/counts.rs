//! Counts, check digits and the numbers in links.

use one_coin_core::grammar::Unclear::*;
use one_coin_core::grammar::{Unclear, Unit, check_digit, count, count_of, parameter};

use crate::{check, english, unknown};

fn read(text: &str) -> Result<u32, Unclear> {
    count(text, english())
}

#[test]
fn units_and_short_sentences_change_nothing() {
    check(
        read,
        &[
            (
                Ok(16),
                "16 ¦  16\n ¦ 16. ¦ 16? ¦ 16!! ¦ (16) ¦ “16” ¦ #16 ¦ +16 ¦ = 16 ¦ n=16 ¦ ...16 ¦ 16.0 ¦ 16,00 ¦ No. 16",
            ),
            (
                Ok(16),
                "16 patterns ¦ at most 16 ¦ 16 different patterns ¦ I think it's 16 ¦ 16 is the answer ¦ up to 16 pieces",
            ),
            (
                Ok(6),
                "6 legal moves ¦ 6 binary digits ¦ There are six moves. ¦ 6-bit ¦ you’d need 6 ¦ um maybe 06? ¦ answer: 6",
            ),
            (Ok(5), "5 bits of surprise ¦ 5buzzes ¦ FIVE BUZZES ¦ so 5 ¦ 5 will do ¦ 0b101 ¦ 101 in binary ¦ 0x5"),
            (Ok(3), "three 1s ¦ 3 ones ¦ 3 1's ¦ the number of 1s is 3"),
            (Ok(0), "0 ¦ zero ¦ none ¦ no legal moves"),
        ],
    );
}

#[test]
fn a_unit_must_be_the_one_that_was_asked_for() {
    let other = |word: &str| Err(OtherUnit(word.into()));
    check(
        |text| count_of(text, &[Unit::Bits], english()),
        &[
            (Ok(5), "5 ¦ 5 buzzes ¦ 5 bits of surprise ¦ 5 buzzes per move ¦ a 5-bit pattern ¦ 5 (2^5 = 32 patterns)"),
            (
                other("patterns"),
                "5 patterns ¦ five different patterns ¦ patterns: 5 ¦ 4,096 patterns ¦ 2^5 = 32 patterns",
            ),
            (other("Moves"), "5 legal Moves ¦ 5 Moves (2^5 = 32 bits)"),
        ],
    );
}

#[test]
fn numbers_may_be_words_or_in_any_script() {
    check(
        read,
        &[
            (Ok(16), "sixteen ¦ ١٦ ¦ ۱۶ ¦ १६ ¦ １６ ¦ ၁၆ ¦ ௧௬ ¦ 𝟏𝟔 ¦ 𞥑𞥖 ¦ 1\u{200b}6"),
            (Ok(27), "twenty-seven ¦ Twenty seven ¦ twentyseven ¦ twenty-seventh ¦ 27th"),
            (Ok(4), "fourth ¦ the 4th ¦ the fourth one ¦ 4th move ¦ move number 4"),
            (Ok(100), "100 ¦ a hundred ¦ one hundred"),
            (Ok(218), "two hundred and eighteen ¦ two hundred eighteen ¦ 2 hundred and 18"),
            (Ok(4096), "four thousand and ninety-six ¦ 4 thousand 96 ¦ 4,096 ¦ 4 096 ¦ 4'096 ¦ 4,096.0 ¦ 4096 pairs"),
            (Ok(65536), "sixty-five thousand five hundred and thirty-six"),
            (Ok(5000), "5 thousand"),
        ],
    );
}

#[test]
fn working_that_is_right_may_stand_beside_the_answer() {
    check(
        read,
        &[
            (Ok(5), "5 (2^5=32) ¦ 5 as 2^5 = 32 ¦ 5 (2⁵) ¦ 2^5 = 32 so 5 ¦ 5 (5+1=6) ¦ five (5) ¦ (2^5=32) 5"),
            (Ok(5), "5 because 2^4=16 and 2^5=32 ¦ 5, since 2 to the power of 5 is 32 ¦ 5 (check: 5 xor 3 = 6)"),
            (Ok(12), "12 because 2^12=4096 ¦ 12 buzzes [6+6]"),
            (Ok(30), "30 = 2+4+8+16 ¦ 2 + 4 + 8 + 16 = 30 ¦ (2+4)*5=30 ¦ 2+4×7 = 30 ¦ 2^5-2=30 patterns"),
            (Ok(63), "63 = 111111 ¦ 63 (111111 in binary) ¦ 111111 -> 63"),
            (Ok(90), "218-128=90 ¦ 90 (218 − 128) ¦ 218 minus 128 is ninety"),
            (Ok(4096), "2^12 = 4096 ¦ 64x64=4096 ¦ 64² = 4,096 ¦ 64 squared is 4096"),
            (Ok(8), "24/3 = 8"),
        ],
    );
}

#[test]
fn text_without_one_clear_number_is_refused() {
    let too_long = "1".repeat(201);
    check(
        read,
        &[
            (Err(Empty), " ¦  \u{200b} ¦ \"\""),
            (Err(TooLong), &too_long),
            (Err(Negative), "-5 ¦ − 5 ¦ minus five ¦ 3-8=-5"),
            (Err(TooLarge), "99999999999 ¦ 5 (9^99)"),
            (
                Err(Fraction),
                "4.7 ¦ 4,7 ¦ .5 ¦ 0.125 ¦ 8/3 ¦ 5 and a half ¦ a third ¦ 5½ ¦ four point seven ¦ half of 32",
            ),
            (Err(NotBinary), "0b12 ¦ ten in binary"),
            (
                Err(Negated),
                "not 5 ¦ 5? no. ¦ it isn’t 5 ¦ no idea ¦ idk ¦ != 5 ¦ !5 ¦ ≠5 ¦ anything but 5 ¦ 5 is wrong",
            ),
            (
                Err(TwoMeanings),
                "5 or 6 ¦ more than 5 ¦ about 5 ¦ 5ish ¦ at least 5 ¦ 5 6 ¦ 5, 6 ¦ 5 and 6 ¦ 5 (6) ¦ 5, 5",
            ),
            (Ok(80), "218-128=80"),
            (Err(TwoMeanings), "5 = 6 ¦ 2+2=5 so 5 ¦ 5 (2^5=64) ¦ 5 (3+3=6) ¦ 5 (5+1) ¦ 2+4=6+8=14 ¦ 5, 5+1=6"),
            (Err(TwoMeanings), "4.096 ¦ 0110 ¦ 1 0 ¦ one third ¦ twenty and seven ¦ 2 pairs of moves ¦ that one"),
            (
                Err(Malformed),
                "218-128 ¦ 6 xor 3 ¦ 2^5 ¦ 2⁵ ¦ ⁵ ¦ 5+ ¦ 5-6 ¦ 2^5 = 4*8 ¦ moves ¦ 5 and a bit ¦ 5) ¦ because 5",
            ),
            (unknown("Bytes"), "2 Bytes"),
            (unknown("dozen"), "two dozen"),
            (unknown("k"), "4k"),
            (unknown("s"), "three 0s"),
            (unknown("n"), "2n"),
            (unknown("for"), "twenty for"),
            (unknown("%"), "10%"),
            (unknown(">"), "> 5"),
            (unknown("Äbcdefghijklmnopqrstuvwx"), "Äbcdefghijklmnopqrstuvwxyz"),
        ],
    );
}

#[test]
fn a_barcode_has_8_12_or_13_digits_and_one_rule() {
    let due_and_printed = |text: &str| {
        let digits = one_coin_core::grammar::barcode(text, english())?;
        let (&printed, opening) = digits.split_last().unwrap();
        Ok((one_coin_core::parity::barcode::check_digit(opening), printed))
    };
    check(
        due_and_printed,
        &[
            (
                Ok((4, 4)),
                "9638 5074 ¦ 9780141036144 ¦ 9 780141 036144 ¦ ISBN 978-0-14-103614-4 ¦ ISBN: 978–0–14–103614–4",
            ),
            (Ok((2, 2)), "0 36000 29145 2"),
            (Ok((4, 0)), "9780141036140"),
            (Err(Length(10)), "0141036141"),
        ],
    );
}

#[test]
fn a_check_digit_may_come_with_its_barcode() {
    check(
        |text| check_digit(text, &[2, 0, 1, 2, 3, 0, 1], english()),
        &[
            (
                Ok(7),
                "7 ¦ seven ¦ the check digit is 7 ¦ 30-23=7 ¦ 7 because 23+7=30 ¦ 20123017 ¦ 2012 3017 ¦ 2012301 (7)",
            ),
            (Ok(7), "２０１２３０１７ ¦ “20123017” ¦ 2-0-1-2-3-0-1-7 ¦ 2,0,1,2,3,0,1,7 ¦ the barcode is 20123017."),
            (Ok(8), "20123018"),
            (Ok(23), "23"),
            (Err(Length(7)), "2012301 ¦ 2012301?"),
            (Err(Length(8)), "20124017"),
            (Err(Length(9)), "201230177"),
            (Err(Negated), "not 20123017"),
            (Err(TwoMeanings), "20123017 or 8"),
        ],
    );
}

#[test]
fn a_parameter_is_read_as_links_always_were() {
    let long = "0".repeat(201);
    check(
        |text| parameter(text).ok_or(Malformed),
        &[
            (
                Ok(53),
                "53 ¦  53\n ¦ 053 ¦ 53. ¦ 53.0 ¦ +53 ¦ #53 ¦ ５３ ¦ ٥٣ ¦ \u{feff}53\u{200b} ¦ “53” ¦ (53) ¦ 0x35 ¦ 53₁₀",
            ),
            (Ok(53), "0B110_101 ¦ 0b 110 101 ¦ b110101 ¦ %110101 ¦ 110101b ¦ 110101₂ ¦ 110101 (2) ¦ 110101 base 2"),
            (Ok(53), "50 xor 7 = 53 ¦ = 53 ¦ 53 (110 101)"),
            (Ok(4096), "4.096 ¦ 4,096 ¦ 4 096"),
            (Ok(u32::MAX), "4294967295"),
            (Err(Malformed), " ¦ seven ¦ ၁၆ ¦ -1 ¦ 3, 5 ¦ 5.3 ¦ .5 ¦ 1e99 ¦ 50+7 ¦ 0b12 ¦ 4294967296"),
            (Err(Malformed), &long),
        ],
    );
}
