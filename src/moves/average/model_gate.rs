//! The model, which is loaded once for the whole lesson when someone asks for it.

use one_coin_core::moves::learned::{LoadError, Model};

use crate::host::loader::load_asset;
use crate::prelude::*;

const WEIGHTS: &str = "moves-model-1.bin";

pub enum GateAction {
    Load,
    /// With no bytes, the file never came.
    Loaded(Option<Vec<u8>>),
}

#[derive(Default)]
pub struct ModelGate {
    model: Option<Model>,
    is_loading: bool,
    problem: Text,
}

impl ModelGate {
    pub fn model(&self) -> Option<&Model> {
        self.model.as_ref()
    }

    /// Says whether the model has just arrived.
    pub fn follow(&mut self, common: &Common) -> bool {
        let Some(weights) = common.asset.filter(|_| self.model.is_none()) else { return false };
        self.model = Model::from_bytes(weights).ok();
        true
    }

    /// When the model takes the place of the button, focus goes to the element of class `model-ready`.
    pub fn reduce(&mut self, action: GateAction, effects: &mut Effects<GateAction>) {
        let bytes = match action {
            GateAction::Load if self.is_loading => return,
            GateAction::Load => {
                (self.is_loading, self.problem) = (true, Text::default());
                effects.announce(t!("average.load.busy"));
                return effects.run(|send| load_asset(WEIGHTS, move |bytes| send.send(GateAction::Loaded(bytes))));
            }
            GateAction::Loaded(bytes) => bytes,
        };
        self.is_loading = false;
        match bytes.as_deref().map(Model::from_bytes) {
            None => self.problem = t!("average.load.missing"),
            Some(Err(LoadError::Version(version))) => self.problem = t!("average.load.version", version),
            Some(Err(LoadError::NotAModel | LoadError::Damaged)) => self.problem = t!("average.load.damaged"),
            Some(Ok(_)) => {
                effects.asset = bytes.map(Into::into);
                effects.announce(t!("average.load.done"));
                effects.focus(".model-ready");
            }
        }
    }

    /// Offers to load the model, until it is there.
    pub fn view(&self, send: &Callback<GateAction>) -> Html {
        let label = match (self.is_loading, self.problem.is_empty()) {
            (true, _) => t!("average.load.busy"),
            (false, true) => t!("average.load.button"),
            (false, false) => t!("average.load.retry"),
        };
        html! {
            if self.model.is_none() {
                <div class="model-gate">
                    <p class="aside">{ t!("average.load.why") }</p>
                    { main_button(label, send.reform(|()| GateAction::Load)) }
                    if !self.problem.is_empty() {
                        { alert(self.problem.clone()) }
                    }
                </div>
            }
        }
    }
}
