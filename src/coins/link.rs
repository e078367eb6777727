//! A board and its target, to and from  a link.

use one_coin_core::coins::{Board, LinkError, Size, read_heads, read_size, read_square};
use one_coin_core::lessons::coins::example_board;

use crate::prelude::*;

/// What a link says. Anything that it leaves out is `None`.
#[derive(Clone, Copy, Default)]
pub struct Linked {
    pub size: Option<Size>,
    pub board: Option<Board>,
    pub target: Option<u8>,
}

/// Reads `squares`, `heads` and `target`. If any is bad, it raises an alert and drops them all.
pub fn read_link(setup: &mut Setup) -> Linked {
    read_parameters(setup).unwrap_or_else(|cause| {
        setup.alerts.push(cause.then(t!("coins.link.default")));
        Linked::default()
    })
}

fn read_parameters(setup: &Setup) -> Result<Linked, Text> {
    let filled = |name| setup.param(name).filter(|text| !text.is_empty());
    let size = filled("squares")
        .map(|text| read_size(&text))
        .transpose()
        .map_err(|error| explain("squares", error, Size::MAX))?;
    let within = size.unwrap_or(Size::CHESSBOARD);
    let board = setup
        .param("heads")
        .map(|text| read_heads(&text, within))
        .transpose()
        .map_err(|error| explain("heads", error, within))?;
    let target = filled("target")
        .map(|text| read_square(&text, within))
        .transpose()
        .map_err(|error| explain("target", error, within))?;
    Ok(Linked { size, board, target })
}

fn explain(name: &str, error: LinkError, size: Size) -> Text {
    match error {
        LinkError::NotAPowerOfTwo(squares) => t!("coins.link.not-a-power", squares),
        LinkError::SizeOutOfRange(squares) => t!("coins.link.size-range", squares, max = Size::MAX.squares()),
        LinkError::OffTheBoard(square) => t!("coins.link.off-the-board", name, square, last = size.last()),
        LinkError::TooLong(limit) => t!("coins.link.too-long", name, limit),
        LinkError::NotANumber(value) => t!("coins.link.not-a-number", name, value),
        _ => t!("coins.link.unreadable", name),
    }
}

pub fn board_preset(board: &Board) -> Preset {
    Preset::default().with("squares", &board.size().squares()).with("heads", &Text::join(board.heads(), ","))
}

/// The board of a link, or else the lesson's running example.
pub fn board_to_explore(setup: &mut Setup) -> Board {
    let linked = read_link(setup);
    linked.board.or(linked.size.map(Board::tails)).unwrap_or_else(example_board)
}
