//! One hand-in in a class. Reading and marking it take time, so each is done once, when it is first needed.

use std::cell::OnceCell;
use std::rc::Rc;

use one_coin_core::classroom::{Claim, HandIn, MarkedPart, Outcome};
use serde::{Deserialize, Serialize};

/// In the order of their digits in a stored class.
pub const OUTCOMES: [Outcome; 6] =
    [Outcome::RightFirst, Outcome::RightLater, Outcome::Shown, Outcome::Wrong, Outcome::NotTried, Outcome::TooLate];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    /// It is sealed only while this browser lacks its key.
    pub code: String,
    /// The name that a form or a course site gave with it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub sender: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub address: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// The teacher has picked it, of the pupil's hand-ins, to count.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_chosen: bool,
    /// The teacher has told it from others of its name, where its code names no device.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_apart: bool,
    #[serde(rename = "marks", skip_serializing_if = "Derived::is_unmarked")]
    pub derived: Derived,
}

/// Of all this only the outcomes are stored, so that a year's table opens with no marking.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Derived(Rc<Cells>);

#[derive(Debug, Default)]
struct Cells {
    /// With its assignment's fingerprint.
    hand_in: OnceCell<Option<(HandIn, u32)>>,
    parts: OnceCell<Vec<MarkedPart>>,
    /// A digit for each part, and a comma between screens.
    outcomes: OnceCell<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points {
    pub earned: usize,
    pub right_first: usize,
    pub possible: usize,
}

impl Derived {
    fn is_unmarked(&self) -> bool {
        self.0.outcomes.get().is_none()
    }

    pub fn of(hand_in: HandIn) -> Self {
        let work = hand_in.assignment.fingerprint();
        Self(Rc::new(Cells { hand_in: Some((hand_in, work)).into(), ..Cells::default() }))
    }
}

impl PartialEq for Derived {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Derived {}

impl From<String> for Derived {
    fn from(outcomes: String) -> Self {
        Self(Rc::new(Cells { outcomes: outcomes.into(), ..Cells::default() }))
    }
}

impl From<Derived> for String {
    fn from(derived: Derived) -> Self {
        derived.0.outcomes.get().cloned().unwrap_or_default()
    }
}

impl Points {
    pub fn add(&mut self, outcome: Outcome) {
        self.earned += usize::from(outcome.is_right());
        self.right_first += usize::from(outcome == Outcome::RightFirst);
        self.possible += 1;
    }

    pub fn percent(self) -> usize {
        (100 * self.earned + self.possible / 2).checked_div(self.possible).unwrap_or(100)
    }
}

impl std::iter::Sum for Points {
    fn sum<All: Iterator<Item = Self>>(all: All) -> Self {
        all.fold(Self::default(), |sum, one| Self {
            earned: sum.earned + one.earned,
            right_first: sum.right_first + one.right_first,
            possible: sum.possible + one.possible,
        })
    }
}

impl Entry {
    pub fn of(hand_in: HandIn) -> Self {
        Self { code: hand_in.code(), derived: Derived::of(hand_in), ..Self::default() }
    }

    /// The hand-in and its assignment's fingerprint, unless it is sealed or damaged.
    pub fn read(&self) -> Option<&(HandIn, u32)> {
        let read =
            || HandIn::from_code(&self.code, &[]).ok().map(|hand_in| (hand_in.assignment.fingerprint(), hand_in));
        self.derived.0.hand_in.get_or_init(|| read().map(|(work, hand_in)| (hand_in, work))).as_ref()
    }

    pub fn hand_in(&self) -> Option<&HandIn> {
        self.read().map(|read| &read.0)
    }

    pub fn parts(&self) -> &[MarkedPart] {
        self.derived.0.parts.get_or_init(|| self.hand_in().map(HandIn::mark).unwrap_or_default())
    }

    /// Each part's screen and outcome.
    pub fn outcomes(&self) -> impl Iterator<Item = (usize, Outcome)> {
        let digits = self.derived.0.outcomes.get_or_init(|| {
            let (mut digits, mut screen) = (String::new(), 0);
            for part in self.parts() {
                digits.extend(std::iter::repeat_n(',', part.problem - screen));
                digits.push((b'0' + part.outcome as u8).into());
                screen = part.problem;
            }
            digits
        });
        let outcome = |digit: u8| OUTCOMES.get(usize::from(digit.wrapping_sub(b'0'))).copied();
        digits
            .split(',')
            .enumerate()
            .flat_map(move |(screen, digits)| digits.bytes().filter_map(outcome).map(move |outcome| (screen, outcome)))
    }

    pub fn points(&self) -> Points {
        let mut points = Points::default();
        self.outcomes().for_each(|(_, outcome)| points.add(outcome));
        points
    }

    pub fn is_read(&self) -> bool {
        self.derived.0.hand_in.get().is_some()
    }

    pub fn has_outcomes(&self) -> bool {
        !self.derived.is_unmarked()
    }

    pub fn has_parts(&self) -> bool {
        self.derived.0.parts.get().is_some()
    }

    pub fn claim(&self) -> Option<Claim> {
        let hand_in = self.hand_in()?;
        let device = if self.is_apart {
            hand_in.fingerprint()
        } else {
            hand_in.assignment.sitting.map_or(0, |sitting| sitting.device)
        };
        Some(Claim { name: hand_in.name.clone(), device, sender: self.sender.clone(), address: self.address.clone() })
    }
}
