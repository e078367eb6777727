//! Where a piece goes, and how much room it and the others have there.

use shakmaty::{Bitboard, Square};

use super::notes::{Case, Notes, band, count, flag, sign, size, within};
use super::scene::{Candidate, Scene};
use crate::moves::learned::survey::Survey;

const ROOM: &[i32] = &[1, 2, 3, 5, 8];

pub fn describe(notes: &mut Notes, scene: &Scene, it: &Candidate) {
    let (before, after) = (&scene.before, &it.after);
    for square in [it.from, it.to] {
        notes.note(it.role().by(within(scene.rank(square), 0, 7)));
        notes.note(it.role().by(within(centrality(square), 0, 3)));
    }
    let advance = sign(scene.rank(it.to) - scene.rank(it.from));
    let straight = flag(it.from.file() == it.to.file());
    notes.note(it.role().by(advance).by(straight));
    notes.note(it.role().by(band(it.from.distance(it.to) as i32, &[2, 3, 5])));

    let havens_before = before.reach(it.from) & before.us.havens(&before.them, it.piece);
    let havens_after = after.reach(it.to) & after.us.havens(&after.them, it.piece);
    notes.note(it.role().by(band(size(havens_before), ROOM)));
    notes.note(it.role().by(band(size(havens_after), ROOM)));
    let far_half = scene.seen_all(Bitboard(u64::MAX << 32));
    notes.note(it.role().by(count(havens_after & far_half, 3)));

    let others = before.us.pieces & after.us.pieces & after.board.sliders();
    let (mut freed, mut blocked) = (Bitboard::EMPTY, Bitboard::EMPTY);
    for square in others {
        let change = size(after.reach(square)) - size(before.reach(square));
        freed.set(square, change > 1);
        blocked.set(square, change < -1);
    }
    let by_pawn = flag(it.piece == shakmaty::Role::Pawn);
    notes.note_roles(&after.board, freed, by_pawn);
    notes.note_roles(&after.board, blocked, by_pawn);
    notes.note(band(after.us.mobility - before.us.mobility, &[-6, -3, -1, 0, 1, 2, 4, 7]));
    let squeeze = after.them.mobility - before.them.mobility;
    notes.note_if(squeeze != 0, band(squeeze, &[-6, -3, -1, 0, 2, 4]));
    let centre =
        |survey: &Survey| size(survey.us.attacks & Bitboard::CENTER) + size(survey.us.attacks_twice & Bitboard::CENTER);
    let grip = centre(after) - centre(before);
    notes.note_if(grip != 0, within(grip, -2, 2));

    notes.note(it.role().by(file_pawns(before, it.from)));
    notes.note(it.role().by(file_pawns(before, it.to)));
    let file = Bitboard::from_file(it.to.file()).without(it.to) & !after.board.pawns();
    let heavy = flag(after.board.rooks_and_queens().contains(it.to));
    notes.note_roles(&after.board, file & after.them.pieces, heavy);
}

/// From 0 on the a- and h-files to 3 on the d- and e-files.
fn centrality(square: Square) -> i32 {
    let file = square.file() as i32;
    file.min(7 - file)
}

/// Which sides have another pawn on the square's file.
fn file_pawns(survey: &Survey, square: Square) -> Case {
    let pawns = Bitboard::from_file(square.file()).without(square) & survey.board.pawns();
    flag(pawns.intersects(survey.us.pieces)).by(flag(pawns.intersects(survey.them.pieces)))
}
