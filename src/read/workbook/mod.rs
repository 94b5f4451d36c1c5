//! Turns each sheet of an Excel or OpenDocument workbook into the CSV that says the same.
//!
//! `xlsx` and `ods` read the cells with their styles. `drawn` and `frame` then *type out* what the
//! author has drawn with merged cells, fills and borders: they put the same into the cells as text,
//! since CSV has nothing else.
//!
//! A workbook is a ZIP archive, in which a few bytes can stand for gigabytes or for millions of
//! cells. So there are limits on every step.

mod budget;
mod drawn;
mod frame;
mod ods;
mod sheet;
mod xlsx;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::window::InputText;
use crate::source::{InputError, LARGEST_YAML, Lines, column_name};
use budget::{Budget, WorkbookError};
use sheet::{Address, Rows, Sheet};

/// The first bytes of a ZIP archive, which both .xlsx and .ods files are.
pub(super) const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// The most bytes that all parts of a workbook may unpack to.
const LARGEST_UNPACKED: u64 = 128 << 20;

/// The most bytes that a part with styles may unpack to. A style takes a hundred times more memory
/// than its text.
const LARGEST_STYLES: u64 = 4 << 20;

/// The sheets that are not hidden, in their order. Each has a name of the form `file.xlsx[Sheet1]`.
pub(super) fn sheets(name: &str, bytes: impl Read) -> Result<Vec<InputText>, InputError> {
    texts_of(name, bytes).map_err(|error| unreadable(name, &error))
}

/// The same sheets, each as its name and the text of its cells, row by row. What is drawn in them
/// with fills and borders does not count.
pub(super) fn rows(name: &str, bytes: impl Read) -> Result<Vec<(String, Rows)>, InputError> {
    let read_rows = || {
        let mut cells = Budget::default();
        let sheets = read(bytes, &mut Budget::default())?.into_iter();
        sheets
            .map(|sheet| Ok((format!("{name}[{}]", sheet.name), sheet.rows(&mut cells)?)))
            .collect()
    };
    let rows: Result<_, WorkbookError> = read_rows();
    rows.map_err(|error| unreadable(name, &error))
}

fn unreadable(name: &str, error: &WorkbookError) -> InputError {
    InputError::whole(name, format!("this ZIP file cannot be read as a workbook: {error}"))
        .with_help("save it as .xlsx, .ods, CSV or plain text, or unpack it")
}

/// Reads the sheets that are not hidden, and charges their cells to a budget.
fn read(bytes: impl Read, stored_cells: &mut Budget) -> Result<Vec<Sheet>, WorkbookError> {
    let mut packed = Vec::new();
    bytes.take(LARGEST_YAML as u64 + 1).read_to_end(&mut packed)?;
    if packed.len() > LARGEST_YAML {
        return Err("it is larger than 32 MiB, which is the limit".into());
    }
    let mut archive = ZipArchive::new(Cursor::new(&packed[..]))?;
    check_unpacked_size(&mut archive)?;

    let is_open_document = archive.index_for_name(ods::CONTENT).is_some();
    if is_open_document {
        ods::sheets(&mut archive, stored_cells)
    } else {
        xlsx::sheets(&packed, stored_cells)
    }
}

fn texts_of(file_name: &str, bytes: impl Read) -> Result<Vec<InputText>, WorkbookError> {
    let mut stored_cells = Budget::default();
    let sheets = read(bytes, &mut stored_cells)?;

    // CSV also spells out the blank cells between the stored ones, so it has a budget of its own.
    let mut csv_cells = Budget::default();
    let mut texts = Vec::new();
    for mut sheet in sheets {
        let name = format!("{file_name}[{}]", sheet.name);
        let guessed_cell = drawn::type_out(&mut sheet, &mut stored_cells)?;
        let csv = sheet.to_csv(&mut csv_cells)?;
        texts.push(InputText {
            lines: Lines::unicode(&name, Cursor::new(csv)),
            question: guessed_cell.map(|address| ask_about_fill(&name, address)),
        });
    }
    Ok(texts)
}

/// Refuses a ZIP bomb. Every part is unpacked and thrown away, since the sizes that an archive
/// states may be false.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), WorkbookError> {
    let mut bytes_left = LARGEST_UNPACKED;
    for index in 0..archive.len() {
        let part = archive.by_index(index)?;
        let holds_styles = part.name_raw().to_ascii_lowercase().ends_with(b"styles.xml");
        let size = io::copy(&mut part.take(bytes_left + 1), &mut io::sink())?;

        if holds_styles && size > LARGEST_STYLES {
            return Err("its styles take more than 4 MiB, which is the limit".into());
        }
        if size > bytes_left {
            return Err("it unpacks to more than 128 MiB, which is the limit".into());
        }
        bytes_left -= size;
    }
    Ok(())
}

/// The question about a blank cell with a fill, for which a label was guessed.
fn ask_about_fill(sheet_name: &str, address: Address) -> InputError {
    let row_number = address.row + 1;
    let cell = format!("{}{row_number}", column_name(address.column).to_uppercase());
    let cause =
        format!("cell {cell} is blank but has a fill colour, so it may or may not be empty");
    InputError::on_line(sheet_name, row_number, cause)
        .with_help("type a piece's letter in each such cell, `#` for a wall, or `.` if it is empty")
        .question("a piece for each patch of colour, or a wall where that is one cell")
}
