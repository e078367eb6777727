//! A plan for two or three squares, drawn as a square or a cube of boards that the learner colours.

use one_coin_core::coins::{Colouring, Rule, has_digit};

use crate::host::dom;
use crate::prelude::*;

/// Where each board sits, in hundredths. `coins-plans.css` places the buttons to match.
const SQUARE_CORNERS: [(u8, u8); 4] = [(20, 20), (80, 20), (20, 80), (80, 80)];
const CUBE_CORNERS: [(u8, u8); 8] = [(13, 36), (63, 36), (13, 88), (63, 88), (37, 12), (87, 12), (37, 64), (87, 64)];

pub fn specs() -> Vec<Spec> {
    vec![
        Plan::<2>::spec("coins-two", Rule::MustFlip),
        Plan::<3>::spec("coins-cube", Rule::MustFlip),
        Plan::<3>::spec("coins-cube-skip", Rule::MaySkip),
    ]
}

enum PlanAction {
    Colour(u8),
    Point(Option<u16>),
    Clear,
    /// Has the page try every plan.
    Search,
}

#[derive(Default, Serialize, Deserialize)]
struct Saved {
    colouring: u32,
    is_found: bool,
}

struct Plan<const SQUARES: u8> {
    colouring: Colouring<SQUARES>,
    rule: Rule,
    pointed: Option<u16>,
    /// What the search found, while its best plan is on show.
    found: Option<Text>,
    mark: Mark,
}

impl<const SQUARES: u8> Activity for Plan<SQUARES> {
    type Action = PlanAction;
    type Saved = Saved;

    fn reduce(&mut self, action: PlanAction, effects: &mut Effects<PlanAction>) {
        match action {
            PlanAction::Point(board) => return self.pointed = board,
            PlanAction::Clear => (self.colouring, self.found) = (Colouring::BLANK, None),
            PlanAction::Colour(board) => {
                (self.colouring, self.found) = (self.colouring.cycled(board), None);
                effects.announce(self.meaning(board));
            }
            PlanAction::Search => {
                self.search();
                effects.record(Entry::Forfeited(1));
            }
        }
        effects.announce(self.summary());
        if self.found.is_none() && self.colouring.is_best(self.rule) && !self.mark.is_finished() {
            effects.record(Entry::Won(1));
            effects.announce(t!("coins.plan.won"));
        }
    }

    fn view(&self, send: &Sender<PlanAction>) -> Html {
        self.draw(&send.0)
    }

    fn saved(&self) -> Saved {
        Saved { colouring: self.colouring.packed(), is_found: self.found.is_some() }
    }

    fn follow(&mut self, common: &Common, _: &mut Effects<PlanAction>) {
        self.mark = common.record.mark(1);
    }
}

impl<const SQUARES: u8> Plan<SQUARES> {
    const BOARDS: u8 = Colouring::<SQUARES>::BOARDS;

    /// The point is for a plan that works from as many boards as any can.
    fn spec(id: &'static str, rule: Rule) -> Spec {
        let start = move |_: &mut _, saved: Option<Saved>| {
            let Saved { colouring, is_found } = saved.unwrap_or_default();
            let mut plan =
                Self { colouring: Colouring::unpacked(colouring), rule, pointed: None, found: None, mark: Mark::Open };
            if is_found {
                plan.search();
            }
            plan
        };
        Spec::new(id, start).points(1)
    }

    fn search(&mut self) {
        let census = Colouring::<SQUARES>::census(self.rule);
        let (tried, best) = (Text::grouped(census.tried), census.best.working_boards(self.rule));
        let count = census.by_working_boards[usize::from(best)];
        self.colouring = census.best;
        self.found = Some(if best == Self::BOARDS {
            t!("coins.plan.some-work", tried, count)
        } else {
            t!("coins.plan.none-work", tried, best, boards = Self::BOARDS)
        });
    }

    fn point_status(&self) -> Html {
        match self.mark {
            Mark::Correct => note(Tone::Good, t!("coins.plan.won")),
            Mark::Revealed => html! { <p class="aside">{ t!("coins.plan.forfeited") }</p> },
            _ => html! { <p class="aside">{ t!("coins.plan.price") }</p> },
        }
    }

