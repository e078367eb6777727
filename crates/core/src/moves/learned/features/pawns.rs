//! Pawn structure, passed pawns, and the pieces next to a move's squares.

use shakmaty::{Bitboard, Role, Square};

use super::notes::{Notes, band, flag, maybe_role, size, within};
use super::scene::{Candidate, Scene};
use crate::moves::learned::survey::Survey;

/// Both sides' pawns, with the mover's heading up the board.
struct Structure {
    ours: Bitboard,
    theirs: Bitboard,
    our_passed: Bitboard,
    their_passed: Bitboard,
}

impl Structure {
    fn new(scene: &Scene, survey: &Survey) -> Self {
        let ours = scene.seen_all(survey.board.pawns() & survey.us.pieces);
        let theirs = scene.seen_all(survey.board.pawns() & survey.them.pieces);
        let our_passed = ours & !widened(below(theirs));
        Self { ours, theirs, our_passed, their_passed: theirs & !widened(above(ours)) }
    }

    /// Doubled, isolated and passed pawns of each side.
    fn tallies(&self) -> [i32; 6] {
        let doubled = |pawns| size(pawns & above(pawns));
        let isolated = |pawns| size(pawns & !beside(pawns | above(pawns) | below(pawns)));
        let Self { ours, theirs, our_passed, their_passed } = *self;
        let passed = [our_passed, their_passed].map(size);
        [doubled(ours), doubled(theirs), isolated(ours), isolated(theirs), passed[0], passed[1]]
    }
}

pub fn describe(notes: &mut Notes, scene: &Scene, it: &Candidate) {
    let (before, after) = (Structure::new(scene, &scene.before), Structure::new(scene, &it.after));
    let (from, to) = (scene.seen(it.from), scene.seen(it.to));
    let rank = scene.rank(it.to);
    for (was, is) in before.tallies().into_iter().zip(after.tallies()) {
        notes.note_if(was != is, flag(is > was));
    }
    let their_king = it.after.board.king_of(!scene.color).map(|king| scene.seen(king));
    let queening = Square::from_coords(to.file(), shakmaty::Rank::Eighth);
    let outruns = super::scene::distance(queening, their_king) - 1 > 7 - rank;
    notes.note_if(after.our_passed.contains(to), within(rank, 2, 6).by(flag(outruns)));
    let ahead = above(to.into());
    notes.note_if(it.piece == Role::Pawn && !ahead.intersects(after.theirs), within(rank, 2, 5));
    notes.note_if(!widened(ahead).without(ahead).intersects(after.theirs) && rank > 2, it.role());

    let reach = scene.seen_all(it.after.reach(it.to));
    for (passed, path) in [(after.our_passed, above(after.our_passed)), (after.their_passed, below(after.their_passed))]
    {
        notes.note_if(path.contains(to), it.role());
        notes.note_if(path.contains(from), it.role());
        notes.note_if(path.intersects(reach), it.role());
        notes.note_if(passed.intersects(reach), it.role());
    }
    notes.note_if(before.their_passed.contains(to), within(rank, 1, 4));
    let unguarded = after.theirs & !scene.seen_all(it.after.them.attacks_by_role[0]);
    for goals in [unguarded, after.ours, after.our_passed, after.their_passed] {
        let approach = nearest(to, goals) - nearest(from, goals);
        let closeness = band(approach, &[-2, 0, 1, 3]).by(flag(nearest(to, goals) < 8));
        notes.note_if(it.piece == Role::King && scene.endgame && goals.any(), closeness);
    }
    let (files, ranks) = their_king
        .map_or((7, 7), |king| (king.file().distance(to.file()) as i32, king.rank().distance(to.rank()) as i32));
    let facing = within(files, 0, 3).by(within(ranks, 0, 3));
    notes.note_if(it.piece == Role::King && scene.endgame, facing);

    let mover = band(it.piece as i32, &[Role::Knight as i32, Role::Rook as i32, Role::King as i32]);
    for pawns in [after.ours, after.theirs] {
        notes.note_bits(neighbours(to, pawns), 10, mover);
    }
    let board = &it.after.board;
    for (square, step) in [(to, 8), (to, -8), (from, 8), (from, -8)] {
        let other = square.offset(step).filter(|&other| other != to);
        let piece = other.and_then(|other| board.piece_at(scene.seen(other)));
        let ours = flag(piece.is_some_and(|piece| piece.color == scene.color));
        let kind = maybe_role(piece.map(|piece| piece.role));
        notes.note_if(piece.is_some(), kind.by(ours).by(flag(it.piece == Role::Pawn)));
    }
}

/// A bit for each rank within two of `square`, for its own file and for the two beside it.
fn neighbours(square: Square, pawns: Bitboard) -> u64 {
    let mut bits = 0;
    for pawn in pawns.without(square) {
        let files = pawn.file().distance(square.file());
        let ranks = pawn.rank() as i32 - square.rank() as i32;
        if files <= 1 && ranks.abs() <= 2 {
            bits |= 1 << (files as i32 * 5 + ranks + 2);
        }
    }
    bits
}

/// The distance to the nearest goal, in thirds of a king step, with diagonals a little longer.
fn nearest(square: Square, goals: Bitboard) -> i32 {
    let apart = |goal: Square| {
        let (files, ranks) = (goal.file().distance(square.file()), goal.rank().distance(square.rank()));
        (2 * files.max(ranks) + files + ranks) as i32
    };
    goals.into_iter().map(apart).min().unwrap_or(0)
}

fn above(squares: Bitboard) -> Bitboard {
    let mut filled = squares.0 << 8;
    for shift in [8, 16, 32] {
        filled |= filled << shift;
    }
    Bitboard(filled)
}

fn below(squares: Bitboard) -> Bitboard {
    above(squares.flip_vertical()).flip_vertical()
}

fn beside(squares: Bitboard) -> Bitboard {
    const A_FILE: u64 = 0x0101_0101_0101_0101;
    Bitboard((squares.0 << 1 & !A_FILE) | (squares.0 & !A_FILE) >> 1)
}

fn widened(squares: Bitboard) -> Bitboard {
    squares | beside(squares)
}
