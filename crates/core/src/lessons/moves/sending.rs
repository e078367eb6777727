//! Reading and marking an answer about patterns and moves.

use crate::answer::Marked;
use crate::exercise::{Answer, Task, Unread};
use crate::fingerprint::hash_of;
use crate::grammar::{self, Lexicon, Unit};
use crate::moves::doubling::{buzzes_needed, patterns};
use crate::moves::question::{Question, Slip};

impl Question {
    /// Whether a wrong answer is the number of patterns needed, in place of the number of buzzes.
    pub fn gives_patterns(&self, wrong: &Answer) -> bool {
        let (&Self::BuzzesNeeded { things }, &Answer::Number(given)) = (self, wrong) else { return false };
        given == things || u64::from(given) == patterns(buzzes_needed(things))
    }
}

impl Task for Question {
    fn read(&self, text: &str, words: Lexicon) -> Result<Answer, Unread> {
        let count = |units| grammar::count_of(text, units, words).map(Answer::Number);
        Ok(match self {
            Self::Encode { .. } => grammar::buzzes(text, words)?.into(),
            Self::Decode { position, .. } => self.answer_for(grammar::chess_move(text, position, words)?),
            Self::Patterns { .. } | Self::PausePatterns { .. } => count(&[Unit::Patterns])?,
            Self::BuzzesNeeded { .. } => count(&[Unit::Bits])?,
            Self::CountMoves { .. } | Self::MoveNumber { .. } => count(&[Unit::Moves, Unit::Squares])?,
        })
    }

    fn solution(&self) -> Answer {
        self.solution()
    }

    fn fingerprint(&self) -> u32 {
        hash_of(self)
    }

    fn slip(&self, wrong: &Answer) -> Option<&'static str> {
        let Marked::Mistake(slip) = self.mark(wrong.clone()) else { return None };
        Some(match slip {
            _ if self.gives_patterns(wrong) => "gave-patterns",
            Slip::CountedFromZero => "counted-from-zero",
            Slip::CountedFromOne => "counted-from-one",
            Slip::CountedIllegalMove(_) => "counted-illegal-move",
            Slip::ScannedFromWrongSide(_) => "scanned-from-wrong-side",
            Slip::RoundedDown => "rounded-down",
            Slip::MoreThanNeeded => "more-than-needed",
            Slip::AddedTwoPerBuzz => "added-two-per-buzz",
            Slip::OnlyLongestPatterns => "only-longest-patterns",
            Slip::SkippedBlockedPieces => "skipped-blocked-pieces",
            Slip::CountedPromotionOnce => "counted-promotion-once",
            Slip::WrongLength { .. } => "wrong-length",
            Slip::SwappedSignals => "swapped-signals",
            Slip::Other => return None,
        })
    }
}
