//! Everything the model notices about a position and its moves, as rows of its weight tables.
//!
//! A row is a yes-or-no fact, such as "a knight moves to a square that a pawn attacks". Rows are
//! numbered in the order that the code reserves them, so any change here needs new weights.

mod activity;
mod king;
mod material;
mod notes;
mod pattern;
mod pawns;
mod recent;
mod safety;
mod scene;
mod threats;

use alloc::vec::Vec;

use shakmaty::Move;

use super::{Book, History, Reason};
use notes::Notes;
use scene::{Candidate, Scene};

type Describe = fn(&mut Notes, &Scene, &Candidate);

const TOPICS: [(Reason, Describe); 9] = [
    (Reason::Material, material::describe),
    (Reason::Safety, safety::describe),
    (Reason::Threats, threats::describe),
    (Reason::KingAttack, king::describe_attack),
    (Reason::KingSafety, king::describe_shelter),
    (Reason::Activity, activity::describe),
    (Reason::Pawns, pawns::describe),
    (Reason::RecentMoves, recent::describe),
    (Reason::Opening, pattern::describe_opening),
];

/// The rows that hold for one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Features {
    /// Where the pieces stand, and the last two moves: rows of the board table.
    pub board: Vec<u16>,
    /// What is true whichever move is played: rows of the fact table.
    pub shared: Vec<u16>,
    /// The legal moves, in scan order.
    pub moves: Vec<MoveFeatures>,
    /// How many rows the board table and the fact table have.
    pub table_rows: [usize; 2],
}

/// The rows that hold for one legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveFeatures {
    /// The move.
    pub chess_move: Move,
    /// Rows of the fact table.
    pub facts: Vec<u16>,
    /// The piece with its origin, and with its destination: rows of the square table.
    pub squares: [u16; 2],
    /// Each topic, with the place in `facts` where it ends.
    pub(super) topics: [(Reason, u16); TOPICS.len()],
}

/// How many rows the square table has.
pub const SQUARE_ROWS: usize = 2 * 6 * 64;

impl Features {
    /// Describes the position that `history` has reached.
    pub fn new(history: &History, book: &Book) -> Self {
        let (scene, candidates) = Scene::new(history, book);
        let (mut board, mut shared) = (Notes::starting_at(0), Notes::starting_at(0));
        pattern::describe_board(&mut board, &scene);
        pattern::describe_situation(&mut shared, &scene);
        let mut table_rows = [board.reserved(), shared.reserved()];
        let mut moves = Vec::with_capacity(candidates.len());
        for candidate in &candidates {
            let mut notes = Notes::starting_at(shared.reserved());
            let topics = TOPICS.map(|(reason, describe)| {
                describe(&mut notes, &scene, candidate);
                (reason, notes.rows.len() as u16)
            });
            table_rows[1] = notes.reserved();
            let squares = pattern::squares(&scene, candidate.chess_move);
            let chess_move = candidate.chess_move;
            moves.push(MoveFeatures { chess_move, facts: notes.rows, squares, topics });
        }
        Self { board: board.rows, shared: shared.rows, moves, table_rows }
    }
}

impl MoveFeatures {
    pub(super) fn topic_facts(&self, topic: usize) -> &[u16] {
        let start = topic.checked_sub(1).map_or(0, |before| self.topics[before].1);
        &self.facts[start.into()..self.topics[topic].1.into()]
    }
}
