//! The trays of GNOME Klotski. `*` is the main piece, dots show where it must go, spaces are empty,
//! and only the main piece passes `-`. A row may stand in the quotes of the game's source.

use lazy_regex::regex;

use crate::source::prose::{is_title, is_words};
use crate::source::{Drawing, Hints, LONGEST_SIDE, Reading, Token, commonest, fixed_width};

pub fn read<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let (place, mut rows) = (lines[0], Vec::<Token>::new());
    lines.iter().take(LONGEST_SIDE).find(|line| line.contains('*'))?;
    for line in lines.iter().take(LONGEST_SIDE + 1).take_while(|line| !line.is_empty()) {
        let quoted = line.contains('"').then(|| line.captures(regex!(r#"^\s*"([^"]*)"\W*$"#)));
        let row = quoted.flatten().map_or(*line, |[row]| row);
        // Spaces or words are a row too, unless the tray above them is whole and has another width.
        let is_whole = ['*', '.'].iter().all(|mark| rows.iter().any(|row| row.contains(*mark)));
        let is_remark = || !row.contains('#') && row.len() != rows[0].len() && is_title(row);
        if is_whole && (row.trim().is_empty() || is_remark()) {
            break;
        }
        rows.push(row);
    }
    let count = |mark: char| rows.iter().map(|row| row.matches(mark).count()).sum::<usize>();
    let is_shown = count('*') > 0 && count('*').abs_diff(count('.')) < 3 && count('#') > 7;
    let is_top = || !hints.has_goal && place.contains(['#', '.']) && !is_words(place, &rows[1..]);
    (rows.len() > 1 && (hints.is_format_named || (is_shown && is_top()))).then_some(())?;

    let walled = || rows.iter().copied().filter(|row| row.contains(|c| !" .".contains(c)));
    let usual = commonest(walled().map(|row| row.trim_end().len()));
    let uneven = walled().find(|row| Some(row.trim_end().len()) != usual);
    let tray = Drawing { place, rows: fixed_width(&rows, None), uneven, ..Drawing::default() };
    let mut reading = tray.reading(|at| if at.is_empty() { "." } else { at.text }.to_owned());
    let goal = tray.node(&|at| if at.text == "." { "*" } else { "." }.to_owned());
    reading.fields.supply("goal", tray.place.list([goal]));
    // The game pads its rows to one width, and uses any mark for a piece.
    let is_padded = rows.iter().all(|row| row.len() == rows[0].len());
    let notes = if is_padded { Default::default() } else { reading.notes };
    Some(Reading { lines: rows.len(), notes, ..reading })
}
