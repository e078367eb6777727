//! Reading many files at once, as texts: from folders, zips and spreadsheets too.

use gloo_events::EventListener;
use gloo_file::futures::read_as_bytes;
use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{DragEvent, Element, Event, HtmlElement};
use yew::Callback;

use super::{File, take_all_chosen};
use crate::host::{dom, sheets};

/// Of one paste, or of the text in one choice of files, once it is unpacked.
pub const MAX_BYTES: usize = 32 << 20;
pub const MAX_FILES: usize = 5000;
/// A zip may also hold photos, which are not unpacked.
const MAX_ZIP_BYTES: u64 = 4 * MAX_BYTES as u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    TooMany,
    Unreadable,
    /// The bundle that opens zips and spreadsheets did not load.
    NoReader,
}

/// A file's path, and its text.
pub type Named = (String, Result<String, Refusal>);

#[wasm_bindgen]
extern "C" {
    /// A dropped file or folder.
    #[derive(Clone)]
    type Entry;
    #[wasm_bindgen(method, getter, js_name = isDirectory)]
    fn is_folder(this: &Entry) -> bool;
    #[wasm_bindgen(method, getter, js_name = fullPath)]
    fn path(this: &Entry) -> String;
    #[wasm_bindgen(method)]
    fn file(this: &Entry, done: &Function, failed: &Function);
    #[wasm_bindgen(method, js_name = createReader)]
    fn reader(this: &Entry) -> Entry;
    #[wasm_bindgen(method, js_name = readEntries)]
    fn read_entries(this: &Entry, done: &Function, failed: &Function);
    #[wasm_bindgen(method, js_name = webkitGetAsEntry)]
    fn as_entry(this: &Entry) -> Option<Entry>;

    type TextDecoder;
    #[wasm_bindgen(constructor)]
    fn new(label: &str) -> TextDecoder;
    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
}

#[derive(Clone, Default)]
pub struct Chosen {
    files: Vec<(String, File)>,
    folders: Vec<Entry>,
}

fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}

impl Chosen {
    /// The files of a file input's `change` event.
    pub fn of(event: &Event) -> Self {
        let named = |file: File| {
            let raw: &web_sys::File = file.as_ref();
            (
                property(raw, "webkitRelativePath")
                    .as_string()
                    .filter(|path| !path.is_empty())
                    .unwrap_or_else(|| file.name()),
                file,
            )
        };
        Self { files: take_all_chosen(event).into_iter().map(named).collect(), folders: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.folders.is_empty()
    }

    /// It stops once there are too many.
    async fn open_folders(&mut self, unreadable: &mut Vec<Named>) {
        while let Some(entry) = self.folders.pop_if(|_| self.files.len() <= MAX_FILES) {
            let path = entry.path().trim_start_matches('/').to_owned();
            if !entry.is_folder() {
                match Promise::new(&mut |done, failed| entry.file(&done, &failed)).await {
                    Ok(file) => self.files.push((path, file.unchecked_into::<web_sys::File>().into())),
                    Err(_) => unreadable.push((path, Err(Refusal::Unreadable))),
                }
                continue;
            }
            // A folder gives its entries some at a time.
            let reader = entry.reader();
            loop {
                match Promise::new(&mut |done, failed| reader.read_entries(&done, &failed))
                    .await
                    .map(|some| Array::from(&some))
                {
                    Ok(some) if some.length() == 0 => break,
                    Ok(some) => self.folders.extend(some.into_iter().map(JsCast::unchecked_into)),
                    Err(_) => break unreadable.push((path, Err(Refusal::Unreadable))),
                }
            }
        }
    }
}

/// The files and folders of a `drop` event.
pub fn take_all_dropped(event: &DragEvent) -> Chosen {
    let items = event.data_transfer().map(|data| Array::from(&property(&data, "items"))).unwrap_or_default();
    let entries = items.into_iter().filter_map(|item| item.unchecked_into::<Entry>().as_entry());
    let folders = Vec::from_iter(entries.filter(Entry::is_folder));
    let files = super::take_dropped(event).into_iter().map(|file| (file.name(), file));
    Chosen { files: files.filter(|file| folders.iter().all(|folder| folder.path()[1..] != file.0)).collect(), folders }
}

/// Opens the browser's dialog for a folder.
pub fn choose_folder(then: Callback<Chosen>) -> Option<()> {
    let input: Element = dom::window().document()?.create_element("input").ok()?;
    input.set_attribute("type", "file").and(input.set_attribute("webkitdirectory", "")).ok()?;
    EventListener::once(&input, "change", move |event| then.emit(Chosen::of(event))).forget();
    input.unchecked_into::<HtmlElement>().click();
    Some(())
}

/// UTF-8, UTF-16 with its byte order mark, or else what Excel writes in western Europe.
fn decode(bytes: Vec<u8>) -> String {
    let label = match bytes[..] {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ if std::str::from_utf8(&bytes).is_ok() => "utf-8",
        _ => "windows-1252",
    };
    TextDecoder::new(label).decode(&bytes)
}

async fn read_all(mut chosen: Chosen) -> Result<Vec<Named>, Named> {
    let mut texts = Vec::new();
    chosen.open_folders(&mut texts).await;
    chosen.files.retain(|file| !file.0.contains("/.") && !file.0.ends_with("/Thumbs.db"));
    let (mut bytes_left, count) = (MAX_BYTES, chosen.files.len());
    let refusal = |path: &str, cause| (path.to_owned(), Err(cause));
    let mut files_left = MAX_FILES.checked_sub(count).ok_or(refusal("", Refusal::TooMany))?;
    for (path, file) in chosen.files {
        if ["image/", "video/", "audio/", "application/pdf"].iter().any(|kind| file.raw_mime_type().starts_with(kind)) {
            texts.push((path, Ok(String::new())));
            continue;
        }
        if file.size() > MAX_ZIP_BYTES {
            return Err(refusal(&path, Refusal::TooLarge));
        }
        let unpacked = match read_as_bytes(&file).await.ok() {
            Some(bytes) if bytes.starts_with(b"PK") && bytes.get(2).is_some_and(|&byte| byte < 8) => {
                let unpacked = sheets::unpack(&path, &bytes, bytes_left, files_left)
                    .await
                    .map_err(|cause| refusal(&path, cause))?;
                files_left = files_left.saturating_sub(unpacked.len());
                if unpacked.is_empty() { vec![(path.clone(), Some(Vec::new()))] } else { unpacked }
            }
            bytes => vec![(path.clone(), bytes)],
        };
        for (inner, bytes) in unpacked {
            bytes_left =
                bytes_left.checked_sub(bytes.as_ref().map_or(0, Vec::len)).ok_or(refusal(&path, Refusal::TooLarge))?;
            texts.push((inner, bytes.map(decode).ok_or(Refusal::Unreadable)));
        }
    }
    Ok(texts)
}

/// Past a limit, it gives only the file at which that happened.
pub fn texts(chosen: Chosen, then: Callback<Vec<Named>>) {
    yew::platform::spawn_local(
        async move { then.emit(read_all(chosen).await.unwrap_or_else(|refusal| vec![refusal])) },
    );
}
