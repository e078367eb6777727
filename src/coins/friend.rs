//! The trick between real people, on one device or by link.

use one_coin_core::coins::{Board, Size};
use one_coin_core::rng::Rng;

use super::figures::label_table::{Working, heads_table};
use super::figures::partner::with_partner;
use super::link::{board_preset, read_link};
use crate::activity::Request;
use crate::prelude::*;
use crate::widgets::coin_board::CoinBoard;
use crate::widgets::coin_board::art::{FOX, KEY, OWL, art};
use crate::widgets::copy_field::share_link;

pub const ID: &str = "coins-friend";

pub fn spec() -> Spec {
    Spec::new(ID, Friend::start).params(PARAMS)
}

const PARAMS: &[&str] = &["role", "squares", "heads", "target"];
const SIZES: [Size; 3] = [Size::FOUR, Size::SIXTEEN, Size::CHESSBOARD];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Stage {
    Opponent,
    ToFirst,
    First,
    ToSecond,
    Second,
    Outcome,
}

const STAGES: [Stage; 6] =
    [Stage::Opponent, Stage::ToFirst, Stage::First, Stage::ToSecond, Stage::Second, Stage::Outcome];

#[derive(Clone)]
enum Action {
    Pick(u8),
    Point(Option<u16>),
    Size(usize),
    LiftKey,
    Scramble,
    ToggleTable,
    Advance,
    /// Takes back a hand-over.
    Back,
    NewGame,
}

#[derive(Clone, Serialize, Deserialize)]
struct Friend {
    /// The board as the opponent left it, until the first partner is done.
    board: Board,
    stage: Stage,
    /// Unknown to a second partner who came by link.
    target: Option<u8>,
    /// The first partner's coin, and later the second partner's square.
    choice: Option<u8>,
    is_picking_target: bool,
    hides_table: bool,
    /// A game that a link opened is not saved, so its address must follow it.
    #[serde(skip)]
    is_linked: bool,
    #[serde(skip)]
    pointed: Option<u16>,
    #[serde(skip)]
    rng: Rng,
}

impl Friend {
    fn start(setup: &mut Setup, saved: Option<Self>) -> Self {
        let game = saved.unwrap_or_else(|| Self::linked(setup));
        let [target, choice] = [game.target, game.choice].map(|square| Some(square? & game.board.size().last()));
        Self { target, choice, rng: Rng::new(setup.chance.into(), 4), ..game }
    }

    fn linked(setup: &mut Setup) -> Self {
        let (role, linked) =
            (setup.word("role", &["opponent", "first", "second", "to-first", "to-second"]), read_link(setup));
        let size = linked.size.or(linked.board.map(|board| board.size())).or(linked.target.map(|_| Size::CHESSBOARD));
        let size = size.unwrap_or(Size::SIXTEEN);
        let dealt = Board::scattered(size, size.width().into(), &mut Rng::new(setup.seed.into(), 3));
        let (stage, board, target) = match (role, linked.board, linked.target) {
            (Some(1), Some(board), Some(target)) => (Stage::First, board, Some(target)),
            (Some(2), Some(board), _) => (Stage::Second, board, None),
            (Some(3), Some(board), Some(target)) => (Stage::ToFirst, board, Some(target)),
            (Some(4), Some(board), _) => (Stage::ToSecond, board, None),
            (role, board, target) => {
                // The role ends a shared link, so it is the first thing to be cut off.
                match role {
                    _ if !setup.alerts.is_empty() => {}
                    None if board.is_some() => setup.alerts.push(t!("coins.friend.no-role")),
                    Some(1..) => setup.alerts.push(t!("coins.friend.cut-short")),
                    _ => {}
                }
                (Stage::Opponent, board.unwrap_or(dealt), target.or(Some(size.last() / 2)))
            }
        };
        Self {
            board,
            stage,
            target,
            choice: None,
            is_picking_target: false,
            hides_table: true,
            is_linked: setup.has_preset(),
            pointed: None,
            rng: Rng::default(),
        }
    }

    fn shown_board(&self) -> Board {
        self.choice.filter(|_| self.stage == Stage::First).map_or(self.board, |coin| self.board.flipped(coin))
    }

