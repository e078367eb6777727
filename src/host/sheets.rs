//! The bundle of `crates/sheets`, which is loaded when a zip or a spreadsheet first needs it.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;

use super::file::Refusal;

pub const BUNDLE: &str = "sheets";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = oneCoinLoader)]
    fn module(name: &str) -> Promise;

    type Exports;
    #[wasm_bindgen(method, catch)]
    fn unpack(this: &Exports, name: &str, bytes: &[u8], max_bytes: usize, max_files: usize) -> Result<Array, JsValue>;
    #[wasm_bindgen(method)]
    fn names(this: &Exports, zip: &[u8]) -> Vec<String>;
    #[wasm_bindgen(method)]
    fn repack(this: &Exports, zip: &[u8], kept: Vec<String>, names: Vec<String>, texts: Vec<String>)
    -> Option<Vec<u8>>;
    #[wasm_bindgen(method, catch)]
    fn workbook(this: &Exports, sheets: &Array) -> Result<Option<Vec<u8>>, JsValue>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Text(String),
    Number(usize),
}

async fn exports() -> Option<Exports> {
    module(BUNDLE).await.ok().map(JsCast::unchecked_into)
}

/// Each file's path, and its bytes unless they are damaged.
pub(super) async fn unpack(
    name: &str,
    bytes: &[u8],
    max_bytes: usize,
    max_files: usize,
) -> Result<Vec<(String, Option<Vec<u8>>)>, Refusal> {
    let file = |pair: JsValue| {
        let pair = Array::from(&pair);
        (pair.get(0).as_string().unwrap_or_default(), pair.get(1).dyn_ref().map(Uint8Array::to_vec))
    };
    match exports().await.ok_or(Refusal::NoReader)?.unpack(name, bytes, max_bytes, max_files) {
        Ok(files) => Ok(files.into_iter().map(file).collect()),
        Err(limit) if limit == "bytes" => Err(Refusal::TooLarge),
        Err(limit) if limit == "files" => Err(Refusal::TooMany),
        Err(_) => Ok(vec![(name.into(), None)]),
    }
}

/// Takes each sheet's name and rows, and gives an `.xlsx`.
pub fn workbook(sheets: Vec<(String, Vec<Vec<Cell>>)>, then: Box<dyn FnOnce(Option<Vec<u8>>)>) {
    let cell = |cell: Cell| match cell {
        Cell::Text(text) => JsValue::from(text),
        Cell::Number(number) => number.into(),
    };
    let row = |cells: Vec<Cell>| Array::from_iter(cells.into_iter().map(cell));
    let sheets = Array::from_iter(
        sheets.into_iter().map(|(name, rows)| Array::of2(&name.into(), &Array::from_iter(rows.into_iter().map(row)))),
    );
    yew::platform::spawn_local(
        async move { then(exports().await.and_then(|exports| exports.workbook(&sheets).ok()?)) },
    );
}

/// Takes the names of the files that are kept, and gives each new file's name and text.
type Additions = Box<dyn FnOnce(Vec<String>) -> Vec<(&'static str, String)>>;

/// A copy of a zip, with some files dropped and others added.
pub fn repack(
    zip: Vec<u8>,
    is_kept: Box<dyn Fn(&str) -> bool>,
    added: Additions,
    then: Box<dyn FnOnce(Option<Vec<u8>>)>,
) {
    let repack = move |exports: Exports| {
        let kept = Vec::from_iter(exports.names(&zip).into_iter().filter(|name| is_kept(name)));
        let (names, texts) = added(kept.clone()).into_iter().map(|(name, text)| (name.into(), text)).unzip();
        exports.repack(&zip, kept, names, texts)
    };
    yew::platform::spawn_local(async move { then(exports().await.and_then(repack)) });
}
