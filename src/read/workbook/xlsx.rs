//! Reads the sheets of an Excel workbook (.xlsx), through `calamine`.

use std::io::Cursor;

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Style, Xlsx};

use super::budget::{Budget, WorkbookError};
use super::sheet::{Address, Area, CellStyle, Sheet};

/// The most sheets in a workbook. Each is read on its own, and many may name the same large part of
/// the file, so the limit on the unpacked size does not bound the time.
const MOST_SHEETS: usize = 1000;

const BLACK: u32 = 0;

/// The bits of an ARGB colour other than its alpha.
const RGB_MASK: u32 = 0xff_ffff;

/// Reads the worksheets that are not hidden. `packed` is the whole file.
pub fn sheets(packed: &[u8], budget: &mut Budget) -> Result<Vec<Sheet>, WorkbookError> {
    let mut workbook = Xlsx::new(Cursor::new(packed))?;
    let mut names = Vec::new();
    for sheet in workbook.sheets_metadata() {
        if sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible {
            names.push(sheet.name.clone());
        }
    }
    if names.len() > MOST_SHEETS {
        return Err(format!("it has more than {MOST_SHEETS} sheets, which is the limit").into());
    }
    names.into_iter().map(|name| read_sheet(&mut workbook, name, budget)).collect()
}

fn read_sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: String,
    budget: &mut Budget,
) -> Result<Sheet, WorkbookError> {
    let merged = workbook.merge_cells_by_sheet_name(&name)?.iter().map(area).collect();
    // Cells are read one by one, since a range would allocate all that lies between two far
    // corners.
    let mut reader = workbook.worksheet_cells_reader(&name)?;

    let mut sheet = Sheet { name, merged, ..Sheet::default() };
    while let Some((cell, style_id)) = reader.next_cell_with_style_id()? {
        let text = Data::from(cell.get_value().clone()).to_string();
        budget.spend(1, &text)?;

        let (row, column) = cell.get_position();
        let address = Address { row: row as usize, column: column as usize };
        let style = reader.styles().get(style_id).map(cell_style).unwrap_or_default();
        sheet.add_cell(address, &text, style);
    }
    Ok(sheet)
}

fn area(dimensions: &Dimensions) -> Area {
    let (first_row, first_column) = dimensions.start;
    let (last_row, last_column) = dimensions.end;
    let range = |first: u32, last: u32| first as usize..(last as usize).saturating_add(1);
    Area { rows: range(first_row, last_row), columns: range(first_column, last_column) }
}

fn cell_style(style: &Style) -> CellStyle {
    let mut cell_style = CellStyle::default();
    if let Some(fill) = &style.fill
        && fill.is_visible()
    {
        // A pattern without a colour is drawn in black.
        let colour = fill.get_color().map_or(BLACK, |colour| colour.to_argb() & RGB_MASK);
        cell_style.set_fill(Some(colour));
    }
    if let Some(borders) = &style.borders {
        let sides = [&borders.top, &borders.right, &borders.bottom, &borders.left];
        cell_style.borders = sides.map(|border| border.is_visible());
    }
    cell_style
}