    fn deal(&mut self, size: Size) {
        self.board = Board::scattered(size, 1 + self.rng.below(size.squares() / 2), &mut self.rng);
        self.target = size.square(self.rng.below(size.squares()));
    }

    fn awaits_choice(&self) -> bool {
        matches!(self.stage, Stage::First | Stage::Second) && self.choice.is_none()
    }

    fn advance(&mut self, effects: &mut Effects<Action>) {
        if self.awaits_choice() {
            return effects.announce(self.story().1);
        }
        self.board = self.shown_board();
        self.choice = self.choice.filter(|_| matches!(self.stage, Stage::First | Stage::Second));
        self.enter(STAGES[self.stage as usize + 1], effects);
    }

    fn go_back(&mut self, effects: &mut Effects<Action>) {
        match (self.stage, self.choice) {
            (Stage::ToFirst, _) => self.enter(Stage::Opponent, effects),
            (Stage::ToSecond, coin) if self.target.is_some() => {
                self.board = coin.map_or(self.board, |coin| self.board.flipped(coin));
                self.enter(Stage::First, effects);
            }
            _ => {}
        }
    }

    fn new_game(&mut self, effects: &mut Effects<Action>) {
        self.choice = None;
        self.deal(self.board.size());
        self.enter(Stage::Opponent, effects);
    }

    fn enter(&mut self, stage: Stage, effects: &mut Effects<Action>) {
        (self.stage, self.pointed, self.is_picking_target) = (stage, None, false);
        if self.is_linked {
            // Otherwise the address, or a reload, would show the second partner the target.
            let link = match stage {
                Stage::Opponent => Preset::default().with("role", &"opponent"),
                Stage::ToFirst | Stage::ToSecond => self.link_as("to-first", "to-second"),
                _ => self.link(),
            };
            effects.request = Some(Request::FollowLink(link));
        }
        effects.focus(".story");
    }

    fn story(&self) -> (Tone, Text) {
        let value = self.board.value();
        let story = match (self.stage, self.target.unwrap_or_default(), self.choice) {
            (Stage::Opponent, ..) if self.is_picking_target => t!("coins.demo.tap"),
            (Stage::Opponent, target, _) => t!("coins.friend.opponent", target),
            (Stage::ToFirst, ..) => t!("coins.friend.to-first"),
            (Stage::First, target, None) => t!("coins.friend.first", target),
            (Stage::First, _, Some(coin)) => t!("coins.friend.flipped", coin),
            (Stage::ToSecond, ..) => t!("coins.friend.to-second"),
            (Stage::Second, _, Some(square)) => t!("coins.friend.pointing", square),
            (Stage::Second | Stage::Outcome, _, None) => t!("coins.friend.second"),
            (Stage::Outcome, _, Some(square)) => {
                return match self.target {
                    Some(target) if square == target => (Tone::Good, t!("coins.friend.won", target)),
                    Some(target) if value == target => (Tone::Bad, t!("coins.friend.misread", square, target)),
                    Some(target) => (Tone::Bad, t!("coins.friend.misflipped", square, target, value)),
                    None if square == value => (Tone::Good, t!("coins.friend.read", value)),
                    None => (Tone::Bad, t!("coins.friend.not-read", square, value)),
                };
            }
        };
        (Tone::Plain, story)
    }

    /// The link for whoever plays next. The second partner's holds the final board alone.
    fn link(&self) -> Preset {
        self.link_as("first", "second")
    }

    fn link_as(&self, first: &str, second: &str) -> Preset {
        match (self.stage, self.target) {
            (Stage::Opponent | Stage::ToFirst | Stage::First, Some(target)) => {
                board_preset(&self.board).with("target", &target).with("role", &first)
            }
            _ => board_preset(&self.board).with("role", &second),
        }
    }

