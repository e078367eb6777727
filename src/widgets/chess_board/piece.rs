//! The pieces' pictures and names. The drawings are symbols in `static/art`.

use one_coin_core::moves::scan::PROMOTIONS;
use one_coin_core::moves::shakmaty::{Color, Piece, Role};
use yew::prelude::*;

use crate::text::Text;
use crate::widgets::controls::{aria, button};
use crate::widgets::input::{on_escape, on_press};

/// A picture with no name: whatever holds it must name it.
pub fn piece_art(piece: Piece) -> Html {
    let symbol = ["#piece-p", "#piece-n", "#piece-b", "#piece-r", "#piece-q", "#piece-k"][piece.role as usize - 1];
    html! { <svg class={piece.color.fold_wb("piece", "piece black")} aria-hidden="true"><use href={symbol} /></svg> }
}

pub fn role_name(role: Role) -> Text {
    match role {
        Role::Pawn => t!("moves.role.pawn"),
        Role::Knight => t!("moves.role.knight"),
        Role::Bishop => t!("moves.role.bishop"),
        Role::Rook => t!("moves.role.rook"),
        Role::Queen => t!("moves.role.queen"),
        Role::King => t!("moves.role.king"),
    }
}

pub fn piece_name(piece: Piece) -> Text {
    let role = role_name(piece.role);
    if piece.color.is_white() { t!("moves.white-piece", role) } else { t!("moves.black-piece", role) }
}

pub fn side_name(side: Color) -> Text {
    if side.is_white() { t!("moves.white") } else { t!("moves.black") }
}

pub fn piece_button(piece: Piece, name: Text, pressed: Option<bool>, chosen: Callback<()>) -> Html {
    let onclick = on_press(&name, chosen);
    html! {
        <button type="button" class="piece-button" aria-label={name} aria-pressed={pressed.map(aria)} {onclick}>
            { piece_art(piece) }
        </button>
    }
}

/// Asks what a pawn becomes. Cancel and Escape give `None`.
pub fn promotion_picker(side: Color, on_choose: &Callback<Option<Role>>) -> Html {
    let choice =
        |role: Role| piece_button(role.of(side), role_name(role), None, on_choose.reform(move |()| Some(role)));
    let onkeydown = on_escape(on_choose.reform(|()| None));
    html! {
        <div class="promotion" role="group" aria-label={t!("moves.board.promote")} {onkeydown}>
            <p aria-hidden="true">{ t!("moves.board.promote") }</p>
            <div>{ for PROMOTIONS.map(choice) }</div>
            { button(t!("moves.board.cancel"), on_choose.reform(|()| None)) }
        </div>
    }
}
