//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};
use yew::prelude::*;

use crate::text::Text;

/// A scanner needs this many blank modules on each side.
const MARGIN: i32 = 4;

/// The code for `pieces` in a row, or nothing if they are too long. A piece of capitals and digits takes less room.
pub fn qr_code(pieces: &[&str], label: Text) -> Option<Html> {
    let segments = Vec::from_iter(pieces.iter().flat_map(|piece| QrSegment::make_segments(piece)));
    let code = QrCode::encode_segments(&segments, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let d: String = modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let view_box = format!("-{MARGIN} -{MARGIN} {0} {0}", code.size() + 2 * MARGIN);
    Some(html! { <svg class="qr" role="img" aria-label={label} viewBox={view_box}><path {d} /></svg> })
}
