//! The limits on the cells of a workbook. A few bytes of its file can stand for millions of cells,
//! so each is counted before it is stored.

use crate::source::LARGEST_YAML;

/// The most cells of all sheets together.
const MOST_CELLS: usize = 4_000_000;

/// Why a workbook cannot be read: one of our limits, or an error of a library.
pub type WorkbookError = Box<dyn std::error::Error>;

/// How much of the limits a workbook has used so far.
#[derive(Default)]
pub struct Budget {
    cells: usize,
    text_bytes: usize,
}

impl Budget {
    /// Counts so many cells, each of which holds this text. It fails if that passes a limit.
    pub fn spend(&mut self, cells: usize, text: &str) -> Result<(), WorkbookError> {
        self.cells = self.cells.saturating_add(cells);
        self.text_bytes = self.text_bytes.saturating_add(cells.saturating_mul(text.len()));

        if self.cells > MOST_CELLS {
            return Err("its sheets span more than 4,000,000 cells, which is the limit".into());
        }
        if self.text_bytes > LARGEST_YAML {
            return Err("its cells hold more than 32 MiB of text, which is the limit".into());
        }
        Ok(())
    }
}
