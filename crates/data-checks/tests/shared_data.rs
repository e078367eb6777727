//! Checks against the data in `CHESS_DATA`, made by other programs.

use one_coin_core::moves::code::{Code, Codebook};
use one_coin_core::moves::editor::Impossible;
use one_coin_core::moves::fen::{self, FenError};
use one_coin_core::moves::notation::{MoveError, read_move};
use one_coin_core::moves::pgn::{self, Cause};
use one_coin_core::moves::scan;
use one_coin_core::moves::shakmaty::{Chess, Position};
use serde_json::{Value, json};
use std::path::Path;

fn data(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CHESS_FOLDER")).join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn json_data(name: &str) -> Value {
    serde_json::from_slice(&data(name)).unwrap()
}

fn games_as_json(file: &[u8]) -> Value {
    let entry = |game: &pgn::Game| match game.error.as_ref().map(|error| &error.cause) {
        None if game.left_out().is_some() => json!({"warning": game.left_out()}),
        None => json!({"plies": game.moves.len(), "board": game.position_after(usize::MAX).board().to_string()}),
        Some(Cause::Variant) => json!({"error": "variant"}),
        Some(Cause::Move(MoveError::Null)) => json!({"error": "null move"}),
        Some(_) => json!({"error": format!("{:?}", game.error)}),
    };
    pgn::read(file).iter().map(entry).collect()
}

#[test]
#[cfg_attr(not(chess_data), ignore = "no chess data: set CHESS_DATA")]
fn code_vectors() {
    let vectors = json_data("code-vectors.json");
    for vector in vectors.as_array().unwrap() {
        let position = fen::read(vector["fen"].as_str().unwrap()).unwrap().position;
        let chess_move = read_move(&position, vector["move"].as_str().unwrap()).unwrap();
        let book = Codebook::new(&position);
        assert_eq!(vector["legal"], book.moves().len(), "{vector}");
        assert_eq!(vector["number"], book.index(chess_move).unwrap() + 1, "{vector}");
        for code in [Code::Squares, Code::PieceSquare, Code::PieceMove, Code::List] {
            let buzzes = book.encode(code, chess_move).unwrap();
            assert_eq!(vector[code.name()], buzzes.to_string(), "{vector}");
            assert_eq!(book.decode(code, buzzes), Ok(chess_move));
        }
    }
}

#[test]
#[cfg_attr(not(chess_data), ignore = "no chess data: set CHESS_DATA")]
fn forms() {
    let forms = json_data("forms.json");
    for form in forms.as_array().unwrap() {
        let input = form["input"].as_str().unwrap();
        if form["kind"] == "pgn" {
            assert_eq!(games_as_json(input.as_bytes()), form["games"], "{form}");
            continue;
        }
        match fen::read(input) {
            Ok(read) => {
                assert_eq!(form["legal"], read.position.legal_moves().len(), "{form}");
                assert_eq!(read.notices.is_empty(), form["notice"].is_null(), "{form}");
            }
            Err(FenError::Impossible(Impossible::Kings { .. })) => {
                assert_eq!(form["refuse"], "each side needs exactly one king")
            }
            Err(FenError::Impossible(Impossible::TooManyPieces(_))) => assert_eq!(form["refuse"], "too many pieces"),
            Err(error) => panic!("{form}: {error:?}"),
        }
    }
}

#[test]
#[cfg_attr(not(chess_data), ignore = "no chess data: set CHESS_DATA")]
fn pasted_games() {
    let cases = json_data("pasted-games.json");
    for case in cases.as_array().unwrap() {
        let games = pgn::read(case["text"].as_str().unwrap().as_bytes());
        let [game] = &games[..] else { panic!("{} games in {case}", games.len()) };
        if game.error.is_some() || game.left_out().is_some() {
            assert_eq!(case["or_a_message"], true, "{case}");
        } else {
            assert_eq!(case["plies"], game.moves.len(), "{case}");
        }
    }
}

#[test]
#[cfg_attr(not(chess_data), ignore = "no chess data: set CHESS_DATA")]
fn other_projects_files() {
    let expected = json_data("pgn/expected.json");
    for (name, games) in expected.as_object().unwrap() {
        let read = games_as_json(&data(&format!("pgn/{name}")));
        for at in 0..=games.as_array().unwrap().len() {
            assert_eq!(read.get(at), games.get(at), "game {} of {name}", at + 1);
        }
    }
}

#[test]
#[cfg_attr(not(chess_data), ignore = "no chess data: set CHESS_DATA")]
fn the_sample_game_is_the_published_one() {
    let file = data("games/carlsen-niemann-2022.pgn");
    assert_eq!(pgn::read(&file)[0].moves, one_coin_core::moves::sample::game().moves);
}

fn perft(position: &Chess, depth: u32) -> usize {
    let moves = scan::legal_moves(position);
    match depth {
        1 => moves.len(),
        _ => moves.iter().map(|&m| perft(&position.clone().play(m).unwrap(), depth - 1)).sum(),
    }
}

#[test]
#[cfg_attr(not(chess_data), ignore = "no chess data: set CHESS_DATA")]
fn perft_to_depth_three() {
    let mut refused = Vec::new();
    for name in ["perft/standard.epd", "perft/max218.epd"] {
        let file = data(name);
        for line in str::from_utf8(&file).unwrap().lines() {
            let Ok(read) = fen::read(line).map_err(|error| refused.push(error)) else { continue };
            for (depth, count) in line.split(";D").skip(1).filter_map(|count| count.trim().split_once(' ')) {
                if let depth @ ..=3 = depth.parse().unwrap() {
                    assert_eq!(perft(&read.position, depth).to_string(), count, "{line}");
                }
            }
        }
    }
    assert_eq!(refused, [FenError::Impossible(Impossible::ImpossibleCheck)]);
}

#[test]
#[cfg_attr(not(chess_data), ignore = "no chess data: set CHESS_DATA")]
fn reference_means() {
    let file = data("games/dev.pgn");
    let games = pgn::read(&file);
    let mut totals = [0; 3];
    for (position, chess_move) in games.iter().flat_map(pgn::Game::replay) {
        let book = Codebook::new(&position);
        for (total, code) in totals.iter_mut().zip([Code::ListCeil, Code::ListTruncated, Code::ListPause]) {
            *total += book.encode(code, chess_move).unwrap().len();
        }
    }
    assert_eq!((games.len(), games.iter().map(|game| game.moves.len()).sum()), (2705, 184_540));
    assert_eq!(totals.map(|total| format!("{:.3}", f64::from(total) / 184_540.0)), ["5.106", "4.675", "3.133"]);
}
