//! Checks, and the squares around both kings.

use shakmaty::{Bitboard, Position};

use super::notes::{ANY, Notes, band, count, flag, sign, size, within};
use super::scene::{Candidate, Scene, distance};
use crate::moves::learned::survey::Side;

pub fn describe_attack(notes: &mut Notes, scene: &Scene, it: &Candidate) {
    let (before, after) = (&scene.before, &it.after);
    let checkers = it.next.checkers();
    let checks = checkers.any();
    let few_pieces = size(after.them.pieces) <= 5;
    let replies = if checks || few_pieces { it.next.legal_moves().len() as i32 } else { 99 };
    notes.note_if(checks, it.role().by(it.safe()));
    notes.note_if(checkers.without(it.to).any(), flag(checkers.more_than_one()));
    notes.note_if(replies < 99, band(replies, &[1, 2, 3, 5, 9]).by(flag(checks)));
    let takes_castling = it.next.castles().has_color(!scene.color);
    notes.note_if(checks && takes_castling, it.safe());

    let king = after.board.king_of(!scene.color);
    let (near, was_near) = (distance(it.to, king), distance(it.from, king));
    notes.note(it.role().by(band(near, &[2, 3, 4, 5])));
    notes.note_if(near != was_near, it.role().by(flag(near < was_near)).by(flag(scene.endgame)));
    let zone = after.them.king_zone;
    let aimed_at = after.reach(it.to) & zone;
    notes.note_if(aimed_at.any(), it.role().by(band(size(aimed_at), &[2, 3])));
    let was_aimed_at = before.reach(it.from) & zone;
    notes.note_if(was_aimed_at.any(), it.role());
    let weak = |us: &Side, them: &Side| zone & us.attacks_twice & !them.attacks_twice;
    let (soft, was_soft) = (weak(&after.us, &after.them), weak(&before.us, &before.them));
    notes.note_if(soft.any() || was_soft.any(), count(soft, 2).by(count(was_soft, 2)));
    let room = size(flights(&after.them, &after.us));
    let change = room - size(flights(&before.them, &before.us));
    notes.note_if(change != 0, within(room, 0, 4).by(flag(change < 0)));
    notes.note_bits((after.us.checkers & !before.us.checkers).into(), 5, ANY);
    notes.note_bits((before.us.checkers & !after.us.checkers).into(), 5, ANY);
}

pub fn describe_shelter(notes: &mut Notes, scene: &Scene, it: &Candidate) {
    let (before, after) = (&scene.before, &it.after);
    let position = scene.history.position();
    notes.note_if(position.is_check(), it.role().by(flag(it.chess_move.is_capture())));
    let king = before.board.king_of(scene.color);
    notes.note(it.role().by(band(distance(it.to, king), &[2, 3, 5])));
    notes.note_if(distance(it.from, king) <= 2, it.role().by(flag(distance(it.from, king) == 2)));
    let rights = position.castles().castling_rights() & before.us.pieces;
    let kept = it.next.castles().castling_rights() & rights;
    notes.note_if(kept != rights && !it.chess_move.is_castle(), count(kept, 1).by(it.role()));
    let mut blockers = 0;
    for (rook, king) in rights.into_iter().filter_map(|rook| Some((rook, king?))) {
        let path = shakmaty::attacks::between(rook, king);
        if path.contains(it.from) {
            blockers = size(path & before.board.occupied()) + 3 * i32::from(rook < king);
        }
    }
    notes.note_if(blockers > 0, within(blockers, 1, 6));

    let pressure = |us: &Side, them: &Side| size(us.king_zone & them.attacks) + size(us.king_zone & them.attacks_twice);
    let change = pressure(&after.us, &after.them) - pressure(&before.us, &before.them);
    notes.note_if(change != 0, within(change, -2, 2));
    let bare = |us: &Side, them: &Side| size(us.king_zone & them.attacks & !us.attacks_twice);
    let (is_bare, was_bare) = (bare(&after.us, &after.them), bare(&before.us, &before.them));
    notes.note_if(is_bare != was_bare, within(is_bare, 0, 3).by(flag(is_bare < was_bare)));
    let room = size(flights(&after.us, &after.them));
    let was_room = size(flights(&before.us, &before.them));
    notes.note_if(room != was_room, within(was_room, 0, 3).by(sign(room - was_room)));
    notes.note_bits((after.them.checkers & !before.them.checkers).into(), 5, ANY);
    notes.note_bits((before.them.checkers & !after.them.checkers).into(), 5, ANY);
    let answers_mate = it.gain > -100;
    notes.note_if(scene.danger > 100, flag(answers_mate));
}

/// The squares that a side's king could step to.
fn flights(side: &Side, enemy: &Side) -> Bitboard {
    side.king_zone & !side.pieces & !enemy.attacks
}
