//! The position as a whole, and moves as plain pieces and squares.

use shakmaty::{Move, Position, Role};

use super::notes::{ANY, Notes, band, count, flag, maybe_role, size, within};
use super::scene::{Candidate, Scene};
use crate::moves::learned::exchange::worth;
use crate::moves::scan::{destination, origin};

/// Each piece on its square, and where the last two moves ended.
pub fn describe_board(notes: &mut Notes, scene: &Scene) {
    let before = &scene.before;
    for pieces in [before.us.pieces, before.them.pieces] {
        for role in Role::ALL {
            notes.note_bits(scene.seen_all(before.board.by_role(role) & pieces).0, 64, ANY);
        }
    }
    for plies in [1, 2] {
        let past = scene.history.move_ago(plies);
        let row = past.map_or(0, |past| squares(scene, past)[1]);
        notes.note_if(past.is_some(), within(row.into(), 6 * 64, 12 * 64 - 1));
    }
    let castles = scene.history.position().castles();
    notes.note(flag(castles.has_color(scene.color)).by(flag(castles.has_color(!scene.color))));
    notes.note(flag(scene.color.is_white()));
    notes.note(band(size(before.board.occupied()), &[6, 9, 12, 16, 20, 24, 28, 31]));
}

/// The stage of the game, and how much is at stake.
pub fn describe_situation(notes: &mut Notes, scene: &Scene) {
    let (before, position) = (&scene.before, scene.history.position());
    let board = &before.board;
    let move_number = position.fullmoves().get().min(99) as i32;
    notes.note(band(move_number, &[3, 5, 7, 10, 13, 17, 22, 30, 40]));
    notes.note(band(lead(scene), &[-8, -4, -2, 0, 1, 3, 5, 9]));
    for pieces in [before.us.pieces, before.them.pieces] {
        notes.note(count(pieces & !board.pawns() & !board.kings(), 7));
        notes.note(band(size(pieces & board.pawns()), &[1, 3, 6]));
        notes.note(count(pieces & board.queens(), 1));
    }
    let at_home = scene.seen_all(before.us.pieces & (board.knights() | board.bishops()));
    notes.note(count(at_home & shakmaty::Rank::First, 3));
    notes.note(band(scene.best_gain, &[-2, 0, 1, 2, 3, 5, 100]));
    notes.note(band(scene.danger, &[1, 2, 3, 5, 100]));
    notes.note(flag(position.is_check()));
    notes.note(flag(position.castles().has_color(scene.color)));
    let habits = scene.history.habits(scene.color);
    notes.note(within(habits.slips, 0, 3));
    notes.note(within(scene.history.habits(!scene.color).slips, 0, 2));
    notes.note(band(habits.trades, &[-300, -150, -30, 30, 150]));
    notes.note(band(habits.advances, &[200, 400, 600]));
    let last = scene.history.move_ago(1);
    notes.note(maybe_role(last.map(Move::role)));
    notes.note(maybe_role(last.and_then(Move::capture)));
}

/// How often the move was played here, against the most played one.
pub fn describe_opening(notes: &mut Notes, scene: &Scene, it: &Candidate) {
    let (level, best) = (it.book_level, scene.best_book_level);
    notes.note_if(best > 0 && level == 0, within(best / 2, 2, 11));
    notes.note_if(level > 0, within(best - level, 0, 13).by(band(best, &[7, 11])));
    notes.note_if(level > 0, within(level, 4, 16));
}

pub fn squares(scene: &Scene, chess_move: Move) -> [u16; 2] {
    let piece = (chess_move.role() as u16 - 1) * 64;
    let row = |square| piece + scene.seen(square) as u16;
    [row(origin(chess_move)), 6 * 64 + row(destination(chess_move))]
}

/// The mover's material less the opponent's.
pub fn lead(scene: &Scene) -> i32 {
    let before = &scene.before;
    let surplus = |role| {
        let pieces = before.board.by_role(role);
        worth(role) * (size(pieces & before.us.pieces) - size(pieces & before.them.pieces))
    };
    Role::ALL.into_iter().map(surplus).sum()
}
