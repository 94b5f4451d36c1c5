//! The trays of GNOME Klotski.
//!
//! ```text
//! ######
//! #a**b#
//! #c**b#
//! #c d #
//! ##--##
//!   ..
//!   ..
//! ```
//!
//! `*` is the main piece, and dots show where it must go. Spaces are empty cells, `#` is a wall,
//! and only the main piece may pass `-`. A row may stand in quotes, as it does in the game's source
//! code.

use lazy_regex::regex;

use crate::source::prose::{is_title, is_words};
use crate::source::{Assumptions, Drawing, LONGEST_SIDE, Reading, Token, commonest, fixed_width};

/// The fewest cells of wall that a tray needs in order to be recognised.
const FEWEST_WALLS: usize = 8;
/// The most by which the numbers of stars and of dots may differ in a tray that is to be
/// recognised. They should be equal, but a mistyped tray should still be read, so that its mistake
/// can be reported.
const MOST_MISMATCH: usize = 2;

pub fn read<'a>(lines: &[Token<'a>], assumptions: Assumptions<'a>) -> Option<Reading<'a>> {
    let first_line = lines[0];
    if !lines.iter().take(LONGEST_SIDE).any(|line| line.contains('*')) {
        return None;
    }
    let rows = tray_rows(lines);
    if rows.len() < 2 {
        return None;
    }
    // These trays show their own goal, so one that comes with another is in some other format.
    let is_recognised = || !assumptions.has_goal && looks_like_tray(first_line, &rows);
    if !assumptions.is_format_named && !is_recognised() {
        return None;
    }

    let tray = Drawing {
        place: first_line,
        rows: fixed_width(&rows, None),
        uneven: uneven_row(&rows),
        ..Drawing::default()
    };
    let mut reading = tray.reading(|cell| if cell.is_empty() { "." } else { cell.text }.to_owned());
    let goal = tray.node(&|cell| if cell.text == "." { "*" } else { "." }.to_owned());
    reading.fields.supply("goal", tray.place.list([goal]));
    reading.lines = rows.len();

    // The game pads its rows to one width, and uses any mark for a piece. So in rows of one width,
    // an odd mark is no sign of a slip.
    if rows.iter().all(|row| row.len() == rows[0].len()) {
        reading.notes = Default::default();
    }
    Some(reading)
}

/// The rows of the tray that begins at the first line, without any quotes.
fn tray_rows<'a>(lines: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut rows: Vec<Token> = Vec::new();
    for &line in lines.iter().take(LONGEST_SIDE + 1) {
        if line.is_empty() {
            break;
        }
        let row = unquoted(line);

        // A row may be all spaces, or happen to spell a word. Such a line only ends the tray once
        // that has its main piece and its goal, and words only do so if they have another width
        // than the tray.
        let has_mark = |mark: char| rows.iter().any(|row| row.contains(mark));
        let is_complete = has_mark('*') && has_mark('.');
        let is_remark = || !row.contains('#') && row.len() != rows[0].len() && is_title(row);
        if is_complete && (row.trim().is_empty() || is_remark()) {
            break;
        }
        rows.push(row);
    }
    rows
}

/// What stands between the quotes of a line such as `"#a**b#",`, or else the whole line.
fn unquoted(line: Token<'_>) -> Token<'_> {
    if line.contains('"')
        && let Some([row]) = line.captures(regex!(r#"^\s*"([^"]*)"\W*$"#))
    {
        return row;
    }
    line
}

/// Whether the rows have a main piece, a goal of about its size, and walls, and begin at the top of
/// a tray rather than at a title above it.
fn looks_like_tray(first_line: Token, rows: &[Token]) -> bool {
    let count = |mark: char| rows.iter().map(|row| row.matches(mark).count()).sum::<usize>();
    count('*') > 0
        && count('*').abs_diff(count('.')) <= MOST_MISMATCH
        && count('#') >= FEWEST_WALLS
        && first_line.contains(['#', '.'])
        && !is_words(first_line, &rows[1..])
}

/// The first row that ends in another column than most do. Rows of only spaces and dots do not
/// count, since the goal may lie outside the walls.
fn uneven_row<'a>(rows: &[Token<'a>]) -> Option<Token<'a>> {
    let walled_rows = || rows.iter().copied().filter(|row| row.contains(|c| c != ' ' && c != '.'));
    let usual_width = commonest(walled_rows().map(|row| row.trim_end().len()))?;
    walled_rows().find(|row| row.trim_end().len() != usual_width)
}
