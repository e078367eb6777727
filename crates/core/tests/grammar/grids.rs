//! Answers about a parity grid of three rows and four columns.

use one_coin_core::exercise::Answer;
use one_coin_core::grammar::Unclear::*;
use one_coin_core::grammar::{Unclear, on_grid};
use one_coin_core::parity::{Axis, Grid, Line, Place, Problem, Task};

use crate::{LABELS, check, english, unknown};

pub fn asked(task: Task) -> impl Fn(&str) -> Result<Answer, Unclear> {
    move |text| on_grid(text, &Problem { grid: Grid::from_rows(4, &[0; 3]), task }, english())
}

/// Counted from 1, as people do.
pub fn cell(row: u8, column: u8) -> Result<Answer, Unclear> {
    Ok(Answer::Place(Place::Data { row: row - 1, column: column - 1 }))
}

fn digits(digits: &[u8]) -> Result<Answer, Unclear> {
    Ok(Answer::Digits(digits.into()))
}

#[test]
fn a_place_is_read_in_the_order_that_it_names() {
    check(
        asked(Task::Culprit),
        &[
            (
                cell(2, 3),
                "row 2, column 3 ¦ 2,3 ¦ 2 3 ¦ 23 ¦ (2, 3) ¦ 2-3 ¦ 2/3 ¦ R2C3 ¦ c3 r2 ¦ col 3 row 2 ¦ row=2 col=3 ¦ cell 2,3",
            ),
            (
                cell(2, 3),
                "2nd row, 3rd column ¦ third column of the second row ¦ row two and column three ¦ (column, row) = (3, 2)",
            ),
            (cell(2, 3), "the flipped digit is in row 2 column 3 ¦ the 0 at row 2, 3rd column ¦ row 2, third bit"),
            (cell(4, 2), "the one in row 4 column 2"),
            (cell(2, 4), "4th digit in row 2 ¦ second digit of column 4"),
            (cell(2, 5), "2 5"),
            (Ok(Answer::Place(Place::Check(Line::row(1)))), "the check for row 2 ¦ row 2 check ¦ 2nd row’s parity bit"),
            (
                Ok(Answer::Place(Place::Check(Line::column(3)))),
                "Column 4's check ¦ check digit of col 4 ¦ column check 4",
            ),
            (Err(OffTheGrid), "0 1 ¦ 9 9 ¦ row 12 column 1 ¦ row 258 column 1 ¦ check for row 7"),
            (
                Err(Malformed),
                "row 2 ¦ 2 ¦ row 2, 3 ¦ 1 2 3 ¦ the second one ¦ digit 12 ¦ 1 flip in 2 ¦ check ¦ row 2 column 3 check",
            ),
            (Err(TwoMeanings), "row 2 row 3 ¦ row 2 column 3 or 4 ¦ row 2 column 3, inconsistent"),
            (Err(Negated), "not row 2 column 3"),
            (Err(Negative), "row -2 column 3"),
            (unknown("colum"), "colum 2 row 4 ¦ colum 1 row 4"),
            (unknown("coloumn"), "coloumn 2, row 4"),
            (unknown("collumn"), "collumn 4 row 2"),
            (unknown("columna"), "columna 2, fila 4"),
            (unknown("x"), "x=2 y=4"),
            (unknown("across"), "4 across 1 down"),
        ],
    );
}

#[test]
fn a_verdict_is_not_found_by_its_keyword() {
    check(
        asked(Task::Culprit),
        &[
            (
                Ok(Answer::Inconsistent),
                "Inconsistent! ¦ not consistent ¦ the clues are not consistent ¦ no single flip explains it",
            ),
            (Ok(Answer::Inconsistent), "it's inconsistent because the clues disagree"),
            (Ok(Answer::Clean), "nothing ¦ Nothing was flipped. ¦ no change ¦ the grid is clean"),
            (
                Err(Negated),
                "i cant do this ¦ not inconsistent ¦ no idea ¦ no ¦ this is impossible ¦ i got nothing ¦ not clean",
            ),
            (
                Err(TwoMeanings),
                "nothing is consistent ¦ nothing is inconsistent ¦ clean or inconsistent ¦ nothing in row 2",
            ),
            (unknown("explains"), "nothing explains it"),
            (unknown("disagree"), "i disagree"),
        ],
    );
}

