//! Finds a learner's slip by making each known one, and seeing which gives their answer.

use super::buzzes::Buzzes;
use super::code::{Code, Codebook, Field, FieldKind};
use super::editor::Editor;
use super::numbering::{pause_pattern, truncated_pattern};
use super::scan::{self, destination, origin};
use alloc::vec::Vec;
use shakmaty::{Chess, Move, Position, Role, Square};

/// The slip that explains a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// Counted from 0 where the count starts at 1, or took 1 off twice.
    CountedFromZero,
    /// Counted from 1 where the count starts at 0, or did not take 1 off.
    CountedFromOne,
    /// Counted moves that leave the king in check. This is one of them.
    CountedIllegalMove(Move),
    /// Scanned from this corner, and not from a8.
    ScannedFromWrongSide(Square),
    /// Rounded the logarithm down, which leaves some things without a pattern.
    RoundedDown,
    /// Gave more buzzes than are needed.
    MoreThanNeeded,
    /// Took each buzz to add two patterns, where it doubles them.
    AddedTwoPerBuzz,
    /// Counted only the longest patterns, though a pause allows the shorter ones too.
    OnlyLongestPatterns,
    /// Counted only the pieces that can move.
    SkippedBlockedPieces,
    /// Counted a promotion as one move, and not four.
    CountedPromotionOnce,
    /// Sent the right numbers without their leading zeros, or another wrong number of buzzes.
    WrongLength {
        /// The buzzes given.
        got: u32,
        /// The buzzes in the right answer.
        expected: u32,
    },
    /// Took short for long, and long for short.
    SwappedSignals,
    /// No known slip gives this answer.
    Other,
}

/// The moves that the pieces' ways of moving allow but that leave the king in check, in scan order.
pub fn illegal_moves(position: &Chess) -> Vec<Move> {
    let (book, editor) = (Codebook::new(position), Editor::new(position));
    let mut illegal = Vec::new();
    for &from in book.pieces() {
        let Some(role) = position.board().role_at(from) else { continue };
        for to in editor.reach(from).into_iter().filter(|&to| book.moves_between(from, to).next().is_none()) {
            let promotes = role == Role::Pawn && to.rank() == book.last_rank;
            for &piece in &scan::PROMOTIONS[..if promotes { 4 } else { 1 }] {
                let capture = position.board().role_at(to);
                illegal.push(Move::Normal { role, from, capture, to, promotion: promotes.then_some(piece) });
            }
        }
    }
    illegal
}

/// Puts `chess_move` in its place in a list that is scanned from `corner`, if the list has room.
fn insert(book: &mut Codebook, chess_move: Move, corner: Square) {
    let place = |square: Square| square.to_u32() ^ corner.to_u32();
    let key = |m: Move| (place(origin(m)), place(destination(m)), scan::promotion_index(m));
    let at = book.moves.partition_point(|&m| key(m) < key(chess_move));
    book.moves.try_insert(at, chess_move).ok();
}

/// The slip in numbering pieces or moves, if any, whose codebook `gives_answer`.
pub fn miscount(position: &Chess, gives_answer: &dyn Fn(&Codebook) -> bool) -> Option<Slip> {
    let right = Codebook::new(position);
    let mut book = right.clone();
    for illegal in illegal_moves(position) {
        insert(&mut book, illegal, Square::A8);
        if gives_answer(&book) {
            return Some(Slip::CountedIllegalMove(illegal));
        }
    }
    for corner in [Square::A1, Square::H1, Square::H8] {
        let scanned = Square::ALL.into_iter().map(|square| Square::new(square.to_u32() ^ corner.to_u32()));
        book.pieces = scanned.filter(|&square| position.us().contains(square)).collect();
        book.moves.clear();
        right.moves().iter().for_each(|&chess_move| insert(&mut book, chess_move, corner));
        if gives_answer(&book) {
            return Some(Slip::ScannedFromWrongSide(corner));
        }
    }
    book = right.clone();
    book.pieces.retain(|&square| !right.moves_from(square).is_empty());
    gives_answer(&book).then_some(Slip::SkippedBlockedPieces)
}

/// The slip, if any, that pairs `chess_move` with `pattern`, whichever of the two the learner gave.
pub fn in_pattern(position: &Chess, code: Code, chess_move: Move, pattern: Buzzes) -> Option<Slip> {
    let book = Codebook::new(position);
    let fields = book.fields(code, chess_move)?;
    let gives_pattern = |shift: i32, slipped: &dyn Fn(FieldKind) -> bool| {
        let mut sent = Buzzes::default();
        for &Field { kind, value, buzzes } in &fields {
            let Some(value) = value.checked_add_signed(shift).filter(|_| slipped(kind)) else {
                sent = sent.then(buzzes);
                continue;
            };
            sent = sent.then(match code {
                Code::ListTruncated => truncated_pattern(value, book.moves().len() as u32),
                _ if code.needs_pause() && kind != FieldKind::Piece => pause_pattern(value),
                _ => Buzzes::new(value, buzzes.len()),
            });
        }
        sent == pattern
    };
    let from_one = gives_pattern(1, &|kind| kind != FieldKind::Promotion || chess_move.is_promotion())
        || gives_pattern(1, &|kind| kind == FieldKind::Piece)
        || gives_pattern(1, &|kind| matches!(kind, FieldKind::PieceMove | FieldKind::PawnDestination));
    if from_one {
        return Some(Slip::CountedFromOne);
    }
    if gives_pattern(-1, &|kind| kind == FieldKind::ListIndex) {
        return Some(Slip::CountedFromZero);
    }
    let swapped = book.encode(code, chess_move) == Some(Buzzes::new(!pattern.value(), pattern.len()));
    miscount(position, &|book| book.encode(code, chess_move) == Some(pattern))
        .or(swapped.then_some(Slip::SwappedSignals))
}
