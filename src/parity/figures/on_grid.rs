//! A question beside its grid. Choosing a digit fills in an answer, and answers show on the grid.

use one_coin_core::exercise::Answer;
use one_coin_core::parity::{Axis, Grid, Place, Problem, Round, Task};

use super::counting::mark_counting;
use super::grid::{GridFigure, glyph, picked, toggled, written_bits};
use crate::parity::wording::names::digit_news;
use crate::prelude::*;

/// An answer given on the figure.
#[derive(Clone)]
pub enum Gesture {
    Pick(u16),
    Say(Answer),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OnGrid;

impl Figure for OnGrid {
    type Task = Problem;
    type Gesture = Gesture;

    fn follow(&mut self, gesture: Gesture, sheet: &mut Sheet<Problem>, effects: &mut Effects<Gesture>) {
        follow(gesture, sheet, effects);
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<Gesture>) -> Html {
        beside(with_verdicts(sheet, &controls.send.0), controls.question(sheet))
    }
}

/// The grid that a sheet's parts are about.
pub fn grid_of(sheet: &Sheet<Problem>) -> Grid {
    sheet.first_task().map_or_else(|| Round::starter().received, |problem| problem.grid)
}

fn part_of(sheet: &Sheet<Problem>, task: Task) -> Option<usize> {
    sheet.tasks().find(|(_, problem)| problem.task == task).map(|(index, _)| index)
}

/// The grid with the checks that the learner has written so far, and with the erased bit once it is found.
fn worked_grid(sheet: &Sheet<Problem>) -> Grid {
    let (mut grid, question) = (grid_of(sheet), &sheet.question);
    for (index, problem) in sheet.tasks() {
        match problem.task {
            Task::Checks(axis) => {
                for (line, check) in grid.shape().lines_along(axis).zip(written_bits(question, index)) {
                    grid = grid.with(Place::Check(line), check);
                }
            }
            Task::Bit if question.mark(index).is_finished() => grid = problem.filled(),
            _ => {}
        }
    }
    grid
}

/// The bit in the gap's part. Its text may be an option's place, so only a whole answer counts.
fn pencilled(sheet: &Sheet<Problem>) -> Option<bool> {
    let Answer::Number(bit) = sheet.question.answer(part_of(sheet, Task::Bit)?)? else { return None };
    Some(bit == 1)
}

pub fn follow(gesture: Gesture, sheet: &mut Sheet<Problem>, cues: &mut Cues) {
    let answer = match gesture {
        Gesture::Say(answer) => Some(answer),
        Gesture::Pick(number) => picked(&grid_of(sheet), number).map(Answer::Place),
    };
    if let (Some(index), Some(answer)) = (part_of(sheet, Task::Culprit), &answer) {
        sheet.question.tap(index, answer.clone(), cues);
    } else if let Some(Answer::Place(place @ Place::Check(line))) = answer
        && let Some(index) = part_of(sheet, Task::Checks(line.axis))
    {
        let grid = toggled(worked_grid(sheet), place);
        let checks = grid.shape().lines_along(line.axis).map(|line| glyph(grid.get(Place::Check(line))));
        if sheet.question.fill(index, checks.collect(), None, cues) {
            cues.announce(digit_news(&grid, place));
        }
    } else if let (Some(Answer::Place(place)), Some(index)) = (answer, part_of(sheet, Task::Bit)) {
        match grid_of(sheet).get(place) {
            None => sheet.question.tap(index, Answer::Number((pencilled(sheet) == Some(false)).into()), cues),
            Some(_) => cues.announce(t!("parity.only-gap")),
        }
    } else {
        cues.announce(t!("parity.only-checks"));
    }
}

pub fn draw(sheet: &Sheet<Problem>, shows_odd: bool, send: &Callback<Gesture>) -> Html {
    let mut figure = GridFigure { shows_odd, ..GridFigure::new(worked_grid(sheet)) };
    mark_counting(&mut figure, sheet);
    let on_pick = Some(send.reform(Gesture::Pick));
    let Some(index) = part_of(sheet, Task::Culprit) else {
        let is_making_checks = part_of(sheet, Task::Checks(Axis::Row)).is_some();
        figure.before = (!is_making_checks).then(|| grid_of(sheet));
        figure.pencilled = pencilled(sheet);
        return figure.view(on_pick.filter(|_| is_making_checks || part_of(sheet, Task::Bit).is_some()));
    };
    if sheet.question.mark(index).is_finished() {
        (figure.shows_odd, figure.blamed) = (true, grid_of(sheet).diagnose().culprit());
    } else if let Some(Answer::Place(place)) = sheet.question.answer(index) {
        figure.chosen = Some(place);
    }
    figure.view(on_pick)
}

/// The grid, and a button for each answer that is no digit of it.
pub fn with_verdicts(sheet: &Sheet<Problem>, send: &Callback<Gesture>) -> Html {
    let say = |label, answer: Answer| button(label, send.reform(move |()| Gesture::Say(answer.clone())));
    html! {
        <div class="stack">
            { draw(sheet, false, send) }
            if part_of(sheet, Task::Culprit).is_some() {
                <div class="controls parity-verdicts">
                    { say(t!("parity.say.clean-button"), Answer::Clean) }
                    { say(t!("parity.verdict.inconsistent"), Answer::Inconsistent) }
                </div>
            }
        </div>
    }
}
