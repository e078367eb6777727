//! The files in a zip, the words in a document, and each sheet of a spreadsheet as text parted by tabs.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use zip::ZipArchive;

/// A course site's zip may hold a pupil's zip, which holds their document.
const MAX_DEPTH: usize = 3;
/// Cells further to the right are left out, so that one stray cell can't make every row long.
const MAX_COLUMNS: u32 = 500;
/// These hold no text that can be read here, so they are listed without being unpacked.
const OPAQUE: [&str; 10] = ["png", "jpg", "jpeg", "gif", "heic", "webp", "pdf", "mp3", "mp4", "mov"];

/// What may still be unpacked.
#[derive(Clone, Copy)]
pub struct Limits {
    pub bytes: usize,
    pub files: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    TooMany,
}

/// A path, and the contents unless they are damaged or encrypted.
pub type Unpacked = (String, Option<Vec<u8>>);

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

struct Unpacker {
    left: Limits,
    files: Vec<Unpacked>,
}

/// Nothing is given if a limit is passed.
pub fn unpack(name: &str, bytes: &[u8], limits: Limits) -> Result<Vec<Unpacked>, Refusal> {
    let mut unpacker = Unpacker { left: limits, files: Vec::new() };
    unpacker.take(name, bytes, 0)?;
    Ok(unpacker.files)
}

fn is_clutter(path: &str) -> bool {
    path.ends_with('/')
        || path.split('/').any(|piece| piece == "__MACOSX" || piece == ".DS_Store" || piece == "Thumbs.db")
}

fn as_text(cells: BTreeMap<(u32, u32), String>) -> Option<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').flexible(true).from_writer(Vec::new());
    for row in Vec::from_iter(cells).chunk_by(|one, next| one.0.0 == next.0.0) {
        let mut record = Vec::new();
        for ((_, column), text) in row {
            record.resize(*column as usize, "");
            record.push(text);
        }
        writer.write_record(record).ok()?;
    }
    writer.into_inner().ok()
}

impl Unpacker {
    fn spend(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.left.bytes = self.left.bytes.checked_sub(bytes).ok_or(Refusal::TooLarge)?;
        Ok(())
    }

    /// A zip may lie about its sizes, so reading stops at the limit too.
    fn read(&mut self, zip: &mut Zip, place: usize) -> Result<Option<Vec<u8>>, Refusal> {
        let Ok(entry) = zip.by_index(place) else { return Ok(None) };
        if entry.size() > self.left.bytes as u64 {
            return Err(Refusal::TooLarge);
        }
        let mut bytes = Vec::new();
        let outcome = entry.take(self.left.bytes as u64 + 1).read_to_end(&mut bytes);
        self.spend(bytes.len())?;
        Ok(outcome.ok().map(|_| bytes))
    }

    fn keep_cell(
        &mut self,
        cells: &mut BTreeMap<(u32, u32), String>,
        place: (u32, u32),
        data: &Data,
    ) -> Result<(), Refusal> {
        let text = data.to_string();
        if !text.is_empty() && place.1 < MAX_COLUMNS {
            // One long text can be shared by any number of cells.
            self.spend(text.len() + place.1 as usize)?;
            cells.insert(place, text);
        }
        Ok(())
    }

    fn take_xlsx(&mut self, bytes: &[u8]) -> Result<Option<Vec<Vec<u8>>>, Refusal> {
        let (Ok(mut book), mut sheets) = (Xlsx::new(Cursor::new(bytes)), Vec::new()) else { return Ok(None) };
        for name in book.sheet_names() {
            let (Ok(mut reader), mut cells) = (book.worksheet_cells_reader(&name), BTreeMap::new()) else { continue };
            while let Some(cell) = reader.next_cell().transpose() {
                let Ok(cell) = cell else { return Ok(None) };
                self.keep_cell(&mut cells, cell.get_position(), &cell.get_value().clone().into())?;
            }
            sheets.extend(as_text(cells));
        }
        Ok(Some(sheets))
    }

    fn take_ods(&mut self, bytes: &[u8]) -> Result<Option<Vec<Vec<u8>>>, Refusal> {
        let (Ok(mut book), mut sheets) = (Ods::new(Cursor::new(bytes)), Vec::new()) else { return Ok(None) };
        for (_, range) in book.worksheets() {
            let mut cells = BTreeMap::new();
            for (row, column, data) in range.used_cells() {
                self.keep_cell(&mut cells, (row as u32, column as u32), data)?;
            }
            sheets.extend(as_text(cells));
        }
        Ok(Some(sheets))
    }

    /// Gives `None` for a zip that is no spreadsheet or document.
    fn take_office(&mut self, zip: &mut Zip, bytes: &[u8]) -> Result<Option<Option<Vec<Vec<u8>>>>, Refusal> {
        let is_xlsx = zip.index_for_name("xl/workbook.xml").is_some();
        let words = zip.index_for_name("word/document.xml").or(zip.index_for_name("content.xml"));
        let kind = zip.index_for_name("mimetype").map(|place| self.read(zip, place)).transpose()?.flatten();
        let is_ods = kind.is_some_and(|kind| kind.starts_with(b"application/vnd.oasis.opendocument.spreadsheet"));
        if !is_xlsx && !is_ods {
            return words.map(|place| Ok(self.read(zip, place)?.map(|words| vec![words]))).transpose();
        }
        // calamine has no limit of its own, so it gets only what is known to fit.
        for place in 0..zip.len() {
            self.read(zip, place)?;
        }
        if is_xlsx { self.take_xlsx(bytes) } else { self.take_ods(bytes) }.map(Some)
    }

    fn take(&mut self, path: &str, bytes: &[u8], depth: usize) -> Result<(), Refusal> {
        let Some(mut zip) = ZipArchive::new(Cursor::new(bytes)).ok().filter(|_| depth < MAX_DEPTH) else {
            self.files.push((path.into(), None));
            return Ok(());
        };
        self.left.files = self.left.files.checked_sub(zip.len()).ok_or(Refusal::TooMany)?;
        if let Some(texts) = self.take_office(&mut zip, bytes)? {
            let text = texts.map(|texts| Vec::from_iter(texts.into_iter().filter(|text| !text.is_empty())));
            match text {
                Some(texts) if !texts.is_empty() => {
                    self.files.extend(texts.into_iter().map(|text| (path.into(), Some(text))))
                }
                other => self.files.push((path.into(), other.map(|_| Vec::new()))),
            }
            return Ok(());
        }
        for place in 0..zip.len() {
            let name = zip.name_for_index(place).and_then(Result::ok).unwrap_or_default().replace('\\', "/");
            let (extension, inner) =
                (name.rsplit('.').next().unwrap_or_default().to_lowercase(), format!("{path}/{name}"));
            if is_clutter(&name) {
                continue;
            }
            match if OPAQUE.contains(&&*extension) { Some(Vec::new()) } else { self.read(&mut zip, place)? } {
                Some(bytes) if bytes.starts_with(b"PK\x03\x04") => self.take(&inner, &bytes, depth + 1)?,
                bytes => self.files.push((inner, bytes)),
            }
        }
        Ok(())
    }
}
