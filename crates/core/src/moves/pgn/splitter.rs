//! Finds where games begin and end among a file's tokens.

use super::draft::{Draft, Standing};
use super::game::{Cause, Game};
use super::lexer::{Lexer, Token};
use super::semicolon::{self, Role};
use super::tag::Name;
use super::token::{Gap, Kind, Number, Word, written};
use super::{bare_fen, spaced};
use crate::moves::fen;
use crate::moves::text::Cursor;
use alloc::string::String;
use alloc::vec::Vec;
use shakmaty::{Board, Color, Position};

#[derive(Default)]
pub struct Splitter {
    games: Vec<Game>,
    /// Moves quoted in sentences. They are the result only if the file has no other games.
    mentions: Vec<Game>,
    /// How many games had tags and no moves.
    unlisted: u32,
    draft: Option<Draft>,
    /// The move number just read, and the gap before it.
    number: Option<(Number, Gap)>,
    /// The last word was outside any game.
    prose: bool,
    /// That word introduces what follows, as `Game 2:` does.
    label: bool,
    /// A FEN outside any tag, which waits for a game's first move.
    position: Option<String>,
}

impl Splitter {
    /// Reads up to about `stop`, and says whether the file has ended.
    pub fn read(&mut self, lexer: &mut Lexer, cursor: &mut Cursor, stop: usize) -> bool {
        loop {
            match lexer.next(cursor, stop, self.prose) {
                Token::Word(word) => {
                    let word = self.with_second_square(word, cursor).unwrap_or(word);
                    self.word(word, cursor);
                    if let Some(draft) = &mut self.draft {
                        draft.take_standard(cursor, stop);
                    }
                    lexer.passed_word(cursor);
                }
                Token::Tag { name, value, start } => {
                    if !self.draft.as_ref().is_some_and(|draft| draft.takes_tag(name)) {
                        self.close(None, cursor);
                    }
                    self.draft.get_or_insert_with(|| Draft::new(start)).add_tag(name, value);
                    (self.number, self.prose, self.position) = (None, false, None);
                }
                Token::Position(text) => self.note_position(text, cursor),
                Token::Semicolon { may_separate } => self.semicolon(lexer, cursor, may_separate),
                Token::Paused => return false,
                Token::End => {
                    self.close(None, cursor);
                    return true;
                }
                token => self.punctuation(&token, cursor),
            }
        }
    }

    #[inline]
    fn with_second_square(&self, word: Word, cursor: &mut Cursor) -> Option<Word> {
        if !matches!(word.kind, Kind::Move(_) | Kind::NearMove) {
            return None;
        }
        let at_one = matches!(self.number, Some((Number { value: 1, dots: 0 | 1, .. }, _)));
        let draft = self.draft.as_ref().filter(|draft| !at_one || draft.line.plies() <= 1);
        let own = match (&self.position, draft) {
            (Some(text), _) => fen::read(text).ok()?.position.us(),
            (_, Some(draft)) => draft.line.position().us(),
            _ => Board::new().white(),
        };
        spaced::join_squares(word, cursor, own)
    }

    /// A FEN in a variation, or of the position that the game has reached, is only a diagram.
    fn note_position(&mut self, text: String, cursor: &Cursor) {
        (self.number, self.prose) = (None, false);
        if let Some(draft) = &mut self.draft {
            let is_reached = fen::read(&text).is_ok_and(|read| read.position.board() == draft.line.position().board());
            if draft.depth > 0 || is_reached {
                return draft.lengthen_aside();
            }
            if draft.has_moves || !draft.tagged {
                self.close(None, cursor);
            }
        }
        self.position = Some(text);
    }

    fn semicolon(&mut self, lexer: &mut Lexer, cursor: &Cursor, may_separate: bool) {
        match self.draft.as_mut().filter(|draft| draft.in_main_line()) {
            Some(draft) => match semicolon::role(draft, lexer, *cursor, may_separate) {
                Role::Separator => return,
                Role::Comment => {}
                Role::DoubtfulComment(end) => draft.leave_out(cursor.at..end, cursor),
            },
            None if may_separate => return,
            None => {}
        }
        lexer.skip_line();
    }

    fn punctuation(&mut self, token: &Token, cursor: &Cursor) {
        let Some(draft) = &mut self.draft else { return };
        match token {
            Token::Open if !draft.in_aside() => draft.open_variation(),
            Token::Close => draft.depth = draft.depth.saturating_sub(1),
            Token::StrayBrace => draft.drop_aside(),
            Token::UnclosedComment => {
                if !draft.in_aside() {
                    draft.has_moves |= draft.tagged;
                    draft.fail(String::new(), Cause::UnclosedComment);
                }
                self.close(None, cursor);
            }
            _ => {}
        }
    }

