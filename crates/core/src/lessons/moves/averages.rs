//! Reading and marking an answer in the chapter on averages.

use crate::answer::Marked;
use crate::exercise::{Answer, Task, Unread};
use crate::fingerprint::hash_of;
use crate::grammar::{self, Lexicon, Unit};
use crate::moves::average::{Problem, Slip};

impl Task for Problem {
    fn read(&self, text: &str, words: Lexicon) -> Result<Answer, Unread> {
        let units: &[Unit] = match self {
            Self::Spare(_) | Self::Read { .. } | Self::Clash(_) => &[Unit::Moves, Unit::Patterns],
            Self::Fit(_) | Self::TreeCost(_) | Self::Surprise(_) | Self::TotalSurprise(_) => &[Unit::Bits],
        };
        Ok(Answer::Number(grammar::count_of(text, units, words)?))
    }

    fn solution(&self) -> Answer {
        Answer::Number(self.solution())
    }

    fn fingerprint(&self) -> u32 {
        hash_of(self)
    }

    fn slip(&self, wrong: &Answer) -> Option<&'static str> {
        let &Answer::Number(given) = wrong else { return None };
        let Marked::Mistake(slip) = self.mark(given) else { return None };
        Some(match slip {
            Slip::TooFew => "too-few-buzzes",
            Slip::TooMany => "more-than-needed",
            Slip::HalvedOnce => "halved-once",
            Slip::CountedLong => "counted-long",
            Slip::CountedPatterns => "counted-patterns",
            Slip::CountedBuzzes => "counted-buzzes",
            Slip::CutEvenly => "cut-evenly",
            Slip::ChoseLonger => "chose-longer",
            Slip::ChoseEnding => "chose-ending",
            Slip::FixedLength => "fixed-length",
            Slip::ForgotWeights => "forgot-weights",
            Slip::CountedMoves => "counted-moves",
            Slip::GrewOneBranch => "grew-one-branch",
            Slip::GaveOdds => "gave-odds",
            Slip::CountedNumbers => "counted-numbers",
            Slip::Other => return None,
        })
    }
}
