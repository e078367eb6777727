//! The learner builds a position with as many legal moves as they can.

use one_coin_core::moves::doubling::{buzzes_needed, patterns};
use one_coin_core::moves::editor::Editor;
use one_coin_core::moves::scan::MAX_MOVES;
use one_coin_core::moves::shakmaty::{Color, Piece, Position, Role, Square};
use yew::prelude::*;

use super::shared::causes::impossible;
use super::shared::saved::{pack_board, unpack_board};
use super::shared::scenes::position;
use crate::activity::{Activity, Effects, Sender, Setup};
use crate::progress::Record;
use crate::text::Text;
use crate::widgets::chess_board::{ChessBoard, Drag, piece_button, piece_name};
use crate::widgets::controls::{Tone, button, button_if, note, readout};

/// Black's king is walled in, so that new pieces seldom give check.
const START: &str = "8/8/8/8/8/8/pp6/kB5K w";
/// The point is for a position that this many buzzes cannot cover.
const BUZZES_TO_BEAT: u32 = 7;
const UNDO_DEPTH: usize = 200;
const PALETTE: [Role; 6] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn, Role::King];

#[derive(Clone)]
pub enum Action {
    Take(Piece),
    Pick(Square),
    Carry((Square, Square)),
    Undo,
    Restart,
}

pub struct Build {
    editor: Editor,
    in_hand: Piece,
    best: u32,
    earlier: Vec<Editor>,
    /// Whether the last action would have taken a king off.
    is_refused: bool,
}

impl Build {
    fn count(&self) -> Result<u32, Text> {
        self.editor.position().map(|position| position.legal_moves().len() as u32).map_err(impossible)
    }

    fn verdict(&self) -> (Tone, Text) {
        let limit = patterns(BUZZES_TO_BEAT);
        match self.count() {
            Err(cause) => (Tone::Bad, t!("moves.build.impossible", cause)),
            Ok(count) if u64::from(count) > limit => {
                (Tone::Good, t!("moves.build.beaten", count, limit, buzzes = BUZZES_TO_BEAT))
            }
            Ok(count) => (
                Tone::Plain,
                t!(
                    "moves.build.so-far",
                    count,
                    buzzes = buzzes_needed(count),
                    spare = self.editor.spare_pawns(Color::White)
                ),
            ),
        }
    }

    fn remember(&mut self) {
        if self.earlier.len() == UNDO_DEPTH {
            self.earlier.remove(0);
        }
        self.earlier.push(self.editor.clone());
    }

    fn place(&mut self, square: Square) -> Text {
        match self.editor.board.piece_at(square) {
            Some(piece) if piece == self.in_hand => {
                self.remember();
                self.editor.set(square, None);
                t!("moves.build.removed", square)
            }
            _ => {
                self.remember();
                self.editor.set(square, Some(self.in_hand));
                t!("moves.build.placed", square, piece = piece_name(self.in_hand))
            }
        }
    }
}

impl Activity for Build {
    const ID: &str = "moves-build";
    const POINTS: u8 = 1;
    type Action = Action;

    fn start(setup: &mut Setup) -> Self {
        let editor = unpack_board(&setup.record.state).unwrap_or_else(|| Editor::new(&position(START)));
        let mut build = Self { editor, in_hand: Color::White.queen(), best: 0, earlier: Vec::new(), is_refused: false };
        build.best = build.count().unwrap_or_default().max(setup.record.count.min(MAX_MOVES as u32));
        build
    }

    fn reduce(&mut self, action: Action, effects: &mut Effects) {
        self.is_refused = matches!(action, Action::Pick(square) | Action::Carry((_, square)) if self.editor.board.kings().contains(square));
        match action {
            _ if self.is_refused => effects.announce(t!("moves.build.king-stays")),
            Action::Take(piece) => return self.in_hand = piece,
            Action::Carry((from, to)) => {
                self.remember();
                self.editor.carry(from, to);
            }
            Action::Pick(square) => effects.announce(self.place(square)),
            Action::Undo => self.editor = self.earlier.pop().unwrap_or_else(|| self.editor.clone()),
            Action::Restart => {
                self.remember();
                self.editor = Editor::new(&position(START));
            }
        }
        self.best = self.best.max(self.count().unwrap_or_default());
        effects.announce(self.verdict().1);
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let choice = |piece: Piece| {
            piece_button(piece, piece_name(piece), Some(piece == self.in_hand), send.just(Action::Take(piece)))
        };
        let pieces = |side: Color| html! { <div class="controls palette">{ for PALETTE.map(|role| choice(role.of(side))) }</div> };
        let count = self.count().map_or_else(|_| t!("moves.chart.unknown"), |count| Text::of(&count));
        let (tone, verdict) = self.verdict();
        html! {
            <div class="pair">
                <Drag movable={self.editor.board.occupied()} selected={None} on_pick={send.with(Action::Pick)} on_drop={send.with(Action::Carry)}>
                    { ChessBoard::new(&self.editor.board).view(Some(send.with(Action::Pick))) }
                </Drag>
                <div class="stack">
                    <div class="readouts">
                        { readout("legal", t!("moves.build.moves"), count, Text::default()) }
                        { readout("best", t!("moves.best"), Text::of(&self.best), Text::default()) }
                    </div>
                    <div class="palettes" role="group" aria-label={t!("moves.build.palette")}>{ pieces(Color::White) }{ pieces(Color::Black) }</div>
                    <div class="controls">
                        { button_if(!self.earlier.is_empty(), t!("moves.build.undo"), send.just(Action::Undo)) }
                        { button(t!("moves.build.restart"), send.just(Action::Restart)) }
                    </div>
                    { note(tone, verdict) }
                    if self.is_refused { <p class="aside">{ t!("moves.build.king-stays") }</p> }
                </div>
            </div>
        }
    }

    fn save(&self, record: &mut Record) {
        record.state = pack_board(&self.editor.board);
        record.count = self.best;
        record.earn(0, u64::from(self.best) > patterns(BUZZES_TO_BEAT));
    }
}
