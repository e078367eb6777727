//! Any grid and any damage, with the checker's verdict and the promise that it rests on.

use one_coin_core::parity::{Grid, Place, Round, Shape};
use one_coin_core::rng::Rng;

use super::figures::grid::{GridFigure, picked, shape_menus};
use super::figures::owl::{Mood, owl};
use super::link::{GRID_PARAMS, grid_preset, linked_grid};
use super::wording::names::{digit_news, promise, reasoning, verdict_name};
use crate::prelude::*;
use crate::widgets::copy_field::share_link;

pub const ID: &str = "parity-sandbox";

pub fn spec() -> Spec {
    Spec::new(ID, Sandbox::start).params(GRID_PARAMS)
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Tool {
    Flip,
    Erase,
    /// Changes the message, and its checks with it.
    Write,
}

const TOOLS: [Tool; 3] = [Tool::Flip, Tool::Erase, Tool::Write];

#[derive(Clone)]
enum Action {
    Pick(u16),
    Tool(usize),
    Shape(Shape),
    Repair,
    Random,
    Undo,
}

#[derive(Clone, Serialize, Deserialize)]
struct Sandbox {
    grid: Grid,
    earlier: Undo<Grid>,
    tool: Tool,
    #[serde(skip)]
    rng: Rng,
}

impl Sandbox {
    fn start(setup: &mut Setup, saved: Option<Self>) -> Self {
        let sandbox = saved.unwrap_or_else(|| {
            let grid = linked_grid(setup).unwrap_or(Round::starter().received.repaired());
            Self { grid, earlier: Undo::default(), tool: Tool::Flip, rng: Rng::default() }
        });
        Self { rng: Rng::new(setup.chance.into(), 42), ..sandbox }
    }

    fn change(&mut self, grid: Grid) {
        if grid != self.grid {
            self.earlier.push(std::mem::replace(&mut self.grid, grid));
        }
    }

    fn after_pick(&self, place: Place) -> Grid {
        let grid = self.grid;
        match (self.tool, grid.get(place)) {
            (_, None) => grid.with(place, Some(false)),
            (Tool::Erase, _) => grid.with(place, None),
            (Tool::Write, _) if place.is_data() => {
                place.lines().map(Place::Check).fold(grid.flipped(place), Grid::flipped)
            }
            _ => grid.flipped(place),
        }
    }
}

impl Activity for Sandbox {
    type Action = Action;
    type Saved = Self;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Tool(tool) => return self.tool = TOOLS[tool % TOOLS.len()],
            Action::Shape(shape) => self.change(self.grid.resized(shape)),
            Action::Repair => self.change(self.grid.repaired()),
            Action::Undo => self.grid = self.earlier.pop().unwrap_or(self.grid),
            Action::Random => {
                let grid = Grid::random(self.grid.shape(), &mut self.rng);
                self.change(grid);
            }
            Action::Pick(number) => {
                let Some(place) = picked(&self.grid, number) else { return };
                self.change(self.after_pick(place));
                effects.announce(digit_news(&self.grid, place));
            }
        }
        effects.is_new_problem = true;
        effects.announce(reasoning(&self.grid));
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let diagnosis = self.grid.diagnose();
        let (verdict, kind) = verdict_name(diagnosis);
        let figure = GridFigure { shows_odd: true, blamed: diagnosis.culprit(), ..GridFigure::new(self.grid) };
        let tools = vec![t!("parity.tool.flip"), t!("parity.tool.erase"), t!("parity.tool.write")];
        let speech = html! {
            <div class="result">
                <div class="readout">
                    <label>
                        <span>{ t!("parity.fool.verdict") }</span>
                        <output name="diagnosis" data-kind={kind} role="none">{ verdict }</output>
                    </label>
                </div>
                <p>{ reasoning(&self.grid) }</p>
            </div>
        };
        let rest = html! {
            <>
                { options("parity-sandbox-tool", t!("parity.tool.legend"), tools, self.tool as usize, send.with(Action::Tool)) }
                <div class="result-marks">{ owl(Mood::of(diagnosis), speech) }</div>
                <p class="aside result">{ promise(diagnosis) }</p>
                <div class="controls">
                    { button_if(self.grid.repaired() != self.grid, t!("parity.sandbox.repair"), send.just(Action::Repair)) }
                    { button(t!("parity.new-grid"), send.just(Action::Random)) }
                    { button_if(!self.earlier.is_empty(), t!("parity.sandbox.undo"), send.just(Action::Undo)) }
                </div>
                { shape_menus(self.grid.shape(), &send.with(Action::Shape)) }
                { share_link(t!("parity.sandbox.link"), ID, &self.preset()) }
            </>
        };
        beside(html! { <div class="result-marks">{ figure.view(Some(send.with(Action::Pick))) }</div> }, rest)
    }

    fn saved(&self) -> Self {
        Self { earlier: self.earlier.latest(), rng: Rng::default(), ..*self }
    }

    fn preset(&self) -> Preset {
        grid_preset(&self.grid)
    }
}