    #[inline]
    fn word(&mut self, mut word: Word, cursor: &Cursor) {
        if let Some(draft) = self.draft.as_mut().filter(|draft| draft.depth > 0) {
            // A bracket left open in a sentence must not swallow the game in the next paragraph.
            if draft.tagged || word.gap != Gap::Paragraph || word.kind != (Kind::Number { value: 1, dots: 1 }) {
                draft.hidden_moves |= matches!(word.kind, Kind::Move(_) | Kind::NumericMove(_));
                return;
            }
            self.close(None, cursor);
        }
        match word.kind {
            Kind::Number { value, dots } => {
                let earlier = self.number.filter(|_| word.gap == Gap::Space);
                if dots == 0 && earlier.is_some_and(|earlier| earlier.0.dots > 0) {
                    return;
                }
                let gap = earlier.map_or(word.gap, |earlier| earlier.1);
                self.number = Some((Number { value, dots, start: word.start }, gap));
            }
            Kind::Dots => {
                if let Some((number, _)) = &mut self.number {
                    number.dots += if number.dots == 0 && written(word, cursor) == "." { 1 } else { 2 };
                    number.dots = number.dots.min(3);
                }
            }
            Kind::Mark => self.label |= self.prose && ends_with_colon(word, cursor),
            // After a number, N is a knight cut off from its square, and no novelty.
            Kind::Remark if self.draft.is_some() && self.number.is_some() && written(word, cursor).len() == 1 => {
                self.word(Word { kind: Kind::Prose, ..word }, cursor);
            }
            Kind::Remark => self.draft.iter_mut().for_each(Draft::lengthen_aside),
            Kind::Result => {
                // A score in a remark between the tags and the moves ends nothing.
                if !self.draft.as_ref().is_some_and(|draft| draft.in_aside() && !draft.has_moves && draft.tagged) {
                    self.close(Some(word), cursor);
                }
                (self.number, self.prose) = (None, false);
            }
            _ => {
                // A number at the end of a paragraph does not claim the next one's first word.
                let number = self.number.take().filter(|_| word.gap != Gap::Paragraph || word.kind != Kind::Prose);
                word.gap = number.map_or(word.gap, |number| number.1);
                self.text(word, number.map(|number| number.0), cursor);
            }
        }
    }

    #[inline]
    fn text(&mut self, word: Word, number: Option<Number>, cursor: &Cursor) {
        if let (Some(draft), Some(number @ Number { value: 1, dots: 0 | 1, .. })) = (&self.draft, number)
            && starts_again(draft, word, number)
        {
            self.close(None, cursor);
        }
        if let Kind::Move(first) | Kind::NumericMove(first) = word.kind
            && let Some(text) = self.position.take()
            && bare_fen::is_start(&text, first, number)
        {
            let start = number.map_or(word.start, |number| number.start);
            let mut draft = self.draft.take().filter(|draft| draft.tagged).unwrap_or_else(|| Draft::new(start));
            draft.add_tag(Name::Fen, text);
            self.draft = Some(draft);
        }
        if self.draft.is_none() {
            self.draft = self.begin(word, number, cursor);
        }
        if let Some(draft) = &mut self.draft {
            draft.take(word, number, cursor);
        }
        self.prose =
            self.draft.as_ref().is_none_or(|draft| draft.in_aside() || draft.has_failed() && word.kind == Kind::Prose);
        self.label = self.prose && ends_with_colon(word, cursor);
    }

    /// The game without tags that starts at `word`, if one could.
    fn begin(&self, word: Word, number: Option<Number>, cursor: &Cursor) -> Option<Draft> {
        if word.kind == Kind::Prose && !matches!(number, Some(Number { value: 1, dots: 1, .. })) {
            return None;
        }
        let mut draft = Draft::new(number.map_or(word.start, |number| number.start));
        draft.in_sentence = word.gap == Gap::Space && self.prose && !self.label;
        match (number, word.kind) {
            (Some(Number { value: 1, dots: 1, .. }), _) => {}
            (Some(Number { value: 1, dots: 0, .. }) | None, Kind::Move(spelling) | Kind::NumericMove(spelling)) => {
                if !draft.line.fits(spelling) && !spelling.has_foreign_letter() {
                    return None;
                }
            }
            (Some(number @ Number { dots: 1.., .. }), Kind::Move(_)) => {
                let side = Color::from_white(number.dots == 1);
                draft.fail_without_start(written(word, cursor), number.value, side);
            }
            _ => return None,
        }
        Some(draft)
    }

    fn close(&mut self, result: Option<Word>, cursor: &Cursor) {
        let Some(draft) = self.draft.take() else { return };
        let tagged = draft.tagged;
        let (mut game, standing) = draft.finish(result, cursor);
        // Its place in the list is added once the list is known.
        game.number = self.unlisted;
        match standing {
            Standing::Game => self.games.push(game),
            Standing::Mention if self.games.is_empty() => self.mentions.push(game),
            Standing::Nothing if tagged => self.unlisted += 1,
            _ => {}
        }
    }

    pub fn into_games(mut self) -> Vec<Game> {
        if self.games.is_empty() {
            self.games = self.mentions;
            if self.games.iter().any(|game| game.error.is_none()) {
                self.games.retain(|game| game.error.is_none());
            }
        }
        for (game, place) in self.games.iter_mut().zip(1..) {
            game.number += place;
            if let Some(error) = &mut game.error {
                error.game = game.number;
            }
        }
        self.games
    }
}

/// Whether the number 1 before `word` starts another game, though no result has ended this one.
fn starts_again(draft: &Draft, word: Word, number: Number) -> bool {
    match word.kind {
        _ if !draft.has_moves => !draft.tagged,
        _ if number.dots == 0 && word.gap == Gap::Space => false,
        // Some write Black's first move as `1. e5`.
        Kind::Move(spelling) | Kind::NumericMove(spelling) => {
            draft.line.plies() != 1 || draft.has_failed() || draft.in_aside() || !draft.line.fits(spelling)
        }
        _ => number.dots == 1 && word.gap != Gap::Space,
    }
}

fn ends_with_colon(word: Word, cursor: &Cursor) -> bool {
    cursor.bytes[word.start..word.end].iter().rfind(|&&byte| byte != 0) == Some(&b':')
}