    fn view_handover(&self, send: &Sender<Action>) -> Html {
        let (who, arrive, link) = if self.stage == Stage::ToFirst {
            (FOX, t!("coins.friend.am-first"), t!("coins.friend.first-link"))
        } else {
            (OWL, t!("coins.friend.am-second"), t!("coins.friend.second-link"))
        };
        let rest = html! {
            <>
                <div class="story" tabindex="-1">{ note(Tone::Plain, self.story().1) }</div>
                <div class="controls">
                    { main_button(arrive, send.just(Action::Advance)) }
                    if self.target.is_some() { { quiet_button(t!("coins.friend.back"), send.just(Action::Back)) } }
                    { quiet_button(t!("coins.friend.new-game"), send.just(Action::NewGame)) }
                </div>
                { share_link(link, ID, &self.link()) }
            </>
        };
        beside(html! { <div class="handover">{ art(who) }</div> }, rest)
    }

    fn view_tools(&self, send: &Sender<Action>) -> Html {
        if self.stage != Stage::Opponent {
            return checkbox(t!("coins.turn.table"), !self.hides_table, send.just(Action::ToggleTable));
        }
        let sizes = SIZES.iter().map(|size| Text::of(&size.squares())).collect();
        let size = SIZES.iter().position(|&size| size == self.board.size()).unwrap_or(SIZES.len());
        html! {
            <>
                { quiet_button(t!("coins.move-key"), send.just(Action::LiftKey)) }
                { options("coins-friend-size", t!("coins.squares"), sizes, size, send.with(Action::Size)) }
                { quiet_button(t!("coins.scramble"), send.just(Action::Scramble)) }
            </>
        }
    }
}

impl Activity for Friend {
    type Action = Action;
    type Saved = Self;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match (action, self.stage) {
            (Action::Point(square), _) => return self.pointed = square,
            (Action::LiftKey, Stage::Opponent) => self.is_picking_target ^= true,
            (Action::ToggleTable, _) => return self.hides_table ^= true,
            (Action::NewGame, _) | (Action::Advance, Stage::Outcome) => return self.new_game(effects),
            (Action::Back, _) => return self.go_back(effects),
            (Action::Advance, _) => return self.advance(effects),
            (Action::Size(index), Stage::Opponent) => self.deal(SIZES[index % SIZES.len()]),
            (Action::Scramble, Stage::Opponent) => self.deal(self.board.size()),
            (Action::Pick(square), Stage::Opponent) if self.is_picking_target => {
                (self.target, self.is_picking_target) = (Some(square), false)
            }
            (Action::Pick(square), Stage::Opponent) => return self.board = self.board.flipped(square),
            (Action::Pick(square), Stage::First | Stage::Second) => {
                self.choice = (self.choice != Some(square)).then_some(square)
            }
            _ => return,
        }
        effects.announce(self.story().1);
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let next = match self.stage {
            Stage::ToFirst | Stage::ToSecond => return self.view_handover(send),
            Stage::Opponent => t!("coins.friend.ready"),
            Stage::First => t!("coins.friend.my-flip"),
            Stage::Second => t!("coins.friend.my-square"),
            Stage::Outcome => t!("coins.play-again"),
        };
        let figure = CoinBoard {
            target: self.target.filter(|_| self.stage != Stage::Second),
            flipped: self.choice.filter(|_| self.stage == Stage::First),
            chosen: self.choice.filter(|_| self.stage != Stage::First),
            pointed: self.pointed,
            ..CoinBoard::new(self.shown_board())
        };
        let (tone, story) = self.story();
        let who = match self.stage {
            Stage::Opponent => KEY,
            Stage::First => FOX,
            _ => OWL,
        };
        let table = html! {
            if !self.hides_table && self.stage != Stage::Opponent {
                { heads_table(&self.shown_board(), Working::Counts, self.pointed, send.with(Action::Point)) }
            }
        };
        let board = figure
            .view((self.stage != Stage::Outcome).then(|| send.with(Action::Pick)), Some(send.with(Action::Point)));
        let rest = html! {
            <>
                <div class="story" tabindex="-1">{ note(tone, story) }</div>
                <div class="controls">
                    { styled_button(if self.awaits_choice() { "button" } else { "button main" }, next, Some(send.just(Action::Advance))) }
                    { self.view_tools(send) }
                </div>
            </>
        };
        beside(with_partner(board, who, tone == Tone::Good, table), rest)
    }

    fn saved(&self) -> Self {
        self.clone()
    }

    fn preset(&self) -> Preset {
        self.link()
    }
}