    fn draw(&self, send: &Callback<PlanAction>) -> Html {
        let corners = if SQUARES == 2 { &SQUARE_CORNERS[..] } else { &CUBE_CORNERS };
        let edges = (0..Self::BOARDS).flat_map(|from| {
            Colouring::<SQUARES>::reachable(from, Rule::MustFlip).filter(move |&to| to > from).map(move |to| (from, to))
        });
        let edge = |(from, to): (u8, u8)| {
            let ((x1, y1), (x2, y2)) = (corners[usize::from(from)], corners[usize::from(to)]);
            let is_lit = [from, to].iter().any(|&end| self.pointed == Some(end.into()));
            html! { <line class={is_lit.then_some("lit")} x1={x1.to_string()} y1={y1.to_string()} x2={x2.to_string()} y2={y2.to_string()} /> }
        };
        let is_solved = self.colouring.working_boards(self.rule) == Self::BOARDS;
        html! {
            <div class="pair">
                <div class={format!("plan of-{SQUARES}")} role="group" aria-label={t!("coins.plan.name")}
                    onmouseover={send.reform(|event: MouseEvent| PlanAction::Point(dom::number_at(&event, "data-corner")))}
                    onfocusin={send.reform(|event: FocusEvent| PlanAction::Point(dom::number_at(&event, "data-corner")))}>
                    <svg viewBox="0 0 100 100" aria-hidden="true">{ for edges.map(edge) }</svg>
                    { for (0..Self::BOARDS).map(|board| self.corner(board, send)) }
                </div>
                <div class="stack">
                    { note(if is_solved { Tone::Good } else { Tone::Plain }, self.summary()) }
                    <ul class="findings">{ for (0..Self::BOARDS).map(|board| self.finding(board)) }</ul>
                    <div class="controls">
                        { button(t!("coins.clear"), send.reform(|()| PlanAction::Clear)) }
                        { button(t!("coins.plan.search"), send.reform(|()| PlanAction::Search)) }
                    </div>
                    { self.point_status() }
                </div>
            </div>
        }
    }

    fn summary(&self) -> Text {
        let (working, boards) = (self.colouring.working_boards(self.rule), Self::BOARDS);
        self.found.clone().unwrap_or_else(|| {
            if working == boards { t!("coins.plan.solved") } else { t!("coins.plan.working", working, boards) }
        })
    }

    fn faces(board: u8) -> Text {
        let face = |square| if has_digit(board, square) { t!("coin-board.heads") } else { t!("coin-board.tails") };
        Text::join((0..SQUARES).map(face), " ")
    }

    fn coins(board: u8) -> Html {
        let coin = |square| html! { <i class={if has_digit(board, square) { "coin heads" } else { "coin" }} /> };
        html! { <span class="coins" role="img" aria-label={Self::faces(board)}>{ for (0..SQUARES).map(coin) }</span> }
    }

    fn meaning(&self, board: u8) -> Text {
        let faces = Self::faces(board);
        self.colouring
            .colour(board)
            .map_or_else(|| t!("coins.plan.blank", faces), |colour| t!("coins.plan.means", faces, colour))
    }

    fn is_decided(&self, board: u8) -> bool {
        Colouring::<SQUARES>::reachable(board, self.rule).all(|next| self.colouring.colour(next).is_some())
    }

    fn corner(&self, board: u8, send: &Callback<PlanAction>) -> Html {
        let colour = self.colouring.colour(board);
        let works = self.colouring.works_from(board, self.rule);

        let neighbours =
            Text::join(Colouring::<SQUARES>::reachable(board, Rule::MustFlip).map(|next| self.meaning(next)), " ");
        html! {
            <button type="button" class={classes!(format!("corner-{board}"), colour.map(|colour| format!("colour-{colour}")))}
                data-corner={board.to_string()} aria-label={self.meaning(board)} aria-description={t!("coins.plan.neighbours", neighbours)}
                onclick={on_press(&self.meaning(board), send.reform(move |()| PlanAction::Colour(board)))}>
                { Self::coins(board) }
                <b aria-hidden="true">{ colour.map_or("?".into(), |colour| colour.to_string()) }</b>
                if works || self.is_decided(board) {
                    <svg class={works.then_some("works")} viewBox="0 0 20 20" aria-hidden="true">
                        <circle cx="10" cy="10" r="9" /><path d={if works { "M5.5 10.5l3 3 6-7" } else { "M6.5 6.5l7 7m0-7l-7 7" }} />
                    </svg>
                }
            </button>
        }
    }

    fn finding(&self, board: u8) -> Html {
        let works = self.colouring.works_from(board, self.rule);
        let missing = Text::list(self.colouring.missing(board, self.rule));
        let words = match (works, self.is_decided(board)) {
            (true, _) => t!("coins.plan.reaches-all"),
            (false, true) => t!("coins.plan.misses", missing),
            (false, false) => t!("coins.plan.undecided"),
        };
        html! { <li class={works.then_some("works")}>{ Self::coins(board) }<span>{ words }</span></li> }
    }
}
