//! A question beside its grid. Choosing a digit fills in an answer, and answers show on the grid.

use one_coin_core::parity::{Answer, Axis, Exercise, Grid, Place, Problem, Task};
use yew::prelude::*;

use super::feedback::{read, written};
use super::figure::{Figure, glyph, picked, toggled};
use super::parts::{BitField, parts_for};
use super::words::digit_news;
use crate::activity::Effects;
use crate::progress::Mark;
use crate::widgets::controls::button;
use crate::widgets::question::{self, Posed, Question, QuestionAction};

/// An answer given on the figure.
#[derive(Clone)]
pub enum Gesture {
    Pick(u16),
    Say(Answer),
}

fn part_of(exercise: &Exercise, task: Task) -> Option<usize> {
    exercise.tasks.iter().position(|&own| own == task)
}

/// The grid with the checks that the learner has written so far, and with the erased bit once it is found.
fn worked_grid(exercise: &Exercise, question: &Question) -> Grid {
    let mut grid = exercise.grid;
    for (part, problem) in exercise.problems().enumerate() {
        match problem.task {
            Task::Checks(axis) => {
                for (line, typed) in grid.shape().lines_along(axis).zip(question.text(part).matches(['0', '1', '?'])) {
                    grid = grid.with(Place::Check(line), (typed != "?").then_some(typed == "1"));
                }
            }
            Task::Bit if question.mark(part) >= Mark::Revealed => grid = problem.filled(),
            _ => {}
        }
    }
    grid
}

pub fn follow(gesture: Gesture, exercise: &Exercise, question: &mut Question, effects: &mut Effects) {
    let answer = match gesture {
        Gesture::Say(answer) => Some(answer),
        Gesture::Pick(number) => picked(&exercise.grid, number).map(Answer::Place),
    };
    if let (Some(part), Some(answer)) = (part_of(exercise, Task::Culprit), &answer) {
        let text = written(answer).plain();
        question.reduce(QuestionAction::Focus(part), effects);
        question.fill(text.clone(), text, effects);
    } else if let Some(Answer::Place(place @ Place::Check(line))) = answer
        && let Some(part) = part_of(exercise, Task::Checks(line.axis))
    {
        let grid = toggled(worked_grid(exercise, question), place);
        let checks = grid.shape().lines_along(line.axis).map(|line| glyph(grid.get(Place::Check(line))));
        question.reduce(QuestionAction::Type(part, checks.collect()), effects);
        effects.announce(digit_news(&grid, place));
    } else {
        effects.announce(t!("parity.only-checks"));
    }
}

pub fn figure(exercise: &Exercise, question: &Question, shows_odd: bool, send: &Callback<Gesture>) -> Html {
    let mut figure = Figure { shows_odd, ..Figure::new(worked_grid(exercise, question)) };
    let on_pick = Some(send.reform(Gesture::Pick));
    let Some(part) = part_of(exercise, Task::Culprit) else {
        let is_making_checks = part_of(exercise, Task::Checks(Axis::Row)).is_some();
        figure.before = (!is_making_checks).then_some(exercise.grid);
        return figure.view(on_pick.filter(|_| is_making_checks));
    };
    if question.mark(part) >= Mark::Revealed {
        (figure.shows_odd, figure.blamed) = (true, exercise.grid.diagnose().culprit());
    } else if let Ok(Answer::Place(place)) =
        read(&Problem { grid: exercise.grid, task: Task::Culprit }, question.text(part))
    {
        figure.chosen = Some(place);
    }
    let say = |label, answer: Answer| button(label, send.reform(move |()| Gesture::Say(answer.clone())));
    html! {
        <div class="stack">
            { figure.view(on_pick) }
            <div class="controls parity-verdicts">
                { say(t!("parity.say.clean-button"), Answer::Clean) }
                { say(t!("parity.say.inconsistent-button"), Answer::Inconsistent) }
            </div>
        </div>
    }
}

pub fn on_grid(exercise: Exercise) -> Posed<Exercise> {
    let parts = parts_for(&exercise, BitField::Choice);
    Posed::new(exercise, parts)
}

impl question::Figure for Exercise {
    type Gesture = Gesture;
    const LAYOUT: &str = "pair parity-pair";

    fn follow(&mut self, gesture: Gesture, question: &mut Question, effects: &mut Effects) {
        follow(gesture, self, question, effects);
    }

    fn draw(&self, question: &Question, send: &Callback<Gesture>) -> Html {
        figure(self, question, false, send)
    }
}
