//! The analysis that several topics share.

use alloc::vec::Vec;

use shakmaty::{Bitboard, Chess, Color, Move, Position, Role, Square};

use super::notes::{Case, flag, role};
use crate::moves::learned::{Book, History, exchange, search, survey::Survey};
use crate::moves::scan;

/// The position before the move.
pub struct Scene<'a> {
    pub history: &'a History,
    pub color: Color,
    pub before: Survey,
    /// The board at the mover's previous turn.
    pub last_turn: Option<Survey>,
    /// What the opponent would win if the mover passed.
    pub danger: i32,
    /// The best of the candidates' `gain`, and how many reach it.
    pub best_gain: i32,
    pub best_moves: i32,
    pub best_book_level: i32,
    pub endgame: bool,
}

/// A legal move and the position after it.
pub struct Candidate {
    pub chess_move: Move,
    pub from: Square,
    pub to: Square,
    /// What the piece is once it has moved.
    pub piece: Role,
    pub next: Chess,
    pub after: Survey,
    /// Material won in the exchange on the destination.
    pub exchange: i32,
    /// Material won once the opponent's captures and checks anywhere are over.
    pub gain: i32,
    /// What the mover would win if the opponent passed.
    pub threat: i32,
    /// How much of that the opponent cannot prevent.
    pub unstoppable: i32,
    pub book_level: i32,
}

impl<'a> Scene<'a> {
    pub fn new(history: &'a History, book: &Book) -> (Self, Vec<Candidate>) {
        let position = history.position();
        let (board, color) = (position.board(), position.turn());
        let officers = board.occupied() & !board.pawns() & !board.kings();
        let moves = scan::legal_moves(position);
        let budget = search::budget(moves.len());
        let mut scene = Self {
            history,
            color,
            before: Survey::new(board, color),
            last_turn: history.position_ago(2).map(|past| Survey::new(past.board(), color)),
            danger: gain_after_pass(position, budget),
            best_gain: i32::MIN,
            best_moves: 0,
            best_book_level: 0,
            endgame: officers.count() + 2 * board.queens().count() <= 6,
        };
        let mut candidates = Vec::with_capacity(moves.len());
        for &chess_move in &moves {
            let candidate = Candidate::new(position, chess_move, book, budget);
            if candidate.gain > scene.best_gain {
                (scene.best_gain, scene.best_moves) = (candidate.gain, 0);
            }
            scene.best_moves += i32::from(candidate.gain == scene.best_gain);
            scene.best_book_level = scene.best_book_level.max(candidate.book_level);
            candidates.push(candidate);
        }
        (scene, candidates)
    }

    /// A square as the mover sees it, with their own side at the bottom.
    pub fn seen(&self, square: Square) -> Square {
        self.color.fold_wb(square, square.flip_vertical())
    }

    pub fn seen_all(&self, squares: Bitboard) -> Bitboard {
        self.color.fold_wb(squares, squares.flip_vertical())
    }

    /// From 0 for the mover's back rank to 7 for the opponent's.
    pub fn rank(&self, square: Square) -> i32 {
        self.seen(square).rank() as i32
    }
}

impl Candidate {
    fn new(position: &Chess, chess_move: Move, book: &Book, budget: u32) -> Self {
        let mut next = position.clone();
        next.play_unchecked(chess_move);
        let exchange = exchange::outcome(position.board(), position.turn(), chess_move);
        let reply = search::best_gain(&next, budget);
        let threat = if exchange >= 0 { gain_after_pass(&next, budget / 2) } else { 0 };
        let pressing = threat > 0 && reply == 0;
        Self {
            chess_move,
            from: scan::origin(chess_move),
            to: scan::destination(chess_move),
            piece: chess_move.promotion().unwrap_or(chess_move.role()),
            after: Survey::new(next.board(), position.turn()),
            exchange,
            gain: exchange::takings(chess_move) - reply,
            threat,
            unstoppable: if pressing { -search::best_defence(&next, budget * 2) } else { 0 },
            book_level: book.level_of(position, chess_move),
            next,
        }
    }

    pub fn role(&self) -> Case {
        role(self.chess_move.role())
    }

    /// Whether the piece survives on its destination, or is at least paid for.
    pub fn safe(&self) -> Case {
        flag(self.exchange >= 0)
    }
}

/// What the side that has just moved would win by moving again. A side in check cannot pass.
fn gain_after_pass(position: &Chess, budget: u32) -> i32 {
    position.clone().swap_turn().map_or(0, |passed| search::best_gain(&passed, budget))
}

/// King steps between two squares, or 8 if the second is missing.
pub fn distance(square: Square, other: Option<Square>) -> i32 {
    other.map_or(8, |other| square.distance(other) as i32)
}
