//! The one list of activities. Routing, prerendering and scoring all read it.

use crate::activity::Spec;
use crate::coins;
use crate::moves::{self, average};
use crate::parity;
use crate::widgets::practice::Practice;
use crate::widgets::question::{FigureQuiz, Quiz};

/// A lesson, or the teachers' page. It has a Markdown file, a fragment and a bundle of its name.
#[derive(PartialEq)]
pub struct Page {
    pub name: &'static str,
    pub activities: &'static [Spec],
}

/// In the order of the navigation. A bundle that named this would hold every page's code.
pub static PAGES: &[&Page] = &[&COINS, &PARITY, &MOVES, &TEACH];

pub static COINS: Page = Page {
    name: "coins",
    activities: &[
        Spec::of::<coins::demo::Demo>(),
        Spec::of::<coins::Planning<coins::two::TwoSquares, 2>>(),
        Spec::of::<coins::four::FourSquares>(),
        Spec::of::<coins::guess::Guess>(),
        Spec::of::<coins::labels::Labels>(),
        Spec::of::<FigureQuiz<coins::labels_quiz::LabelsQuiz>>(),
        Spec::of::<coins::xor::Xor>(),
        Spec::of::<Quiz<coins::xor_quiz::XorQuiz>>(),
        Spec::of::<coins::table::Table>(),
        Spec::of::<coins::checks::Checks>(),
        Spec::of::<FigureQuiz<coins::steer::Steer>>(),
        Spec::of::<Quiz<coins::why::Why>>(),
        Spec::of::<coins::Turn<coins::first::First>>(),
        Spec::of::<coins::Turn<coins::second::Second>>(),
        Spec::of::<FigureQuiz<coins::quiz_four::QuizFour>>(),
        Spec::of::<FigureQuiz<coins::quiz_fifty::QuizFifty>>(),
        Spec::of::<coins::Planning<coins::cube::Cube, 3>>(),
        Spec::of::<Quiz<coins::proof::Proof>>(),
        Spec::of::<coins::any_size::AnySize>(),
        Spec::of::<coins::Planning<coins::cube_skip::CubeSkip, 3>>(),
        Spec::of::<coins::friend::Friend>(),
        Spec::of::<Practice<coins::practice::CoinProblems>>(),
        Spec::of::<coins::sandbox::Sandbox>(),
    ],
};

pub static TEACH: Page = Page {
    name: "teach",
    activities: &[
        Spec::of::<parity::kit::ParityKit>(),
        Spec::of::<coins::kit::CoinKit>(),
        // The page's own tools.
        Spec::of::<crate::teach::share::Share>(),
        Spec::of::<crate::teach::downloads::Downloads>(),
        Spec::of::<crate::teach::summary::Summary>(),
        Spec::of::<crate::teach::moving::Moving>(),
    ],
};

pub static PARITY: Page = Page {
    name: "parity",
    activities: &[
        Spec::of::<FigureQuiz<parity::checks::Checks>>(),
        Spec::of::<parity::Played<parity::starter::Starter>>(),
        Spec::of::<parity::Played<parity::lopsided::Lopsided>>(),
        Spec::of::<parity::disagree::Disagree>(),
        Spec::of::<parity::secret::Secret>(),
        Spec::of::<parity::find::Find>(),
        Spec::of::<parity::fool::Fool>(),
        Spec::of::<parity::census::FlipCensus>(),
        Spec::of::<parity::hamming::Hamming>(),
        Spec::of::<parity::raid::Raid>(),
        Spec::of::<Quiz<parity::barcode::Barcode>>(),
        Spec::of::<parity::make::Make>(),
        Spec::of::<parity::round::OpenRound>(),
        Spec::of::<FigureQuiz<parity::quiz_erasure::QuizErasure>>(),
        Spec::of::<FigureQuiz<parity::quiz_flip::QuizFlip>>(),
        Spec::of::<FigureQuiz<parity::quiz_two::QuizTwo>>(),
        Spec::of::<Practice<parity::practice::ParityProblems>>(),
        Spec::of::<parity::sandbox::Sandbox>(),
    ],
};

pub static MOVES: Page = Page {
    name: "moves",
    activities: &[
        Spec::of::<moves::doubling::Doubling>(),
        Spec::of::<Quiz<moves::doubling_quiz::DoublingQuiz>>(),
        Spec::of::<moves::primer::Primer>(),
        Spec::of::<Quiz<moves::pairs::Pairs>>(),
        Spec::of::<moves::try_code::TryCode<0>>(),
        Spec::of::<moves::promotion::Promotion>(),
        Spec::of::<Quiz<moves::pieces::Pieces>>(),
        Spec::of::<moves::try_code::TryCode<1>>(),
        Spec::of::<moves::queen::Queen>(),
        Spec::of::<moves::try_code::TryCode<2>>(),
        Spec::of::<Quiz<moves::pause::Pause>>(),
        Spec::of::<moves::try_code::TryCode<3>>(),
        Spec::of::<moves::scan::Scan>(),
        Spec::of::<FigureQuiz<moves::list_quiz::ListQuiz>>(),
        Spec::of::<moves::build::Build>(),
        Spec::of::<moves::most::MostMoves>(),
        Spec::of::<Quiz<moves::floor::Floor>>(),
        Spec::of::<moves::try_code::TryCode<4>>(),
        Spec::of::<moves::send::Sending>(),
        Spec::of::<moves::receive::Receiving>(),
        Spec::of::<moves::game::WholeGame>(),
        Spec::of::<Quiz<moves::quiz_counting::QuizCounting>>(),
        Spec::of::<FigureQuiz<moves::quiz_pinned::QuizPinned>>(),
        Spec::of::<FigureQuiz<moves::quiz_black::QuizBlack>>(),
        Spec::of::<Practice<moves::practice::MoveProblems>>(),
        Spec::of::<moves::encoder::Encoder>(),
        Spec::of::<average::fit::Fit>(),
        Spec::of::<average::chart::Chart<{ average::chart::FIT }>>(),
        Spec::of::<average::stream::Stream>(),
        Spec::of::<average::repair::Repair>(),
        Spec::of::<average::surprise::Surprise>(),
        Spec::of::<average::huffman::Huffman>(),
        Spec::of::<average::chart::Chart<{ average::chart::HUNCH }>>(),
        Spec::of::<average::model::Explorer>(),
        Spec::of::<average::duel::Duel>(),
        Spec::of::<average::chart::Chart<{ average::chart::MODEL }>>(),
        Spec::of::<average::entropy::Entropy>(),
        Spec::of::<average::chart::Chart<{ average::chart::LIMIT }>>(),
        Spec::of::<Quiz<average::quiz::AverageQuiz>>(),
        Spec::of::<Practice<average::practice::AverageProblems>>(),
    ],
};
