//! What a written move says, before any position is consulted.

use super::MoveError;
use super::language::{Language, is_figurine, is_piece_letter};
use crate::moves::scan::origin;
use crate::moves::text::{CYRILLIC_ER, CYRILLIC_KA, ELLIPSIS, FIGURINE};
use shakmaty::{CastlingSide, Chess, File, Move, Position, Rank, Role, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Null,
    Castle(CastlingSide),
    Normal(Parts),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parts {
    piece: Option<u8>,
    from_file: Option<File>,
    from_rank: Option<Rank>,
    to_file: File,
    /// Old books leave it out of pawn captures: `exd`.
    to_rank: Option<Rank>,
    promotion: Option<u8>,
}

fn file(letter: u8) -> Option<File> {
    File::from_char(letter.to_ascii_lowercase().into())
}

fn rank(digit: u8) -> Option<Rank> {
    Rank::from_char(digit.into())
}

/// `word` without the marks for check, quality, evaluation and en passant at its end.
fn strip_marks(mut word: &[u8]) -> &[u8] {
    loop {
        word = match word {
            [.., b'1'..=b'8'] => return word,
            [
                rest @ ..,
                b'+' | b'#' | b'!' | b'?' | b'.' | b'=' | b'-' | b'/' | b'~' | b':' | b'(' | b')' | ELLIPSIS,
            ] => rest,
            [rest @ .., b'e' | b'E', b'.', b'p' | b'P'] | [rest @ .., b'e' | b'E', b'p' | b'P'] => rest,
            [.., b'1'..=b'8', b'c', b'h'] => &word[..word.len() - 2],
            _ => return word,
        }
    }
}

impl Spelling {
    /// Parses a word of [plain](crate::moves::text::plain) characters.
    pub fn parse(word: &[u8]) -> Option<Self> {
        if matches!(word, b"--" | b"Z0" | b"0000" | b"@@@@") {
            return Some(Self::Null);
        }
        let mut letters = [0; 7];
        let mut len = 0;
        for &byte in strip_marks(word) {
            if byte == CYRILLIC_ER && letters[..len] == [CYRILLIC_KA] {
                letters[0] = FIGURINE;
            } else if byte == b't' && letters[..len] == *b"K" {
                // Older English books write the knight as Kt.
                letters[0] = b'N';
            } else if len == 0 || !matches!(byte, b'x' | b'X' | b':' | b'-' | b'=' | b'/' | b'(') {
                *letters.get_mut(len)? = byte;
                len += 1;
            }
        }
        let letters = &letters[..len];
        if letters.iter().all(|byte| matches!(byte, b'O' | b'o' | b'0')) {
            return match len {
                2 => Some(Self::Castle(CastlingSide::KingSide)),
                3 => Some(Self::Castle(CastlingSide::QueenSide)),
                _ => None,
            };
        }
        let parts = if word[0].is_ascii_digit() { Parts::numeric(letters, word) } else { Parts::algebraic(letters) };
        parts.map(Self::Normal)
    }

    fn letters(self) -> [Option<u8>; 2] {
        match self {
            Self::Normal(parts) => [parts.piece, parts.promotion],
            _ => [None; 2],
        }
    }

    /// Whether languages could differ over its meaning.
    pub fn has_letter(self) -> bool {
        self.letters() != [None; 2]
    }

    /// Whether it has a letter other than K, Q, R, B and N.
    pub fn has_foreign_letter(self) -> bool {
        let is_english = |letter: u8| matches!(letter.to_ascii_uppercase(), b'K' | b'Q' | b'R' | b'B' | b'N');
        self.letters().into_iter().flatten().any(|letter| !is_english(letter) && !is_figurine(letter))
    }

    /// Whether its writer does not tell pieces from files by case.
    pub fn has_lower_case_piece(self) -> bool {
        matches!(self.letters()[0], Some(b'k' | b'q' | b'r' | b'n'))
    }

    /// The same move from the king's first square, if it names a piece, no origin, and a file that castling ends on.
    pub fn starting_at_king_home(self, position: &Chess) -> Option<Self> {
        match self {
            Self::Normal(
                parts @ Parts { piece: Some(_), from_file: None, from_rank: None, to_file: File::C | File::G, .. },
            ) => Some(Self::Normal(Parts {
                from_file: Some(File::E),
                from_rank: Some(position.turn().backrank()),
                ..parts
            })),
            _ => None,
        }
    }

    /// The one legal move that fits. `bxc3` is the pawn's move if there is one, unless the writer is
    /// known to be `caseless`, which leaves it ambiguous when a bishop fits too.
    #[inline]
    pub fn resolve(self, position: &Chess, language: Language, caseless: bool) -> Result<Move, MoveError> {
        match self {
            Self::Null => Err(MoveError::Null),
            Self::Castle(side) => castle(position, side),
            Self::Normal(parts) => parts.resolve(position, language, caseless),
        }
    }
}

fn castle(position: &Chess, side: CastlingSide) -> Result<Move, MoveError> {
    position.castling_moves(side).first().copied().ok_or(MoveError::Illegal)
}

impl Parts {
    fn to(to_file: File, to_rank: Option<Rank>) -> Self {
        Self { piece: None, from_file: None, from_rank: None, to_file, to_rank, promotion: None }
    }

    fn numeric(digits: &[u8], word: &[u8]) -> Option<Self> {
        let (&[a, b, c, d], rest) = digits.split_first_chunk()?;
        let promotion = match rest {
            // Neither 12:34 nor 1/2-1/2 is a move.
            _ if word.contains(&b':') || word.contains(&b'/') => return None,
            [] => None,
            [digit @ b'1'..=b'4'] => Some(FIGURINE + digit - b'0'),
            _ => return None,
        };
        let file = |digit| rank(digit).map(|place| File::new(place.to_u32()));
        let to = Self::to(file(c)?, Some(rank(d)?));
        Some(Self { from_file: Some(file(a)?), from_rank: Some(rank(b)?), promotion, ..to })
    }

    fn algebraic(letters: &[u8]) -> Option<Self> {
        let (letters, promotion) = match *letters {
            [from @ b'a'..=b'h', to @ b'a'..=b'h'] if from.abs_diff(to) == 1 => {
                return Some(Self { from_file: file(from), ..Self::to(file(to)?, None) });
            }
            [.., b'1' | b'8', piece] if is_piece_letter(piece) => (&letters[..letters.len() - 1], Some(piece)),
            _ => (letters, None),
        };
        let (mut start, &[to_file, to_rank]) = letters.split_last_chunk()?;
        let mut parts = Self { promotion, ..Self::to(file(to_file)?, Some(rank(to_rank)?)) };
        if let [rest @ .., digit @ b'1'..=b'8'] = start {
            (start, parts.from_rank) = (rest, rank(*digit));
        }
        // In a word of capitals, B says no more than b does.
        let fold = |letter: u8| if to_file.is_ascii_uppercase() { letter.to_ascii_lowercase() } else { letter };
        match *start {
            [] if parts.from_rank.is_none() => {}
            [letter] if fold(letter).is_ascii_lowercase() && parts.may_start_on(letter) => {
                parts.from_file = file(letter)
            }
            [letter] if is_piece_letter(letter) || file(letter).is_some() => parts.piece = Some(fold(letter)),
            [letter, from] if is_piece_letter(letter) => {
                (parts.piece, parts.from_file) = (Some(fold(letter)), Some(file(from)?));
            }
            _ => return None,
        }
        Some(parts)
    }

    /// Whether `letter` can be the file that the move starts on. Nobody writes the pawn's c3 as `cc3`.
    fn may_start_on(self, letter: u8) -> bool {
        self.from_file.is_none() && file(letter).is_some_and(|from| from != self.to_file || self.from_rank.is_some())
    }

    #[inline]
    fn resolve(self, position: &Chess, language: Language, caseless: bool) -> Result<Move, MoveError> {
        let promotion = match self.promotion {
            Some(letter) => Some(language.role(letter).ok_or(MoveError::Unreadable)?),
            None => None,
        };
        let Some(letter) = self.piece else {
            return self.without_piece(position, promotion, caseless);
        };
        // A phone starts a line with a capital: Exd5, B1c3.
        let as_file = Self { from_file: file(letter), ..self };
        let may_be_file = language == Language::ENGLISH && self.may_start_on(letter);
        match language.role(letter).map(|role| self.find(position, role, promotion)) {
            Some(Err(MoveError::Illegal)) if may_be_file && self.from_rank.is_some() => {
                as_file.without_piece(position, promotion, false)
            }
            Some(found) => found,
            None if may_be_file => as_file.without_piece(position, promotion, false),
            None => Err(MoveError::Unreadable),
        }
    }

    #[inline]
    fn without_piece(self, position: &Chess, promotion: Option<Role>, caseless: bool) -> Result<Move, MoveError> {
        let role = self.origin().and_then(|from| position.board().role_at(from));
        let found = self.find(position, role.unwrap_or(Role::Pawn), promotion);
        let doubtful = found == Err(MoveError::Illegal) || caseless && role.is_none();
        if !doubtful || self.from_file != Some(File::B) || self.to_rank.is_none() || role.is_some() {
            return found;
        }
        match (found, Self { from_file: None, ..self }.find(position, Role::Bishop, promotion)) {
            (Ok(_), Ok(_)) => Err(MoveError::Ambiguous),
            (Err(MoveError::Illegal), bishop) if self.from_rank.is_none() => bishop,
            _ => found,
        }
    }

    fn origin(self) -> Option<Square> {
        Some(Square::from_coords(self.from_file?, self.from_rank?))
    }

    fn find(self, position: &Chess, role: Role, promotion: Option<Role>) -> Result<Move, MoveError> {
        if let Some(side) = self.castling_side(position, role).filter(|_| promotion.is_none()) {
            return castle(position, side);
        }
        // Each list is only borrowed: moving one copies the room for all of a position's moves.
        match self.to_rank {
            Some(rank) => {
                self.pick(&position.san_candidates(role, Square::from_coords(self.to_file, rank)), role, promotion)
            }
            None => self.pick(&position.capture_moves(), role, promotion),
        }
    }

    fn pick(self, candidates: &[Move], role: Role, promotion: Option<Role>) -> Result<Move, MoveError> {
        // A pawn that names no file goes straight ahead.
        let from_file = self.from_file.or((role == Role::Pawn && self.piece.is_none()).then_some(self.to_file));
        let mut found = Err(MoveError::Illegal);
        for &candidate in candidates {
            let from = origin(candidate);
            let fits = candidate.role() == role
                && candidate.to().file() == self.to_file
                && from_file.is_none_or(|file| file == from.file())
                && self.from_rank.is_none_or(|rank| rank == from.rank());
            if fits && candidate.promotion() == promotion {
                if found.is_ok() {
                    return Err(MoveError::Ambiguous);
                }
                found = Ok(candidate);
            } else if fits && promotion.is_none() && found.is_err() {
                found = Err(MoveError::MissingPromotion);
            }
        }
        found
    }

    /// Castling written as the king's move: two squares, or on to its own rook.
    fn castling_side(self, position: &Chess, role: Role) -> Option<CastlingSide> {
        let home = position.turn().backrank();
        if role != Role::King || self.origin() != Some(Square::from_coords(File::E, home)) || self.to_rank != Some(home)
        {
            return None;
        }
        match self.to_file {
            File::G | File::H => Some(CastlingSide::KingSide),
            File::A | File::C => Some(CastlingSide::QueenSide),
            _ => None,
        }
    }
}
