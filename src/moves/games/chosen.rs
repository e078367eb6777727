//! The one game that the whole lesson looks at.

use std::rc::Rc;

use one_coin_core::moves::pgn::Game;
use one_coin_core::moves::sample;
use one_coin_core::moves::shakmaty::{Chess, Move};

use crate::moves::packed::{PackedMoves, PackedPosition};
use crate::moves::wording::causes::left_out;
use crate::prelude::*;
use crate::progress::MAX_STATE_BYTES;
use crate::progress::encoding::state_from;

/// What the lesson shares and saves. The sample game has no moves here.
#[derive(Default, Serialize, Deserialize)]
struct Shared {
    title: String,
    start: PackedPosition,
    moves: PackedMoves,
}

/// It has at least one move.
pub struct ChosenGame {
    pub title: Text,
    pub start: Chess,
    pub moves: Vec<Move>,
    pub is_own: bool,
    shared: Rc<[u8]>,
}

impl Default for ChosenGame {
    fn default() -> Self {
        let game = sample::game();
        Self {
            title: t!("moves.games.sample-title"),
            start: game.start(),
            moves: game.moves,
            is_own: false,
            shared: Rc::default(),
        }
    }
}

impl ChosenGame {
    pub fn choose(game: &Game, title: &Text, cues: &mut Cues) {
        cues.share(&Shared {
            title: title.plain(),
            start: PackedPosition::of(&game.start()),
            moves: PackedMoves::of(&game.moves),
        });
        cues.announce(t!("moves.games.showing", title).then(left_out(game)));
    }

    pub fn choose_sample(cues: &mut Cues) {
        cues.share(&Shared::default());
        cues.announce(t!("moves.games.showing", title = t!("moves.games.sample-title")));
    }

    /// Says whether the lesson has changed games.
    pub fn follow(&mut self, common: &Common) -> bool {
        if self.shared == *common.shared {
            return false;
        }
        let own = state_from(common.shared).and_then(|Shared { title, start, moves }| {
            let start = start.position()?;
            let moves = moves.played_from(&start).filter(|moves| !moves.is_empty())?;
            Some(Self { title: Text::of(&title), start, moves, is_own: true, shared: Rc::default() })
        });
        let has_changed = self.is_own || own.is_some();
        *self = Self { shared: Rc::clone(common.shared), ..own.unwrap_or_default() };
        has_changed
    }

    /// Tells games apart, so that a saved place in one is not taken for a place in another.
    pub fn fingerprint(&self) -> u32 {
        if self.is_own { one_coin_core::fingerprint::fingerprint(&self.shared) } else { 0 }
    }

    pub fn is_too_long_to_keep(&self) -> bool {
        self.shared.len() > MAX_STATE_BYTES
    }
}
