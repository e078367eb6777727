//! Patterns of buzzes, and chess moves.

use one_coin_core::grammar::Unclear::*;
use one_coin_core::grammar::{Unclear, buzzes, chess_move};
use one_coin_core::moves::fen;
use one_coin_core::moves::notation::MoveError::{Ambiguous, Illegal, MissingPromotion, Null};
use one_coin_core::moves::notation::{iccf, san, uci};
use one_coin_core::moves::scan::{destination, legal_moves, origin};
use one_coin_core::moves::shakmaty::{self, Chess, Position};
use one_coin_core::rng::Rng;

use crate::{LABELS, check, english, unknown};

/// It has castling, en passant and a promotion.
pub const BUSY: &str = "r3k2r/1P6/8/3pP3/8/2p2N2/1P1B4/RN2K2R w KQkq d6";

fn is(text: &str) -> Result<String, Unclear> {
    Ok(text.into())
}

fn played_in(position: &str) -> impl Fn(&str) -> Result<String, Unclear> {
    let position = fen::read(position).unwrap().position;
    move |text| chess_move(text, &position, english()).map(uci)
}

/// The page's name for a move.
pub fn name(chess_move: shakmaty::Move) -> String {
    let role_name = |role| LABELS.0[&format!("moves.role.{role:?}").to_lowercase()].as_str();
    let key = match chess_move.promotion() {
        Some(_) => "moves.move.promotes",
        None if chess_move.is_castle() => "moves.move.castles",
        None => "moves.move.plain",
    };
    (LABELS.0[key].replace("{role}", role_name(chess_move.role())))
        .replace("{from}", &origin(chess_move).to_string())
        .replace("{to}", &destination(chess_move).to_string())
        .replace("{new}", chess_move.promotion().map_or("", role_name))
}

#[test]
fn a_pattern_may_be_digits_words_or_morse() {
    let (longest, too_long) = ("1".repeat(32), "1".repeat(33));
    check(
        |text| buzzes(text, english()).map(|pattern| pattern.to_string()),
        &[
            (
                is("01000"),
                "01000 ¦  0100 0\n ¦ 0-1-0-0-0 ¦ 0b0100_0 ¦ O1OOO ¦ ０１０００ ¦ (0100)(0) ¦ 01000? ¦ the pattern is 01000.",
            ),
            (is("01000"), ".-... ¦ .-… ¦ · − · · · ¦ •—••• ¦ ._... ¦ SLSSS ¦ s, l, s, s, s ¦ dot dash dot dot dot"),
            (
                is("01000"),
                "Short long short-short short. ¦ shortlongshortshortshort ¦ zero one zero zero zero ¦ 01000 (SLSSS)",
            ),
            (is("00000110"), "٠٠٠٠٠١١٠ ¦ five shorts, 2 longs and one short buzz"),
            (is("0110"), ".—."),
            (is(&longest), &longest),
            (Err(TooLong), &too_long),
            (Err(Empty), " ¦  , "),
            (Err(NotBinary), "0120 ¦ 8 ¦ ten ¦ short 3 long"),
            (Err(TwoMeanings), "010 or 011 ¦ 010 (SLL) ¦ 010 (011) ¦ 01 = 01 ¦ 0 long ¦ 10 buzzes"),
            (Err(Negated), "not 010 ¦ idk"),
            (Err(Malformed), "0?1 ¦ I think... ¦ shorts ¦ 01 and a"),
            (unknown("lol"), "lol"),
        ],
    );
}

#[test]
fn every_notation_is_read() {
    check(
        played_in(BUSY),
        &[
            (
                is("e1g1"),
                "O-O ¦ 0-0 ¦ o-o ¦ OO ¦ O – O ¦ 0−0+ ¦ О-О ¦ e1g1 ¦ e1h1 ¦ Ke1-g1 ¦ 5171 ¦ Kg1 ¦ K to g1 ¦ ♔g1",
            ),
            (
                is("e5d6"),
                "exd6 ¦ ed6 ¦ exd6 e.p. ¦ exd6ep ¦ e5:d6 ¦ e5×d6 ¦ EXD6 ¦ exd ¦ 12. exd6!? ¦ Pxd6 ¦ e5 x d6 ¦ e5 - d6",
            ),
            (is("b7a8n"), "bxa8=N ¦ ba8n ¦ bxa8(N) ¦ bxa8/N ¦ bxa8 = N ¦ bxa8=♘ ¦ bxa8S ¦ 27184 ¦ White plays bxa8(N)"),
            (
                is("f3d4"),
                "Nd4 ¦ Ktd4 ¦ nd4 ¦ Nf3-d4 ¦ Nxd4# ¦ ♘\u{fe0e} d4 ¦ Sd4 ¦ Кd4 ¦ Ｎｄ４ ¦ Nd٤ ¦ Nd4± ¦ Nd4 +/- ¦ “Nd4”",
            ),
            (is("a1a4"), "Ra4 ¦ a1a4 ¦ a1 to a4 ¦ a1 -> a4"),
        ],
    );
}

