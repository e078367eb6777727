//! Rounds of sending and receiving the sample game's moves. A source's topic is a place in [`Code::LESSON`].

use alloc::vec::Vec;

use shakmaty::{Chess, Move};

use crate::exercise::{Dials, Exercise, Part, Point, Source, Supply};
use crate::moves::code::Code;
use crate::moves::question::Question;
use crate::moves::sample;
use crate::rng::Rng;

const CODES: Dials = Dials {
    topics: &["squares", "piece-square", "piece-move", "piece-short", "list"],
    levels: 0,
    set: |source, topic, _| source.topic = topic.unwrap_or(Code::LESSON.len() as u8 - 1),
};

/// The learner gives a move's pattern.
pub const SEND: Exercise<Question> = Exercise {
    id: "moves-send",
    points: 1,
    supply: Supply::Rounds(CODES),
    twin: None,
    pose: |source| {
        let question =
            deal(0, source).map(|(position, chess_move, code)| Question::Encode { position, chess_move, code });
        Vec::from_iter(question.map(|question| Part::new(1, "pattern", question).earning(Point::Shared(1))))
    },
};

/// The learner gives a pattern's move.
pub const RECEIVE: Exercise<Question> = Exercise {
    id: "moves-receive",
    points: 1,
    supply: Supply::Rounds(CODES),
    twin: None,
    pose: |source| {
        let question =
            deal(1, source).map(|(position, chess_move, code)| Question::Decode { position, chess_move, code });
        Vec::from_iter(question.map(|question| Part::new(1, "move", question).earning(Point::Shared(1))))
    },
};

/// The two sides draw apart, so that neither gives away the other's rounds.
fn deal(side: u64, source: &Source) -> Option<(Chess, Move, Code)> {
    let (game, &code) = (sample::game(), Code::LESSON.get(usize::from(source.topic))?);
    let rng = &mut Rng::new(source.seed.into(), u64::from(source.number) << 1 | side);
    let ply = rng.below(game.moves.len() as u32) as usize;
    Some((game.position_after(ply), game.moves[ply], code))
}
