//! A game's running totals of buzzes, and their plot.

use one_coin_core::moves::code::{Code, Codebook};
use one_coin_core::moves::shakmaty::{Chess, Position};
use yew::prelude::*;

use crate::moves::figures::chart::{ChartRow, buzz_chart};
use crate::moves::games::ChosenGame;
use crate::moves::wording::names::code_name;

/// The moves added up between two frames. No real game is longer, but a file may hold anything.
const SLICE_MOVES: usize = 1024;
/// The most points on a line of the plot.
const PLOT_POINTS: usize = 120;
/// The plot's box. Its lines end at `PLOT_RIGHT`, and their totals stand beyond that.
const PLOT_RIGHT: u64 = 230;
const PLOT_BOTTOM: u64 = 170;
const PLOT_HEIGHT: u64 = 160;

type Sums = [u32; Code::LESSON.len()];

pub struct Totals {
    /// Each code's buzzes after 0, 1, 2, … moves.
    sums: Vec<Sums>,
    /// The position at the start of each slice, so that no move is far from a known one.
    landmarks: Vec<Chess>,
}

impl Totals {
    pub fn new(game: &ChosenGame) -> Self {
        Self { sums: vec![Sums::default()], landmarks: vec![game.start.clone()] }
    }

    pub fn counted(&self) -> usize {
        self.sums.len() - 1
    }

    /// Adds up a slice of moves, and says whether the game is finished.
    pub fn count_more(&mut self, game: &ChosenGame) -> bool {
        let mut position = self.position_after(game, self.counted());
        let mut sums = self.sums[self.counted()];
        for &chess_move in game.moves.iter().skip(self.counted()).take(SLICE_MOVES) {
            let book = Codebook::new(&position);
            for (sum, code) in sums.iter_mut().zip(Code::LESSON) {
                *sum += book.encode(code, chess_move).unwrap_or_default().len();
            }
            self.sums.push(sums);
            position.play_unchecked(chess_move);
        }
        if self.landmarks.len() == self.counted() / SLICE_MOVES {
            self.landmarks.push(position);
        }
        self.counted() == game.moves.len()
    }

    /// `moves` must have been counted.
    pub fn position_after(&self, game: &ChosenGame, moves: usize) -> Chess {
        let mut position = self.landmarks[moves / SLICE_MOVES].clone();
        game.moves[moves - moves % SLICE_MOVES..moves].iter().for_each(|&played| position.play_unchecked(played));
        position
    }

    /// The whole game's mean in each code.
    pub fn means(&self) -> Html {
        let count = self.counted();
        let means = Code::LESSON.into_iter().zip(self.sums[count]);
        let means = means.map(|(code, sum)| ChartRow::mean(code_name(code), code.needs_pause(), sum, count as u32));
        buzz_chart(t!("moves.game.means"), means.collect())
    }

    /// The totals up to move `number` against those of the whole game.
    pub fn view(&self, number: usize) -> Html {
        let count = self.counted();
        let key = Code::LESSON.into_iter().enumerate().map(|(line, code)| {
            let name = code_name(code);
            let name = if code.needs_pause() { t!("moves.game.plus-pauses", name) } else { name };
            html! {
                <tr class={code.name()}>
                    <th scope="row"><svg viewBox="0 0 24 4" aria-hidden="true"><path d="M0 2h24" /></svg>{ name }</th>
                    <td class="result">{ self.sums[number][line] }</td>
                    <td class="result">{ self.sums[count][line] }</td>
                </tr>
            }
        });
        html! {
            <div class="stack totals">
                { self.plot(number) }
                <table class="totals-key">
                    <thead>
                        <tr>
                            <th scope="col">{ t!("moves.game.buzzes-sent") }</th>
                            <th scope="col">{ t!("moves.game.so-far") }</th>
                            <th scope="col">{ t!("moves.game.in-all") }</th>
                        </tr>
                    </thead>
                    <tbody>{ for key }</tbody>
                </table>
            </div>
        }
    }

    fn plot(&self, number: usize) -> Html {
        let count = self.counted();
        let most = u64::from(self.sums[count][0]).max(1);
        let x = |moves: usize| moves as u64 * PLOT_RIGHT * 10 / count as u64;
        let y = |sum: u32| PLOT_BOTTOM * 10 - u64::from(sum) * PLOT_HEIGHT * 10 / most;
        let line = |(line, code): (usize, Code)| {
            let (min, max) = code.lengths();
            let step = if min == max { count } else { count.div_ceil(PLOT_POINTS) };
            let stops = (0..count).step_by(step).chain([count]);
            let points: String = stops.map(|moves| format!("{},{} ", x(moves), y(self.sums[moves][line]))).collect();
            let total = self.sums[count][line];
            html! {
                <g class={code.name()}>
                    <polyline {points} />
                    <circle cx={x(number).to_string()} cy={y(self.sums[number][line]).to_string()} r="24" />
                    <text class="result" x={(x(count) + 50).to_string()} y={(y(total) + 30).to_string()}>{ total }</text>
                </g>
            }
        };
        let (right, bottom) = (x(count), y(0));
        html! {
            <svg class="totals-plot" viewBox="-40 0 2720 1900" role="img" aria-label={t!("moves.game.plot")}>
                <path class="axes" d={format!("M0 100V{bottom}H{right}")} />
                <path class="cursor" d={format!("M{} 100V{bottom}", x(number))} />
                <text x="60" y="170">{ t!("moves.game.buzzes-sent").plain() }</text>
                <text x="0" y="1840">{ "0" }</text>
                <text x={right.to_string()} y="1840" text-anchor="end">{ t!("moves.games.length", count).plain() }</text>
                { for Code::LESSON.into_iter().enumerate().map(line) }
            </svg>
        }
    }
}
