//! The lesson's drawings. The style sheet colours each path by its class.

use crate::prelude::*;

pub fn path(class: &'static str, d: impl Into<AttrValue>) -> Html {
    html! { <path {class} d={d.into()} /> }
}

/// Words or digits in a drawing, centred on `x`.
pub fn writing(class: &'static str, x: u32, y: u32, words: Text) -> Html {
    html! { <text {class} x={x.to_string()} y={y.to_string()}>{ words.plain() }</text> }
}

/// A drawing is for the eye, so the words beside it must say as much.
pub fn drawing(class: &'static str, view_box: impl Into<AttrValue>, parts: Vec<Html>) -> Html {
    html! { <svg {class} viewBox={view_box.into()} aria-hidden="true">{ for parts }</svg> }
}
