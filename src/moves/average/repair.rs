//! Repairs a code until the receiver always knows where a move ends.

use one_coin_core::moves::buzzes::{Buzzes, BuzzesError};
use one_coin_core::moves::numbering::pause_pattern;
use one_coin_core::moves::prefix::clashes;
use yew::prelude::*;

use super::shared::words::{leaf, opening};
use crate::activity::{Activity, Effects, Sender, Setup};
use crate::progress::Record;
use crate::text::Text;
use crate::widgets::code_tree::code_tree;
use crate::widgets::controls::{Tone, note, text_field};

const WORDS: usize = 4;
const LONGEST: u32 = 8;

pub struct Repair {
    typed: [String; WORDS],
    is_touched: bool,
}

impl Repair {
    fn code(&self) -> Result<Vec<Buzzes>, Text> {
        let word = |(index, typed): (usize, &String)| {
            let name = opening(index);
            match Buzzes::read(typed) {
                Ok(word) if word.len() <= LONGEST => Ok(word),
                Ok(_) | Err(BuzzesError::TooLong) => Err(t!("average.repair.too-long", name, limit = LONGEST)),
                Err(BuzzesError::Empty) => Err(t!("average.repair.empty", name)),
                Err(BuzzesError::Character(character)) => {
                    Err(t!("average.repair.character", name, character = character.to_string()))
                }
            }
        };
        self.typed.iter().enumerate().map(word).collect()
    }

    fn prefix_code(&self) -> Option<Vec<Buzzes>> {
        self.code().ok().filter(|code| clashes(code).is_empty())
    }

    fn standing(&self) -> (Tone, Text) {
        let code = match self.code() {
            Ok(code) => code,
            Err(problem) => return (Tone::Plain, problem),
        };
        let Some(&clash) = clashes(&code).first() else {
            let next = if has_single(&code) { t!("average.repair.price") } else { t!("average.repair.challenge") };
            return (Tone::Good, t!("average.repair.sound").then(next));
        };
        let (first, second, start, whole) =
            (opening(clash.prefix), opening(clash.word), code[clash.prefix], code[clash.word]);
        if start == whole {
            (Tone::Bad, t!("average.repair.same", first, second, start))
        } else {
            (Tone::Bad, t!("average.repair.clash", first, second, start, whole))
        }
    }
}

fn has_single(code: &[Buzzes]) -> bool {
    code.iter().any(|word| word.len() == 1)
}

impl Activity for Repair {
    const ID: &str = "moves-repair";
    const POINTS: u8 = 2;
    /// A move's place, and the text of its pattern.
    type Action = (usize, String);

    fn start(setup: &mut Setup) -> Self {
        // A saved pattern has a 1 before it, which keeps its leading zeros.
        let saved = |index| setup.record.number(index).filter(|number| (2..2 << LONGEST).contains(number));
        let word =
            |index| saved(index).map_or(pause_pattern(index as u32), |number| Buzzes::new(number, number.ilog2()));
        Self { typed: std::array::from_fn(|index| Text::of(&word(index)).plain()), is_touched: false }
    }

    fn reduce(&mut self, (index, text): (usize, String), effects: &mut Effects) {
        let before = self.standing();
        (self.typed[index], self.is_touched) = (text, true);
        if self.standing() != before {
            effects.announce(self.standing().1);
        }
    }

    fn view(&self, send: &Sender<(usize, String)>) -> Html {
        let on_type = send.with(std::convert::identity);
        let field =
            |index: usize| text_field(opening(index), &self.typed[index], on_type.reform(move |text| (index, text)));
        let tree = self.prefix_code().map(|code| {
            let leaves = code.into_iter().enumerate().map(|(index, word)| leaf(word, opening(index), Text::default()));
            html! { <>{ code_tree(t!("average.tree.yours"), leaves.collect()) }<p class="aside">{ t!("average.tree.key") }</p></> }
        });
        let (tone, standing) = self.standing();
        // The first clash is the puzzle, and no mistake of the learner's.
        let tone = if tone == Tone::Bad && !self.is_touched { Tone::Plain } else { tone };
        html! {
            <>
                <div class="code-fields">{ for (0..WORDS).map(field) }</div>
                { note(tone, standing) }
                if let Some(tree) = tree { { tree } }
            </>
        }
    }

    fn save(&self, record: &mut Record) {
        if let Ok(code) = self.code() {
            record.state = code.iter().map(|word| 1 << word.len() | word.value()).collect();
        }
        if let Some(code) = self.prefix_code() {
            record.earn(0, true);
            record.earn(1, has_single(&code));
        }
    }
}
