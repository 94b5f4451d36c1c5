//! The sheets of an Excel or OpenDocument workbook, as the CSV that they would be saved as.

use std::io::{Cursor, Read};

use calamine::{Data, Reader, Sheets};

use crate::source::{InputError, LARGEST_YAML, Lines};

/// With the empty ones above and before those that hold anything.
const MOST_CELLS: usize = 4_000_000;

type Failure = Box<dyn std::error::Error>;

pub(super) fn sheets(name: &str, bytes: impl Read) -> Result<Vec<Lines>, InputError> {
    let read = || -> Result<_, Failure> {
        let mut packed = Vec::new();
        if bytes.take(LARGEST_YAML as u64 + 1).read_to_end(&mut packed)? > LARGEST_YAML {
            return Err("it is larger than 32 MiB, which is the limit".into());
        }
        let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(&packed[..]))?;
        let mut sheets = book.sheets_metadata().to_vec();
        sheets.retain(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
        let lines = |sheet: calamine::Sheet| {
            let text = csv(&mut book, &sheet.name)?;
            Ok(Lines::new(&format!("{name}[{}]", sheet.name), Cursor::new(text)))
        };
        sheets.into_iter().map(lines).collect()
    };
    let help = "save it as .xlsx, .ods, CSV or plain text, or unpack it";
    let cause = |error| format!("this ZIP file cannot be read as a workbook: {error}");
    read().map_err(|error| InputError::whole(name, cause(error)).with_help(help))
}

fn csv(book: &mut Sheets<Cursor<&[u8]>>, sheet: &str) -> Result<String, Failure> {
    let (mut rows, mut width) = (Vec::<Vec<String>>::new(), 0);
    let mut put = |(row, column): (usize, usize), value: &Data| -> Result<(), Failure> {
        let text = value.to_string().trim().replace('\r', "").replace('\n', "/");
        if !text.is_empty() {
            width = width.max(column + 1);
            if width.saturating_mul(rows.len().max(row + 1)) > MOST_CELLS {
                return Err("a sheet spans more than 4,000,000 cells, which is the limit".into());
            }
            rows.resize(rows.len().max(row + 1), Vec::new());
            rows[row].resize(width, String::new());
            rows[row][column] =
                if text.contains([',', ';']) { format!("\"{text}\"") } else { text };
        }
        Ok(())
    };
    if let Sheets::Xlsx(book) = book {
        // Cell by cell, since a range would allocate all that lies between two far corners.
        let mut cells = book.worksheet_cells_reader(sheet)?;
        while let Some(cell) = cells.next_cell()? {
            let (row, column) = cell.get_position();
            put((row as usize, column as usize), &cell.get_value().clone().into())?;
        }
    } else {
        let range = book.worksheet_range(sheet)?;
        let (top, left) = range.start().unwrap_or_default();
        let (top, left) = (top as usize, left as usize);
        range.used_cells().try_for_each(|(y, x, value)| put((top + y, left + x), value))?;
    }
    let line = |row: &Vec<String>| row.join(",") + &",".repeat(width - row.len().max(1)) + "\n";
    Ok(rows.iter().map(line).collect())
}
