//! Tells photos, archives and the like from text, since any long run of bytes has moves in it by chance.

use crate::moves::text::{Cursor, Encoding};

/// Zip, gzip, PDF, PNG and JPEG. They can be tiny, or start with a stretch of text.
const SIGNATURES: [&[u8]; 5] = [b"PK\x03\x04", b"\x1f\x8b", b"%PDF-", b"\x89PNG", b"\xff\xd8\xff"];

const SAMPLE_CHARS: usize = 4096;

/// Whether a file is something other than text. A [`Reader`](super::Reader) finds no game in such a file.
pub fn is_binary(file: &[u8]) -> bool {
    let mut cursor = Cursor { bytes: file, encoding: Encoding::detect(file), at: 0 };
    let (mut characters, mut controls) = (0, 0);
    for character in core::iter::from_fn(|| cursor.next_raw()).take(SAMPLE_CHARS) {
        characters += 1;
        // Text may be padded with zeros or Ctrl-Z, and coloured with Escape.
        controls += usize::from(matches!(character, '\x01'..='\x08' | '\x0e'..='\x19' | '\x1c'..='\x1f'));
    }
    // One in ten bytes of compressed data is such a control character.
    controls > 4 + characters / 32 || SIGNATURES.iter().any(|signature| file.starts_with(signature))
}
