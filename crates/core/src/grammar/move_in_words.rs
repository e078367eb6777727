//! A move that is described in words, and the one legal move that fits them.
//!
//! ```text
//! move     = [player] mover [("to" | "takes" [victim]) square] ["from" square] [["becoming"] piece] [castling]
//! mover    = [file] [piece] [["from"] square] | square piece
//! castling = "castle" and perhaps a side, in either order
//! ```

use alloc::vec::Vec;

use shakmaty::{CastlingSide, Chess, File, Move, Position, Rank, Role, Square};

use super::meaning::{ChessWord, Meaning, Operator};
use super::token::{Token, refuse_doubt};
use super::unclear::Unclear;
use crate::moves::notation::MoveError;
use crate::moves::scan::{destination, origin};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Word(ChessWord),
    Square(Square),
    File(File),
}

#[derive(Default)]
struct Description {
    /// Whether the text takes the mover, or the victim, for the other side's.
    has_wrong_player: bool,
    role: Option<Role>,
    file: Option<File>,
    from: Option<Square>,
    takes: bool,
    victim: Option<Role>,
    to: Option<Square>,
    promotion: Option<Role>,
    /// The piece in "b8 knight", which moves there or is made there.
    arriving: Option<Role>,
    castling: Option<ChessWord>,
    side: Option<CastlingSide>,
}

pub fn move_in_words(tokens: &[Token], position: &Chess) -> Result<Move, Unclear> {
    let description = Description::parse(&parts(tokens)?, position).ok_or(Unclear::Malformed)?;
    let mut moves = position.legal_moves();
    moves.retain(|chess_move| description.fits(*chess_move));
    let error = match moves[..] {
        [only] => return Ok(only),
        [] => MoveError::Illegal,
        [first, ..] if moves.iter().all(|other| (other.from(), other.to()) == (first.from(), first.to())) => {
            MoveError::MissingPromotion
        }
        _ => MoveError::Ambiguous,
    };
    Err(Unclear::Move(error))
}

fn parts(tokens: &[Token]) -> Result<Vec<Part>, Unclear> {
    let (mut parts, mut rest) = (Vec::new(), tokens);
    while let Some((token, after)) = rest.split_first() {
        rest = after;
        let next = after.first();
        let file = token.character().and_then(File::from_char);
        let rank = next.and_then(Token::character).and_then(Rank::from_char);
        // The "a" of "a knight" is an article, but pawns and rooks go by their files.
        let is_article = token.meaning == Meaning::Filler && !next.is_some_and(may_follow_file);
        parts.push(match (token.meaning, file, rank) {
            (_, Some(file), Some(rank)) => {
                rest = &after[1..];
                Part::Square(Square::from_coords(file, rank))
            }
            (_, Some(file), _) if !is_article => Part::File(file),
            (Meaning::Chess(word), ..) => Part::Word(word),
            (Meaning::So | Meaning::Operator(Operator::Minus), ..) if !parts.is_empty() => Part::Word(ChessWord::To),
            (Meaning::Equals, ..) if token.text == "=" && !parts.is_empty() => Part::Word(ChessWord::Becomes),
            // A move's number, as in "1. pawn to e4".
            (Meaning::Digits, ..) if parts.is_empty() && next.is_some_and(|next| next.text == ".") => continue,
            (Meaning::Filler | Meaning::Pause | Meaning::Open | Meaning::Close | Meaning::Equals, ..) => continue,
            (Meaning::So | Meaning::Operator(Operator::Plus), ..) => continue,
            _ => return Err(doubt_about(token, after)),
        });
    }
    Ok(parts)
}

fn may_follow_file(token: &Token) -> bool {
    matches!(
        token.meaning,
        Meaning::Chess(ChessWord::Piece(Role::Pawn | Role::Rook) | ChessWord::Takes | ChessWord::To)
    )
}

/// A negation or a hedge further on says more than a stray token does.
fn doubt_about(stray: &Token, after: &[Token]) -> Unclear {
    match refuse_doubt(after) {
        Err(cause @ (Unclear::Negated | Unclear::TwoMeanings)) => cause,
        _ => stray.out_of_place(),
    }
}

/// Fills a slot that must still be empty.
fn fill<T>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.replace(value).is_none().then_some(())
}

