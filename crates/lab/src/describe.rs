//! The readers' errors and notices as sentences for the terminal.

use one_coin_core::moves::editor::Impossible;
use one_coin_core::moves::fen::{self, FenError, Notice};
use one_coin_core::moves::notation::MoveError;
use one_coin_core::moves::pgn::{Cause, GameError, MAX_NESTING};
use one_coin_core::moves::shakmaty::Color;

pub fn game_error(error: &GameError) -> String {
    let GameError { game, number, side, text, cause } = error;
    let place = format!("game {game}, move {number} for {}", name(*side));
    match cause {
        Cause::Move(MoveError::Unreadable) => format!("{place}: {text} is unreadable as a move"),
        Cause::Move(MoveError::Illegal) => format!("{place}: {text} is an illegal move"),
        Cause::Move(MoveError::Ambiguous) => format!("{place}: {text} is ambiguous, as several legal moves fit it"),
        Cause::Move(MoveError::MissingPromotion) => {
            format!("{place}: {text} is ambiguous, as it names no promotion piece")
        }
        Cause::Move(MoveError::Null) => format!("{place}: {text} is a null move"),
        Cause::Variant => format!("game {game}: the variant {text} is not standard chess"),
        Cause::SetUp(error) => format!("game {game}: the FEN tag is refused: {}", fen_error(error)),
        Cause::NoStart => format!("{place}: the moves start at {text}, and no FEN tag gives the position"),
        Cause::TooDeep => format!("{place}: variations are nested more than {MAX_NESTING} deep"),
        Cause::UnclosedComment => format!("{place}: a comment opened with {{ is never closed"),
        Cause::UnclosedVariation => format!("{place}: a variation opened with ( is never closed"),
    }
}

pub fn left_out(text: &str) -> String {
    format!("this text was left out, and may hold moves: {text}")
}

pub fn notice(notice: Notice) -> &'static str {
    match notice {
        Notice::TurnAssumed => "the FEN tag names no side to move, so White starts",
        Notice::CastlingDropped => "an impossible castling right in the FEN tag was dropped",
        Notice::EnPassantDropped => "an impossible en passant square in the FEN tag was dropped",
    }
}

fn name(side: Color) -> &'static str {
    side.fold_wb("White", "Black")
}

fn fen_error(error: &FenError) -> String {
    match error {
        FenError::Empty => "it is empty".into(),
        FenError::TooLong => format!("it is longer than {} bytes", fen::MAX_BYTES),
        FenError::Ranks(ranks) => format!("the board needs 8 ranks and has {ranks}"),
        FenError::RankLength { rank, squares } => format!("rank {rank} needs 8 squares and has {squares}"),
        FenError::Character(character) => format!("{character} is not a piece"),
        FenError::Field(field) => format!("{field} is not a side to move, castling rights or an en passant square"),
        FenError::Chess960 => "its castling rights belong to the variant Chess960".into(),
        FenError::Impossible(Impossible::Kings { white, black }) => {
            format!("each side needs exactly one king, and White has {white}, Black {black}")
        }
        FenError::Impossible(Impossible::PawnOnBackRank(square)) => format!("a pawn cannot stand on {square}"),
        FenError::Impossible(Impossible::TooManyPieces(side)) => format!("{} has too many pieces", name(*side)),
        FenError::Impossible(Impossible::WaitingSideInCheck(side)) => {
            format!("{} is in check but not to move", name(*side))
        }
        FenError::Impossible(Impossible::ImpossibleCheck) => "no move could have given that check".into(),
    }
}
