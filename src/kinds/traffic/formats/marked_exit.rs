//! Grids under their rows and columns and a count of the other cars. The target is `P`, and a
//! `K` outside the board marks the exit.
//!
//! ```text
//! 3 4
//! 1
//! ..A.
//! PPA.K
//! ....
//! ```

use super::parking;
use crate::kinds::traffic::read::read as check;
use crate::message::{Message, Setting};
use crate::puzzle::{Format, LevelFormat};
use crate::source::text::remarks;
use crate::source::{
    Draft, Excerpt, Fields, Hints, Node, Problem, Problems, Records, TextReader, each_level,
    size_of, whole_number, words,
};

pub(crate) const FORMAT: Format =
    Format { name: LevelFormat::MarkedExit, recognises: is_start, read };

/// A character, and how far from the margin it stands.
type Cell<'a> = (usize, &'a str);

struct Exit<'a> {
    mark: &'a str,
    side: &'static str,
    /// The row or the column that it ends, if it ends any.
    lane: Option<usize>,
}

fn is_count(line: &str) -> bool {
    matches!(words(line)[..], [count] if whole_number(count).is_some())
}

fn is_k(cell: &Cell) -> bool {
    cell.1.eq_ignore_ascii_case("k")
}

fn is_start(lines: &[&str]) -> bool {
    let [size, rest @ ..] = lines else { return false };
    let Some((rows, _)) = size_of(size) else { return false };
    let has = |letter: char| {
        rest.iter()
            .take(rows.saturating_add(2))
            .any(|row| row.to_ascii_uppercase().contains(letter))
    };
    let is_grid = |row: &str| {
        row.contains(|c: char| c.is_ascii_alphabetic() || c == '.')
            && !row.contains(|c: char| c.is_ascii_digit())
    };
    match rest {
        [count, row, ..] if is_count(count) => is_grid(row),
        // Without its count, the grid must not pass for one in which P and K are just cars.
        _ => {
            has('P')
                && has('K')
                && !has('X')
                && rest.iter().take(rows).skip(1).all(|row| is_grid(row))
        }
    }
}

fn read(text: TextReader, hints: Hints) -> Records {
    let is_end = |has_size: &mut bool, line: &str, coming: &[&str]| {
        *has_size |= size_of(line).is_some();
        *has_size
            && matches!(coming, [size, count, ..] if size_of(size).is_some() && is_count(count))
    };
    each_level(text, is_end, move |excerpt| {
        let mut doubts = Problems::default();
        let draft = excerpt.draft(None, fields(excerpt, &hints, &mut doubts));
        Draft { notes: excerpt.locate(doubts), ..draft }
    })
}

fn cells(line: &str) -> Vec<Cell<'_>> {
    let marks = line.split_inclusive(|_| true).enumerate();
    marks.filter(|(_, mark)| !mark.trim().is_empty() && !matches!(*mark, "," | ";")).collect()
}

fn fields(excerpt: &Excerpt, hints: &Hints, doubts: &mut Problems) -> Result<Fields, Problems> {
    let mut lines = excerpt.lines();
    lines.retain(|line| !remarks::is_empty_row(line));
    let help = "begin with the rows and the columns, as in `6 6`, and then the number of cars other than P";
    let start = (0..lines.len())
        .find(|start| is_start(&lines[*start..]))
        .or(lines.iter().position(|line| size_of(line).is_some()));
    let Some(start) = start else {
        return Err(excerpt.problem(excerpt.lines()[0], "this grid has no size").help(help).into());
    };
    let size = lines[start].trim();
    let (height, width) = size_of(size).unwrap_or_default();
    let mut problems = Problems::default();
    let count = lines.get(start + 1).copied().filter(|line| is_count(line));
    if count.is_none() {
        problems.push(excerpt.problem(size, "no count of cars follows the size").help(help));
    }
    for (side, what) in words(size)
        .into_iter()
        .zip(["number of rows", "number of columns"])
        .filter(|(side, _)| whole_number(side).is_some())
    {
        parking::read_number(excerpt, side, what, 1, help)?;
    }
    let mut lines = &lines[start + 1 + usize::from(count.is_some())..];
    while lines.len() > height
        && let [above @ .., last] = lines
        && remarks::is_remark(last)
        && cells(last).len() != width
    {
        lines = above;
    }

    let mut rows: Vec<_> = lines.iter().map(|line| cells(line)).collect();
    let exits = take_exits(&mut rows, height, width);
    if let Err(faults) = require_size(excerpt, size, &rows, (height, width)) {
        problems.record(Err::<(), _>(faults));
        return Err(problems);
    }
    let labels = || rows.iter().flatten().map(|cell| cell.1);
    let usual = ["P", "p"].into_iter().find(|label| labels().any(|other| other == *label));
    if let Some(count) = count {
        problems.record(require_count(
            excerpt,
            words(count)[0],
            labels().filter(|label| Some(*label) != usual),
        ));
    }
    let target = hints.target.as_deref().or(usual);
    if target.is_none() {
        let problem = excerpt.problem(size, "there is no target: no car on this board is marked P");
        problems.push(problem.help(Message::new(
            "mark your own car with P, or name it with {}",
            [Setting::Target.named()],
        )));
    }
    let exit = problems.record(the_exit(excerpt, size, &exits, &rows, target));

    let mut fields = excerpt.fields(size, "traffic");
    let list = |items| Node::list_of(items, &excerpt.span(size));
    // The count vouches for a piece of one cell, which has no direction to move in.
    let is_lone = |mark: &str| {
        mark.chars().all(char::is_alphabetic)
            && Some(mark) != target
            && labels().filter(|other| *other == mark).count() == 1
    };
    for mark in labels().filter(|mark| is_lone(mark)) {
        doubts.push(
            excerpt.problem(
                mark,
                format!("piece {mark} is only one cell long, so it is read as a wall"),
            ),
        );
    }
    let cell = |(_, mark): &Cell| match is_lone(mark) {
        true => excerpt.meaning(mark, "#"),
        false => excerpt.spanned(mark).with_marks_replaced(&['-', '_'], '.').into(),
    };
    fields.supply(
        "board",
        list(rows.iter().map(|row| list(row.iter().map(cell).collect())).collect()),
    );
    if let Some(target) = target {
        fields.supply("target", excerpt.meaning(size, target));
        // The cars are checked too, so that one run tells of all the mistakes.
        if !problems.is_empty() {
            problems.record(check(&fields));
        }
    }
    if let Some(exit) = exit {
        fields.supply("exit", excerpt.meaning(exit.mark, exit.side));
    }
    problems.or(fields)
}

