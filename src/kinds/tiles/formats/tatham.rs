//! Reads the game ids of Fifteen, in Simon Tatham's Portable Puzzle Collection.
//!
//! ```text
//! id = [url "#"] columns "x" rows ":" tile {"," tile}
//! ```
//!
//! An example is `3x3:1,2,3,4,0,6,7,5,8`. With `#` in place of the colon, the rest is a random
//! seed. That is recognised only in order to tell the user what to copy instead.

use lazy_regex::regex;

use crate::source::{Assumptions, Reading, Token, bail};

/// Returns a reading of the first of `lines`, or `None` if that is no game id or seed.
pub fn read<'a>(lines: &[Token<'a>], assumptions: Assumptions<'a>) -> Option<Reading<'a>> {
    let line = lines[0].trimmed();
    // This quick test spares most lines the regular expression.
    if !line.contains([':', '#']) {
        return None;
    }
    let pattern =
        regex!(r"^(?:\S*html#|(?i:game id):? )?(\d\d?)x(\d\d?)(:|#|%23) ?(\d\S*(?:, \S*)*)$");
    let [columns, rows, separator, tiles] = line.captures(pattern)?;

    Some(Reading::new(lines[0], 1, |reading| {
        if separator.text != ":" {
            bail!(separator, "this is a random seed, of which only Tatham's program can make a board";
                "copy the game ID, which has a colon");
        }
        let cells = tiles.words();
        let width = columns.number().unwrap_or(0);
        let height = rows.number().unwrap_or(0);
        if cells.len() != width * height {
            bail!(tiles, "these {} numbers are no board of {columns}×{rows}", cells.len());
        }

        let row_node = |row: &[Token]| tiles.list(row.iter().map(|cell| cell.node(cell.text)));
        reading.fields.supply("board", tiles.list(cells.chunks(width).map(row_node)));
        reading.takes_heading = true;
        // Fifteen has only this goal, and stating it saves the user a question about it.
        if !assumptions.has_goal {
            reading.set("goal", "ordered");
        }
        Ok(())
    }))
}
