//! The sheets of an Excel workbook, through `calamine`.

use std::io::Cursor;

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Style, Xlsx};

use super::sheet::{Allowance, Area, Cell, Failure, Look, Place, Sheet};

/// Each sheet is read on its own, and several may name one large part of the file.
const MOST_SHEETS: usize = 1000;

pub fn sheets(packed: &[u8], allowance: &mut Allowance) -> Result<Vec<Sheet>, Failure> {
    let mut book = Xlsx::new(Cursor::new(packed))?;
    let mut shown = book.sheets_metadata().to_vec();
    shown.retain(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    if shown.len() > MOST_SHEETS {
        return Err(format!("it has more than {MOST_SHEETS} sheets, which is the limit").into());
    }
    shown.into_iter().map(|sheet| read(&mut book, sheet.name, allowance)).collect()
}

fn read(
    book: &mut Xlsx<Cursor<&[u8]>>,
    name: String,
    allowance: &mut Allowance,
) -> Result<Sheet, Failure> {
    let merged = book.merge_cells_by_sheet_name(&name)?.iter().map(area).collect();
    // Cell by cell, since a range would allocate all that lies between two far corners.
    let mut reader = book.worksheet_cells_reader(&name)?;
    let mut sheet = Sheet { name, merged, ..Sheet::default() };
    while let Some((cell, style)) = reader.next_cell_with_style_id()? {
        let (row, column) = cell.get_position();
        let place = Place { row: row as usize, column: column as usize };
        let text = Data::from(cell.get_value().clone()).to_string();
        allowance.spend(1, &text)?;
        let look = reader.styles().get(style).map(look).unwrap_or_default();
        sheet.cells.extend(Cell::new(&text, look, place.column).map(|cell| (place, cell)));
    }
    Ok(sheet)
}

fn area(Dimensions { start, end }: &Dimensions) -> Area {
    let range = |first: u32, last: u32| first as usize..(last as usize).saturating_add(1);
    Area { rows: range(start.0, end.0), columns: range(start.1, end.1) }
}

fn look(style: &Style) -> Look {
    let mut look = Look::default();
    let fill = style.fill.as_ref().filter(|fill| fill.is_visible());
    // A pattern without a colour is drawn in black.
    look.set_fill(fill.map(|fill| fill.get_color().map_or(0, |own| own.to_argb() & 0xff_ffff)));
    if let Some(sides) = &style.borders {
        look.borders =
            [&sides.top, &sides.right, &sides.bottom, &sides.left].map(|at| at.is_visible());
    }
    look
}