#[test]
fn a_move_may_be_said_in_words() {
    check(
        played_in(BUSY),
        &[
            (
                is("f3d4"),
                "KNIGHT d4 ¦ move the white knight from f3 to d4 ¦ f3 knight to d4 ¦ horse to d4 from f3 ¦ a knight to d4",
            ),
            (
                is("e5e6"),
                "pawn e6 ¦ e pawn to e6 ¦ the e-pawn goes to e6 ¦ e6 (pawn to e6) ¦ 1. pawn on e5 to e6 ¦ I think e6",
            ),
            (is("e5d6"), "pawn takes d6 en passant ¦ e5 takes pawn"),
            (
                is("b1c3"),
                "knight takes pawn ¦ N takes c3 ¦ knight takes the black pawn on c3 ¦ knight takes the c3 pawn",
            ),
            (is("a1a8"), "rook takes a8 check ¦ castle takes a rook on a8 ¦ Rxa8, rook to a8"),
            (is("b7b8n"), "b8 knight ¦ b8 (knight) ¦ b8 = knight ¦ pawn to b8 and promotes to a knight"),
            (
                is("e1g1"),
                "castle short ¦ short castling ¦ castles king-side ¦ king to g1 ¦ White castles ¦ O-O (castle kingside)",
            ),
            (is("h1f1"), "castle to f1"),
        ],
    );
    check(
        played_in("k7/p6p/P7/8/7n/8/2p5/4K3 b"),
        &[
            (is("h4f5"), "h4 → f5 ¦ Black plays Nf5 ¦ Nf5 (knight to f5) ¦ Knight h4 to f5"),
            (is("h7h6"), "h pawn to h6"),
            (Err(Move(Illegal)), "White plays Nf5 ¦ white knight to f5 ¦ pawn e2 to e4 ¦ g pawn to h6 ¦ a pawn to h6"),
        ],
    );
}

#[test]
fn text_that_names_no_single_move_is_refused() {
    check(
        played_in(BUSY),
        &[
            (
                Err(Move(Illegal)),
                "Re2 ¦ O-O-O ¦ Kc1 ¦ castle long ¦ rook f3 to d4 ¦ knight takes queen on c3 ¦ Nd4 (knight to d5)",
            ),
            (Err(Move(Ambiguous)), "takes c3 ¦ castle to g1"),
            (Err(Move(MissingPromotion)), "b8 ¦ pawn b7 to b8"),
            (Err(Move(Null)), "-- ¦ 0000"),
            (Err(TwoMeanings), "Nd4 or Ng5 ¦ Nd4 (knight to g5) ¦ Nd4, Ng5 ¦ knight to d4 or g5"),
            (Err(Negated), "not Nd4 ¦ Nd4? no ¦ no idea"),
            (Err(Malformed), "knight ¦ knight from f3 ¦ knight bishop d4 ¦ long"),
            (unknown("bishp"), "bishp to f4"),
            (unknown("❌"), "d4 ❌"),
            (Err(Empty), " "),
        ],
    );
}

#[test]
fn what_the_page_writes_reads_back() {
    let mut positions = vec![fen::read(BUSY).unwrap().position, Chess::default()];
    let rng = &mut Rng::new(1, 0);
    while let Some(last) = positions.last().filter(|_| positions.len() < 100)
        && let Some(&next) = rng.pick(&legal_moves(last))
    {
        positions.push(last.clone().play(next).unwrap());
    }
    for position in &positions {
        for &legal in legal_moves(position).iter() {
            let texts = [name(legal), san(position, legal), uci(legal), iccf(legal).to_string()].join(" ¦ ");
            check(|text| chess_move(text, position, english()), &[(Ok(legal), &texts)]);
        }
    }
}
