use one_coin_core::coins::{Board, Size};
use one_coin_core::parity::scheme::{Scheme, checksum, even_bit, majority};
use one_coin_core::parity::{Census, Grid, Line, Place, Round, Shape, SheetNumber, barcode, hamming, raid, read_grid};

use crate::reader::{Prose, thousands};

const NAMES: [&str; 10] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

fn name(number: u8) -> &'static str {
    NAMES[usize::from(number)]
}

fn small_grids(prose: &mut Prose) {
    let (grid, top, next) = (Grid::from_rows(5, &[0b10110, 0b01001]), Line::row(0), Line::row(1));
    let check = |line| u8::from(grid.get(Place::Check(line)).unwrap());
    prose.says(format!("`10110` has {} 1s, so its check is {}", name(grid.data_ones(top)), check(top)));
    prose.says(format!("`01001` has {}, so its check is {}", name(grid.data_ones(next)), check(next)));

    let starter = Round::starter().received;
    let [Place::Data { row, column }] = starter.erasures()[..] else { panic!("the starter has one erased cell") };
    prose.says(format!("an erasure in row {}, column {}", row + 1, column + 1));
    prose.says(format!("all {} lines", name(starter.shape().lines().count() as u8)));

    let smudged = read_grid("1?11,0000", Some("00"), Some("1111")).unwrap();
    let (count, bit) = (name(smudged.ones(top)), u8::from(smudged.is_odd(top)));
    prose.says(format!("`1?11` with the check 0. It shows {count} 1s, so the lost bit is {bit}"));

    let disputed = Round::disagreeing().received;
    let asked: Vec<u8> = disputed.erasures()[0].lines().map(|line| disputed.is_odd(line).into()).collect();
    prose.says(format!("The row asks for {} and the column asks for {}", asked[0], asked[1]));

    let odd = Grid::zeros(Shape::STARTER).flipped(Place::Data { row: 1, column: 2 }).broken_lines();
    prose.says(format!("Only row {} and column {} are odd", odd[0].index + 1, odd[1].index + 1));
}

fn fooling(prose: &mut Prose) {
    let [double, triple] = [2, 3].map(|flips| Census::of(Shape::STARTER, flips).unwrap());
    prose.says(format!("A 3×3 grid has {} digits, and there are {} ways", Shape::STARTER.digits(), double.total()));
    prose.says(format!("calls {} of those inconsistent", double.inconsistent));
    prose.says(format!("{} pass for a wrong check", double.check_flip));
    prose.says(format!("{} pass for one data flip", double.data_flip));
    assert_eq!(double.clean, 0);
    prose.says(format!("Of the {} triple flips, {} leave every line even", triple.total(), triple.clean));
}

fn exam_words(prose: &mut Prose) {
    let even = u8::from(even_bit(0b110_0001));
    prose.says(format!("With even parity, `1100001` gets the parity bit {even}"));
    prose.says(format!("With odd parity, `1100001` gets the parity bit {}", 1 - even));
    assert_eq!(checksum(&[255, 1]), 0);
    prose.says("away 256 as often");
    prose.says(format!("The bytes 250 and 10 add up to {}, so their checksum is {}", 250 + 10, checksum(&[250, 10])));
    prose.says(format!("`101` is read as {}, and `001` is read as {}", majority([1, 0, 1]), majority([0, 0, 1])));
    for (heading, scheme) in [
        ("No protection", Scheme::Plain),
        ("Checksum", Scheme::Checksum),
        ("Parity bit", Scheme::ParityBit),
        ("Parity block", Scheme::ParityBlock),
        ("Majority vote", Scheme::MajorityVote),
    ] {
        prose.says(format!("| {heading} | {} |", scheme.encode(b"TENLETTERS").len()));
    }
}

fn chessboard(prose: &mut Prose) {
    let (size, shape) = (Size::CHESSBOARD, Shape::nearest(8, 8));
    let squares: Vec<String> = hamming::check_squares(size).map(|square| square.to_string()).collect();
    let (checks, grid_checks) = (squares.len() as u8, shape.digits() - shape.cells());
    prose.says(format!("{} and {}, were set", squares[..5].join(", "), squares[5]));
    prose.says(format!("Of the other {} coins, {checks} serve as checks", size.last()));
    prose.says(format!("leaves {} for the message", size.last() - checks));
    prose.says(format!("spend {grid_checks} checks on {} bits", shape.cells()));
    assert_eq!(
        Vec::from_iter((0..6).filter(|&place| Board::with_heads(size, [22]).heads_watched(place) == 1)),
        [1, 2, 4]
    );
    for place in 0..6 {
        prose.says(format!(">{}s: {}<", 1 << place, ["even", "odd"][22 >> place & 1]));
    }
    prose.says("The 16s, 4s and 2s checks are odd. 16 + 4 + 2 = 22, so coin 22 was flipped");

    let (coins, grid) = (hamming::double_flips(size), Census::of(shape, 2).unwrap());
    prose.says("| 8×8 grid |");
    for (heading, on_board, on_grid) in [
        ("Message bits", (size.last() - checks).into(), shape.cells().into()),
        ("Checks", checks.into(), grid_checks.into()),
        ("Double flips", coins.total, grid.total()),
        ("Called inconsistent", coins.total - coins.blame_innocent, grid.inconsistent),
        ("Mistaken for one flip", coins.blame_innocent, grid.check_flip + grid.data_flip),
    ] {
        prose.says(format!("| {heading} | {} | {} |", thousands(on_board), thousands(on_grid)));
    }
}

fn uses(prose: &mut Prose) {
    prose.says(format!("A as {}, B as {}", raid::code('A').unwrap(), raid::code('B').unwrap()));
    let holds_a_word = |size: &Size| size.last() - size.width() >= 64;
    let checks = Size::all().find(holds_a_word).unwrap().width();
    assert_eq!(name(checks), "seven");
    prose.says(format!("{} checks with every 64 bits. Seven make a Hamming code", checks + 1));
    let digits = [9, 6, 3, 8, 5, 0, 7];
    let (total, check) = (barcode::weighted_sum(&digits), barcode::check_digit(&digits));
    let terms: Vec<u32> =
        digits.iter().zip([3, 1].iter().cycle()).map(|(&digit, times)| u32::from(digit) * times).collect();
    assert_eq!(terms.iter().sum::<u32>(), total);
    let terms = Vec::from_iter(terms.iter().map(u32::to_string)).join(" + ");
    prose.says(format!("For 9638507 the total is {terms} = {total}, so the check is {check}"));
    prose.says("Triple the digit beside the check, and every second one going left");
    let [short, middling, long] = barcode::LENGTHS;
    prose.says(format!("The same rule checks {short}, {middling} or {long} digits"));
    prose.says(format!("The starter’s is {}", SheetNumber::STARTER));
}

#[test]
fn every_number_in_the_parity_lesson_is_right() {
    let mut prose = Prose::of("parity");
    small_grids(&mut prose);
    fooling(&mut prose);
    exam_words(&mut prose);
    chessboard(&mut prose);
    uses(&mut prose);
    prose.has_no_other_numbers(&["0", "1"]);
}
