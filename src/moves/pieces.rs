//! A move can start from only 16 of the 64 squares.

use one_coin_core::moves::code::{Code, Codebook};
use one_coin_core::moves::doubling::buzzes_needed;
use one_coin_core::moves::shakmaty::{Chess, Position};
use yew::prelude::*;

use super::shared::discovery::discovery_view;
use super::shared::marks::add_code_marks;
use super::shared::parts::concluding_part;
use crate::progress::Mark;
use crate::widgets::chess_board::ChessBoard;
use crate::widgets::question::{Part, Question, QuestionAction, QuizSheet};

pub struct Pieces;

impl QuizSheet for Pieces {
    const ID: &str = "moves-pieces";
    const POINTS: u8 = 2;

    fn parts() -> Vec<Part> {
        let position = Chess::default();
        let (own, all) = (position.us().count() as u32, position.board().occupied().count() as u32);
        let book = Codebook::new(&position);
        let unblocked = book.pieces().iter().filter(|&&square| !book.moves_from(square).is_empty()).count() as u32;
        let saving = t!(
            "moves.pieces.saving",
            piece = buzzes_needed(own),
            square = buzzes_needed(64),
            total = Code::PieceSquare.lengths().1
        );
        vec![
            Part::count(
                t!("moves.pieces.ask"),
                own,
                vec![
                    (all, t!("moves.pieces.both-sides")),
                    (unblocked, t!("moves.pieces.unblocked")),
                    (own / 2, t!("moves.pieces.pawns-too")),
                ],
                t!("moves.pieces.otherwise"),
                vec![t!("moves.pieces.hint")],
                t!("moves.pieces.solution", own, wasted = 64 - own),
            ),
            concluding_part(own, t!("moves.pieces.ask-buzzes"), saving),
        ]
    }

    fn view(question: &Question, send: &Callback<QuestionAction>) -> Html {
        let position = Chess::default();
        let mut board = ChessBoard::new(position.board());
        if question.mark(0) >= Mark::Revealed {
            board.faded = !position.us();
            add_code_marks(&mut board, &Codebook::new(&position), Code::PieceSquare, None);
        }
        let figure = Some(board.view(None));
        discovery_view(Code::PieceSquare, figure, question, send)
    }
}
