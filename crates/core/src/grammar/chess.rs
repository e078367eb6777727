//! A chess move: in notation, in words, or in both.

use alloc::string::String;

use shakmaty::{CastlingSide, Chess, Color, Move, Position, Role};

use super::lexicon::Lexicon;
use super::meaning::{ChessWord, Lists, Meaning};
use super::move_in_words::move_in_words;
use super::token::Token;
use super::tokenizer::tokenize;
use super::unclear::Unclear;
use crate::moves::notation::{MoveError, read_move_or_castling_step, san};

const PIECE_LETTERS: &str = "words.piece-letters";
const ENGLISH_LETTERS: &str = "KQRBN";

const CHESS: &Lists = &[
    ("words.pawn", Meaning::Chess(ChessWord::Piece(Role::Pawn))),
    ("words.knight", Meaning::Chess(ChessWord::Piece(Role::Knight))),
    ("words.bishop", Meaning::Chess(ChessWord::Piece(Role::Bishop))),
    ("words.rook", Meaning::Chess(ChessWord::Piece(Role::Rook))),
    ("words.queen", Meaning::Chess(ChessWord::Piece(Role::Queen))),
    ("words.king", Meaning::Chess(ChessWord::Piece(Role::King))),
    ("words.white", Meaning::Chess(ChessWord::Player(Color::White))),
    ("words.black", Meaning::Chess(ChessWord::Player(Color::Black))),
    ("words.from", Meaning::Chess(ChessWord::From)),
    ("words.towards", Meaning::Chess(ChessWord::To)),
    ("words.takes", Meaning::Chess(ChessWord::Takes)),
    ("words.becomes", Meaning::Chess(ChessWord::Becomes)),
    ("words.castling", Meaning::Chess(ChessWord::Castling)),
    ("words.castling-or-rook", Meaning::Chess(ChessWord::RookOrCastling)),
    ("words.king-side", Meaning::Chess(ChessWord::Side(CastlingSide::KingSide))),
    ("words.queen-side", Meaning::Chess(ChessWord::Side(CastlingSide::QueenSide))),
    ("words.move-filler", Meaning::Filler),
];

/// Reads a legal move, in any notation of `docs/chess.md` or in words such as "knight g1 to f3".
/// The king's two-square step, as in `Kg1`, is castling where that is legal.
/// A capital that is one of the language's piece letters means that piece, so the Spanish `Cc3` is never a pawn's move.
pub fn chess_move(text: &str, position: &Chess, words: Lexicon) -> Result<Move, Unclear> {
    read(text, position, words, words.list(PIECE_LETTERS))
}

/// Reads a link's move. Its letters mean the same whatever the page's language, so `R` is always the rook.
pub fn linked_move(text: &str, position: &Chess, words: Lexicon) -> Result<Move, Unclear> {
    read(text, position, words, "")
}

fn read(text: &str, position: &Chess, words: Lexicon, letters: &str) -> Result<Move, Unclear> {
    let tokens = tokenize(text, words, &[CHESS])?;
    let mut whole = said_once(&tokens, position, letters);
    // "Nf5 (knight to f5)" says it twice.
    for at in (1..tokens.len())
        .filter(|&at| matches!(tokens[at].meaning, Meaning::Open | Meaning::Equals) || tokens[at].text == ",")
    {
        let Ok(first) = said_once(&tokens[..at], position, letters) else { continue };
        match said_once(&tokens[at..], position, letters) {
            Ok(second) => return if first == second { Ok(first) } else { Err(Unclear::TwoMeanings) },
            // The fault is in the second half, and not in the notation that the first half is written in.
            Err(cause) if matches!(whole, Err(Unclear::UnknownWord(_))) => whole = Err(cause),
            Err(_) => {}
        }
    }
    whole
}

