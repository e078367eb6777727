//! Games as text: PGN, as people export, save and type it. `docs/chess.md` lists the forms.
//!
//! A [`Reader`] works in slices, so that a page can show progress between them. It keeps each game's
//! main line at a few bytes a move, so the file can be dropped once it is read.
//!
//! ```
//! use one_coin_core::moves::pgn::{Reader, Tag};
//!
//! let file = b"Hi Sam, here it is.\n\n[White \"Ann\"]\n1. e4 e5 {solid} 2. Nf3 *";
//! let mut reader = Reader::new(file.to_vec());
//! while !reader.advance(16) {
//!     assert!(reader.bytes_read() <= file.len());
//! }
//! let games = reader.finish();
//! assert_eq!(games[0].tag(Tag::White), Some("Ann"));
//! assert_eq!(games[0].moves.len(), 3);
//! ```

mod bare_fen;
mod binary;
mod draft;
mod game;
mod lexer;
mod line;
mod search;
mod semicolon;
mod spaced;
mod splitter;
mod standard;
mod tag;
mod token;
mod word;

use super::text::{Cursor, Encoding};
use alloc::vec::Vec;
pub use binary::is_binary;
pub use game::{Cause, Game, GameError, MAX_LEFT_OUT_CHARS, MAX_NESTING, MAX_TAG_CHARS, Tag};
use lexer::Lexer;
pub use search::Search;
use splitter::Splitter;

/// The largest file that the page takes. The reader itself has no limit.
pub const MAX_FILE_BYTES: usize = 20 * 1024 * 1024;

/// Reads a file's games, a slice at a time, in time linear in its size.
pub struct Reader<B> {
    file: B,
    encoding: Encoding,
    at: usize,
    lexer: Lexer,
    splitter: Splitter,
    done: bool,
}

impl<B: AsRef<[u8]>> Reader<B> {
    /// Starts on a file's bytes, in any encoding, or on pasted text.
    pub fn new(file: B) -> Self {
        let encoding = Encoding::detect(file.as_ref());
        let done = is_binary(file.as_ref());
        Self { file, encoding, at: 0, lexer: Lexer::new(), splitter: Splitter::default(), done }
    }

    /// Reads about `budget` more bytes, whatever they hold, and says whether the file is finished.
    pub fn advance(&mut self, budget: usize) -> bool {
        if !self.done {
            let mut cursor = Cursor { bytes: self.file.as_ref(), encoding: self.encoding, at: self.at };
            let stop = self.at.saturating_add(budget.max(1));
            self.done = self.splitter.read(&mut self.lexer, &mut cursor, stop);
            self.at = cursor.at;
        }
        self.done
    }

    /// How far reading has come. It steps back once after a comment that turns out to be unclosed.
    pub fn bytes_read(&self) -> usize {
        self.at
    }

    /// Reads whatever is left, and gives the games in the file's order.
    pub fn finish(mut self) -> Vec<Game> {
        self.advance(usize::MAX);
        self.splitter.into_games()
    }
}

/// Reads all of a file's games at once.
pub fn read(file: &[u8]) -> Vec<Game> {
    Reader::new(file).finish()
}
