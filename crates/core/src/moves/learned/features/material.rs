//! What a move wins or loses.

use shakmaty::{Bitboard, CastlingSide};

use super::notes::{Case, Notes, band, count, flag, maybe_role, role, sign};
use super::pattern::lead;
use super::scene::{Candidate, Scene};
use crate::moves::learned::{exchange::cheapest, survey::Survey};

pub fn describe(notes: &mut Notes, scene: &Scene, it: &Candidate) {
    let (after, victim) = (&it.after, it.chess_move.capture());
    let captures = victim.is_some();
    notes.note(it.role().by(maybe_role(victim)));
    notes.note_if(it.chess_move.is_promotion(), role(it.piece));
    notes.note_if(it.chess_move.is_en_passant(), it.safe());
    let long = it.chess_move.castling_side() == Some(CastlingSide::QueenSide);
    notes.note_if(it.chess_move.is_castle(), flag(long));

    notes.note(band(it.exchange, &[-5, -3, -2, -1, 0, 1, 2, 3, 4, 6]).by(flag(captures)));
    notes.note(band(it.gain, &[-100, -5, -3, -2, -1, 0, 1, 2, 3, 4, 6, 100]));
    let shortfall = band(scene.best_gain - it.gain, &[1, 2, 3, 4, 6, 10, 100]);
    notes.note(shortfall.by(band(scene.best_moves, &[2, 3, 7])));
    let elsewhere = it.gain - it.exchange;
    notes.note_if(elsewhere != 0, band(elsewhere, &[-4, -2, -1, 0, 2]).by(sign(it.exchange)));
    let trades = captures && after.them.attacks.contains(it.to);
    notes.note_if(trades, maybe_role(victim).by(band(lead(scene), &[-1, 2])));

    let attackers = after.attackers(&after.them, it.to);
    let defenders = after.attackers(&after.us, it.to);
    notes.note_if(attackers.any(), it.role().by(weakest(after, attackers)).by(it.safe()));
    notes.note(it.role().by(weakest(after, defenders)));
    notes.note(count(attackers, 3).by(count(defenders, 3)));
    notes.note_if(attackers.any() && after.them.pinned.is_superset(attackers), it.safe());
    // A piece that attacks its own attacker offers a trade.
    notes.note_roles(&after.board, attackers & after.reach(it.to), it.safe());

    let before = &scene.before;
    let rivals = before.attackers(&before.us, it.to).without(it.from);
    notes.note_if(captures && rivals.any(), it.role().by(weakest(before, rivals)));
    notes.note_roles(&before.board, before.reach(it.to) & before.us.pieces, flag(captures));
    let victim_was_dangerous = before.reach(it.to).intersects(before.us.hanging);
    notes.note_if(victim_was_dangerous, sign(it.exchange));
    let victim_at_home = captures && scene.rank(it.to) == 7;
    notes.note_if(victim_at_home, sign(it.exchange));
}

/// The least valuable role on `squares`.
pub fn weakest(survey: &Survey, squares: Bitboard) -> Case {
    maybe_role(cheapest(&survey.board, squares).map(|(role, _)| role))
}
