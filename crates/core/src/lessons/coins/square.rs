//! Reading and marking an answer that is a square.

use crate::answer::Marked;
use crate::coins::{Problem, Slip};
use crate::exercise::{Answer, Task, Unread};
use crate::fingerprint::hash_of;
use crate::grammar::{self, Lexicon};

impl Task for Problem {
    fn read(&self, text: &str, words: Lexicon) -> Result<Answer, Unread> {
        let reading = grammar::square(text, self.board.size(), self.notation(), words)?;
        match (self.mark(reading.value), reading.other) {
            // Marking the decimal reading wrong would punish a right label.
            (Marked::Mistake(_), Some(binary)) if binary == self.answer().into() => {
                Err(Unread::TwoSquares { decimal: reading.value, binary })
            }
            (Marked::Mistake(Slip::OffTheBoard), _) => Err(Unread::OffTheBoard(reading.value)),
            _ => Ok(Answer::Number(reading.value)),
        }
    }

    fn read_in_quiz(&self, text: &str, words: Lexicon) -> Result<Answer, Unread> {
        if grammar::square_has_working(text, self.board.size(), words) {
            return Err(Unread::Working);
        }
        Ok(Answer::Number(grammar::square(text, self.board.size(), self.notation(), words)?.value))
    }

    fn solution(&self) -> Answer {
        Answer::Number(self.answer().into())
    }

    fn fingerprint(&self) -> u32 {
        hash_of(self)
    }

    fn slip(&self, wrong: &Answer) -> Option<&'static str> {
        let &Answer::Number(given) = wrong else { return None };
        let Marked::Mistake(slip) = self.mark(given) else { return None };
        Some(match slip {
            Slip::NamedTarget => "named-target",
            Slip::NamedValue => "named-value",
            Slip::Added { .. } => "added",
            Slip::UsedOr { .. } => "used-or",
            Slip::UsedAnd => "used-and",
            Slip::WroteCounts => "wrote-counts",
            Slip::Subtracted => "subtracted",
            Slip::CountedFromOne => "counted-from-one",
            Slip::SwappedRowAndColumn => "swapped-row-and-column",
            Slip::ReversedDigits => "reversed-digits",
            Slip::OneColumn { .. } => "one-column",
            Slip::CountedHeads => "counted-heads",
            Slip::OffTheBoard | Slip::Other { .. } => return None,
        })
    }
}
