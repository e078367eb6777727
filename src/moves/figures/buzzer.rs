//! The keys of a buzzer, and its switches for sound and vibration. Both start off.

use crate::activity::{Cues, Effects, Job};
use crate::host::buzzer;
use crate::prelude::*;

/// Switching one on gives a buzz this long, which also finds out whether it works.
const TRIAL_MILLISECONDS: u32 = 120;
const SHORT_MILLISECONDS: u32 = 90;
const LONG_MILLISECONDS: u32 = 270;

pub fn buzz_key(is_long: bool, label: Text, pressed: Callback<()>) -> Html {
    styled_button(if is_long { "buzz-key long" } else { "buzz-key" }, label, Some(pressed))
}

#[derive(Clone, Copy)]
pub enum Channel {
    Sound,
    Vibration,
}

impl Channel {
    fn buzz(self, milliseconds: u32) -> bool {
        match self {
            Self::Sound => buzzer::sound(milliseconds),
            Self::Vibration => buzzer::vibrate(milliseconds),
        }
    }
}

#[derive(Clone, Copy)]
pub enum BuzzerAction {
    Toggle(Channel),
    Missing(Channel),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Buzzer {
    is_on: [bool; 2],
    #[serde(skip)]
    missing: Text,
}

impl Buzzer {
    pub fn reduce(&mut self, action: BuzzerAction, effects: &mut Effects<BuzzerAction>) {
        match action {
            BuzzerAction::Toggle(channel) => {
                self.is_on[channel as usize] ^= true;
                self.missing = Text::default();
                if self.is_on[channel as usize] {
                    effects.run(move |send| {
                        if !channel.buzz(TRIAL_MILLISECONDS) {
                            send.send(BuzzerAction::Missing(channel));
                        }
                    });
                }
            }
            BuzzerAction::Missing(channel) => {
                self.is_on[channel as usize] = false;
                self.missing = match channel {
                    Channel::Sound => t!("moves.buzzer.no-sound"),
                    Channel::Vibration => t!("moves.buzzer.no-vibration"),
                };
                effects.announce(self.missing.clone());
            }
        }
    }

    pub fn buzz(&self, milliseconds: u32, cues: &mut Cues) {
        for channel in [Channel::Sound, Channel::Vibration].into_iter().filter(|&channel| self.is_on[channel as usize])
        {
            cues.jobs.push(Job::Host(Box::new(move || _ = channel.buzz(milliseconds))));
        }
    }

    /// The buzz of a key that the learner pressed.
    pub fn tap(&self, is_long: bool, cues: &mut Cues) {
        self.buzz(if is_long { LONG_MILLISECONDS } else { SHORT_MILLISECONDS }, cues);
    }

    /// The checkboxes, to go among other controls.
    pub fn view(&self, send: &Callback<BuzzerAction>) -> Html {
        let switch = |label, channel: Channel| {
            checkbox(label, self.is_on[channel as usize], send.reform(move |()| BuzzerAction::Toggle(channel)))
        };
        html! {
            <>
                { switch(t!("moves.buzzer.sound"), Channel::Sound) }
                { switch(t!("moves.buzzer.vibration"), Channel::Vibration) }
                if !self.missing.is_empty() {
                    <p class="aside">{ &self.missing }</p>
                }
            </>
        }
    }
}
