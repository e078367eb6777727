//! Why a position, a move or a game could not be read.

use one_coin_core::moves::editor::Impossible;
use one_coin_core::moves::fen::{self, FenError, Notice};
use one_coin_core::moves::notation::MoveError;
use one_coin_core::moves::pgn::{Cause, Game, GameError, MAX_NESTING};

use crate::prelude::*;
use crate::widgets::chess_board::side_name;

pub fn impossible(cause: Impossible) -> Text {
    match cause {
        Impossible::Kings { white, black } => t!("moves.impossible.kings", white, black),
        Impossible::PawnOnBackRank(square) => t!("moves.impossible.pawn", square),
        Impossible::TooManyPieces(side) => t!("moves.impossible.too-many", side = side_name(side)),
        Impossible::WaitingSideInCheck(side) => t!("moves.impossible.waiting-check", side = side_name(side)),
        Impossible::ImpossibleCheck => t!("moves.impossible.check"),
    }
}

pub fn fen_error(error: &FenError) -> Text {
    match error {
        FenError::Empty => t!("moves.fen.empty"),
        FenError::TooLong => t!("moves.fen.too-long", limit = fen::MAX_BYTES),
        FenError::Ranks(ranks) => t!("moves.fen.ranks", ranks),
        FenError::RankLength { rank, squares } => t!("moves.fen.rank-length", rank, squares),
        FenError::Character(character) => t!("moves.fen.character", character = character.to_string()),
        FenError::Field(field) => t!("moves.fen.field", field = Setup::excerpt(field)),
        FenError::Chess960 => t!("moves.fen.chess960"),
        FenError::Impossible(cause) => impossible(*cause),
    }
}

pub fn notices(notices: &[Notice]) -> Text {
    let sentence = |notice: &Notice| match notice {
        Notice::TurnAssumed => t!("moves.fen.turn-assumed"),
        Notice::CastlingDropped => t!("moves.fen.castling-dropped"),
        Notice::EnPassantDropped => t!("moves.fen.en-passant-dropped"),
    };
    Text::join(notices.iter().map(sentence), " ")
}

pub fn move_error(error: MoveError, typed: &str) -> Text {
    let text = Setup::excerpt(typed.trim());
    match error {
        MoveError::Unreadable => t!("moves.typed.unreadable", text),
        MoveError::Illegal => t!("moves.typed.illegal", text),
        MoveError::Ambiguous => t!("moves.typed.ambiguous", text),
        MoveError::MissingPromotion => t!("moves.typed.no-promotion", text),
        MoveError::Null => t!("moves.typed.null", text),
    }
}

/// Quotes the text that was left out of a game, if any was.
pub fn left_out(game: &Game) -> Text {
    game.left_out().map(|text| t!("moves.games.left-out", game = game.number(), text)).unwrap_or_default()
}

/// Names the game, the move and the cause.
pub fn game_error(error: &GameError) -> Text {
    let GameError { game, number, side, text, cause } = error;
    let cause = match cause {
        Cause::Variant => return t!("moves.pgn.variant", game, name = Setup::excerpt(text)),
        Cause::SetUp(error) => return t!("moves.pgn.set-up", game, cause = fen_error(error)),
        Cause::Move(error) => move_error(*error, text),
        Cause::NoStart => t!("moves.pgn.no-start"),
        Cause::TooDeep => t!("moves.pgn.too-deep", limit = MAX_NESTING),
        Cause::UnclosedComment => t!("moves.pgn.unclosed-comment"),
        Cause::UnclosedVariation => t!("moves.pgn.unclosed-variation"),
    };
    t!("moves.pgn.at-move", game, number, side = side_name(*side), cause)
}
