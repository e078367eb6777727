//! Any board and any target, with all the working on show.

use one_coin_core::coins::{Board, Size};
use one_coin_core::rng::Rng;

use super::figures::label_table::{Working, heads_table};
use super::link::{board_preset, read_link};
use super::wording::phrases::{flip_news, label};
use crate::prelude::*;
use crate::widgets::coin_board::{CoinBoard, Numbering};
use crate::widgets::copy_field::share_link;

pub const ID: &str = "coins-sandbox";

pub fn spec() -> Spec {
    Spec::new(ID, Sandbox::start).params(&["squares", "heads", "target", "labels"])
}

const NUMBERINGS: [Numbering; 3] = [Numbering::Decimal, Numbering::Binary, Numbering::Hidden];
const NUMBERING_WORDS: [&str; 3] = ["decimal", "binary", "hidden"];
/// A face, a heart and an alien, in heads on a chessboard.
const PICTURES: [[u32; 2]; 3] = [[0x81A5_423C, 0x3C42_99A5], [0xFFFF_6600, 0x183C_7EFF], [0xDB7E_3C18, 0xA55A_24FF]];

#[derive(Clone)]
enum Action {
    Pick(u8),
    Point(Option<u16>),
    Tool(usize),
    Size(usize),
    Numbering(usize),
    Picture(usize),
    Random,
    Clear,
    Undo,
}

#[derive(Clone, Serialize, Deserialize)]
struct Sandbox {
    board: Board,
    target: u8,
    numbering: Numbering,
    is_picking_target: bool,
    earlier: Undo<(Board, u8)>,
    #[serde(skip)]
    pointed: Option<u16>,
    #[serde(skip)]
    rng: Rng,
}

impl Sandbox {
    fn start(setup: &mut Setup, saved: Option<Self>) -> Self {
        let sandbox = saved.unwrap_or_else(|| {
            let linked = read_link(setup);
            Self {
                board: linked.board.unwrap_or(Board::tails(linked.size.unwrap_or(Size::CHESSBOARD))),
                target: linked.target.unwrap_or(13),
                numbering: NUMBERINGS[setup.word("labels", &NUMBERING_WORDS).unwrap_or(0)],
                is_picking_target: false,
                earlier: Undo::default(),
                pointed: None,
                rng: Rng::default(),
            }
        });
        Self { target: sandbox.target & sandbox.board.size().last(), rng: Rng::new(setup.chance.into(), 5), ..sandbox }
    }

    fn change(&mut self, board: Board, target: u8) {
        if (board, target) != (self.board, self.target) {
            self.earlier.push((self.board, self.target));
            (self.board, self.target) = (board, target & board.size().last());
        }
    }
}

impl Activity for Sandbox {
    type Action = Action;
    type Saved = Self;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        let size = self.board.size();
        match action {
            Action::Point(square) => return self.pointed = square,
            Action::Tool(tool) => return self.is_picking_target = tool == 1,
            Action::Numbering(index) => return self.numbering = NUMBERINGS[index % NUMBERINGS.len()],
            Action::Pick(square) if self.is_picking_target => self.change(self.board, square),
            Action::Pick(square) => self.change(self.board.flipped(square), self.target),
            Action::Size(index) => {
                self.change(Board::with_heads(Size::all().nth(index).unwrap_or(size), self.board.heads()), self.target)
            }
            Action::Picture(index) => self.change(Board::from_words(Size::CHESSBOARD, &PICTURES[index]), self.target),
            Action::Random => {
                let board = Board::random(size, &mut self.rng);
                self.change(board, self.target);
            }
            Action::Clear => self.change(Board::tails(size), self.target),
            Action::Undo => {
                (self.board, self.target) = self
                    .earlier
                    .pop()
                    .map_or((self.board, self.target), |(board, target)| (board, target & board.size().last()))
            }
        }
        // Turning one coin is how the class tests a result, so that alone leaves it on show.
        effects.is_new_problem = self.is_picking_target || !matches!(action, Action::Pick(_));
        effects.announce(match action {
            Action::Pick(square) if !self.is_picking_target => flip_news(&self.board, square),
            _ => t!("coins.new-board", count = self.board.head_count(), value = self.board.value()),
        });
        effects.announce(t!("coins.sandbox.news", target = self.target, coin = self.board.flip_for(self.target)));
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let size = self.board.size();
        let figure = CoinBoard {
            numbering: self.numbering,
            target: Some(self.target),
            advised: Some(self.board.flip_for(self.target)),
            pointed: self.pointed,
            ..CoinBoard::new(self.board)
        };
        let shown = |name, words, square: u8| readout(name, words, Text::of(&square), label(size, square));
        let sizes = Size::all().map(|size| Text::of(&size.squares())).collect();
        let numberings = vec![t!("coins.sandbox.decimal"), t!("coins.sandbox.binary"), t!("coins.sandbox.hidden")];
        let tools = vec![t!("coins.tool.flip"), t!("coins.tool.target")];
        let pictures = [t!("coins.sandbox.face"), t!("coins.sandbox.heart"), t!("coins.sandbox.alien")];
        let rest = html! {
            <>
                <div class="readouts">
                    { shown("value", t!("coins.sandbox.value"), self.board.value()) }
                    { given_readout("target", t!("coins.sandbox.target"), Text::of(&self.target), label(size, self.target)) }
                    { shown("flip", t!("coins.sandbox.flip"), self.board.flip_for(self.target)) }
                </div>
                { heads_table(&self.board, Working::Everything, self.pointed, send.with(Action::Point)) }
                <div class="controls toolbar">
                    { options("coins-sandbox-tool", t!("coins.tool.legend"), tools, self.is_picking_target.into(), send.with(Action::Tool)) }
                    { options("coins-sandbox-labels", t!("coins.sandbox.labels"), numberings, self.numbering as usize, send.with(Action::Numbering)) }
                    { menu(t!("coins.squares"), sizes, usize::from(size.width() - 1), send.with(Action::Size)) }
                </div>
                { share_link(t!("coins.sandbox.link"), ID, &self.preset()) }
            </>
        };
        // These come first, so that on a phone they don't part the board from its table.
        html! {
            <>
                <div class="controls pictures">
                    { for pictures.into_iter().zip(0..).map(|(name, index)| button(name, send.just(Action::Picture(index)))) }
                </div>
                <div class="controls">
                    { button(t!("coins.sandbox.random"), send.just(Action::Random)) }
                    { button(t!("coins.clear"), send.just(Action::Clear)) }
                    { button_if(!self.earlier.is_empty(), t!("coins.sandbox.undo"), send.just(Action::Undo)) }
                </div>
                { beside(figure.view(Some(send.with(Action::Pick)), Some(send.with(Action::Point))), rest) }
            </>
        }
    }

    fn saved(&self) -> Self {
        Self { earlier: self.earlier.latest(), rng: Rng::default(), ..*self }
    }

    fn preset(&self) -> Preset {
        let preset = board_preset(&self.board).with("target", &self.target);
        if self.numbering == Numbering::Decimal {
            preset
        } else {
            preset.with("labels", &NUMBERING_WORDS[self.numbering as usize])
        }
    }
}
