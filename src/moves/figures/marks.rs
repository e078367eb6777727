//! The numbers that a code gives to pieces and moves, as marks on the board.

use one_coin_core::moves::code::{Code, Codebook};
use one_coin_core::moves::numbering::pause_pattern;
use one_coin_core::moves::scan::destination;
use one_coin_core::moves::shakmaty::{Move, Role, Square};

use crate::text::Text;
use crate::widgets::chess_board::{ChessBoard, SquareMark};

/// Marks the pieces' numbers, and those of the moves of the piece on `focus`.
pub fn add_code_marks(board: &mut ChessBoard, book: &Codebook, code: Code, focus: Option<Square>) {
    board.marks = code_marks(book, code, focus);
    if !matches!(code, Code::Squares | Code::PieceSquare) {
        board.targets = focus.iter().flat_map(|&from| book.destinations(from)).collect();
    }
}

fn code_marks(book: &Codebook, code: Code, focus: Option<Square>) -> Vec<SquareMark> {
    let mut marks = match code {
        Code::Squares => return Vec::new(),
        Code::PieceSquare => return piece_numbers(book),
        Code::PieceMove | Code::PieceShort => piece_numbers(book),
        _ => list_ranges(book),
    };
    let Some(from) = focus else { return marks };
    let own = book.moves_from(from);
    let earlier = own.first().and_then(|&first| book.index(first)).unwrap_or_default();
    let mut first = 0;
    for (place, same_square) in own.chunk_by(|&one, &next| destination(one) == destination(next)).enumerate() {
        let (square, last) = (destination(same_square[0]), first + same_square.len() as u32 - 1);
        marks.push(match code {
            Code::PieceMove if same_square[0].role() == Role::Pawn => move_mark(square, Text::of(&place)),
            Code::PieceMove => move_mark(square, Text::of(&first)),
            Code::PieceShort if first == last => move_mark(square, Text::of(&pause_pattern(first))),
            // Four patterns would not fit on one square.
            Code::PieceShort => move_mark(square, t!("moves.mark.onwards", first = pause_pattern(first))),
            _ => move_mark(square, range(earlier + first + 1, earlier + last + 1)),
        });
        first = last + 1;
    }
    marks
}

pub fn move_mark(square: Square, shown: Text) -> SquareMark {
    SquareMark { square, spoken: t!("moves.mark.move", number = shown), shown }
}

fn piece_numbers(book: &Codebook) -> Vec<SquareMark> {
    let mark = |(number, &square): (usize, &Square)| SquareMark {
        square,
        shown: Text::of(&number),
        spoken: t!("moves.mark.piece", number),
    };
    book.pieces().iter().enumerate().map(mark).collect()
}

/// On each piece that can move, the list's number for its first move.
fn list_ranges(book: &Codebook) -> Vec<SquareMark> {
    let mut last = 0;
    let mark = |(square, own): (Square, &[Move])| {
        let first = last + 1;
        last += own.len() as u32;
        SquareMark {
            square,
            shown: Text::of(&first),
            spoken: t!("moves.mark.list", count = own.len(), numbers = range(first, last)),
        }
    };
    let pieces = book.pieces().iter().map(|&square| (square, book.moves_from(square)));
    pieces.filter(|piece| !piece.1.is_empty()).map(mark).collect()
}

fn range(min: u32, max: u32) -> Text {
    if min == max { Text::of(&min) } else { t!("moves.chart.range", min, max) }
}
