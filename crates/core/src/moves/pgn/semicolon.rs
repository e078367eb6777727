//! What a `;` among the moves does. PGN starts a comment with it, but people also put it between moves.

use super::draft::Draft;
use super::lexer::{Lexer, Token};
use super::token::{Gap, Kind, Number, Word};
use super::word;
use crate::moves::text::Cursor;
use shakmaty::Position;

/// How far to look for the next line, in bytes. It keeps reading linear.
const WINDOW: usize = 1024;

pub enum Role {
    Separator,
    Comment,
    /// A comment that may be the game's next moves. It ends at this byte.
    DoubtfulComment(usize),
}

/// The role of the `;` that the cursor has just passed. It `may_separate` as in `1. e4 e5; 2. Nf3`.
pub fn role(draft: &Draft, lexer: &Lexer, cursor: Cursor, may_separate: bool) -> Role {
    let mut ahead = Ahead { lexer: lexer.clone(), cursor, stop: cursor.at.saturating_add(WINDOW), prose: false };
    let (mut moves, mut prose, mut opens_with_moves, mut end) = (0, 0, false, cursor.at);
    let mut next = ahead.word();
    while let Some(word) = next.filter(|word| word.gap == Gap::Space) {
        moves += u32::from(is_move(word));
        prose += u32::from(word.kind == Kind::Prose);
        opens_with_moves |= moves >= 2 && prose == 0;
        (ahead.prose, end) = (prose > 0, word.end);
        next = ahead.word();
    }
    let like_moves = opens_with_moves || moves > prose;
    // Without a number, the next line could as well follow on from a wrapped line of moves.
    let like_remark = prose > 0 || moves == 1 && draft.line.position().turn().is_black();
    ahead.prose = false;
    match next.map_or(NextLine::Other, |first| next_line(draft, first, ahead)) {
        NextLine::InTurn => Role::Comment,
        NextLine::Other if may_separate => Role::Separator,
        NextLine::Legal if may_separate && !like_remark => Role::Separator,
        _ if like_moves => Role::DoubtfulComment(end),
        _ => Role::Comment,
    }
}

/// How the next line would carry on the game from before the `;`.
enum NextLine {
    /// Its first move number is the right one.
    InTurn,
    /// It has no number, and starts with a legal move.
    Legal,
    Other,
}

fn next_line(draft: &Draft, first: Word, mut ahead: Ahead) -> NextLine {
    let is_legal = matches!(first.kind, Kind::Move(spelling) if draft.line.fits(spelling))
        && word::peek(ahead.cursor) != Some(Kind::Prose);
    let (mut plies, mut number) = (0, None::<Number>);
    for word in core::iter::successors(Some(first), |_| ahead.word()) {
        match (word.kind, &mut number) {
            (Kind::Number { value, dots }, _) => number = Some(Number { value, dots, start: word.start }),
            (Kind::Dots, Some(number)) => number.dots += 2,
            (Kind::Dots | Kind::Mark | Kind::Remark, _) => {}
            _ if !is_move(word) => break,
            (_, Some(number)) if draft.lead(*number) == plies => return NextLine::InTurn,
            (_, Some(_)) => return NextLine::Other,
            (_, None) => plies += 1,
        }
    }
    if is_legal { NextLine::Legal } else { NextLine::Other }
}

fn is_move(word: Word) -> bool {
    matches!(word.kind, Kind::Move(_) | Kind::NumericMove(_))
}

/// The words to come, as they would be read if no `;` started a comment.
struct Ahead<'a> {
    lexer: Lexer,
    cursor: Cursor<'a>,
    stop: usize,
    /// Brackets in a sentence are only punctuation.
    prose: bool,
}

impl Ahead<'_> {
    /// The next word outside any variation.
    fn word(&mut self) -> Option<Word> {
        let mut depth = 0_u32;
        loop {
            match self.lexer.next(&mut self.cursor, self.stop, self.prose) {
                Token::Word(word) if depth == 0 => return Some(word),
                Token::Open if !self.prose => depth += 1,
                Token::Close => depth = depth.saturating_sub(1),
                Token::Word(_) | Token::Open | Token::StrayBrace | Token::Semicolon { .. } => {}
                _ => return None,
            }
        }
    }
}
