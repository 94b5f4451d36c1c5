//! The game ids of Fifteen, in Simon Tatham's Portable Puzzle Collection.
//!
//! ```text
//! id = [url "#"] columns "x" rows ":" tile {"," tile}
//! ```

use lazy_regex::regex;

use crate::source::{Hints, Reading, Token, bail};

pub fn read<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let pattern =
        regex!(r"^(?:\S*html#|(?i:game id):? )?(\d\d?)x(\d\d?)(:|#|%23) ?(\d\S*(?:, \S*)*)$");
    let id = Some(lines[0].trimmed()).filter(|line| line.contains([':', '#']));
    let [columns, rows, mark, tiles] = id?.captures(pattern)?;
    Some(Reading::new(lines[0], 1, |reading| {
        let (cells, width) = (tiles.words(), columns.number().unwrap_or(0));
        if mark.text != ":" {
            bail!(mark, "this is a random seed, of which only Tatham's program can make a board";
                "copy the game ID, which has a colon");
        } else if cells.len() != width * rows.number().unwrap_or(0) {
            bail!(tiles, "these {} numbers are no board of {columns}×{rows}", cells.len());
        }
        let row = |row: &[Token]| tiles.list(row.iter().map(|cell| cell.node(cell.text)));
        reading.fields.supply("board", tiles.list(cells.chunks(width).map(row)));
        reading.takes_heading = true;
        if !hints.has_goal {
            reading.set("goal", "ordered");
        }
        Ok(())
    }))
}
