//! Opening a file that the learner has chosen. It never leaves the device.

mod many;

pub use gloo_file::File;
use gloo_file::futures::{read_as_bytes, read_as_text};
use gloo_file::{FileList, FileReadError};
pub use many::{Chosen, MAX_BYTES, MAX_FILES, Named, Refusal, choose_folder, take_all_dropped, texts};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, HtmlInputElement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

type Then<Contents> = Box<dyn FnOnce(Result<Contents, FileError>)>;

/// The files of a file input's `change` event. It empties the input, so that the same file can be chosen again.
pub fn take_all_chosen(event: &Event) -> Vec<File> {
    let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else { return Vec::new() };
    let files = input.files().map(|files| FileList::from(files).to_vec()).unwrap_or_default();
    input.set_value("");
    files
}

pub fn take_chosen(event: &Event) -> Option<File> {
    take_all_chosen(event).pop()
}

/// The files of a `drop` event, which the browser then leaves alone. Dropped text goes its usual way.
pub fn take_dropped(event: &DragEvent) -> Vec<File> {
    let files = event.data_transfer().and_then(|data| data.files());
    let files = files.map(|files| FileList::from(files).to_vec()).unwrap_or_default();
    if !files.is_empty() {
        event.prevent_default();
    }
    files
}

/// Calls `then` with the file's bytes. A file of more than `max_bytes` is refused unread.
pub fn bytes(file: &File, max_bytes: usize, then: Then<Vec<u8>>) {
    read((file.size() <= max_bytes as u64).then(|| read_as_bytes(file)), then);
}

/// Like [`bytes`]. The browser decodes the text, and heeds a byte order mark.
pub fn text(file: &File, max_bytes: usize, then: Then<String>) {
    read((file.size() <= max_bytes as u64).then(|| read_as_text(file)), then);
}

fn read<Contents: 'static>(
    reading: Option<impl Future<Output = Result<Contents, FileReadError>> + 'static>,
    then: Then<Contents>,
) {
    let Some(reading) = reading else { return then(Err(FileError::TooLarge)) };
    yew::platform::spawn_local(async move { then(reading.await.map_err(|_| FileError::Unreadable)) });
}
