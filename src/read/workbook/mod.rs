//! The sheets of an Excel or OpenDocument workbook, as the CSV that says the same.
//!
//! `xlsx` and `ods` read the cells with their looks. `drawn` and `frame` then type out what the
//! author has drawn with merged cells, fills and borders, since CSV has none of those.

mod drawn;
mod frame;
mod ods;
mod sheet;
mod xlsx;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::window::Text;
use crate::source::{InputError, LARGEST_YAML, Lines, column_name};
use sheet::{Allowance, Failure, Place};

/// The most bytes that all parts of a workbook may unpack to.
const LARGEST_UNPACKED: u64 = 128 << 20;
/// A style takes a hundred times more memory than its text, so their part has its own limit.
const LARGEST_STYLES: u64 = 4 << 20;

/// The sheets that are not hidden, in their order.
pub(super) fn sheets(name: &str, bytes: impl Read) -> Result<Vec<Text>, InputError> {
    read(name, bytes).map_err(|error| {
        InputError::whole(name, format!("this ZIP file cannot be read as a workbook: {error}"))
            .with_help("save it as .xlsx, .ods, CSV or plain text, or unpack it")
    })
}

fn read(name: &str, bytes: impl Read) -> Result<Vec<Text>, Failure> {
    let mut packed = Vec::new();
    if bytes.take(LARGEST_YAML as u64 + 1).read_to_end(&mut packed)? > LARGEST_YAML {
        return Err("it is larger than 32 MiB, which is the limit".into());
    }
    let mut archive = ZipArchive::new(Cursor::new(&packed[..]))?;
    require_bounded(&mut archive)?;
    let mut allowance = Allowance::default();
    let sheets = match archive.index_for_name(ods::CONTENT) {
        Some(_) => ods::sheets(&mut archive, &mut allowance)?,
        None => xlsx::sheets(&packed, &mut allowance)?,
    };
    let mut texts = Vec::new();
    let mut spanned = Allowance::default();
    for mut sheet in sheets {
        let name = format!("{name}[{}]", sheet.name);
        let question = drawn::type_out(&mut sheet, &mut allowance)?;
        texts.push(Text {
            lines: Lines::unicode(&name, Cursor::new(sheet.to_csv(&mut spanned)?)),
            question: question.map(|place| ask_about_fill(&name, place)),
        });
    }
    Ok(texts)
}

/// Unpacks every part without keeping it, since the sizes that an archive states may be false.
fn require_bounded(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Failure> {
    let mut left = LARGEST_UNPACKED;
    for index in 0..archive.len() {
        let part = archive.by_index(index)?;
        let is_styles = part.name_raw().to_ascii_lowercase().ends_with(b"styles.xml");
        let size = io::copy(&mut part.take(left + 1), &mut io::sink())?;
        if is_styles && size > LARGEST_STYLES {
            return Err("its styles take more than 4 MiB, which is the limit".into());
        }
        left =
            left.checked_sub(size).ok_or("it unpacks to more than 128 MiB, which is the limit")?;
    }
    Ok(())
}

fn ask_about_fill(sheet: &str, Place { row, column }: Place) -> InputError {
    let cell = format!("{}{}", column_name(column).to_uppercase(), row + 1);
    let cause =
        format!("cell {cell} is blank but has a fill colour, so it may or may not be empty");
    InputError::on_line(sheet, row + 1, cause)
        .with_help("type a piece's letter in each such cell, `#` for a wall, or `.` if it is empty")
        .question("a piece for each patch of colour, or a wall where that is one cell")
}
