//! Takes the words of the main line, and tells text around and among the moves from a mistyped move.

use super::{Aside, Draft};
use crate::moves::notation::{MoveError, spelling::Spelling};
use crate::moves::pgn::token::{Gap, Kind, Number, Word, written};
use crate::moves::pgn::word;
use crate::moves::text::Cursor;
use shakmaty::Position;

impl Draft {
    /// Takes a word of the main line, with the move number before it.
    #[inline]
    pub fn take(&mut self, word: Word, number: Option<Number>, cursor: &Cursor) {
        let like_move = word.kind != Kind::Prose;
        if self.has_failed() {
            self.has_moves |= like_move && (number.is_some() || self.tagged);
            self.in_sentence |= !like_move && word.gap == Gap::Space && word::peek(*cursor) == Some(Kind::Prose);
            self.bytes.end = word.end;
            return;
        }
        if self.aside.is_some() && !self.resumes(word, number, cursor) {
            return;
        }
        if (word.gap != Gap::Space || !matches!(word.kind, Kind::Move(_)) || word.kind == Kind::Move(Spelling::Null))
            && self.starts_aside(word, number, cursor)
        {
            let bytes = number.map_or(word.start, |number| number.start)..word.end;
            let has_moves = may_be_played(word, word, cursor);
            self.aside = Some(Aside { first: word, words: 1, broken: false, bytes, has_moves });
            return;
        }
        self.note_number(number.map(|number| number.value));
        self.has_moves |= like_move || self.tagged;
        self.bytes.end = word.end;
        self.numeric |= matches!(word.kind, Kind::NumericMove(_));
        let played = match word.kind {
            Kind::Move(spelling) | Kind::NumericMove(spelling) => self.line.play(spelling, &|| written(word, cursor)),
            _ => Err(MoveError::Unreadable),
        };
        if let Err(cause) = played {
            self.fail_at(word, cause, cursor);
        }
    }

    /// How many plies `number` lies ahead of the move that comes next.
    pub fn lead(&self, number: Number) -> i64 {
        let position = self.line.position();
        let expected = position.fullmoves().get().wrapping_add(self.offset.unwrap_or(0));
        2 * (i64::from(number.value) - i64::from(expected)) + i64::from(number.dots > 1)
            - i64::from(position.turn().is_black())
    }

    /// Whether `word` starts text that is no part of the game.
    fn starts_aside(&self, word: Word, number: Option<Number>, cursor: &Cursor) -> bool {
        let prose_follows = || word::peek(*cursor) == Some(Kind::Prose);
        if let Some(number) = number.filter(|number| number.dots > 0 || word.kind != Kind::Prose) {
            // A list's item, a date, or a remark on an earlier move.
            let in_turn = matches!(self.lead(number), -1 | 0) || !self.has_moves && word.kind != Kind::Prose;
            let is_move = matches!(word.kind, Kind::Move(_));
            return match word.gap {
                Gap::Space => false,
                _ if in_turn => word.gap == Gap::Paragraph && word.kind == Kind::Prose && prose_follows(),
                gap => (gap == Gap::Paragraph || word.kind == Kind::Prose) && !is_move || prose_follows(),
            };
        }
        let number_is_due = self.offset.is_some() && self.line.position().turn().is_white();
        let apart = word.gap == Gap::Paragraph || word.gap == Gap::Line && number_is_due;
        match word.kind {
            Kind::Prose => true,
            // A dash in a sentence, or the line above a signature.
            Kind::Move(Spelling::Null) if written(word, cursor).starts_with(['-', '–', '—']) => {
                prose_follows() || word.gap != Gap::Space && word::peek(*cursor).is_none()
            }
            Kind::NumericMove(_) if !self.numeric && self.has_moves => word.gap != Gap::Space,
            Kind::NearMove if word.gap == Gap::Paragraph && self.has_moves => true,
            _ => apart && prose_follows(),
        }
    }

    /// Decides whether the game goes on at `word`, and whether the aside stood in for a move.
    fn resumes(&mut self, word: Word, number: Option<Number>, cursor: &Cursor) -> bool {
        let lead = number.map(|number| self.lead(number));
        let Some(aside) = &mut self.aside else { return true };
        let first = aside.first;
        let among_moves = first.gap == Gap::Space && self.has_moves;
        let close = !aside.broken && among_moves || aside.words <= 2 && first.gap.max(word.gap) < Gap::Paragraph;
        let lone = aside.words == 1 && first.kind == Kind::Prose;
        let is_move = matches!(word.kind, Kind::Move(_) | Kind::NumericMove(_) | Kind::NearMove);
        let replaced_a_move = match lead {
            Some(0) if is_move && (word.gap != Gap::Space || close && !is_quoted(word, cursor)) => {
                self.aside = None;
                return true;
            }
            Some(_) if is_move && !self.has_moves => {
                self.aside = None;
                return true;
            }
            Some(1..) if is_move => close || word.gap != Gap::Space && word::peek(*cursor) != Some(Kind::Prose),
            None if is_move => lone && (among_moves || self.offset.is_none() && close && word.gap == Gap::Space),
            _ => lone && among_moves && word.gap != Gap::Space,
        };
        aside.words = aside.words.saturating_add(1);
        aside.broken |= word.gap != Gap::Space;
        aside.bytes.end = word.end;
        aside.has_moves = aside.has_moves || may_be_played(word, first, cursor);
        if replaced_a_move {
            self.has_moves = true;
            self.fail_at(first, MoveError::Unreadable, cursor);
        } else if among_moves && !word::starts_with_move(first, cursor) {
            self.in_sentence = true;
        }
        false
    }
}

/// Whether `word`, in an aside that begins with `first`, could be a move of the game.
fn may_be_played(word: Word, first: Word, cursor: &Cursor) -> bool {
    match word.kind {
        Kind::Move(Spelling::Null) => false,
        Kind::Move(_) => first.gap == Gap::Space || !is_quoted(word, cursor),
        _ => word::starts_with_move(word, cursor),
    }
}

/// Whether a move is part of a sentence, as in `what about 5... f6?`.
fn is_quoted(word: Word, cursor: &Cursor) -> bool {
    word::peek(*cursor).map_or_else(|| written(word, cursor).ends_with(['?', '.']), |next| next == Kind::Prose)
}
