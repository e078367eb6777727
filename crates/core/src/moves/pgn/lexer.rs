//! Cuts a file into tokens. It can stop anywhere, even inside a comment, and go on later.

use super::bare_fen;
use super::tag::{self, Name};
use super::token::{Gap, Kind, Word, is_separator};
use super::word;
use crate::moves::text::{Cursor, INVISIBLE};
use alloc::string::String;

pub enum Token {
    Word(Word),
    Tag {
        name: Name,
        value: String,
        start: usize,
    },
    /// A FEN outside any tag.
    Position(String),
    Open,
    Close,
    /// A `}` that closes nothing, as the second in `{a {b} c}`.
    StrayBrace,
    UnclosedComment,
    /// A `;` after a word on its line. It starts a comment only if [`Lexer::skip_line`] is called.
    Semicolon {
        /// It lies between a word and a move number, as in `1. e4 e5; 2. Nf3`.
        may_separate: bool,
    },
    /// The slice is used up.
    Paused,
    End,
}

#[derive(Clone)]
enum Inside {
    Text,
    LineComment,
    /// `next_game` is the first line in it that starts like a tag.
    Comment {
        next_game: Option<usize>,
        line_start: bool,
    },
}

#[derive(Clone)]
pub struct Lexer {
    inside: Inside,
    gap: Gap,
    /// Nothing but blanks and quoting marks has been seen on this line.
    line_start: bool,
    /// Where the last word ended.
    word_end: usize,
    /// This line is a spreadsheet's row, such as `2;Nf3;Nc6`.
    in_row: bool,
}

impl Lexer {
    pub fn new() -> Self {
        Self { inside: Inside::Text, gap: Gap::Paragraph, line_start: true, word_end: 0, in_row: false }
    }

    /// The next token that starts before `stop`. After `prose` on a line, `{` and `;` are only punctuation.
    #[inline]
    pub fn next(&mut self, cursor: &mut Cursor, stop: usize, prose: bool) -> Token {
        loop {
            let start = cursor.at;
            if start >= stop {
                return Token::Paused;
            }
            let byte = cursor.next();
            let token = match (&self.inside, byte) {
                (Inside::Text, Some(b' ')) => None,
                (Inside::Comment { .. }, _) => self.in_comment(byte, cursor, start),
                (_, None) => Some(Token::End),
                (_, Some(end @ (b'\n' | b'\r'))) => {
                    if end == b'\r' {
                        // Converting a file's line ends twice leaves CR CR LF.
                        let mut ahead = *cursor;
                        ahead.next_if(|byte| byte == b'\r');
                        if ahead.next() == Some(b'\n') {
                            *cursor = ahead;
                        }
                    }
                    self.gap = self.gap.max(if self.line_start { Gap::Paragraph } else { Gap::Line });
                    (self.inside, self.line_start, self.in_row) = (Inside::Text, true, false);
                    None
                }
                (Inside::LineComment, _) => None,
                (Inside::Text, Some(byte)) => self.in_text(byte, cursor, start, prose && self.gap == Gap::Space),
            };
            if let Some(token) = token {
                return token;
            }
        }
    }

    #[inline]
    fn in_text(&mut self, byte: u8, cursor: &mut Cursor, start: usize, prose: bool) -> Option<Token> {
        let line_start = self.line_start;
        let mut ahead = Cursor { at: start, ..*cursor };
        if (line_start || prose)
            && let Some(text) = bare_fen::read(&mut ahead)
        {
            (*cursor, self.line_start) = (ahead, false);
            return Some(Token::Position(text));
        }
        let token = match byte {
            INVISIBLE => return None,
            b'%' | b';' if line_start => self.enter(Inside::LineComment),
            b'$' => Some(self.word(word::read(byte, cursor), start, cursor)),
            _ if !is_separator(byte) => Some(self.word(word::read(byte, cursor), start, cursor)),
            b';' if !prose && !self.in_row => {
                let before_number = matches!(word::peek(*cursor), Some(Kind::Number { dots: 1.., .. }));
                Some(Token::Semicolon { may_separate: start == self.word_end && before_number })
            }
            b'{' if !prose => self.enter(Inside::Comment { next_game: None, line_start: false }),
            b'}' => Some(Token::StrayBrace),
            b'[' => Some(match tag::read(cursor, line_start) {
                Some((name, value)) => Token::Tag { name, value, start },
                None => Token::Open,
            }),
            b'(' => Some(Token::Open),
            b')' | b']' => Some(Token::Close),
            b'<' if skip_markup(cursor) => return None,
            b'*' if cursor.next_if(|byte| byte == b'*').is_some() => return None,
            // Before more text on its line, a star is Markdown's bullet or emphasis.
            b'*' if word::peek(*cursor).is_none() => Some(self.word(Kind::Result, start, cursor)),
            _ => return None,
        };
        self.line_start = false;
        token
    }

    /// Notes that a word has just ended at the cursor.
    pub fn passed_word(&mut self, cursor: &Cursor) {
        self.word_end = cursor.at;
    }

    /// Takes the rest of the line for a comment.
    pub fn skip_line(&mut self) {
        self.inside = Inside::LineComment;
    }

    fn enter(&mut self, inside: Inside) -> Option<Token> {
        self.inside = inside;
        None
    }

    #[inline]
    fn word(&mut self, kind: Kind, start: usize, cursor: &Cursor) -> Token {
        let gap = self.gap;
        self.in_row |= self.line_start && matches!(kind, Kind::Number { .. }) && cell_follows(*cursor);
        // A mark, such as a bullet, does not use up the start of its line.
        if !matches!(kind, Kind::Mark | Kind::Remark) {
            self.gap = Gap::Space;
        }
        Token::Word(Word { kind, gap, start, end: cursor.at })
    }

    /// A comment is unclosed if the file ends in it, or if tags and then another `{` come before its `}`.
    /// Reading then resumes at those tags. No `{` lies in the part read twice, so time stays linear.
    fn in_comment(&mut self, byte: Option<u8>, cursor: &mut Cursor, start: usize) -> Option<Token> {
        let Inside::Comment { next_game, line_start } = &mut self.inside else { return None };
        match (byte, *next_game) {
            (Some(b'}'), _) => self.inside = Inside::Text,
            (None, _) | (Some(b'{'), Some(_)) => {
                cursor.at = next_game.unwrap_or(cursor.at);
                *self = Self::new();
                return Some(Token::UnclosedComment);
            }
            (Some(b'['), None) if *line_start && tag::starts(*cursor) => *next_game = Some(start),
            (Some(b' '), _) => {}
            (Some(byte), _) => *line_start = matches!(byte, b'\n' | b'\r'),
        }
        None
    }
}

/// Whether a `;` and a move come next.
fn cell_follows(mut cursor: Cursor) -> bool {
    if cursor.next() != Some(b';') {
        return false;
    }
    cursor.skip_blanks();
    let first = cursor.next().filter(|&byte| !is_separator(byte));
    first.is_some_and(|first| matches!(word::read(first, &mut cursor), Kind::Move(_)))
        && word::peek(cursor) != Some(Kind::Prose)
}

/// Steps over the rest of a short HTML tag such as `<br>` or `</p>`, from just after its `<`.
fn skip_markup(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    for _ in 0..8 {
        ahead.next_if(|byte| byte.is_ascii_alphabetic() || matches!(byte, b'/' | b' '));
    }
    let closed = ahead.next() == Some(b'>');
    if closed {
        *cursor = ahead;
    }
    closed
}
