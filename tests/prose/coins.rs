use one_coin_core::coins::{Board, Colouring, Rule, Size, has_digit, xor_all};

use crate::reader::{Prose, thousands};

const SIZE: Size = Size::CHESSBOARD;

fn listed(numbers: impl Iterator<Item = u32>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(", ")
}

fn small_boards(prose: &mut Prose) {
    let (first, second) = (Board::with_heads(Size::FOUR, [1, 2]), Board::with_heads(Size::FOUR, [1, 3]));
    assert_eq!((first.flipped(0).value(), Colouring::<2>::BOARDS), (first.value(), 4));
    prose.says(format!("With heads on 1 and 2, Owl says {}", first.value()));
    prose.says(format!("Heads on 1 and 2 made {}", first.value()));
    let is_odd = |board: Board, squares: [u8; 2]| u8::from(board.is_heads(squares[0]) != board.is_heads(squares[1]));
    for board in (0..16).map(|heads| Board::from_words(Size::FOUR, &[heads])) {
        assert_eq!(2 * is_odd(board, [2, 3]) + is_odd(board, [1, 3]), board.value());
    }
    prose.says("**bottom row**? Add 2.\n- Odd in the **right column**? Add 1.");
    for (square, changes) in (0..).zip(["neither", "the column", "the row", "both"]) {
        let [row, column] = [[2, 3], [1, 3]].map(|squares| is_odd(Board::with_heads(Size::FOUR, [square]), squares));
        prose.says(format!(r#"{square} <b class="bits"><b>{row}</b><b>{column}</b></b> <small>changes {changes}"#));
    }
    prose.says(format!("`%01` ⊕ `%10` = `%{0:02b}`, so heads on 1 and 2 made {0}", first.value()));
    prose.says(format!(
        "`%01` ⊕ `%11` = `%{0:02b}`, because two 1s cancel, so heads on 1 and 3 made {0}",
        second.value()
    ));
}

fn labels_and_xor(prose: &mut Prose) {
    prose.says(format!("One coin, {} squares", SIZE.squares()));
    prose.says(format!("Six switches, {} squares", SIZE.squares()));
    prose.says(format!("${}r + c$", SIZE.square_at(1, 0).unwrap()));
    prose.says(format!("places are worth {} and 1", listed((1..SIZE.width()).rev().map(|place| 1 << place))));
    let (row, column) = SIZE.place_of(42);
    let worths = listed((0..SIZE.width()).rev().filter(|&place| has_digit(42, place)).map(|place| 1 << place));
    prose.says(format!(
        "42 = {}, so its label is `%{:06b}`. It lies in row {row}, column {column}",
        worths.replace(',', " +"),
        42
    ));
    for (first, second) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        prose.says(format!("{first} ⊕ {second} = {}", xor_all([first, second])));
    }
    prose.says(format!("From 21 take 16, which leaves {}; take 4, which leaves {};", 21 - 16, 21 - 16 - 4));
    prose.says(format!("in the rest: `%{:06b}`", 21));
    prose.says("reach square 21?");
    let both = xor_all([13, 42]);
    prose.says(format!("`%{:06b}` ⊕ `%{:06b}` = `%{both:06b}`", 13, 42));
    prose.says(format!("13 ⊕ 42 = {both}"));
    prose.says(format!("{both} ⊕ 42 = {}", xor_all([both, 42])));
    prose.says(format!("{both} ⊕ 13 = {}", xor_all([both, 13])));
}

fn checks(prose: &mut Prose) {
    let board = Board::with_heads(SIZE, [3, 10, 36]);
    let watched = |place| (0..=SIZE.last()).filter(move |&square| has_digit(square, place));
    prose.says(format!(
        "say “square {}”, and the target is 13. You need a coin whose flip makes it say “square 13”",
        board.value()
    ));
    assert!(watched(5).all(|square| SIZE.place_of(square).0 >= SIZE.rows() / 2));
    let seen = listed(board.heads().filter(|&head| has_digit(head, 5)).map(u32::from));
    prose.says(format!("The 32s check watches the bottom half of the board. With heads on 3, 10 and 36 it sees only the head on {seen}."));
    prose.says(format!("light up its {} squares", watched(0).count()));
    let (value, flipped) = (board.value(), board.flipped(32).value());
    prose.says(format!("Heads on 3, 10 and 36 stand for {value}"));
    prose.says(format!("3 ⊕ 10 ⊕ 36 = {value}"));
    prose.says(format!("stands for {value}. Flip coin 32, and it stands for {flipped}. Flip that coin again, and it is back at {value}."));
    let coin = xor_all([50, 22]);
    prose.says(format!("from 50 to 22, Fox flips coin 50 ⊕ 22 = {coin}"));
    prose.says(format!("`%{:06b}` ⊕ `%{:06b}` = `%{coin:06b}`", 50, 22));
    let (counted, target) = (0b100_110, SIZE.square_at(1, 4).unwrap());
    let coin = xor_all([counted, target]);
    let (row, column) = SIZE.place_of(coin);
    prose.says(format!("odd, even, even, odd, odd, even: `%{counted:06b}`"));
    prose.says(format!("row 1, column 4: `%{target:06b}`"));
    prose.says(format!("differ at `%{coin:06b}`, so he flips row {row}, column {column}"));
    for place in 0..SIZE.width() {
        let is_row = place >= SIZE.column_width();
        let line = |index| if is_row { SIZE.square_at(index, 0) } else { SIZE.square_at(0, index) };
        let lines = listed((0..8).filter(|&index| has_digit(line(index).unwrap(), place)));
        let kind = if is_row { "rows" } else { "columns" };
        prose.says(format!(r#"| {}s | <i class="watch-map"></i> | {kind} {lines} |"#, 1 << place));
    }
}

fn three_squares(prose: &mut Prose) {
    let smaller = listed(Size::all().take_while(|&size| size < SIZE).map(Size::squares));
    prose.says(format!("works on {smaller} and {} squares", SIZE.squares()));
    prose.says(format!("1 ⊕ 2 = {0} and there is no square {0}", xor_all([1, 2])));
    prose.says(r#"<p>2<i class="coin heads">"#);
    let (boards, strict) = (Colouring::<3>::BOARDS, Colouring::<3>::census(Rule::MustFlip));
    prose.says(format!("Three coins make {boards} boards"));
    prose.says("mean 0, 1 or 2");
    prose.says(format!("is {} of the {boards} corners", strict.best.working_boards(Rule::MustFlip)));
    prose.says(format!("all {} colourings", thousands(strict.tried)));
    prose.says(format!(
        "{} of the colourings work",
        Colouring::<3>::census(Rule::MaySkip).by_working_boards[usize::from(boards)]
    ));
    prose.says("$2^n$");
    let colour_of = |board: u8| xor_all((0..3).filter(|&coin| has_digit(board, coin)).map(|coin| coin + 1)) % 3;
    let paint = |plan: Colouring<3>, board| (0..=colour_of(board)).fold(plan, |plan, _| plan.cycled(board));
    assert_eq!((0..boards).fold(Colouring::BLANK, paint).working_boards(Rule::MaySkip), boards);
    prose.says(
        "labels `%01`, `%10` and `%11`, and colour each board with the XOR of its heads. Boards that come to `%11`",
    );
}

#[test]
fn every_number_comes_from_the_core() {
    let mut prose = Prose::of("coins");
    for check in [small_boards, labels_and_xor, checks, three_squares] {
        check(&mut prose);
    }
    prose.has_no_other_numbers(&["0", "1"]);
}
