//! The real lists of words, in the core's grammars.

use one_coin::text::{install, lexicon};
use one_coin_core::exercise::{Answer, Task};
use one_coin_core::grammar::{Unclear, chess_move, chess_notation, count, linked_move};
use one_coin_core::moves::notation::{MoveError, uci};
use one_coin_core::moves::shakmaty::{CastlingMode, Chess, Position, fen::Fen};
use one_coin_core::parity::{self, Grid, Place, Problem};
use one_coin_core::rng::Rng;
use one_coin_labels::Labels;

use super::tests::{content, english};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const QUEEN_OUT: &str = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5Q2/PPPP1PPP/RNB1KBNR w KQkq - 0 3";

/// Each test has a thread of its own, and so its own labels.
fn speak(tag: &str) {
    install(Labels::of(&english().translated(&content().join(tag)).unwrap().labels).unwrap().table());
}

fn reads(counts: &[(&str, u32)], buzzes_and_patterns: [&str; 2], places: &[&str], moves: &[(&str, &str)]) {
    for &(text, number) in counts.iter().chain(&[("sixteen", 16), ("it is 4096 patterns", 4096)]) {
        assert_eq!(count(text, lexicon()), Ok(number), "{text}");
    }
    let is_buzzes =
        |text| one_coin_core::grammar::count_of(text, &[one_coin_core::grammar::Unit::Bits], lexicon()).is_ok();
    assert_eq!(buzzes_and_patterns.map(is_buzzes), [true, false]);
    let problem = Problem { grid: Grid::from_rows(4, &[0; 4]), task: parity::Task::Culprit };
    for text in places.iter().chain(&["column 2, row 4", "r4c2"]) {
        assert_eq!(
            Task::read(&problem, text, lexicon()),
            Ok(Answer::Place(Place::Data { row: 3, column: 1 })),
            "{text}"
        );
    }
    // The king and the rook can both go to f1.
    let position = position("4k3/8/8/8/8/8/8/1N2K2R w - - 0 1");
    for &(text, meant) in moves.iter().chain(&[("Nc3", "b1c3"), ("Kf1", "e1f1"), ("rook to f1", "h1f1")]) {
        assert_eq!(chess_move(text, &position, lexicon()).map(uci).as_deref(), Ok(meant), "{text}");
    }
    assert_eq!(linked_move("Rf1", &position, lexicon()).map(uci).as_deref(), Ok("h1f1"));
    what_is_written_reads_back();
}

fn position(fen: &str) -> Chess {
    fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap()
}

/// Every legal move, along random games from the start and from crowds of like pieces and promoting pawns.
fn what_is_written_reads_back() {
    let starts = [
        START,
        QUEEN_OUT,
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
        "1n1r2k1/P1P5/1B1N4/8/2p5/1P6/1BPN2PP/R3K2R w KQ - 0 1",
    ];
    for (start, seed) in starts.into_iter().zip(0..) {
        let (mut position, mut rng) = (position(start), Rng::new(seed, 0));
        for _ in 0..25 {
            let moves = position.legal_moves();
            for &legal in &moves {
                let written = chess_notation(&position, legal, lexicon());
                assert_eq!(chess_move(&written, &position, lexicon()), Ok(legal), "{written} in {position:?}");
            }
            let Some(&played) = rng.pick(&moves) else { break };
            position.play_unchecked(played);
        }
    }
}

/// Each text's move, or `None` where it must be refused as illegal.
fn capitals(fen: &str, cases: &[(&str, Option<&str>)]) {
    for &(text, meant) in cases {
        let meant = meant.map(String::from).ok_or(Unclear::Move(MoveError::Illegal));
        assert_eq!(chess_move(text, &position(fen), lexicon()).map(uci), meant, "{text}");
    }
}

#[test]
fn learners_answer_in_english() {
    install(Labels::of(&english().labels).unwrap().table());
    reads(&[], ["5 buzzes", "5 patterns"], &[], &[("Rf1", "h1f1")]);
    let knight = Some("b1c3");
    capitals(
        START,
        &[("Cc3", knight), ("B1 to c3", knight), ("B1C3", knight), ("B1c3", None), ("Bb4", None), ("bb4", None)],
    );
}

#[test]
fn learners_answer_in_spanish() {
    speak("es");
    reads(
        &[("dieciséis", 16), ("DIECISEIS", 16), ("4.096", 4096), ("once", 11), ("doscientos dieciocho", 218)],
        ["5 zumbidos", "5 patrones"],
        &["columna 2, fila 4", "la cuarta fila, segunda columna"],
        &[("Cc3", "b1c3"), ("Rf1", "e1f1"), ("Tf1", "h1f1"), ("caballo a c3", "b1c3")],
    );
    let (knight, pawn) = (Some("b1c3"), Some("c2c4"));
    capitals(
        START,
        &[("Cc3", knight), ("1. CC3", knight), ("cc3", knight), ("Aa4", None), ("Cc4", None), ("C2c4", None)],
    );
    capitals(START, &[("C4", pawn), ("C2 c4", pawn), ("C2-c4", pawn), ("C2C4", pawn)]);
    capitals("4k3/8/8/3p4/2P5/2N5/8/4K3 w - - 0 1", &[("Cxd5", Some("c3d5")), ("cxd5", Some("c4d5"))]);
    capitals("4k3/8/8/3p4/2P5/8/8/4K3 w - - 0 1", &[("Cxd5", None)]);
}

#[test]
fn learners_answer_in_german() {
    speak("de");
    reads(
        &[("sechzehn", 16), ("FUNF", 5), ("4.096", 4096), ("einundzwanzig", 21), ("zweihundertachtzehn", 218)],
        ["5 Töne", "5 Muster"],
        &["Spalte 2, Zeile 4", "vierte Zeile, zweite Spalte"],
        &[("Sc3", "b1c3"), ("Rf1", "h1f1"), ("Tf1", "h1f1"), ("Springer nach c3", "b1c3")],
    );
    capitals(QUEEN_OUT, &[("Dd3", Some("f3d3")), ("Dd4", None), ("D4", Some("d2d4"))]);
}
