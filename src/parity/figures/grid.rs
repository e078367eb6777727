//! A grid on screen, with its checks in the margins.

use one_coin_core::exercise::Answer;
use one_coin_core::parity::{Axis, Grid, Line, Place, Shape};

use crate::parity::wording::names::{digit, line_name, place_name};
use crate::prelude::*;
use crate::widgets::board::{Board, Cell, Cells};

pub struct GridFigure {
    pub grid: Grid,
    /// Whether odd lines are pointed out.
    pub shows_odd: bool,
    /// Digits that differ from this grid's are marked as changed.
    pub before: Option<Grid>,
    pub blamed: Option<Place>,
    /// The learner's choice.
    pub chosen: Option<Place>,
    /// The lines that are being counted.
    pub lit: Vec<Line>,
    pub miscounted: Option<Line>,
    /// The learner's counts, each shown at the end of its line.
    pub counts: Vec<(Line, u32)>,
    /// The bit that the learner has tried in the gap.
    pub pencilled: Option<bool>,
    /// Shown above the grid, to tell it from another.
    pub caption: Option<Text>,
}

impl GridFigure {
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            shows_odd: false,
            before: None,
            blamed: None,
            chosen: None,
            lit: Vec::new(),
            miscounted: None,
            counts: Vec::new(),
            pencilled: None,
            caption: None,
        }
    }

    /// `on_pick` gets a digit's number. Without it the grid can be explored but not changed.
    pub fn view(&self, on_pick: Option<Callback<u16>>) -> Html {
        let shape = self.grid.shape();
        let odd = if self.shows_odd { self.grid.broken_lines() } else { Vec::new() };
        let cell = |place| self.cell(place, &odd);
        let mut rows: Vec<Cells> =
            shape.lines_along(Axis::Row).map(|line| shape.places_in(line).map(cell).collect()).collect();
        rows.push(shape.lines_along(Axis::Column).map(Place::Check).map(cell).collect());
        let marks = |axis| -> Vec<Html> {
            (1..=shape.count(axis)).map(Html::from).chain([t!("parity.grid.check").html()]).collect()
        };
        let label = self.caption.clone().unwrap_or_default();
        let label = label.then(t!("parity.grid.name", rows = shape.rows(), columns = shape.columns()));
        html! {
            <div class="figure">
                { self.caption.as_ref().map(|caption| html! { <p class="caption" aria-hidden="true">{ caption }</p> }) }
                <Board {label} class="parity-grid" {rows} {on_pick} row_marks={marks(Axis::Row)} column_marks={marks(Axis::Column)} />
            </div>
        }
    }

    fn cell(&self, place: Place, odd: &[Line]) -> Cell {
        let value = self.grid.get(place);
        let mut name = t!("parity.grid.digit", place = place_name(place), digit = digit(value));
        let mut class = Vec::new();
        let mut mark = |is_marked: bool, style: &'static str, words: &dyn Fn() -> Text| {
            if is_marked {
                class.push(style);
                name = t!("parity.grid.marked", name, mark = words());
            }
        };
        mark(self.before.is_some_and(|before| before.get(place) != value), "changed", &|| t!("parity.grid.changed"));
        mark(self.blamed == Some(place), "blamed", &|| t!("parity.grid.blamed"));
        mark(self.chosen == Some(place), "chosen", &|| t!("parity.grid.chosen"));
        // The style sheet draws a tag's word, so that the button's text is its digit alone.
        let mut tag = self.counts.iter().find(|count| place == Place::Check(count.0)).map(|count| Text::of(&count.1));
        for &line in odd.iter().filter(|&&line| place.is_in(line)) {
            mark(true, "odd", &|| t!("parity.grid.odd-line", line = line_name(line)));
            tag = (!place.is_data()).then(|| t!("parity.grid.odd"));
        }
        if let (Some(bit), None, true) = (self.pencilled, value, place.is_data()) {
            mark(true, "pencilled", &|| t!("parity.grid.pencilled", bit = u8::from(bit)));
            tag = Some(digit(Some(bit)));
        }
        let marks = [
            (!place.is_data(), "check"),
            (self.lit.iter().any(|&line| place.is_in(line)), "lit"),
            (self.miscounted.is_some_and(|line| place.is_in(line)), "miscounted"),
            (!class.is_empty(), &class.join(" ")),
        ];
        Cell {
            square: self.grid.shape().number(place).unwrap_or_default().into(),
            name: name.into(),
            class: bit_class(value, &marks),
            content: html! { <>{ glyph(value) }if let Some(tag) = tag { <small data-word={tag} /> }</> },
            ..Cell::default()
        }
    }
}

fn bit_class(bit: Option<bool>, marks: &[(bool, &str)]) -> AttrValue {
    let own = [(bit == Some(true), "one"), (bit.is_none(), "erased")];
    own.iter().chain(marks).filter(|mark| mark.0).map(|mark| mark.1).collect::<Vec<_>>().join(" ").into()
}

/// A cell that looks like a grid's, with the classes in `marks` that apply.
pub fn bit_cell(square: u16, place: Text, bit: Option<bool>, marks: &[(bool, &str)]) -> Cell {
    let name = t!("parity.grid.digit", place, digit = digit(bit)).into();
    Cell { square, name, class: bit_class(bit, marks), content: glyph(bit).into(), ..Cell::default() }
}

/// The bits in a part's field. A row that is half written is no answer yet, and shows as far as it goes.
pub fn written_bits(question: &exercise::Question, index: usize) -> Vec<Option<bool>> {
    match question.answer(index) {
        Some(Answer::Digits(bits)) => bits.into_iter().map(|bit| Some(bit == 1)).collect(),
        Some(Answer::Number(bit @ 0..2)) => vec![Some(bit == 1)],
        Some(_) => Vec::new(),
        None => {
            let bit = |mark| "01?".contains(mark).then_some((mark != '?').then_some(mark == '1'));
            question.text(index).chars().filter(|mark| !" ,".contains(*mark)).map_while(bit).collect()
        }
    }
}

pub fn glyph(digit: Option<bool>) -> &'static str {
    digit.map_or("?", |bit| if bit { "1" } else { "0" })
}

/// The place of a number that a figure's `on_pick` gave.
pub fn picked(grid: &Grid, number: u16) -> Option<Place> {
    grid.shape().place(number.try_into().ok()?)
}

/// A gap becomes 0, and after that the digit alternates.
pub fn toggled(grid: Grid, place: Place) -> Grid {
    grid.with(place, Some(grid.get(place) == Some(false)))
}

/// A menu for the number of rows, and one for the columns.
pub fn shape_menus(shape: Shape, on_choose: &Callback<Shape>) -> Html {
    let side_menu = |axis, label| {
        let sides = (Shape::MIN_SIDE..=Shape::MAX_SIDE).map(|side| Text::of(&side)).collect();
        let on_choose = on_choose.reform(move |index: usize| {
            let side =
                |own| if own == axis { index as u32 + u32::from(Shape::MIN_SIDE) } else { shape.count(own).into() };
            Shape::nearest(side(Axis::Row), side(Axis::Column))
        });
        menu(label, sides, (shape.count(axis) - Shape::MIN_SIDE).into(), on_choose)
    };
    html! {
        <div class="controls toolbar">
            { side_menu(Axis::Row, t!("parity.rows")) }
            { side_menu(Axis::Column, t!("parity.columns")) }
        </div>
    }
}
