//! Rounds of sending and receiving the sample game's moves. A source's topic is a place in [`Code::LESSON`].

use alloc::vec::Vec;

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
pub const SEND: Exercise<Question> = rounds("moves-send", |source| Vec::from_iter(deal(source, false)));

/// The learner gives a pattern's move.
pub const RECEIVE: Exercise<Question> = rounds("moves-receive", |source| Vec::from_iter(deal(source, true)));

const fn rounds(id: &'static str, pose: fn(&Source) -> Vec<Part<Question>>) -> Exercise<Question> {
    Exercise { id, points: 1, supply: Supply::Rounds(CODES), twin: None, pose }
}

/// The two sides draw apart, so that neither gives away the other's rounds.
fn deal(source: &Source, is_receiving: bool) -> Option<Part<Question>> {
    let (game, &code) = (sample::game(), Code::LESSON.get(usize::from(source.topic))?);
    let rng = &mut Rng::new(source.seed.into(), u64::from(source.number) << 1 | u64::from(is_receiving));
    let ply = rng.below(game.moves.len() as u32) as usize;
    let (position, chess_move) = (game.position_after(ply), game.moves[ply]);
    let part = match is_receiving {
        true => Part::new(1, "move", Question::Decode { position, chess_move, code }),
        false => Part::new(1, "pattern", Question::Encode { position, chess_move, code }),
    };
    Some(part.earning(Point::Shared(1)))
}
