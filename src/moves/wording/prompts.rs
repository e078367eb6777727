//! A problem's prompt, hints and worked solution.

use one_coin_core::moves::code::{Code, Codebook, Field, FieldKind};
use one_coin_core::moves::doubling::{buzzes_needed, patterns, pause_patterns};

use one_coin_core::moves::question::Question as Problem;
use one_coin_core::moves::scan::{destination, origin};
use one_coin_core::moves::shakmaty::{Chess, Move, Position, Square};

use super::names::{code_name, code_rule, doublings, move_name, role_rule};
use crate::moves::figures::pattern::{meaning, pattern};
use crate::prelude::*;
use crate::widgets::chess_board::{role_name, side_name};

/// A prompt, its hints and its solution.
type Words = (Text, Vec<Text>, Text);

pub fn wording(problem: &Problem) -> Wording {
    let (prompt, hints, solution) = match *problem {
        Problem::Patterns { buzzes } => (
            t!("moves.ask.patterns", buzzes),
            vec![t!("moves.hint.doubles"), t!("moves.hint.multiply", buzzes)],
            t!("moves.solution.patterns", product = doublings(buzzes), count = patterns(buzzes)),
        ),
        Problem::PausePatterns { buzzes } => {
            let terms = Text::join((1..=buzzes).map(patterns), " + ");
            (
                t!("moves.ask.pause-patterns", buzzes),
                vec![t!("moves.hint.every-length"), t!("moves.hint.add-up", terms)],
                t!("moves.solution.pause-patterns", terms, count = pause_patterns(buzzes)),
            )
        }
        Problem::BuzzesNeeded { things } => {
            let needed = buzzes_needed(things);
            let fewer = needed.saturating_sub(1);
            (
                t!("moves.ask.buzzes-needed", things),
                vec![
                    t!("moves.hint.double-until", things),
                    t!("moves.hint.doublings", run = Text::join((1..=needed).map(patterns), ", ")),
                ],
                t!(
                    "moves.solution.buzzes-needed",
                    fewer,
                    too_few = patterns(fewer),
                    needed,
                    enough = patterns(needed),
                    things
                ),
            )
        }
        Problem::CountMoves { ref position, from: Some(from) } => count_one_piece(position, from),
        Problem::CountMoves { ref position, from: None } => count_all(position),
        Problem::MoveNumber { ref position, chess_move } => (
            t!("moves.ask.number", name = move_name(chess_move)),
            vec![t!("moves.hint.scan"), moves_before(position, chess_move)],
            place_in_list(position, chess_move),
        ),
        Problem::Encode { ref position, chess_move, code } => (
            t!("moves.ask.encode", name = move_name(chess_move), code = code_name(code)),
            vec![code_rule(code), t!("moves.hint.numbers", meanings = meanings(position, code, chess_move))],
            working(position, code, chess_move),
        ),
        Problem::Decode { ref position, chess_move, code } => (
            t!("moves.ask.decode", buzzes = problem.pattern().unwrap_or_default(), code = code_name(code)),
            decoding_hints(position, code, chess_move),
            t!("moves.solution.decoded", name = move_name(chess_move)).then(working(position, code, chess_move)),
        ),
    };
    let input = if matches!(problem, Problem::Decode { .. }) { Input::Letters } else { Input::Digits };
    let working = match *problem {
        Problem::Encode { ref position, chess_move, code } | Problem::Decode { ref position, chess_move, code } => {
            pattern(&Codebook::new(position), code, Some(chess_move))
        }
        _ => Html::default(),
    };
    Wording { input, working, ..Wording::new(prompt, hints, solution) }
}

fn count_one_piece(position: &Chess, from: Square) -> Words {
    let book = Codebook::new(position);
    let role = position.board().role_at(from).map(role_name).unwrap_or_default();
    let rule = position.board().role_at(from).map(role_rule).unwrap_or_default();
    let (targets, count) = (Text::list(book.destinations(from)), book.moves_from(from).len());
    (
        t!("moves.ask.count-piece", role, from),
        vec![rule, t!("moves.hint.use-aid")],
        t!("moves.solution.count-piece", targets, count),
    )
}

fn count_all(position: &Chess) -> Words {
    let book = Codebook::new(position);
    let counts = book.pieces().iter().map(|&square| book.moves_from(square).len()).filter(|&count| count > 0);
    (
        t!("moves.ask.count-all", side = side_name(position.turn())),
        vec![t!("moves.hint.piece-by-piece"), t!("moves.hint.use-aid")],
        t!("moves.solution.count-all", terms = Text::join(counts, " + "), count = book.moves().len()),
    )
}

fn decoding_hints(position: &Chess, code: Code, chess_move: Move) -> Vec<Text> {
    let fields = Codebook::new(position).fields(code, chess_move).unwrap_or_default();
    if let (Code::List, [field]) = (code, &fields[..]) {
        let find = t!("moves.hint.find-move", buzzes = field.buzzes, value = field.value, number = field.value + 1);
        return vec![t!("moves.hint.read-list"), find];
    }
    let parts = fields.iter().map(|&Field { kind, buzzes, value }| match (code, kind) {
        // These patterns are handed out in turn, and are not binary numbers.
        (Code::PieceShort, FieldKind::PieceMove) => t!("moves.hint.short-part", buzzes, place = value + 1),
        _ => t!("moves.hint.part", buzzes, value),
    });
    vec![t!("moves.hint.backwards", rule = code_rule(code)), t!("moves.hint.parts", parts = Text::list(parts))]
}

fn moves_before(position: &Chess, chess_move: Move) -> Text {
    let from = origin(chess_move);
    let count = Codebook::new(position).moves().iter().take_while(|&&listed| origin(listed) != from).count();
    t!("moves.hint.before", from, count)
}

fn place_in_list(position: &Chess, chess_move: Move) -> Text {
    let book = Codebook::new(position);
    let own = book.moves_from(origin(chess_move)).iter().take_while(|&&listed| listed != chess_move).count() + 1;
    let number = book.index(chess_move).unwrap_or_default() + 1;
    moves_before(position, chess_move).then(t!("moves.solution.number", to = destination(chess_move), own, number))
}

fn meanings(position: &Chess, code: Code, chess_move: Move) -> Text {
    let fields = Codebook::new(position).fields(code, chess_move).unwrap_or_default();
    Text::join(fields.into_iter().map(|field| meaning(field, chess_move)), "; ")
}

fn working(position: &Chess, code: Code, chess_move: Move) -> Text {
    let fields = Codebook::new(position).fields(code, chess_move).unwrap_or_default();
    if let (Code::PieceShort, [piece, own]) = (code, &fields[..]) {
        return t!(
            "moves.solution.short",
            piece = piece.value,
            first = piece.buzzes,
            place = own.value + 1,
            second = own.buzzes
        );
    }
    let numbers = Text::list(fields.iter().map(|field| field.value));
    let sent = t!(
        "moves.solution.sent",
        count = fields.len(),
        numbers,
        parts = Text::join(fields.iter().map(|field| field.buzzes), " ")
    );
    if code == Code::List { place_in_list(position, chess_move).then(sent) } else { sent }
}
