//! What the rows of a grid mean, where the file does not say: traffic in the toy's letters or in
//! Fogleman's, Klotski, or tiles.

use super::letters::{Cell, Rows, is_capitalised, is_empty_mark, is_klotski, is_like_database};
use super::number_grid::NumberGrid;
use super::spreadsheet;
use crate::kinds::two_targets;
use crate::message::{Message, Setting};
use crate::puzzle::LevelFormat;
use crate::read::check::check_as;
use crate::read::options::ReadOptions;
use crate::source::text::remarks;
use crate::source::{Excerpt, Fields, Node, Problems, cells_of, rows_of, sheet_cells, split_rows};

/// How many cells a row has.
pub fn width_of(line: &str) -> usize {
    match spreadsheet::separator_of(line) {
        Some(separator) => sheet_cells(line, separator).len(),
        None => cells_of(spreadsheet::only_cell(line)).len(),
    }
}

/// Whether a line is a whole board, so that the next line may be another.
pub fn is_one_line(line: &str, options: &ReadOptions) -> bool {
    let line = spreadsheet::only_cell(line);
    let target = options.target.as_deref().unwrap_or("AA");
    let has_target = line.contains(['x', 'X']) || line.contains(target);
    let words: Vec<_> = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect();
    let is_parted = words.len() >= 4
        && words.iter().all(|word| word.len() >= 4)
        && line.contains(['.', '-', '_', '0', 'o']);
    let is_shaped = line.matches('/').count() >= 2
        || (has_target && (is_parted || (words.len() == 1 && line.len() >= 34)));
    is_shaped && !remarks::is_words(line, &[])
}

/// The lines without the titles above the board and the remarks below it.
pub fn without_remarks<'a, 'b>(mut lines: &'b [&'a str], options: &ReadOptions) -> &'b [&'a str] {
    let is_blocks =
        options.kind.is_some_and(|kind| kind.name() == "blocks") || options.goal.is_some();
    let is_remark = |line: &str, others: &[&str], beside: &str| {
        let width = width_of(others[others.len() / 2]);
        let has_words = line.split([' ', '\t', ',', ';']).filter(|word| word.len() > 2).count() > 0
            && line.trim().contains(' ');
        let fits = width_of(line) == width && !has_words;
        if remarks::is_rule(line) {
            let mark = line.trim().chars().next().unwrap_or('-');
            return !fits
                || (others.len() >= width
                    && !is_blocks
                    && !others.iter().any(|row| row.contains(mark)));
        }
        // Blocks of one cell are as lonely as the letters of a word, and a board needs its rows.
        let is_needed = is_blocks || others.len() < width || (width, others.len()) == (4, 4);
        line.trim().starts_with("sep=")
            || (remarks::is_words(line, &[beside]) && !(fits && is_needed))
    };
    loop {
        let is_blank = |line: &&str| remarks::is_empty_row(line);
        let beside = |rows: &[&'a str], is_first: bool| {
            let mut filled = rows.iter().copied().filter(|line| !is_blank(line));
            if is_first { filled.next() } else { filled.next_back() }
        };
        // A sheet's empty rows go with the title that they stand beyond.
        let (Some(first), Some(last)) = (
            lines.iter().position(|line| !is_blank(line)),
            lines.iter().rposition(|line| !is_blank(line)),
        ) else {
            return lines;
        };
        let (below, above) = (&lines[first + 1..], &lines[..last]);
        lines = match (beside(below, true), beside(above, false)) {
            (Some(next), _) if is_remark(lines[first], below, next) => below,
            (_, Some(before)) if is_remark(lines[last], above, before) => above,
            _ => return lines,
        };
    }
}

