//! The trays of GNOME Klotski. `*` is the main piece, dots show where it must go, spaces are empty,
//! and only the main piece passes `-`. A row may stand in the quotes of the game's source.

use lazy_regex::regex;

use crate::source::{Drawing, Hints, LONGEST_SIDE, Reading, Token, commonest, fixed_width, prose};

pub fn read<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let place = lines[0];
    let is_top = place.contains(['#', '.']) && !place.contains(char::is_alphanumeric);
    (hints.is_format_named || (is_top && !hints.has_goal)).then_some(())?;
    let mut rows: Vec<Token> = Vec::new();
    for line in lines.iter().take(LONGEST_SIDE + 1) {
        // A line of spaces is a row, unless the tray above it is whole.
        let is_whole = ['*', '.'].iter().all(|mark| rows.iter().any(|row| row.contains(*mark)));
        if line.is_empty() || (is_whole && (line.trim().is_empty() || prose::is_title(*line))) {
            break;
        }
        let quoted = line.contains('"').then(|| line.captures(regex!(r#"^\s*"([^"]*)"\W*$"#)));
        rows.push(quoted.flatten().map_or(*line, |[row]| row));
    }
    let walled = || rows.iter().copied().filter(|row| row.contains(|c| !" .".contains(c)));
    let usual = commonest(walled().map(|row| row.trim_end().len()));
    let uneven = walled().find(|row| Some(row.trim_end().len()) != usual);
    let tray = Drawing { place, rows: fixed_width(&rows, None), uneven, ..Drawing::default() };
    let [walls, spaces, main, goal] = ["#", "", "*", "."].map(|mark| tray.count(mark));
    let is_shown = walls > 7 && spaces.min(main).min(goal) > 0 && main.abs_diff(goal) < 3;
    let mut reading = tray.reading(|at| if at.is_empty() { "." } else { at.text }.to_owned());
    let goal = tray.node(&|at| if at.text == "." { "*" } else { "." }.to_owned());
    reading.fields.supply("goal", tray.place.list([goal]));
    (is_shown || hints.is_format_named).then_some(Reading { lines: rows.len(), ..reading })
}
