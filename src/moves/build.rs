//! The learner builds a position with as many legal moves as they can.

use one_coin_core::lessons::moves::position;
use one_coin_core::moves::doubling::{buzzes_needed, patterns};
use one_coin_core::moves::editor::Editor;
use one_coin_core::moves::scan::MAX_MOVES;
use one_coin_core::moves::shakmaty::{Color, Piece, Position, Role, Square};

use super::figures::mover::{board_figure, fold};
use super::packed::PackedPosition;
use super::wording::causes::impossible;
use crate::prelude::*;
use crate::widgets::chess_board::{ChessBoard, Drag, piece_button, piece_name};

pub fn spec() -> Spec {
    Spec::new("moves-build", Build::start).points(1)
}

/// Black's king is walled in, so that new pieces seldom give check.
const START: &str = "8/8/8/8/8/8/pp6/kB5K w";
/// The point is for a position that this many buzzes cannot cover.
const BUZZES_TO_BEAT: u32 = 7;

const PALETTE: [Role; 6] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn, Role::King];

#[derive(Clone)]
enum Action {
    Take(Piece),
    Pick(Square),
    Carry((Square, Square)),
    Undo,
    Restart,
}

#[derive(Default, Serialize, Deserialize)]
struct Saved {
    pieces: PackedPosition,
    best: u32,
    /// A place in `PALETTE`.
    in_hand: usize,
    is_black_in_hand: bool,
    is_refused: bool,
    earlier: Undo<PackedPosition>,
}

struct Build {
    editor: Editor,
    in_hand: Piece,
    best: u32,
    earlier: Undo<PackedPosition>,
    /// Whether the last action would have taken a king off.
    is_refused: bool,
}

impl Build {
    fn start(_: &mut Setup, saved: Option<Saved>) -> Self {
        let Saved { pieces, best, in_hand, is_black_in_hand, is_refused, earlier } = saved.unwrap_or_default();
        let editor = pieces
            .editor()
            .filter(|editor| editor.board.occupied().any())
            .unwrap_or_else(|| Editor::new(&position(START)));
        let in_hand = PALETTE[in_hand % PALETTE.len()].of(Color::from_white(!is_black_in_hand));
        let mut build = Self { editor, in_hand, best: 0, earlier, is_refused };
        build.best = build.count().unwrap_or_default().max(best.min(MAX_MOVES as u32));
        build
    }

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
        self.earlier.push(PackedPosition::of_editor(&self.editor));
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
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        self.is_refused = matches!(action, Action::Pick(square) | Action::Carry((_, square)) if self.editor.board.kings().contains(square));
        match action {
            _ if self.is_refused => effects.announce(t!("moves.build.king-stays")),
            Action::Take(piece) => return self.in_hand = piece,
            Action::Carry((from, to)) => {
                self.remember();
                self.editor.carry(from, to);
            }
            Action::Pick(square) => effects.announce(self.place(square)),
            Action::Undo => {
                self.editor =
                    self.earlier.pop().and_then(|earlier| earlier.editor()).unwrap_or_else(|| self.editor.clone())
            }
            Action::Restart => {
                self.remember();
                self.editor = Editor::new(&position(START));
            }
        }
        self.best = self.best.max(self.count().unwrap_or_default());
        effects.announce(self.verdict().1);
        if self.verdict().0 == Tone::Good {
            effects.record(Entry::Won(1));
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let choice = |piece: Piece| {
            piece_button(piece, piece_name(piece), Some(piece == self.in_hand), send.just(Action::Take(piece)))
        };
        let pieces = |side: Color| html! { <div class="controls palette">{ for PALETTE.map(|role| choice(role.of(side))) }</div> };
        let count = self.count().map_or_else(|_| t!("moves.chart.unknown"), |count| Text::of(&count));
        let (tone, verdict) = self.verdict();
        let board = html! {
            <Drag movable={self.editor.board.occupied()} selected={None} on_pick={send.with(Action::Pick)} on_drop={send.with(Action::Carry)}>
                { ChessBoard::new(&self.editor.board).view(Some(send.with(Action::Pick))) }
            </Drag>
        };
        let side = html! {
            <>
                <div class="readouts">
                    { readout("legal", t!("moves.legal"), count, Text::default()) }
                    { readout("best", t!("moves.best"), Text::of(&self.best), Text::default()) }
                </div>
                { button_if(!self.earlier.is_empty(), t!("moves.build.undo"), send.just(Action::Undo)) }
                { quiet_button(t!("moves.build.restart"), send.just(Action::Restart)) }
            </>
        };
        let rest = html! {
            <>
                <div class="result">{ note(tone, verdict) }</div>
                if self.is_refused { <p class="aside">{ t!("moves.build.king-stays") }</p> }
                { fold(t!("moves.build.palette"), html! { <>{ pieces(Color::White) }{ pieces(Color::Black) }</> }) }
            </>
        };
        beside(board_figure(board, side), rest)
    }

    fn saved(&self) -> Saved {
        Saved {
            pieces: PackedPosition::of_editor(&self.editor),
            best: self.best,
            in_hand: PALETTE.iter().position(|&role| role == self.in_hand.role).unwrap_or_default(),
            is_black_in_hand: self.in_hand.color.is_black(),
            is_refused: self.is_refused,
            earlier: self.earlier.latest(),
        }
    }
}