/// The keys of the level that some rows show. `is_plain` rules out all but the toy's letters.
pub fn fields(
    excerpt: &Excerpt,
    lines: &[&str],
    is_plain: bool,
    options: &ReadOptions,
) -> Result<Fields, Problems> {
    let kind = options.kind.map(|kind| kind.name());
    let is_letters =
        is_plain || matches!(options.from, Some(LevelFormat::Classic | LevelFormat::Database));
    let wants_tiles = kind == Some("tiles") || options.from == Some(LevelFormat::Tiles);
    let tray = NumberGrid::of(lines)
        .filter(|tray| wants_tiles || (kind.is_none() && !is_letters && tray.has_tiles()));
    let body = without_remarks(lines, options);
    let place = body.iter().find(|line| !remarks::is_empty_row(line)).unwrap_or(&body[0]).trim();
    let rows = cells(body, options);
    if let Some(tray) =
        tray.filter(|tray| wants_tiles || tray.is_whole() || !rows.as_ref().is_some_and(is_klotski))
    {
        return tray.fields(excerpt);
    }
    let Some(mut rows) = rows else {
        let problem = excerpt.problem(
            place,
            "empty rows or columns around this sheet may or may not be part of the board",
        );
        return Err(problem
            .help(Message::new(
                "type `.` in the board's empty cells, or use `{}` to take every cell",
                [Setting::From.set_to("spreadsheet")],
            ))
            .into());
    };
    let is_blocks = kind.is_none() && (is_klotski(&rows) || options.goal.is_some());
    let kind = kind.unwrap_or(if wants_tiles {
        "tiles"
    } else if is_blocks {
        "blocks"
    } else {
        "traffic"
    });
    // Among sliding blocks a dash is a gate, unless nothing else is an empty cell.
    let has_gates = kind == "blocks"
        && rows.iter().flatten().any(|(text, _)| matches!(*text, "." | "_" | "0" | ""));
    for (text, _) in rows
        .iter_mut()
        .flatten()
        .filter(|(text, _)| is_empty_mark(text) && !(has_gates && *text == "-"))
    {
        *text = ".";
    }
    let read = |rows: &Rows, meaning: &dyn Fn(&str) -> String| {
        let list = |items| Node::list_of(items, &excerpt.span(place));
        let cell = |(text, typed): &Cell| excerpt.meaning(typed, meaning(text));
        let mut fields = excerpt.fields(place, kind);
        fields.supply(
            "board",
            list(rows.iter().map(|row| list(row.iter().map(cell).collect())).collect()),
        );
        fields
    };
    let is_capitalised = is_capitalised(&rows);
    if is_capitalised && kind == "blocks" && options.kind.is_none() {
        let problem = excerpt.problem(place, "each row starts with a capital, which may be a piece of its own or a word processor's doing");
        return Err(problem
            .help(Message::new(
                "use one case for each piece, or `{}` to keep the capitals apart",
                [Setting::Kind.set_to("blocks")],
            ))
            .into());
    }
    let letters = match is_capitalised && kind == "traffic" {
        true => read(&rows, &str::to_lowercase),
        false => read(&rows, &str::to_owned),
    };
    let is_forced = options.from == Some(LevelFormat::Database);
    if kind != "traffic" || !(is_forced || (!is_letters && is_like_database(&rows))) {
        return Ok(letters);
    }

    let with_target = |mut fields: Fields, target: Option<&str>| {
        target
            .into_iter()
            .for_each(|target| fields.supply("target", excerpt.meaning(place, target)));
        fields
    };
    let fogleman = read(&rows, &|text| {
        match text {
            "o" => ".",
            "x" => "#",
            car => car,
        }
        .to_owned()
    });
    let fogleman = with_target(fogleman, options.target.as_deref().or(Some("A")));
    let count = |mark: &str| rows.iter().flatten().filter(|(text, _)| *text == mark).count();
    let is_valid = |fields: &Fields| check_as("traffic", fields).is_ok();
    let (as_letters, as_fogleman) =
        (is_valid(&with_target(letters.clone(), options.target.as_deref())), is_valid(&fogleman));
    match (as_letters, as_fogleman) {
        _ if is_forced => Ok(fogleman),
        (true, true) if count("o") + count("x") > 0 => {
            let cause = "this board can be read in two ways: with x as the red car and o as a lorry, or as in Fogleman's database, with A as the red car, x as a wall and o as an empty cell";
            Err(excerpt
                .problem(place, cause)
                .help(Message::new(
                    "say which, with `{}` or `{}`",
                    ["classic", "database"].map(|format| Setting::From.set_to(format)),
                ))
                .into())
        }
        (false, true) if count("X") > 0 && options.target.is_none() => {
            Err(two_targets(excerpt, place).into())
        }
        (false, true) if count("o") > 0 || body.len() == 1 => Ok(fogleman),
        (false, false) if count("o") > 3 => Ok(fogleman),
        _ => Ok(letters),
    }
}

/// None for a sheet on which the board has no clear edges.
fn cells<'a>(lines: &[&'a str], options: &ReadOptions) -> Option<Rows<'a>> {
    let typed = |rows: spreadsheet::Rows<'a>| -> Rows<'a> {
        let cell = |typed| (if matches!(typed, "–" | "—") { "-" } else { typed }, typed);
        rows.into_iter().map(|row| row.into_iter().map(cell).collect()).collect()
    };
    let rows = match spreadsheet::rows_of(lines) {
        Some(rows) if rows.len() == 1 => typed(rows),
        Some(rows) => {
            let is_whole = |rows: &spreadsheet::Rows| {
                is_klotski(
                    &rows
                        .iter()
                        .map(|row| row.iter().map(|cell| (*cell, *cell)).collect())
                        .collect(),
                )
            };
            let whole_sheet =
                (options.from == Some(LevelFormat::Spreadsheet)).then(|| rows.clone());
            typed(spreadsheet::board(rows, is_whole).or(whole_sheet)?)
        }
        None => {
            let mut rows: Vec<_> = lines
                .iter()
                .filter(|line| !remarks::is_empty_row(line))
                .map(|line| spreadsheet::only_cell(line))
                .collect();
            if let [line] = rows[..] {
                let parts: Vec<_> = line
                    .split([',', ';', '|'])
                    .map(str::trim)
                    .filter(|row| !row.is_empty())
                    .collect();
                rows = if parts.len() > 2 && !line.contains('/') { parts } else { rows_of(line) };
            }
            split_rows(&rows)
        }
    };
    let is_one_row = lines.iter().any(|line| line.contains('/'));
    let [row] = &rows[..] else { return Some(rows) };
    let broken = |width: usize| -> Rows<'a> { row.chunks(width).map(<[_]>::to_vec).collect() };
    let side = row.len().isqrt();
    Some(match row.len() {
        count if is_one_row || count < 16 => rows,
        count if side * side == count => broken(side),
        20 if is_klotski(&broken(4)) => broken(4),
        _ => rows,
    })
}
