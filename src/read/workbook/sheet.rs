//! One sheet of a workbook, whichever type of file it came from.
//!
//! A sheet is sparse: it stores only the cells that have a text, a fill or a border.

use std::collections::BTreeMap;
use std::ops::Range;

use super::budget::{Budget, WorkbookError};

/// The style of a blank cell counts only in the first so many columns, since people format whole
/// rows.
pub const STYLED_COLUMNS: usize = 64;

const WHITE: u32 = 0xff_ffff;

/// The texts of cells, row by row.
pub type Rows = Vec<Vec<Box<str>>>;

/// The row and the column of a cell, counted from 0. Addresses sort in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub row: usize,
    pub column: usize,
}

/// A side of a cell or of an area.
#[derive(Debug, Clone, Copy)]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

/// A rectangle of cells.
#[derive(Debug, Clone)]
pub struct Area {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

/// The parts of a cell's style with which people draw a board.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct CellStyle {
    /// The background colour, as `0xRRGGBB`. White counts as no fill.
    pub fill: Option<u32>,
    /// Whether the cell has a border on each side, in the order of [`Side::ALL`].
    pub borders: [bool; 4],
}

#[derive(Debug, Default)]
pub struct Cell {
    pub text: Box<str>,
    pub style: CellStyle,
}

#[derive(Debug, Default)]
pub struct Sheet {
    pub name: String,
    pub cells: BTreeMap<Address, Cell>,
    /// The ranges of cells that are merged into one.
    pub merged: Vec<Area>,
    /// The classic comments that the CSV is to have, each by the last row of its board.
    pub comments: BTreeMap<usize, String>,
}

impl Address {
    /// The address of the first cell in a row.
    pub fn start_of_row(row: usize) -> Self {
        Self { row, column: 0 }
    }

    /// The address of the next cell on one side, unless that is above or left of the sheet.
    pub fn neighbour(self, side: Side) -> Option<Self> {
        let Self { row, column } = self;
        Some(match side {
            Side::Top => Self { row: row.checked_sub(1)?, column },
            Side::Right => Self { row, column: column + 1 },
            Side::Bottom => Self { row: row + 1, column },
            Side::Left => Self { row, column: column.checked_sub(1)? },
        })
    }
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    pub fn opposite(self) -> Self {
        match self {
            Self::Top => Self::Bottom,
            Self::Right => Self::Left,
            Self::Bottom => Self::Top,
            Self::Left => Self::Right,
        }
    }
}

impl CellStyle {
    pub fn set_fill(&mut self, colour: Option<u32>) {
        self.fill = colour.filter(|colour| *colour != WHITE);
    }

    pub fn has_border(self, side: Side) -> bool {
        self.borders[side as usize]
    }
}

impl Area {
    /// The bounding box of some cells, if there are any.
    pub fn around(addresses: impl IntoIterator<Item = Address>) -> Option<Self> {
        let mut addresses = addresses.into_iter();
        let Address { row, column } = addresses.next()?;
        let mut rows = row..row + 1;
        let mut columns = column..column + 1;
        for Address { row, column } in addresses {
            rows = rows.start.min(row)..rows.end.max(row + 1);
            columns = columns.start.min(column)..columns.end.max(column + 1);
        }
        Some(Self { rows, columns })
    }

    pub fn top_left(&self) -> Address {
        Address { row: self.rows.start, column: self.columns.start }
    }

    pub fn shortest_side(&self) -> usize {
        self.rows.len().min(self.columns.len())
    }

    pub fn longest_side(&self) -> usize {
        self.rows.len().max(self.columns.len())
    }

    pub fn cell_count(&self) -> usize {
        self.rows.len().saturating_mul(self.columns.len())
    }

    pub fn contains(&self, address: Address) -> bool {
        self.rows.contains(&address.row) && self.columns.contains(&address.column)
    }

    /// The addresses of all its cells, in reading order.
    pub fn addresses(&self) -> impl Iterator<Item = Address> + use<> {
        let Self { rows, columns } = self.clone();
        rows.flat_map(move |row| columns.clone().map(move |column| Address { row, column }))
    }
}

impl Sheet {
    /// Stores a cell as it was read from a file, unless it shows nothing that counts.
    pub fn add_cell(&mut self, address: Address, text: &str, style: CellStyle) {
        let text = text.trim();
        let is_styled = style != CellStyle::default() && address.column < STYLED_COLUMNS;
        if is_styled || !text.is_empty() {
            self.cells.insert(address, Cell { text: text.into(), style });
        }
    }

    pub fn text(&self, address: Address) -> &str {
        self.cells.get(&address).map_or("", |cell| &cell.text)
    }

    pub fn is_blank(&self, address: Address) -> bool {
        self.text(address).is_empty()
    }

    pub fn style(&self, address: Address) -> CellStyle {
        self.cells.get(&address).map(|cell| cell.style).unwrap_or_default()
    }

    /// Replaces the text of a cell, and keeps its style. The cell is stored even if the text is
    /// empty.
    pub fn write(&mut self, address: Address, text: &str) {
        self.cells.entry(address).or_default().text = text.into();
    }

    /// The stored cells of some rows, in reading order.
    pub fn cells_in_rows(&self, rows: Range<usize>) -> impl Iterator<Item = (Address, &Cell)> {
        let addresses = Address::start_of_row(rows.start)..Address::start_of_row(rows.end);
        self.cells.range(addresses).map(|(address, cell)| (*address, cell))
    }

    /// The area that programs save: from cell A1 to the last row and column that hold text. All its
    /// cells are charged to a budget.
    fn saved_area(&self, budget: &mut Budget) -> Result<Area, WorkbookError> {
        let with_text = self.cells.iter().filter(|(_, cell)| !cell.text.is_empty());
        let used = Area::around(with_text.map(|(address, _)| *address));
        let (rows, columns) = used.map_or((0, 0), |used| (used.rows.end, used.columns.end));
        let saved = Area { rows: 0..rows, columns: 0..columns };
        budget.spend(saved.cell_count(), "")?;
        Ok(saved)
    }

    /// The texts of the cells in that area.
    pub fn rows(&self, budget: &mut Budget) -> Result<Rows, WorkbookError> {
        let Area { rows, columns } = self.saved_area(budget)?;
        let texts =
            |row| columns.clone().map(|column| self.text(Address { row, column }).into()).collect();
        Ok(rows.map(texts).collect())
    }

    /// Writes the cells of that area as CSV.
    pub fn to_csv(&self, budget: &mut Budget) -> Result<String, WorkbookError> {
        let saved = self.saved_area(budget)?;
        let mut csv = String::new();
        for row in saved.rows {
            for column in saved.columns.clone() {
                if column > 0 {
                    csv.push(',');
                }
                csv += &csv_field(self.text(Address { row, column }));
            }
            csv.push('\n');
            if let Some(comment) = self.comments.get(&row) {
                csv += &format!("-\n{comment}\n\n");
            }
        }
        Ok(csv)
    }
}

/// The text of a cell as a field of CSV. Its line breaks become slashes, so that a board which was
/// typed into one cell stands on one line.
fn csv_field(text: &str) -> String {
    let text = text.replace('\r', "").replace('\n', "/");
    if text.contains([',', ';']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
