//! What a move attacks, and what it prepares.

use shakmaty::{Bitboard, Piece, Role, attacks};

use super::notes::{ANY, Notes, band, count, flag, maybe_role};
use super::scene::{Candidate, Scene};
use crate::moves::learned::exchange::worth;
use crate::moves::learned::survey::{Aims, pawn_steps};

const GAINS: &[i32] = &[1, 2, 3, 5, 100];

pub fn describe(notes: &mut Notes, scene: &Scene, it: &Candidate) {
    let (before, after) = (&scene.before, &it.after);
    let (board, them) = (&after.board, &after.them);
    notes.note(band(it.threat, GAINS).by(band(scene.best_gain, &[1, 3])));
    notes.note_if(it.unstoppable > 0, band(it.unstoppable, &GAINS[1..]));
    notes.note_if(scene.danger > 0 && it.threat > 0, band(it.threat - scene.danger, &[0, 1]));

    let attacked = after.reach(it.to) & them.pieces;
    let fresh = attacked & !before.reach(it.from);
    notes.note_roles(board, fresh & them.attacks, it.role());
    notes.note_roles(board, fresh & !them.attacks, it.role());
    notes.note_roles(board, attacked & !fresh, ANY);
    notes.note_roles(board, before.reach(it.from) & them.pieces & !attacked, ANY);
    notes.note_roles(board, fresh & before.us.attacks, it.safe());
    notes.note_roles(board, fresh & them.pinned, it.safe());
    notes.note_roles(board, them.pinned & !before.them.pinned, it.safe());
    notes.note_roles(board, before.them.pinned & !them.pinned & them.pieces, ANY);

    let newly_hanging = them.hanging & !before.them.hanging;
    notes.note_roles(board, newly_hanging & attacked, it.safe());
    notes.note_roles(board, newly_hanging & !attacked, it.safe());
    notes.note_roles(board, before.them.hanging & !them.hanging & them.pieces, ANY);
    let forked = attacked & (them.hanging | board.kings());
    notes.note_if(forked.more_than_one(), count(forked & !board.pawns(), 2).by(it.safe()));
    describe_trap(notes, it, newly_hanging & !board.pawns());

    let piece = Piece { color: scene.color, role: it.piece };
    describe_skewers(notes, it, piece);
    let onward = match it.piece {
        Role::Pawn => pawn_steps(board, scene.color, it.to.into()),
        _ => after.reach(it.to),
    };
    let aims = Aims::new(board, piece, onward & after.us.havens(them, it.piece), them);
    notes.note_roles(board, aims.targets, it.role());
    notes.note_if(aims.forks, it.role().by(flag(aims.checks)));
    notes.note_bits((after.us.forkers & !before.us.forkers).into(), 5, ANY);
    notes.note_bits((before.us.forkers & !after.us.forkers).into(), 5, ANY);
    notes.note_bits((after.us.harassers & !before.us.harassers).into(), 5, ANY);
}

/// How many ways out the most valuable newly threatened piece has.
fn describe_trap(notes: &mut Notes, it: &Candidate, threatened: Bitboard) {
    let after = &it.after;
    let prey = threatened
        .into_iter()
        .filter_map(|square| Some((after.board.role_at(square)?, square)))
        .max_by_key(|&(role, _)| worth(role));
    let exits = prey.map_or(Bitboard::EMPTY, |(role, square)| after.reach(square) & after.them.havens(&after.us, role));
    notes.note_if(prey.is_some(), count(exits, 3).by(it.safe()));
}

/// What the piece lines up with behind the first piece in its way.
fn describe_skewers(notes: &mut Notes, it: &Candidate, piece: Piece) {
    let (after, board) = (&it.after, &it.after.board);
    let reach = after.reach(it.to);
    let behind = |screens: Bitboard| attacks::attacks(it.to, piece, board.occupied() & !(screens & reach)) & !reach;
    let (ours, theirs, pawns) = (after.us.pieces, after.them.pieces, board.pawns());
    for screens in [theirs & pawns, theirs & !pawns, ours & pawns, ours & !pawns] {
        let kind = band(it.piece as i32, &[Role::Rook as i32, Role::Queen as i32]);
        notes.note_roles(board, behind(screens) & theirs, kind);
    }
    let mut partner = None;
    for square in reach & ours & board.sliders() {
        if after.reach(square).contains(it.to) && board.sliders().contains(it.to) {
            partner = partner.max(board.role_at(square));
        }
    }
    notes.note_if(partner.is_some(), maybe_role(partner).by(flag(it.piece == Role::Queen)));
}