/// Removes each `K` that stands outside the board.
fn take_exits<'a>(rows: &mut Vec<Vec<Cell<'a>>>, height: usize, width: usize) -> Vec<Exit<'a>> {
    let mut ends = Vec::new();
    for side in ["top", "bottom"] {
        let Some(last) = rows.len().checked_sub(1) else { break };
        let index = if side == "top" { 0 } else { last };
        // Some fill the exit's line with dots.
        let marks: Vec<_> =
            rows[index].iter().filter(|cell| rows.len() <= height || cell.1 != ".").collect();
        if let [mark] = marks[..]
            && is_k(mark)
        {
            ends.push((*mark, side));
            rows.remove(index);
        }
    }
    let mut exits = Vec::new();
    for (lane, row) in rows.iter_mut().enumerate() {
        for side in ["right", "left"] {
            let index = if side == "left" { 0 } else { row.len().saturating_sub(1) };
            if row.len() > width && is_k(&row[index]) {
                exits.push(Exit { mark: row.remove(index).1, side, lane: Some(lane) });
            }
        }
    }
    for ((indent, mark), side) in ends {
        let nearest = if side == "top" { rows.first() } else { rows.last() };
        let lane = nearest.and_then(|row| row.iter().position(|cell| cell.0 == indent));
        exits.push(Exit { mark, side, lane });
    }
    exits
}

fn require_size(
    excerpt: &Excerpt,
    size: &str,
    rows: &[Vec<Cell>],
    (height, width): (usize, usize),
) -> Result<(), Problems> {
    let mut problems = Problems::default();
    let help = "the size is the rows and then the columns, and only the exit K stands outside them";
    if rows.len() != height {
        let cause = format!("the size says {height} rows, but the board has {}", rows.len());
        problems.push(excerpt.problem(size, cause).help(help));
    }
    match rows {
        [first, ..] if first.len() != width && rows.iter().all(|row| row.len() == first.len()) => {
            let cause = format!("the size says {width} columns, but the board has {}", first.len());
            problems.push(excerpt.problem(size, cause).help(help));
        }
        _ => {
            for (row, number) in rows.iter().zip(1..).filter(|(row, _)| row.len() != width) {
                let cause =
                    format!("row {number} has {} cells, and the board is {width} wide", row.len());
                problems.push(
                    excerpt.problem(row.first().map_or(size, |cell| cell.1), cause).help(help),
                );
            }
        }
    }
    problems.or(())
}

fn require_count<'a>(
    excerpt: &Excerpt,
    count: &str,
    marks: impl Iterator<Item = &'a str>,
) -> Result<(), Problem> {
    let cars: std::collections::HashSet<_> =
        marks.filter(|mark| !matches!(*mark, "." | "-" | "_" | "0" | "#")).collect();
    if whole_number(count) == Some(cars.len()) {
        return Ok(());
    }
    let cause =
        format!("the count says {count} cars other than P, but the board has {}", cars.len());
    Err(excerpt.problem(count, cause).help(format!("if no car is missing, write {}", cars.len())))
}

/// The one exit, which must end the target's lane.
fn the_exit<'a, 'b>(
    excerpt: &Excerpt,
    size: &str,
    exits: &'b [Exit<'a>],
    rows: &[Vec<Cell>],
    target: Option<&str>,
) -> Result<&'b Exit<'a>, Problem> {
    let help = "put one K just outside the board, at an end of the target's lane; above or below the board, spaces place it";
    let exit = match exits {
        [] => {
            return Err(excerpt
                .problem(size, "there is no exit: no K stands outside the board")
                .help(help));
        }
        [exit] => exit,
        [first, second, ..] => {
            let problem = excerpt.problem(second.mark, "there is a second exit");
            return Err(problem.related(&excerpt.span(first.mark), "first here").help(help));
        }
    };
    let Some(target) = target else { return Ok(exit) };
    let is_beside = matches!(exit.side, "left" | "right");
    for (row, cells) in rows.iter().enumerate() {
        let is_astray = |(column, cell): &(usize, &Cell)| {
            cell.1 == target && exit.lane != Some(if is_beside { row } else { *column })
        };
        if let Some((_, cell)) = cells.iter().enumerate().find(is_astray) {
            let problem =
                excerpt.problem(exit.mark, format!("the exit K is not in line with car {target}"));
            return Err(problem.related(&excerpt.span(cell.1), format!("car {target}")).help(help));
        }
    }
    Ok(exit)
}
