//! A grid of numbers, with any of the usual marks for the gap.

use crate::source::{Drawing, Hints, Reading, problem};

pub fn read<'a>(drawn: &Drawing<'a>, hints: Hints) -> Option<Reading<'a>> {
    let (tray, is_named) = (drawn.filled(), hints.is_kind_named || hints.is_format_named);
    let count = tray.cells().count();
    (is_named || tray.is_numbered() || (count == 2 && tray.count("1") == 1)).then_some(())?;
    if tray.rows.len() == 1 && !tray.has_size && !tray.place.contains('/') {
        let fault = problem!(tray.place, "these {count} numbers make no square";
            "look for a missing number, or part the rows with line breaks or `/`");
        return (is_named || count > 4).then(|| Reading::new(tray.place, 0, |_| Err(fault.into())));
    }
    Some(tray.reading(|cell| match cell.text {
        "" | "." | "_" | "__" | "-" | "--" | "*" | "x" | "X" => "0".to_owned(),
        other => cell.number().map_or(other.to_owned(), |tile| tile.to_string()),
    }))
}
