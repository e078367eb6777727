//! A plan for two or three squares, drawn as a square or a cube of boards that the learner colours.

use one_coin_core::coins::{Colouring, Rule};

use super::figures::cube::{Corner, coins, flips, meaning};
use crate::host::dom;
use crate::prelude::*;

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
        self.draw(send)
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
            Mark::Correct => result(note(Tone::Good, t!("coins.plan.won"))),
            Mark::Revealed => html! { <p class="aside on-screen">{ t!("coins.plan.forfeited") }</p> },
            _ => html! { <p class="aside on-screen">{ t!("coins.plan.price") }</p> },
        }
    }

    fn draw(&self, send: &Sender<PlanAction>) -> Html {
        let is_solved = self.colouring.working_boards(self.rule) == Self::BOARDS;
        let on_pick = send.with(PlanAction::Colour);
        let figure = html! {
            <div class={format!("plan of-{SQUARES} result-marks")} role="group" aria-label={t!("coins.plan.name")}
                onmouseover={send.with(|event: MouseEvent| PlanAction::Point(dom::number_at(&event, "data-corner")))}
                onfocusin={send.with(|event: FocusEvent| PlanAction::Point(dom::number_at(&event, "data-corner")))}>
                { flips(SQUARES, &|from, _| (self.pointed == Some(from.into())).then_some("lit")) }
                { for (0..Self::BOARDS).map(|board| self.corner(board).view(SQUARES, &on_pick)) }
            </div>
        };
        let rest = html! {
            <>
                { result(note(if is_solved { Tone::Good } else { Tone::Plain }, self.summary())) }
                <div class="controls">
                    { button(t!("coins.clear"), send.with(|()| PlanAction::Clear)) }
                    <div class="last-resort">{ button(t!("coins.plan.search"), send.with(|()| PlanAction::Search)) }</div>
                </div>
                { self.point_status() }
                <details class="more">
                    <summary>{ t!("coins.plan.findings") }</summary>
                    <ul class="findings result">{ for (0..Self::BOARDS).map(|board| self.finding(board)) }</ul>
                </details>
            </>
        };
        beside(figure, rest)
    }

    fn summary(&self) -> Text {
        let (working, boards) = (self.colouring.working_boards(self.rule), Self::BOARDS);
        self.found.clone().unwrap_or_else(|| {
            if working == boards { t!("coins.plan.solved") } else { t!("coins.plan.working", working, boards) }
        })
    }

    fn meaning(&self, board: u8) -> Text {
        meaning(SQUARES, board, self.colouring.colour(board))
    }

    fn is_decided(&self, board: u8) -> bool {
        Colouring::<SQUARES>::reachable(board, self.rule).all(|next| self.colouring.colour(next).is_some())
    }

    fn corner(&self, board: u8) -> Corner {
        let works = self.colouring.works_from(board, self.rule);
        let neighbours =
            Text::join(Colouring::<SQUARES>::reachable(board, Rule::MustFlip).map(|next| self.meaning(next)), " ");
        Corner {
            board,
            colour: self.colouring.colour(board),
            works: (works || self.is_decided(board)).then_some(works),
            description: t!("coins.plan.neighbours", neighbours),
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
        html! { <li class={works.then_some("works")}>{ coins(SQUARES, board) }<span>{ words }</span></li> }
    }
}