fn said_once(tokens: &[Token], position: &Chess, letters: &str) -> Result<Move, Unclear> {
    if let Some(read) = in_notation(tokens, position, letters) {
        return read;
    }
    // Notation may stand in a sentence, as in "Black plays Nf5."
    let is_around = |token: &&Token| {
        matches!(
            token.meaning,
            Meaning::Filler | Meaning::Pause | Meaning::Open | Meaning::Close | Meaning::Equals | Meaning::So
        ) || matches!(token.meaning, Meaning::Chess(ChessWord::Player(_)))
    };
    let start = tokens.iter().take_while(is_around).count();
    let end = tokens.len() - tokens[start..].iter().rev().take_while(is_around).count();
    let names_other_player =
        tokens.iter().any(|token| token.meaning == Meaning::Chess(ChessWord::Player(!position.turn())));
    match in_notation(&tokens[start..end], position, letters) {
        Some(_) if names_other_player => Err(Unclear::Move(MoveError::Illegal)),
        Some(read) => read,
        None => move_in_words(tokens, position),
    }
}

/// The move, unless `tokens` are no notation at all.
fn in_notation(tokens: &[Token], position: &Chess, letters: &str) -> Option<Result<Move, Unclear>> {
    let mut notation = String::new();
    for token in tokens {
        if !token.is_joined {
            notation.push(' ');
        }
        notation += match token.meaning {
            // The Spanish for "or" is also castling's letter.
            Meaning::Hedge if token.text == "o" => token.typed,
            Meaning::Negation | Meaning::GivingUp | Meaning::Hedge => return None,
            Meaning::Sign if !token.character().is_some_and(is_chess_sign) => return None,
            Meaning::Chess(ChessWord::To) | Meaning::So => "-",
            Meaning::Chess(ChessWord::Takes) => "x",
            Meaning::Digits => &token.text,
            _ => token.typed,
        };
    }
    let notation = String::from_iter(notation.char_indices().map(|(at, letter)| {
        figurine(&notation[..at], letter, &notation[at + letter.len_utf8()..], letters).unwrap_or(letter)
    }));
    match read_move_or_castling_step(position, &notation) {
        Err(MoveError::Unreadable) => None,
        read => Some(read.map_err(Unclear::Move)),
    }
}

/// The figurine for one of the language's `letters`, where it could be taken for a file or for another piece.
fn figurine(before: &str, letter: char, after: &str, letters: &str) -> Option<char> {
    let capital = letter.to_ascii_uppercase();
    let [own, english] = [letters, ENGLISH_LETTERS].map(|letters| letters.chars().position(|known| known == capital));
    let is_first = !before.contains(|mark: char| mark.is_ascii_alphabetic() || ('♔'..='♟').contains(&mark));
    let is_piece = match (letter, after.as_bytes()) {
        ('a'..='h', _) => false,
        // Standard notation has `C2c4` and `C2xc4`. In `C4`, `C2-c4` and `C2C4` it starts a square.
        ('A'..='H', [b'1'..=b'8', rest @ ..]) => is_first && matches!(rest, [b'a'..=b'h' | b'x', _, ..]),
        ('A'..='H', _) => {
            is_first || before.contains(['1', '8']) && !after.contains(|mark: char| mark.is_ascii_digit())
        }
        _ => own != english && (english.is_some() || !letter.is_ascii_lowercase()),
    };
    "♔♕♖♗♘".chars().nth(own.filter(|_| is_piece)?)
}

/// A legal move in standard notation with the language's letters, such as `Cf3`. [`chess_move`] reads it back.
pub fn chess_notation(position: &Chess, chess_move: Move, words: Lexicon) -> String {
    let own = |letter| words.list(PIECE_LETTERS).chars().nth(ENGLISH_LETTERS.find(letter)?);
    san(position, chess_move).chars().map(|letter| own(letter).unwrap_or(letter)).collect()
}

/// A game's reader passes over any symbol after a move, but in an answer a cross may take the move back.
fn is_chess_sign(sign: char) -> bool {
    sign.is_ascii() || matches!(sign, '♔'..='♟' | '±' | '∓' | '⩲' | '⩱' | '∞' | '†' | '‡' | '✕')
}