#[test]
fn what_the_page_writes_reads_back() {
    let label = |key: &str| LABELS.0[key].as_str();
    let row = label("parity.name.row").replace("{number}", "2");
    check(
        asked(Task::Culprit),
        &[
            (cell(2, 3), &label("parity.name.cell").replace("{row}", "2").replace("{column}", "3")),
            (Ok(Answer::Place(Place::Check(Line::row(1)))), &label("parity.name.check").replace("{line}", &row)),
            (Ok(Answer::Clean), label("parity.say.clean")),
            (Ok(Answer::Inconsistent), label("parity.say.inconsistent")),
        ],
    );
}

#[test]
fn a_bit_is_0_or_1_or_a_verdict() {
    check(
        asked(Task::Bit),
        &[
            (Ok(Answer::Number(1)), "1 ¦  one  ¦ １ ¦ It is 1 ¦ the missing bit is a 1 ¦ 1 (3+1=4)"),
            (Ok(Answer::Inconsistent), "These clues are inconsistent ¦ neither bit works"),
            (Err(NotBinary), "2 ¦ 10 ¦ 01"),
            (Err(TwoMeanings), "0 or 1 ¦ 0 1 ¦ both ¦ 1, inconsistent"),
            (Err(Negated), "not 0"),
            (Err(Malformed), "none"),
        ],
    );
    check(
        asked(Task::Asks(Line::row(1))),
        &[(Ok(Answer::Number(0)), "row 2 asks for a 0"), (Err(Malformed), "inconsistent")],
    );
}

#[test]
fn a_count_may_name_its_own_line() {
    check(
        asked(Task::Count(Line::row(2))),
        &[
            (Ok(Answer::Number(2)), "2 ¦ two 1s ¦ row 3 has two 1s ¦ third row: 2 ¦ 2 including the check"),
            (Ok(Answer::Number(0)), "no 1s"),
            (Err(TwoMeanings), "row 2 has two 1s"),
            (Err(Malformed), "row 3 ¦ column 2 ¦ 2 plus the check"),
        ],
    );
}

#[test]
fn several_digits_may_be_parted_by_anything_or_labelled() {
    check(
        asked(Task::Checks(Axis::Row)),
        &[
            (
                digits(&[1, 0, 1]),
                "101 ¦ 1 0 1 ¦ 1,0,1 ¦ 1/0/1 ¦ 1-0-1 ¦ 1|0|1 ¦ 1 > 0 > 1 ¦ [1, 0, 1] ¦ 101? ¦ one, zero and one ¦ ١٠١",
            ),
            (
                digits(&[1, 0, 1]),
                "the row checks are 1 0 1 ¦ rows: 101 ¦ 101 from top to bottom ¦ row 1: 1, row 2: 0, row 3: 1",
            ),
            (
                digits(&[1, 1, 0]),
                "r3=0 r1=1 r2=1 ¦ first row 1, second row is 1 and third row 0. ¦ row 1 - 1, row 2 - 1, row 3 - 0",
            ),
            (digits(&[1, 0, 0, 1]), "1001"),
            (Err(Length(2)), "10 ¦ 1?1 ¦ 10? ¦ ? 0 1 ¦ row 1: 1, row 2: 0"),
            (Err(Length(3)), "10?1"),
            (Err(NotBinary), "3 2 1"),
            (Err(TwoMeanings), "101 or 010 ¦ row 1: 1, row 1: 0, row 3: 1"),
            (Err(OffTheGrid), "row 1: 1, row 2: 0, row 4: 1"),
            (Err(Malformed), "columns: 101 ¦ column 1: 1, column 2: 0, column 3: 1 ¦ row 1: 01 ¦ 1+0=1 ¦ 0x11"),
            (Err(Negated), "not 101"),
            (unknown("from"), "101 from bottom to top"),
        ],
    );
    check(asked(Task::Checks(Axis::Column)), &[(Err(Length(3)), "101?")]);
    check(
        asked(Task::Counts(Axis::Row)),
        &[(digits(&[4, 2, 2]), "422 ¦ 4, 2, 2 ¦ 4 2 and 2 ¦ four two two ¦ 4 then 2 then 2")],
    );
    check(
        asked(Task::Message(2)),
        &[
            (digits(&[1, 1, 0, 1]), "1101 ¦ row 3: 1101 ¦ the message in row 3 is 1 1 0 1"),
            (digits(&[1, 1, 0, 1, 1]), "11011"),
            (Err(TwoMeanings), "row 1: 101"),
        ],
    );
}
