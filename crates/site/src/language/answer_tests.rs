//! The real lists of words, in the core's grammars.

use one_coin::text::{install, lexicon};
use one_coin_core::exercise::{Answer, Task};
use one_coin_core::grammar::{chess_move, chess_notation, count};
use one_coin_core::moves::notation::uci;
use one_coin_core::moves::shakmaty::{CastlingMode, Chess, Position, fen::Fen};
use one_coin_core::parity::{self, Grid, Place, Problem};
use one_coin_labels::Labels;

use super::tests::{content, english};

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
    let position: Chess =
        "4k3/8/8/8/8/8/8/1N2K2R w - - 0 1".parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap();
    for &(text, meant) in moves.iter().chain(&[("Nc3", "b1c3"), ("Kf1", "e1f1"), ("rook to f1", "h1f1")]) {
        assert_eq!(chess_move(text, &position, lexicon()).map(uci).as_deref(), Ok(meant), "{text}");
    }
    for legal in position.legal_moves() {
        assert_eq!(chess_move(&chess_notation(&position, legal, lexicon()), &position, lexicon()), Ok(legal));
    }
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
}
