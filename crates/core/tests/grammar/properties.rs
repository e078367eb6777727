//! No text that names one answer is read as another, and no text makes a reader panic.
//!
//! Each text is made from an answer, so it may be read as that answer or refused. A doubtful text must be refused.

use std::fmt::Debug;

use one_coin_core::answer::{Base, Notation};
use one_coin_core::coins::Size;
use one_coin_core::exercise::Answer;
use one_coin_core::grammar::{self, Unclear};
use one_coin_core::parity::{Axis, Line, Task};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::english;
use crate::grids::{asked, cell};

/// In each template, `@` is the answer and `~` is a different one.
const CLEAR: &[&str] = &["@", "@?", "I think it is @", "the answer is @.", "(@)", "maybe @", "so @"];
const DOUBTFUL: &[&str] = &[
    "not @",
    "it isn't @",
    "@ is wrong",
    "@? no",
    "anything but @",
    "@ or ~",
    "~ or maybe @",
    "@, not ~",
    "~, I mean @",
    "@ (~)",
    "~ = @",
    "@ because ~",
    "more than @",
    "next to @",
    "the opposite of @",
    "@ backwards",
];

/// How a text is spoilt: its frame, and perhaps a letter that is dropped, doubled or swapped with the next.
type Noise = (Index, Option<(Index, u8)>);

fn noise() -> impl Strategy<Value = Noise> {
    (any::<Index>(), prop::option::weighted(0.4, (any::<Index>(), 0..3_u8)))
}

fn misspelt(text: &str, (place, kind): (Index, u8)) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    // Only inside a long word, since a short one soon becomes another.
    let is_inside =
        |&at: &usize| at > 0 && letters.get(at - 1..at + 4).is_some_and(|run| run.iter().all(char::is_ascii_lowercase));
    let places: Vec<usize> = (0..letters.len()).filter(is_inside).collect();
    match (places.is_empty(), kind) {
        (true, _) => {}
        (_, 0) => drop(letters.remove(*place.get(&places))),
        (_, 1) => letters.insert(*place.get(&places), letters[*place.get(&places)]),
        _ => letters.swap(*place.get(&places), *place.get(&places) + 1),
    }
    letters.into_iter().collect()
}

fn is_never_misread<T: Debug + PartialEq>(
    read: impl Fn(&str) -> Result<T, Unclear>,
    answer: T,
    [said, other]: [&str; 2],
    (frame, typo): Noise,
) -> Result<(), TestCaseError> {
    let frame = *frame.get(&[CLEAR, CLEAR, DOUBTFUL].concat());
    let text = frame.replace('@', said).replace('~', other);
    let text = typo.map_or(text.clone(), |typo| misspelt(&text, typo));
    match read(&text) {
        Ok(found) => prop_assert!(found == answer && CLEAR.contains(&frame), "{text:?} gave {found:?}"),
        Err(cause) => prop_assert!(frame != "@" || typo.is_some(), "{text:?} gave {cause:?}"),
    }
    Ok(())
}

fn spelled(number: u32) -> String {
    let small = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen \
        seventeen eighteen nineteen";
    let tens = "twenty thirty forty fifty sixty seventy eighty ninety";
    let name = |names: &str, index: u32| String::from(names.split(' ').nth(index as usize).unwrap());
    let (start, joint, rest) = match number {
        0..20 => return name(small, number),
        20..100 => (name(tens, number / 10 - 2), "-", number % 10),
        100..1000 => (spelled(number / 100) + " hundred", " and ", number % 100),
        _ => (spelled(number / 1000) + " thousand", " ", number % 1000),
    };
    if rest == 0 { start } else { start + joint + &spelled(rest) }
}

fn ways_to_count(number: u32, distractor: u32) -> Vec<String> {
    let sum = number + distractor;
    vec![
        format!("{number}"),
        format!("{number} legal moves"),
        spelled(number),
        format!("{sum} - {distractor} = {number}"),
        format!("{number} = {} xor {distractor}", number ^ distractor),
        format!("{number} ({number} + {distractor} = {sum})"),
        format!("{number} because {distractor} + {number} = {sum}"),
    ]
}

fn ways_to_name_square(number: u8, distractor: u8) -> Vec<String> {
    let (row, column) = Size::CHESSBOARD.place_of(number);
    vec![
        format!("square {number}"),
        format!("{row:03b} {column:03b}"),
        format!("0b{number:b}"),
        format!("{number} ({number:06b})"),
        format!("row {row} column {column}"),
        format!("column {column}, row {row}"),
        format!("{distractor} xor {} = {number}", number ^ distractor),
    ]
}

fn ways_to_name_cell(row: u8, column: u8) -> Vec<String> {
    let ordinal = |number: u8| ["first", "second", "third", "fourth"][usize::from(number) - 1];
    vec![
        format!("{row},{column}"),
        format!("row {row}, column {column}"),
        format!("column {column} row {row}"),
        format!("c{column}r{row}"),
        format!("{} column, {} row", ordinal(column), ordinal(row)),
        format!("{} digit in row {row}", ordinal(column)),
        format!("{} digit of column {column}", ordinal(row)),
    ]
}

fn ways_to_list(bits: [u8; 3]) -> Vec<String> {
    let [top, middle, bottom] = bits;
    vec![
        format!("{top}{middle}{bottom}"),
        format!("{top}, {middle} and {bottom}"),
        bits.map(|bit| spelled(bit.into())).join(" "),
        format!("row 3: {bottom}, row 1: {top}, row 2: {middle}"),
    ]
}

