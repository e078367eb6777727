//! Which of the mover's pieces a move saves, guards or leaves exposed.

use shakmaty::Role;

use super::material::weakest;
use super::notes::{ANY, Notes, band, count, flag};
use super::scene::{Candidate, Scene};
use crate::moves::learned::survey::pawn_steps;

const LOSSES: &[i32] = &[1, 2, 3, 5];

pub fn describe(notes: &mut Notes, scene: &Scene, it: &Candidate) {
    let (before, after) = (&scene.before, &it.after);
    let board = &after.board;
    let attackers = before.attackers(&before.them, it.from);
    let defenders = before.attackers(&before.us, it.from);
    notes.note_if(before.loss(it.from) > 0, band(before.loss(it.from), &[2, 3, 5]).by(it.safe()));
    notes.note_if(attackers.any(), it.role().by(weakest(before, attackers)));
    notes.note(count(attackers, 2).by(count(defenders, 2)).by(flag(it.piece == Role::Pawn)));

    let others = after.us.pieces & before.us.pieces;
    let worst_before = band(before.worst_loss(before.us.hanging), LOSSES);
    notes.note(worst_before.by(band(after.worst_loss(after.us.hanging & others), LOSSES)));
    notes.note_roles(board, before.us.hanging & !after.us.hanging & others, it.safe());
    notes.note_roles(board, after.us.hanging & !before.us.hanging & others, ANY);
    notes.note_roles(board, after.us.hanging & before.us.hanging & others, ANY);

    let guards = after.reach(it.to) & !before.reach(it.from) & others;
    let abandons = before.reach(it.from) & !after.reach(it.to) & others;
    notes.note_roles(board, guards & before.them.attacks, flag(it.piece == Role::Pawn));
    notes.note_roles(board, guards & !before.them.attacks & before.us.attacks, ANY);
    notes.note_roles(board, guards & !before.us.attacks, ANY);
    notes.note_roles(board, abandons & after.them.attacks, ANY);
    notes.note_roles(board, abandons & !after.us.attacks, ANY);
    notes.note_roles(board, before.them.attacks & !after.them.attacks & others, ANY);
    notes.note_roles(board, after.them.attacks & !before.them.attacks & others, ANY);

    notes.note_if(before.us.pinned.contains(it.from), it.role());
    notes.note_if(after.us.pinned.contains(it.to), it.role());
    notes.note_roles(board, before.us.pinned & !after.us.pinned & others, ANY);
    notes.note_roles(board, after.us.pinned & !before.us.pinned & others, ANY);

    for (was, is) in [(before.them.forkers, after.them.forkers), (before.them.harassers, after.them.harassers)] {
        notes.note_bits((was & !is).into(), 5, ANY);
        notes.note_bits((is & !was).into(), 5, ANY);
    }
    let their_steps = pawn_steps(board, !scene.color, board.pawns() & after.them.pieces);
    for square in [it.from, it.to] {
        let kicks = shakmaty::attacks::pawn_attacks(scene.color, square) & their_steps;
        notes.note_if(kicks.any(), it.role());
    }
    // Squares that the move takes away from each kind of enemy piece.
    let newly_held = after.reach(it.to) & !before.us.attacks & !board.occupied();
    let by_pawn = flag(it.piece == Role::Pawn);
    for attacked in &after.them.attacks_by_role[1..5] {
        notes.note_if(newly_held.intersects(*attacked), by_pawn);
    }
}
