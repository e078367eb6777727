//! `measure`, run as a user runs it.

use serde_json::{Value, json};
use std::process::{Command, Output};

fn measure(name: &str, pgn: Option<&str>, flags: &[&str]) -> Output {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if let Some(pgn) = pgn {
        std::fs::write(&path, pgn).unwrap();
    }
    Command::new(env!("CARGO_BIN_EXE_one-coin-lab")).arg("measure").args(flags).arg(path).output().unwrap()
}

fn json_of(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn json_lists_every_game_and_averages_the_readable_ones() {
    let output = measure("two.pgn", Some("1. e4 * 1. Nf3 e5 2. Ke3 *"), &["--json"]);
    let report = json_of(&output);
    let games = json!([
        {"plies": 1, "board": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR"},
        {"error": "game 2, move 2 for White: Ke3 is an illegal move"},
    ]);
    assert!(output.status.success());
    assert_eq!(report["games"], games);
    for (code, mean) in [
        ("squares", 12.0),
        ("piece-square", 10.0),
        ("piece-move", 9.0),
        ("piece-short", 5.0),
        ("list", 8.0),
        ("learned", 1.0),
        ("learned-pause", 1.0),
    ] {
        assert_eq!(report["mean"][code], mean);
    }
}

#[test]
fn json_is_printed_even_without_a_game_or_a_file() {
    let (empty, absent) = (measure("prose.pgn", Some("Hello."), &["--json"]), measure("absent.pgn", None, &["--json"]));
    assert_eq!((empty.status.success(), absent.status.success()), (true, false));
    assert!(String::from_utf8_lossy(&absent.stderr).contains("absent.pgn"));
    for output in [empty, absent] {
        assert_eq!(json_of(&output), json!({"games": [], "mean": {}}));
    }
}

#[test]
fn text_gives_the_means_or_fails_with_the_cause() {
    let read = measure("one.pgn", Some("1. e4 e5"), &[]);
    assert!(
        String::from_utf8_lossy(&read.stdout).lines().any(|line| line.split_whitespace().eq(["squares", "12.000"]))
    );
    let refused = measure("variant.pgn", Some("[Variant \"Atomic\"] 1. e4"), &[]);
    assert!(!refused.status.success());
    assert!(String::from_utf8_lossy(&refused.stderr).contains("the variant Atomic"));
}

#[test]
fn a_warning_quotes_what_was_left_out() {
    let output = measure("cut.pgn", Some("e4 e6; d4 d5"), &["--json"]);
    let game = &json_of(&output)["games"][0];
    assert_eq!(game["plies"], 2);
    assert_eq!(game["warning"], "this text was left out, and may hold moves: d4 d5");
}

#[test]
fn a_zip_is_not_a_chess_file() {
    let zip = Some("PK\x03\x04\n1. e4 e6");
    let (as_json, as_text) = (measure("games.zip", zip, &["--json"]), measure("games.zip", zip, &[]));
    assert_eq!(json_of(&as_json), json!({"games": [], "mean": {}}));
    assert!(!as_text.status.success());
    for output in [as_json, as_text] {
        assert!(String::from_utf8_lossy(&output.stderr).contains("not a chess file"));
    }
}
