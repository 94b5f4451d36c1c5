//! One sheet of a workbook: the cells that hold anything, and the limits on their number.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::source::LARGEST_YAML;

/// Of all sheets together.
const MOST_CELLS: usize = 4_000_000;
/// The look of a blank cell counts only within so many columns, since people format whole rows.
pub const DRAWN_COLUMNS: usize = 64;

pub type Failure = Box<dyn std::error::Error>;

/// Counted from 0. Places sort in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

/// A rectangle of cells.
#[derive(Debug, Clone)]
pub struct Area {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Look {
    /// As `0xRRGGBB`. White counts as no fill.
    pub fill: Option<u32>,
    /// Whether it has a border at its top, its right, its bottom and its left.
    pub borders: [bool; 4],
}

#[derive(Debug, Default)]
pub struct Cell {
    pub text: Box<str>,
    pub look: Look,
}

#[derive(Debug, Default)]
pub struct Sheet {
    pub name: String,
    pub cells: BTreeMap<Place, Cell>,
    pub merged: Vec<Area>,
    /// By the last row of a board, what a comment below it is to say.
    pub comments: BTreeMap<usize, String>,
}

/// What a workbook has taken so far. A few bytes of its file can stand for millions of cells.
#[derive(Default)]
pub struct Allowance {
    cells: usize,
    text: usize,
}

impl Allowance {
    /// Counts so many cells, each with this text.
    pub fn spend(&mut self, cells: usize, text: &str) -> Result<(), Failure> {
        self.cells = self.cells.saturating_add(cells);
        self.text = self.text.saturating_add(cells.saturating_mul(text.len()));
        if self.cells > MOST_CELLS {
            return Err("its sheets span more than 4,000,000 cells, which is the limit".into());
        }
        if self.text > LARGEST_YAML {
            return Err("its cells hold more than 32 MiB of text, which is the limit".into());
        }
        Ok(())
    }
}

impl Look {
    pub fn set_fill(&mut self, colour: Option<u32>) {
        self.fill = colour.filter(|colour| *colour != 0xff_ffff);
    }
}

impl Cell {
    /// None for a cell that there is no need to keep.
    pub fn new(text: &str, look: Look, column: usize) -> Option<Self> {
        let text = text.trim();
        let is_drawn = look != Look::default() && column < DRAWN_COLUMNS;
        (is_drawn || !text.is_empty()).then(|| Self { text: text.into(), look })
    }
}

impl Area {
    /// The smallest that holds these places, if there are any.
    pub fn around(places: impl IntoIterator<Item = Place>) -> Option<Self> {
        let single =
            |at: Place| Self { rows: at.row..at.row + 1, columns: at.column..at.column + 1 };
        let join = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        places.into_iter().map(single).reduce(|all, one| Self {
            rows: join(all.rows, one.rows),
            columns: join(all.columns, one.columns),
        })
    }

    pub fn first(&self) -> Place {
        Place { row: self.rows.start, column: self.columns.start }
    }

    pub fn longest_side(&self) -> usize {
        self.rows.len().max(self.columns.len())
    }

    pub fn contains(&self, place: Place) -> bool {
        self.rows.contains(&place.row) && self.columns.contains(&place.column)
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let columns = self.columns.clone();
        self.rows
            .clone()
            .flat_map(move |row| columns.clone().map(move |column| Place { row, column }))
    }
}

impl Sheet {
    pub fn text(&self, place: Place) -> &str {
        self.cells.get(&place).map_or("", |cell| &cell.text)
    }

    pub fn look(&self, place: Place) -> Look {
        self.cells.get(&place).map(|cell| cell.look).unwrap_or_default()
    }

    pub fn write(&mut self, place: Place, text: &str) {
        self.cells.entry(place).or_default().text = text.into();
    }

    /// The cells of some rows that hold anything, in reading order.
    pub fn in_rows(&self, rows: Range<usize>) -> impl Iterator<Item = (Place, &Cell)> {
        let places = Place { row: rows.start, column: 0 }..Place { row: rows.end, column: 0 };
        self.cells.range(places).map(|(place, cell)| (*place, cell))
    }

    /// From the first cell to the last row and column that hold any text, as programs save it.
    pub fn to_csv(&self, allowance: &mut Allowance) -> Result<String, Failure> {
        let typed = self.cells.iter().filter(|(_, cell)| !cell.text.is_empty());
        let Some(used) = Area::around(typed.map(|(place, _)| *place)) else { return Ok("".into()) };
        let saved = Area { rows: 0..used.rows.end, columns: 0..used.columns.end };
        allowance.spend(saved.rows.len().saturating_mul(saved.columns.len()), "")?;
        let mut csv = String::new();
        for place in saved.places() {
            let text = self.text(place).replace('\r', "").replace('\n', "/");
            csv += &if text.contains([',', ';']) { format!("\"{text}\"") } else { text };
            let is_last = place.column + 1 == saved.columns.end;
            csv.push(if is_last { '\n' } else { ',' });
            if let Some(comment) = self.comments.get(&place.row).filter(|_| is_last) {
                csv += &format!("-\n{comment}\n\n");
            }
        }
        Ok(csv)
    }
}
