//! `measure [--json] FILE`: mean buzzes per move for each code, over a PGN file's readable games.

use crate::describe;
use one_coin_core::moves::code::{Code, Codebook};
use one_coin_core::moves::pgn::{self, Game};
use one_coin_core::moves::shakmaty::Position;
use serde_json::{Map, Value, json};
use std::io::{ErrorKind, Write};

const USAGE: &str = "usage: measure [--json] FILE";

/// Each code's name, and the buzzes that it spends on all the moves of `games`.
fn totals(games: &[&Game]) -> Vec<(&'static str, u64)> {
    let mut totals = Code::ALL.map(|code| (code.name(), 0));
    for (position, chess_move) in games.iter().flat_map(|game| game.replay()) {
        let book = Codebook::new(&position);
        for (code, (_, total)) in Code::ALL.into_iter().zip(&mut totals) {
            let buzzes = book.encode(code, chess_move).expect("the reader keeps only legal moves");
            *total += u64::from(buzzes.len());
        }
    }
    [&totals[..], &crate::model::totals(games)].concat()
}

/// There are no means if there is no move.
fn means(games: &[Game]) -> Vec<(&'static str, f64)> {
    let readable: Vec<&Game> = games.iter().filter(|game| game.error.is_none()).collect();
    match plies(games) {
        0 => Vec::new(),
        plies => totals(&readable).into_iter().map(|(name, total)| (name, total as f64 / plies as f64)).collect(),
    }
}

fn plies(games: &[Game]) -> usize {
    games.iter().filter(|game| game.error.is_none()).map(|game| game.moves.len()).sum()
}

fn entry(game: &Game) -> Value {
    let mut entry = match &game.error {
        Some(error) => json!({ "error": describe::game_error(error) }),
        None => json!({ "plies": game.moves.len(), "board": game.position_after(usize::MAX).board().to_string() }),
    };
    if let Some(text) = game.left_out() {
        entry["warning"] = describe::left_out(text).into();
    }
    entry
}

fn json_report(games: &[Game]) -> String {
    let mean: Map<String, Value> = means(games).into_iter().map(|(name, mean)| (name.into(), mean.into())).collect();
    let games: Vec<String> = games.iter().map(|game| entry(game).to_string()).collect();
    format!("{{\"games\":[{}],\"mean\":{}}}\n", games.join(","), Value::Object(mean))
}

fn text_report(games: &[Game]) -> String {
    let read = games.iter().filter(|game| game.error.is_none()).count();
    let mut report = format!("Games read: {read} of {}. Moves: {}. Mean buzzes per move:\n", games.len(), plies(games));
    for (name, mean) in means(games) {
        report += &format!("  {name:<16}{mean:>7.3}\n");
    }
    report
}

pub fn run(arguments: &[String]) -> Result<(), String> {
    let (flags, paths): (Vec<&String>, Vec<&String>) =
        arguments.iter().partition(|argument| argument.starts_with("--"));
    if let Some(flag) = flags.iter().find(|&&flag| flag != "--json") {
        return Err(format!("unknown option {flag}\n{USAGE}"));
    }
    let as_json = !flags.is_empty();
    let [path] = paths[..] else { return Err(USAGE.into()) };
    let file = std::fs::read(path).map_err(|error| format!("cannot read {path}: {error}"));
    let games = pgn::read(file.as_deref().unwrap_or_default());
    if file.as_deref().is_ok_and(pgn::is_binary) {
        eprintln!("{path} is not a chess file: it is not text, and may be a photo or an archive");
    }
    for game in &games {
        for &notice in game.notices() {
            eprintln!("game {}: {}", game.number(), describe::notice(notice));
        }
        if let Some(text) = game.left_out() {
            eprintln!("game {}: {}", game.number(), describe::left_out(text));
        }
    }
    if as_json {
        print(&json_report(&games))?;
        return file.map(drop);
    }
    file?;
    for error in games.iter().filter_map(|game| game.error.as_deref()) {
        eprintln!("{}", describe::game_error(error));
    }
    if plies(&games) == 0 {
        return Err(format!("{path} holds no game with moves that can be read"));
    }
    print(&text_report(&games))
}

/// Unlike `print!`, this does not panic when the output is piped to a program that stops reading.
pub fn print(report: &str) -> Result<(), String> {
    match std::io::stdout().write_all(report.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("cannot write the report: {error}")),
        _ => Ok(()),
    }
}
