//! Opening a file that the learner has chosen. It never leaves the device.

pub use gloo_file::File;
use gloo_file::futures::{read_as_bytes, read_as_text};
use gloo_file::{FileList, FileReadError};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

type Then<Contents> = Box<dyn FnOnce(Result<Contents, FileError>)>;

/// The file of a file input's `change` event. It empties the input, so that the same file can be chosen again.
pub fn take_chosen(event: &Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let file = FileList::from(input.files()?).first().cloned();
    input.set_value("");
    file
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