impl Description {
    fn parse(mut parts: &[Part], position: &Chess) -> Option<Self> {
        use ChessWord::{Becomes, Castling, From, Piece, Player, RookOrCastling, Side, Takes, To};
        use Part::{Square as At, Word};
        let mut said = Self::default();
        while !parts.is_empty() {
            let is_under_way = said.to.is_some() || said.takes;
            let awaits_victim = said.takes && said.victim.is_none() && said.to.is_none();
            let length = match *parts {
                [Word(Player(player)), ..] => {
                    said.has_wrong_player |= (player == position.turn()) == awaits_victim;
                    1
                }
                [Word(From), At(square), ..] => fill(&mut said.from, square).map(|()| 2)?,
                [Word(To), At(square), ..] => fill(&mut said.to, square).map(|()| 2)?,
                [Word(Becomes | To), Word(Piece(role)), ..] => fill(&mut said.promotion, role).map(|()| 2)?,
                [Word(Takes), ..] if !said.takes => {
                    said.takes = true;
                    1
                }
                [Word(Piece(role)), ..]
                    if said.takes
                        && said.victim.is_none()
                        && (awaits_victim || said.ends_before_last_rank(position)) =>
                {
                    fill(&mut said.victim, role).map(|()| 1)?
                }
                [Word(Piece(role)), ..] if !is_under_way => fill(&mut said.role, role).map(|()| 1)?,
                [Word(Piece(role)), ..] if said.role.is_some() => fill(&mut said.promotion, role).map(|()| 1)?,
                [Word(Piece(role)), ..] => fill(&mut said.arriving, role).map(|()| 1)?,
                [Part::File(file), ..] if !is_under_way => fill(&mut said.file, file).map(|()| 1)?,
                [At(square), ..] if !is_under_way && leads_on(&parts[1..]) => {
                    fill(&mut said.from, square).map(|()| 1)?
                }
                [At(square), ..] => fill(&mut said.to, square).map(|()| 1)?,
                [Word(word @ (Castling | RookOrCastling)), ..] => fill(&mut said.castling, word).map(|()| 1)?,
                [Word(Side(side)), ..] => fill(&mut said.side, side).map(|()| 1)?,
                _ => return None,
            };
            parts = &parts[length..];
        }
        let names_an_end = said.to.is_some() || said.victim.is_some() || said.promotion.is_some();
        (said.castling.is_some() || names_an_end && said.side.is_none()).then_some(said)
    }

    /// If so, the piece in "takes the e5 pawn" is the victim, and cannot be a promotion.
    fn ends_before_last_rank(&self, position: &Chess) -> bool {
        self.to.is_some_and(|to| to.rank() != (!position.turn()).backrank())
    }

    fn fits(&self, chess_move: Move) -> bool {
        let (role, from) = (chess_move.role(), origin(chess_move));
        let is_rook_meant = self.castling == Some(ChessWord::RookOrCastling) && (self.to.is_some() || self.takes);
        // Castling may also be written as the king's move on to its rook.
        let reaches = |to| to == destination(chess_move) || self.from.is_some() && to == chess_move.to();
        !self.has_wrong_player
            && self.role.is_none_or(|said| said == role)
            && self.file.is_none_or(|said| said == from.file())
            && self.from.is_none_or(|said| said == from)
            && self.to.is_none_or(reaches)
            && (!self.takes || chess_move.is_capture())
            && self.victim.is_none_or(|said| Some(said) == chess_move.capture())
            && self.promotion.is_none_or(|said| Some(said) == chess_move.promotion())
            && self.arriving.is_none_or(|said| said == chess_move.promotion().unwrap_or(role))
            && (self.castling.is_none() || chess_move.is_castle() || is_rook_meant && role == Role::Rook)
            && self.side.is_none_or(|said| Some(said) == chess_move.castling_side())
    }
}

/// Whether the square before `rest` is where the move starts.
fn leads_on(rest: &[Part]) -> bool {
    let rest = match rest {
        [Part::Word(ChessWord::Piece(_)), after @ ..] => after,
        _ => rest,
    };
    matches!(
        rest,
        [Part::Square(_) | Part::Word(ChessWord::Takes), ..] | [Part::Word(ChessWord::To), Part::Square(_), ..]
    )
}
