//! Pupils against questions. It may have 40,000 cells, so it is drawn only when the markbook is new.

use std::rc::Rc;

use one_coin_core::classroom::Outcome;

use super::markbook::{Column, Markbook, Row, outcome_words};
use crate::host::dom;
use crate::prelude::*;
use crate::widgets::board::follow_key;

pub const OUTCOMES: [(Outcome, &str); 5] = [
    (Outcome::RightFirst, "right-first"),
    (Outcome::RightLater, "right-later"),
    (Outcome::Shown, "shown"),
    (Outcome::Wrong, "wrong"),
    (Outcome::NotTried, "not-tried"),
];

#[derive(Properties)]
pub struct TableProps {
    pub book: Rc<Markbook>,
    /// Takes the places of a row and a column.
    pub on_open: Callback<(usize, usize)>,
}

impl PartialEq for TableProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.book, &other.book)
    }
}

pub struct Table;

pub fn legend() -> Html {
    let entry = |(outcome, name): (Outcome, &'static str)| html! { <li><i data-outcome={name} />{ outcome_words(outcome) }</li> };
    html! { <ul class="outcomes">{ for OUTCOMES.map(entry) }</ul> }
}

fn view_row(book: &Markbook, place: usize, row: &Row, words: &[AttrValue]) -> Html {
    let (name, earned, possible) = (&row.marked.hand_in.name, row.marked.earned(), row.marked.parts.len());
    let cell = |(index, column): (usize, &Column)| {
        let Some(outcome) = row.marked.outcome(column) else { return html! { <td /> } };
        let tabindex = if (place, index) == (0, 0) { "0" } else { "-1" };
        html! {
            <td><button type="button" {tabindex} data-column={index.to_string()} data-outcome={OUTCOMES[outcome as usize].1} aria-label={&words[outcome as usize]} /></td>
        }
    };
    let remark = match row.is_counted {
        false if row.is_order_unknown => Some(t!("class.table.order-unknown")),
        true => (row.ordinal > 1 || row.of_pupil > 1).then(|| t!("class.table.hand-in", number = row.ordinal)),
        false => Some(t!("class.table.not-counted", number = row.ordinal)),
    };
    let counted = |value: String| row.is_counted.then_some(value);
    html! {
        <tr role="row" data-row={place.to_string()} class={(!row.is_counted).then_some("not-counted")}
            data-learner={counted(name.clone())} data-earned={counted(earned.to_string())} data-possible={counted(possible.to_string())}>
            <th scope="row"><bdi translate="no">{ name }</bdi>{ remark.map(|remark| html! { <small>{ remark }</small> }) }</th>
            <td class="points">{ t!("class.table.score", earned, possible) }</td>
            { for book.columns.iter().enumerate().map(cell) }
        </tr>
    }
}

impl Component for Table {
    type Message = ();
    type Properties = TableProps;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (book, on_open) = (&context.props().book, context.props().on_open.clone());
        let words = OUTCOMES.map(|(outcome, _)| AttrValue::from(Rc::<str>::from(outcome_words(outcome).plain())));
        let onclick = Callback::from(move |event: MouseEvent| {
            let cell = dom::number_at(&event, "data-row").zip(dom::number_at(&event, "data-column"));
            cell.into_iter().for_each(|(row, column)| on_open.emit((row.into(), column.into())));
        });
        let heading = |column: &Column| {
            html! { <th scope="col" title={column.title.clone()}>{ &column.name }<span class="unseen">{ format!(", {}", column.title) }</span></th> }
        };
        let pupils = book.counted().count();
        let share = |column: &Column| {
            let right = book.counted().filter(|row| row.marked.outcome(column).is_some_and(Outcome::is_right)).count();
            html! { <td>{ (100 * right + pupils / 2).checked_div(pupils).unwrap_or(0) }</td> }
        };
        html! {
            <div class="markbook">
                <table role="grid" aria-label={t!("class.table.name")} {onclick} onkeydown={follow_key}>
                    <thead><tr>
                        <th scope="col">{ t!("class.csv.name") }</th><th scope="col">{ t!("class.csv.points") }</th>
                        { for book.columns.iter().map(heading) }
                    </tr></thead>
                    <tbody>{ for book.rows.iter().enumerate().map(|(place, row)| view_row(book, place, row, &words)) }</tbody>
                    <tfoot><tr><th scope="row">{ t!("class.table.share") }</th><td />{ for book.columns.iter().map(share) }</tr></tfoot>
                </table>
            </div>
        }
    }
}
