//! The frame around a drawn grid, the borders between its cells, and the gaps in them.

use lazy_regex::regex;

use crate::source::{Opening, Rows, Token, commonest, fixed_width, is_empty_mark, prose};

/// The cells inside a frame of bars or of any one symbol, and its openings. `has_spaces` is whether
/// the user has said that spaces are the empty cells.
pub(super) fn inside<'a>(
    lines: &[Token<'a>],
    has_spaces: bool,
) -> Option<(Rows<'a>, Vec<Opening<'a>>)> {
    let labelled = || lines.iter().filter(|line| line.contains(char::is_alphanumeric));
    let first =
        lines.get(1).and(commonest(labelled().filter_map(|at| at.trim().chars().next())))?;
    let has_bars = 2 * labelled().filter(|line| line.contains('|')).count() > labelled().count();
    let side = if has_bars { '|' } else { Some(first).filter(|c| "#@*%&+=~█".contains(*c))? };
    let is_border = |at: usize| match prose::rule(&lines[at]) {
        _ if lines[at].contains(char::is_alphanumeric) => false,
        _ if !has_bars => at == 0 || at + 1 == lines.len(),
        // Markdown wants a header, even an empty one.
        None if at == 0 && lines[0].starts_with('|') && lines[1].starts_with("|-") => true,
        // Where a dash is an empty cell, `|------|` is a row.
        Some(mark) if lines[at].trim().starts_with('|') => {
            let is_doubled = lines[at].contains("--") && lines[at].matches('|').count() > 2;
            is_doubled || !labelled().any(|row| row.contains(mark))
        }
        _ => !lines[at].contains('|') || lines[at].contains('+'),
    };
    let rows: Vec<_> = (0..lines.len()).filter(|at| !is_border(*at)).map(|at| lines[at]).collect();
    let is_ring = |at: usize| is_border(at) && 2 * lines[at].matches(side).count() > 3;
    (has_bars || (is_ring(0) && is_ring(lines.len() - 1))).then_some(())?;
    let (cells, mut openings) = between_sides(&rows, side, has_spaces)?;
    for (at, side, row) in [(0, "top", 0), (lines.len() - 1, "bottom", rows.len() - 1)] {
        let gap = regex!(r"^\s*(?:[^ .]+([ .]+)[^ .]+|(?:\S )+( +|[. ]+)(?:\S ?)+|#+(-+)#+)\s*$");
        let gaps = lines[at].captures::<3>(gap).filter(|_| is_border(at));
        if let Some(mark) = gaps.into_iter().flatten().find(|gap| !gap.is_empty()) {
            let column = |line: Token, part: Token| part.span().start - line.span().start;
            let is_at = |cell: &Token| column(rows[row], *cell) >= column(lines[at], mark);
            openings.push(Opening { mark, side, lane: cells[row].iter().position(is_at) });
        }
    }
    Some((cells, openings))
}

fn between_sides<'a>(
    rows: &[Token<'a>],
    side: char,
    has_spaces: bool,
) -> Option<(Rows<'a>, Vec<Opening<'a>>)> {
    let count = |is: &dyn Fn(&str) -> bool| rows.iter().filter(|row| is(row.trim())).count();
    let has_borders = 2 * count(&|row| row.trim_matches('|').contains('|')) > rows.len();
    if 2 * count(&|row| row.starts_with(side) && row.ends_with(side)) <= rows.len() {
        let cells = || rows.iter().map(|row| row.cells('|')).collect();
        return has_borders.then(|| (cells(), Vec::new()));
    }
    let width = commonest(rows.iter().map(|row| row.trim().chars().count()))?.checked_sub(2)?;
    // A border that has run into a row is no arrow.
    let is_arrow = |text: &str| regex!(r"^(?i)[\s.<>=_→←⇒|-]*(exit)?[^\w+]*$").is_match(text);
    let (mut inner, mut openings) = (Vec::new(), Vec::new());
    for (lane, line) in rows.iter().enumerate() {
        let (row, lane, step) = (line.trimmed(), Some(lane), side.len_utf8());
        let offset = |row: Token, cells: usize| row.char_indices().nth(cells).map(|(at, _)| at);
        inner.push(match (row.starts_with(side), row.len() > step && row.ends_with(side)) {
            (true, true) => row.slice(step..row.len() - step),
            (true, false) => {
                let end = offset(row, width + 1).filter(|end| is_arrow(&row[*end..]));
                openings.push(Opening { mark: row.after(), side: "right", lane });
                row.slice(step..end.unwrap_or(row.len()))
            }
            (false, true) => {
                let row = line.slice(..line.trim_end().len() - step);
                let start = offset(row, row.chars().count().saturating_sub(width));
                openings.push(Opening { mark: row.slice(..0), side: "left", lane });
                // A mark before a side that is still there opens it only if it points out.
                let is_open =
                    |text: &str| !text.contains(side) || regex!("[<←]|(?i:exit)").is_match(text);
                let is_exit = |start: &usize| is_arrow(&row[..*start]) && is_open(&row[..*start]);
                row.slice(start.filter(is_exit).unwrap_or(0)..)
            }
            (false, false) => row,
        });
    }
    let cut = |row: &Token<'a>| if has_borders { row.cells('|') } else { row.marks() };
    let cells: Rows = inner.iter().map(cut).collect();
    let is_even = cells.iter().all(|row| row.len() == cells[0].len());
    let is_marked = has_borders || cells.iter().flatten().any(|cell| is_empty_mark(cell));
    let shows_spaces = !is_marked && !is_even && inner.iter().any(|row| row.contains(' '));
    let has_spaces = shows_spaces || (has_spaces && !has_borders);
    Some((if has_spaces { fixed_width(&inner, Some(width)) } else { cells }, openings))
}
