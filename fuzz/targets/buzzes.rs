//! Buzzes that name a move in a position are that move's code. The input is a FEN, then buzzes.
#![no_main]

use std::sync::LazyLock;

use one_coin_core::grammar::{self, Lexicon};
use one_coin_core::moves::code::{Code, Codebook};
use one_coin_core::moves::fen;
use one_coin_core::moves::learned::{History, Model};

static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::from_bytes(include_bytes!("../../static/assets/moves-model-1.bin")).unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (position, typed) = text.split_once('\n').unwrap_or(("", text));
    let position = fen::read(position).map(|read| read.position).unwrap_or_default();
    let Ok(buzzes) = grammar::buzzes(typed, Lexicon(&[])) else { return };
    let codebook = Codebook::new(&position);
    for code in Code::ALL {
        if let Ok(chess_move) = codebook.decode(code, buzzes) {
            assert_eq!(codebook.encode(code, chess_move), Some(buzzes));
        }
    }
    if let Ok(chess_move) = MODEL.forecast(&History::new(position)).decode(&mut buzzes.iter()) {
        assert!(codebook.moves().contains(&chess_move));
    }
});
