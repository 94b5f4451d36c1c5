//! Results as rows for a spreadsheet.

use super::shown::{Shown, status_of};
use crate::read::BadLevel;
use crate::template::Template;

pub(super) const HEADER: &str =
    "id,title,difficulty,length,board,moves,kind,status,metric,optimal,goal\n";

pub(super) fn result(shown: &Shown, words: &Template) -> String {
    let Shown { level, answer, .. } = shown;
    csv_row([
        level.id.as_str(),
        level.title.as_deref().unwrap_or_default(),
        level.difficulty_by(answer).unwrap_or_default(),
        &answer.length().map(|length| length.to_string()).unwrap_or_default(),
        &level.puzzle.board_line(words.theme()),
        &shown.moves.join(" "),
        level.puzzle.kind().name(),
        status_of(answer),
        answer.metric.name(),
        &answer.is_shortest().to_string(),
        &level.puzzle.goal_name().unwrap_or_default(),
    ])
}

pub(super) fn invalid(bad: &BadLevel) -> String {
    let cell = |column| match column {
        "id" => bad.id.as_deref().unwrap_or_default(),
        "kind" => bad.kind.unwrap_or_default(),
        "status" => "invalid",
        "optimal" => "false",
        _ => "",
    };
    csv_row(HEADER.trim_end().split(',').map(cell))
}

/// One row with its line break.
pub(crate) fn csv_row(cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    // A spreadsheet would run these as formulas. An apostrophe marks them as text.
    let as_text = |cell: &str| {
        if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell.to_owned() }
    };
    let mut bytes = Vec::new();
    let written = ::csv::Writer::from_writer(&mut bytes)
        .write_record(cells.into_iter().map(|cell| as_text(cell.as_ref())));
    written.expect("memory can be written to");
    String::from_utf8_lossy(&bytes).into_owned()
}
