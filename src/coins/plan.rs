//! A plan for two or three squares, drawn as a square or a cube of boards that the learner colours.

use one_coin_core::coins::{Colouring, Rule};

use super::figures::cube::{Corner, flips, meaning};
use crate::exercise::paragraph;
use crate::host::dom;
use crate::prelude::*;

pub fn specs() -> Vec<Spec> {
    let plans =
        [("coins-two", 2, Rule::MustFlip), ("coins-cube", 3, Rule::MustFlip), ("coins-cube-skip", 3, Rule::MaySkip)];
    plans.map(|(id, squares, rule)| Spec::new(id, move |_, saved| Plan::start(squares, rule, saved)).points(1)).into()
}

/// Works with a plan's colouring at its own size, so that one copy of the activity serves both.
macro_rules! sized {
    ($plan:expr, |$colouring:ident| $work:expr) => {
        match (Colouring::<2>::unpacked($plan.colouring), Colouring::<3>::unpacked($plan.colouring)) {
            ($colouring, _) if $plan.squares == 2 => $work,
            (_, $colouring) => $work,
        }
    };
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

/// Its point is for a plan that works from as many boards as any can.
struct Plan {
    squares: u8,
    /// Packed.
    colouring: u32,
    rule: Rule,
    pointed: Option<u16>,
    /// What the search found, while its best plan is on show.
    found: Option<Text>,
    mark: Mark,
}

impl Activity for Plan {
    type Action = PlanAction;
    type Saved = Saved;

    fn reduce(&mut self, action: PlanAction, effects: &mut Effects<PlanAction>) {
        match action {
            PlanAction::Point(board) => return self.pointed = board,
            PlanAction::Clear => (self.colouring, self.found) = (Colouring::<3>::BLANK.packed(), None),
            PlanAction::Colour(board) => {
                (self.colouring, self.found) = (sized!(self, |plan| plan.cycled(board).packed()), None);
                effects.announce(self.meaning(board));
            }
            PlanAction::Search => {
                self.search();
                effects.record(Entry::Forfeited(1));
            }
        }
        effects.announce(self.summary());
        if self.found.is_none() && sized!(self, |plan| plan.is_best(self.rule)) && !self.mark.is_finished() {
            effects.record(Entry::Won(1));
            effects.announce(t!("coins.plan.won"));
        }
    }

    fn view(&self, send: &Sender<PlanAction>) -> Html {
        let is_solved = self.working_boards() == self.boards();
        let on_pick = send.with(PlanAction::Colour);
        let figure = html! {
            <div class={format!("plan of-{} result-marks", self.squares)} role="group" aria-label={t!("coins.plan.name")}
                onmouseover={send.with(|event: MouseEvent| PlanAction::Point(dom::number_at(&event, "data-corner")))}
                onfocusin={send.with(|event: FocusEvent| PlanAction::Point(dom::number_at(&event, "data-corner")))}>
                { flips(self.squares, &|from, _| (self.pointed == Some(from.into())).then_some("lit")) }
                { for (0..self.boards()).map(|board| self.corner(board).view(self.squares, &on_pick)) }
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
            </>
        };
        beside(html! { <div class="figure">{ figure }</div> }, rest)
    }

    fn saved(&self) -> Saved {
        Saved { colouring: self.colouring, is_found: self.found.is_some() }
    }

    fn follow(&mut self, common: &Common, _: &mut Effects<PlanAction>) {
        self.mark = common.record.mark(1);
    }
}

impl Plan {
    fn start(squares: u8, rule: Rule, saved: Option<Saved>) -> Self {
        let Saved { colouring, is_found } = saved.unwrap_or_default();
        let mut plan = Self { squares, colouring, rule, pointed: None, found: None, mark: Mark::Open };
        if is_found {
            plan.search();
        }
        plan
    }

    fn boards(&self) -> u8 {
        1 << self.squares
    }

    fn colour(&self, board: u8) -> Option<u8> {
        sized!(self, |plan| plan.colour(board))
    }

    fn works_from(&self, board: u8) -> bool {
        sized!(self, |plan| plan.works_from(board, self.rule))
    }

    fn working_boards(&self) -> u8 {
        sized!(self, |plan| plan.working_boards(self.rule))
    }

    /// A square's flips are those of a cube that stay on its first face.
    fn reachable(&self, board: u8, rule: Rule) -> impl Iterator<Item = u8> {
        Colouring::<3>::reachable(board, rule).filter(|&next| next < self.boards())
    }

    fn search(&mut self) {
        fn census<const SQUARES: u8>(_: Colouring<SQUARES>, rule: Rule) -> (u32, [u32; 9], u32) {
            let census = Colouring::<SQUARES>::census(rule);
            (census.tried, census.by_working_boards, census.best.packed())
        }
        let (tried, by_working_boards, best) = sized!(self, |plan| census(plan, self.rule));
        self.colouring = best;
        let (tried, best) = (Text::grouped(tried), self.working_boards());
        let count = by_working_boards[usize::from(best)];
        self.found = Some(if best == self.boards() {
            t!("coins.plan.some-work", tried, count)
        } else {
            t!("coins.plan.none-work", tried, best, boards = self.boards())
        });
    }

    fn point_status(&self) -> Html {
        match self.mark {
            Mark::Correct => result(note(Tone::Good, t!("coins.plan.won"))),
            Mark::Revealed => paragraph("aside on-screen", t!("coins.plan.forfeited")),
            _ => paragraph("aside on-screen", t!("coins.plan.price")),
        }
    }

    fn summary(&self) -> Text {
        let (working, boards) = (self.working_boards(), self.boards());
        self.found.clone().unwrap_or_else(|| {
            if working == boards { t!("coins.plan.solved") } else { t!("coins.plan.working", working, boards) }
        })
    }

    fn meaning(&self, board: u8) -> Text {
        meaning(self.squares, board, self.colour(board))
    }

    fn corner(&self, board: u8) -> Corner {
        let works = self.works_from(board);
        let neighbours = Text::join(self.reachable(board, Rule::MustFlip).map(|next| self.meaning(next)), " ");
        let is_decided = self.reachable(board, self.rule).all(|next| self.colour(next).is_some());
        let missing = Text::list(sized!(self, |plan| Vec::from_iter(plan.missing(board, self.rule))));
        let verdict = match (works, is_decided) {
            (true, _) => t!("coins.plan.reaches-all"),
            (false, true) => t!("coins.plan.misses", missing),
            (false, false) => Text::default(),
        };
        let description = t!("coins.plan.neighbours", neighbours).then(verdict);
        Corner { board, colour: self.colour(board), works: (works || is_decided).then_some(works), description }
    }
}
