//! Turns a drag with the mouse into the two picks that it stands for. A finger's drag scrolls the page.

use one_coin_core::moves::shakmaty::{Bitboard, Square};
use yew::prelude::*;

use super::square_at;
use crate::host::dom;

const MAIN_BUTTON_HELD: u16 = 1;

#[derive(Properties, PartialEq)]
pub struct DragProps {
    /// The squares that a drag can begin on.
    pub movable: Bitboard,
    pub selected: Option<Square>,
    pub on_pick: Callback<Square>,
    /// Gets a drag's start and end, in place of the two picks.
    #[prop_or_default]
    pub on_drop: Option<Callback<(Square, Square)>>,
    /// The board.
    pub children: Html,
}

pub enum Step {
    Press,
    Carry,
    Release,
}

pub struct Drag {
    grabbed: Option<Square>,
}

impl Component for Drag {
    type Message = (Step, MouseEvent);
    type Properties = DragProps;

    fn create(_: &Context<Self>) -> Self {
        Self { grabbed: None }
    }

    fn update(&mut self, context: &Context<Self>, (step, event): Self::Message) -> bool {
        let DragProps { movable, selected, on_pick, on_drop, .. } = context.props();
        let here = dom::number_at(&event, "data-square").map(|index| square_at(index.into()));
        let is_held = event.buttons() == MAIN_BUTTON_HELD;
        let moved = self.grabbed.zip(here).filter(|(from, to)| from != to);
        match (step, moved) {
            (Step::Press, _) => self.grabbed = here.filter(|&square| is_held && movable.contains(square)),
            (Step::Carry, _) if !is_held => self.grabbed = None,
            (Step::Carry, Some((from, _))) if on_drop.is_none() && *selected != Some(from) => on_pick.emit(from),
            (Step::Carry, _) => {}
            (Step::Release, _) => {
                self.grabbed = None;
                match (moved, on_drop) {
                    (Some(squares), Some(on_drop)) => on_drop.emit(squares),
                    (Some((_, to)), None) => on_pick.emit(to),
                    (None, _) => {}
                }
            }
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        html! {
            <div onmousedown={link.callback(|event| (Step::Press, event))} onmouseover={link.callback(|event| (Step::Carry, event))}
                onmouseup={link.callback(|event| (Step::Release, event))}>
                { context.props().children.clone() }
            </div>
        }
    }
}
