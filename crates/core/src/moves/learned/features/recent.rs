//! How a move answers the opponent's last one, or carries on the mover's own.

use shakmaty::{Bitboard, Chess, Position, Role, attacks};

use super::notes::{ANY, Notes, band, flag, maybe_role, sign, within};
use super::scene::{Candidate, Scene, distance};
use crate::moves::learned::exchange;
use crate::moves::scan::{destination, origin};

const NEARNESS: &[i32] = &[1, 2, 3, 4, 8];
const AGES: &[i32] = &[2, 4, 6, 10, 20, 255];

pub fn describe(notes: &mut Notes, scene: &Scene, it: &Candidate) {
    describe_answer(notes, scene, it);
    describe_plan(notes, scene, it);
    // A move that was passed over once is likely to be passed over again.
    let captures = flag(it.chess_move.is_capture());
    for plies in [2, 4] {
        let past = scene.history.position_ago(plies);
        let chance = past.map_or(0, |past| earlier_chance(past, it));
        notes.note_if(past.is_some(), within(chance, 0, 6).by(sign(it.exchange)).by(captures));
    }
    let (before, after) = (&scene.before, &it.after);
    let last_turn = scene.last_turn.as_ref().unwrap_or(before);
    let (old, new) = (last_turn.us.hanging, !last_turn.us.hanging);
    let rescued = before.us.hanging & !after.us.hanging;
    for hanging in [rescued & old, rescued & new, after.us.hanging & before.us.hanging & old] {
        notes.note_if(hanging.any(), flag(before.board.pawns().is_superset(hanging)));
    }
    let newly_attacked = before.them.attacks & !last_turn.them.attacks & before.us.pieces;
    notes.note_if(newly_attacked.contains(it.from), it.role());
    notes.note_if(newly_attacked.intersects(after.reach(it.to)), it.safe());
    let new_forkers = before.them.forkers & !last_turn.them.forkers;
    notes.note_if(new_forkers != 0, flag(new_forkers & after.them.forkers == 0));
    let new_checkers = before.them.checkers & !last_turn.them.checkers;
    notes.note_if(new_checkers != 0, flag(new_checkers & after.them.checkers == 0));
    let repeats = scene.history.position_ago(3).is_some_and(|past| *past.board() == after.board);
    notes.note_if(repeats, flag(scene.history.position().is_check()));
}

fn describe_answer(notes: &mut Notes, scene: &Scene, it: &Candidate) {
    let (before, after) = (&scene.before, &it.after);
    let last = scene.history.move_ago(1);
    let (left, arrived) = (last.map(origin), last.map(destination));
    let was_capture = flag(last.is_some_and(|last| last.is_capture()));
    notes.note_if(arrived == Some(it.to), was_capture.by(sign(it.exchange)));
    notes.note(band(distance(it.to, arrived), NEARNESS));
    notes.note(band(distance(it.from, arrived), NEARNESS));
    notes.note_if(distance(it.to, left) <= 1, flag(left == Some(it.to)));
    notes.note_if(it.chess_move.is_capture(), band(scene.history.age(it.to), AGES));

    let its_reach = arrived.map_or(Bitboard::EMPTY, |square| before.reach(square));
    let its_reach_after = arrived.map_or(Bitboard::EMPTY, |square| after.reach(square));
    let its_role = maybe_role(last.map(|last| last.role()));
    let attacks_it = arrived.is_some_and(|square| after.reach(it.to).contains(square));
    notes.note_if(attacks_it, its_role.by(flag(it.piece == Role::Pawn)).by(it.safe()));
    notes.note_if(its_reach.contains(it.from), it.role());
    notes.note_if(its_reach.contains(it.to), it.role().by(it.safe()));
    let blocks_it = arrived != Some(it.to) && (its_reach & !its_reach_after).any();
    notes.note_if(blocks_it, it.safe());
    let contested = its_reach & after.reach(it.to) & !before.reach(it.from);
    notes.note_roles(&after.board, contested & after.us.pieces, ANY);
    notes.note_if(contested.without(after.board.occupied()).any(), its_role);
    let mirrors = left == Some(it.from.flip_vertical()) && arrived == Some(it.to.flip_vertical());
    notes.note_if(mirrors, ANY);
}

fn describe_plan(notes: &mut Notes, scene: &Scene, it: &Candidate) {
    let (before, after) = (&scene.before, &it.after);
    let own = scene.history.move_ago(2);
    let (left, arrived) = (own.map(origin), own.map(destination));
    notes.note(it.role().by(band(scene.history.age(it.from), AGES)));
    notes.note(it.role().by(maybe_role(own.map(|own| own.role()))));
    let usage = scene.history.habits(scene.color).roles[it.chess_move.role() as usize - 1];
    notes.note(it.role().by(band(usage, &[50, 150, 280, 450])));
    let same_piece = arrived == Some(it.from);
    notes.note_if(left == Some(it.to), it.role().by(flag(same_piece)));
    notes.note(band(distance(it.to, arrived), NEARNESS).by(flag(same_piece)));
    notes.note(band(distance(it.from, left), NEARNESS));
    let opened = left.is_some_and(|left| attacks::between(it.from, it.to).contains(left));
    notes.note_if(opened, it.role().by(flag(same_piece)));
    let onward = distance(it.to, left) - distance(it.from, left);
    notes.note_if(same_piece, it.role().by(sign(onward)));

    let partner = arrived.filter(|&square| !same_piece && before.us.pieces.contains(square));
    let its_reach = partner.map_or(Bitboard::EMPTY, |square| before.reach(square));
    notes.note_if(its_reach.contains(it.to), it.role().by(flag(before.them.attacks.contains(it.to))));
    let common = its_reach & after.reach(it.to) & !before.reach(it.from);
    notes.note_roles(&after.board, common & after.them.pieces, ANY);
    notes.note_if(partner.is_some_and(|square| after.reach(it.to).contains(square)), it.role());

    let earlier = scene.history.move_ago(4);
    notes.note(band(distance(it.to, earlier.map(destination)), NEARNESS));
    notes.note_if(earlier.map(origin) == Some(it.to), it.role());
    let checked_last_turn = scene.history.position_ago(1).is_some_and(Position::is_check);
    notes.note_if(checked_last_turn, flag(it.next.is_check()).by(flag(same_piece)));
    let was_busy =
        own.is_some_and(|own| own.is_capture()) || scene.history.position_ago(2).is_some_and(Position::is_check);
    notes.note_if(was_busy, flag(same_piece).by(flag(it.chess_move.is_capture())));
}

/// How the same move stood in an earlier position: 0 if the piece was elsewhere, 1 if the way was
/// barred, 2 or 3 if the destination held something else (3 if the move lost material), and
/// otherwise 4, 5 or 6 as it lost, kept or won material.
fn earlier_chance(past: &Chess, it: &Candidate) -> i32 {
    let (board, color, role) = (past.board(), past.turn(), it.chess_move.role());
    if board.piece_at(it.from) != Some(role.of(color)) {
        return 0;
    }
    let path = attacks::between(it.from, it.chess_move.to());
    if path.intersects(board.occupied()) || past.us().contains(it.to) {
        return 1;
    }
    let (from, to, capture) = (it.from, it.to, board.role_at(it.to));
    let then = shakmaty::Move::Normal { role, from, capture, to, promotion: None };
    let outcome = exchange::outcome(board, color, then);
    if capture == it.chess_move.capture() { 5 + outcome.signum() } else { 2 + i32::from(outcome < 0) }
}
