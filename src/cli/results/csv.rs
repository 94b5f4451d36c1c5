//! Results as rows for a spreadsheet.

use stepbook::{BadLevel, BoardCell, Template};

use super::Shown;

pub(super) const HEADER: &str =
    "id,title,difficulty,length,board,moves,kind,status,metric,optimal\n";

pub(super) fn result(shown: &Shown, template: &Template) -> String {
    let Shown { level, answer, .. } = shown;
    row([
        &level.id,
        level.title.as_deref().unwrap_or_default(),
        level.difficulty.as_deref().unwrap_or_default(),
        &answer.length().map(|length| length.to_string()).unwrap_or_default(),
        &one_line_board(&level.puzzle.board(template.theme())),
        &shown.moves.join(" "),
        level.puzzle.kind().name(),
        shown.status(),
        answer.metric.name(),
        &shown.is_shortest().to_string(),
    ])
}

pub(super) fn invalid(bad: &BadLevel) -> String {
    row([
        bad.id.as_deref().unwrap_or_default(),
        "",
        "",
        "",
        "",
        "",
        bad.kind.unwrap_or_default(),
        "invalid",
        "",
        "false",
    ])
}

/// As `--board` takes it.
fn one_line_board(rows: &[Vec<BoardCell>]) -> String {
    let gap =
        if rows.iter().flatten().all(|cell| cell.text.chars().count() == 1) { "" } else { " " };
    let row = |row: &Vec<BoardCell>| {
        row.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(gap)
    };
    rows.iter().map(row).collect::<Vec<_>>().join("/")
}

fn row(cells: [&str; 10]) -> String {
    // A spreadsheet would run these as formulas. An apostrophe marks them as text.
    let as_text = |cell: &str| {
        if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell.to_owned() }
    };
    let mut bytes = Vec::new();
    let written = ::csv::Writer::from_writer(&mut bytes).write_record(cells.map(as_text));
    written.expect("memory can be written to");
    String::from_utf8_lossy(&bytes).into_owned()
}