/// Text made of the grammars' own words and signs, which gets further into them than random characters do.
fn jumble() -> impl Strategy<Value = String> {
    let lists = english().0.iter().filter(|label| label.0.starts_with("words."));
    let words: Vec<&str> =
        lists.flat_map(|list| list.1.split(',').take(4)).filter_map(|entry| entry.split('=').next()).collect();
    let piece = prop_oneof![
        3 => select(words).prop_map(String::from),
        3 => "[01]{1,4}|[0-9]{1,2}|[0-9]{9,11}|[a-h][1-8]|0[bdx]",
        3 => "[-+*/^=(),.?!'%_ ²₂ß]",
        1 => "\\PC",
    ];
    prop::collection::vec((piece, " ?"), 0..9)
        .prop_map(|pieces| pieces.into_iter().flat_map(<[String; 2]>::from).collect())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..ProptestConfig::default() })]

    #[test]
    fn a_count_is_never_misread(number in prop_oneof![0..40_u32, 0..70_000_u32], step in 1..30_u32, way: Index, noise in noise()) {
        let (said, other) = (ways_to_count(number, step), (number + step).to_string());
        is_never_misread(|text| grammar::count(text, english()), number, [way.get(&said).as_str(), &other], noise)?;
    }

    #[test]
    fn a_square_is_never_misread(number in 0..64_u8, step in 1..64_u8, way: Index, noise in noise()) {
        let (said, other) = (ways_to_name_square(number, step), (number ^ step).to_string());
        let read = |text: &str| grammar::square(text, Size::CHESSBOARD, Notation::Either, english()).map(|reading| reading.value);
        is_never_misread(read, number.into(), [way.get(&said).as_str(), &other], noise)?;
    }

    #[test]
    fn a_place_is_never_misread(row in 1..=3_u8, column in 1..=4_u8, way: Index, noise in noise()) {
        let [said, other] = [column, column % 4 + 1].map(|column| way.get(&ways_to_name_cell(row, column)).clone());
        is_never_misread(asked(Task::Culprit), cell(row, column).unwrap(), [&said, &other], noise)?;
    }

    #[test]
    fn a_verdict_is_never_misread(said in select(&["inconsistent", "not consistent", "a contradiction"]), noise in noise()) {
        is_never_misread(asked(Task::Culprit), Answer::Inconsistent, [said, "nothing changed"], noise)?;
    }

    #[test]
    fn a_list_is_never_misread(bits in prop::array::uniform3(0..2_u8), way: Index, noise in noise()) {
        let [said, other] = [bits, bits.map(|bit| 1 - bit)].map(|bits| way.get(&ways_to_list(bits)).clone());
        is_never_misread(asked(Task::Checks(Axis::Row)), Answer::Digits(bits.into()), [&said, &other], noise)?;
    }

    #[test]
    fn a_check_digit_is_never_misread(digit in 0..10_u32, opening in select(&["", "2012301", "2 0 1 2 3 0 1 "]), noise in noise()) {
        let [said, other] = [digit, (digit + 1) % 10].map(|digit| format!("{opening}{digit}"));
        is_never_misread(|text| grammar::check_digit(text, &[2, 0, 1, 2, 3, 0, 1], english()), digit, [&said, &other], noise)?;
    }

    #[test]
    fn a_word_is_never_misread(said in select(&["owl", "O W L", "the word is owl"]), noise in noise()) {
        is_never_misread(|text| grammar::word(text, 3, english()), "OWL".into(), [said, "cat"], noise)?;
    }

    #[test]
    #[cfg(feature = "moves")]
    fn a_pattern_is_never_misread(bits in "[01]{1,8}", names in select(&[["0", "1"], ["S", "L"], ["short ", "long "]]), noise in noise()) {
        let [said, other] = [bits.clone(), format!("{bits}1")].map(|bits| bits.replace('0', names[0]).replace('1', names[1]));
        let read = |text: &str| grammar::buzzes(text, english()).map(|pattern| pattern.to_string());
        is_never_misread(read, bits, [&said, &other], noise)?;
    }

    #[test]
    #[cfg(feature = "moves")]
    fn a_move_is_never_misread(first: Index, second: Index, ways: [Index; 2], noise in noise()) {
        use one_coin_core::moves::{fen, notation, scan};
        let position = fen::read(crate::moves::BUSY).unwrap().position;
        let mut moves = scan::legal_moves(&position).to_vec();
        let meant = moves.remove(first.index(moves.len()));
        let write = |legal, way: Index| way.get(&[notation::san(&position, legal), notation::uci(legal), crate::moves::name(legal)]).clone();
        let (said, other) = (write(meant, ways[0]), write(*second.get(&moves), ways[1]));
        is_never_misread(|text| grammar::chess_move(text, &position, english()), meant, [&said, &other], noise)?;
    }

    #[test]
    fn nothing_panics(text in jumble(), size in select(Vec::from_iter(Size::all()))) {
        let _ = (grammar::count(&text, english()), grammar::word(&text, 3, english()), grammar::check_digit(&text, &[1, 0], english()));
        for notation in [Notation::Either, Notation::Only(Base::Binary), Notation::Only(Base::Decimal)] {
            let _ = grammar::square(&text, size, notation, english());
        }
        for task in [Task::Checks(Axis::Row), Task::Count(Line::row(0)), Task::Bit, Task::Message(0), Task::Culprit] {
            let _ = asked(task)(&text);
        }
        #[cfg(feature = "moves")]
        let _ = (grammar::buzzes(&text, english()), grammar::chess_move(&text, &Default::default(), english()));
    }
}
