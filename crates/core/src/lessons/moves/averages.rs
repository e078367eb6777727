//! Reading and marking an answer in the chapter on averages.

use crate::answer::Marked;
use crate::exercise::{Answer, Task, Unread};
use crate::grammar::{self, Lexicon};
use crate::moves::average::{Problem, Slip};

impl Task for Problem {
    fn read(&self, text: &str, words: Lexicon) -> Result<Answer, Unread> {
        Ok(Answer::Number(grammar::count(text, words)?))
    }

    fn solution(&self) -> Answer {
        Answer::Number(self.solution())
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
