//! Reads the level of a drawn grid.
//!
//! It is often open which lines are the rows, and which marks are a frame or headings. `grid` lists
//! the possibilities as [`GridCandidate`]s, the likeliest first. Here each is put to the grid
//! formats in turn, until one is a valid puzzle.

use std::cmp::Reverse;

use super::found::{Found, FoundLevel};
use super::grid::{GridCandidate, Heading, LevelStart};
use super::judge::Context;
use crate::message::Setting;
use crate::puzzle::{Format, Grammar, LevelFormat};
use crate::source::{Drawing, is_empty_mark, problem};

/// How many cells of a board are searched for an unusual mark of an empty cell.
const MOST_SEARCHED_CELLS: usize = 1024;

/// How many unusual marks are tried as that of an empty cell.
const MOST_TRIED_MARKS: usize = 3;

/// Reads the grid at `start`. The result is the first of these that exists:
///
/// 1. The first candidate that is a valid puzzle.
/// 2. The error that the board would be valid with another mark for its empty cells.
/// 3. The first candidate that some format takes for a level, with its mistakes.
/// 4. The lines of the first candidate, or else the first line, as unknown data.
pub(super) fn read_grid(start: LevelStart, context: &Context) -> Found {
    let mut first_candidate = None;
    let mut first_bad_level = None;
    for candidate in start.grid_candidates() {
        if let Some(level) = judge_candidate(start, &candidate, context) {
            if level.is_valid() {
                return Found::Level(level);
            }
            first_bad_level.get_or_insert(level);
        }
        first_candidate.get_or_insert(candidate);
    }

    let Some(candidate) = first_candidate else {
        return Found::UnknownData(start.first..start.first + 1);
    };
    match suggest_empty_mark(start, &candidate.drawing, context).or(first_bad_level) {
        Some(level) => Found::Level(level),
        None => Found::UnknownData(candidate.lines),
    }
}

/// Asks the grid formats about one candidate, and gives the best of their readings.
fn judge_candidate<'a>(
    start: LevelStart<'a>,
    candidate: &GridCandidate<'a>,
    context: &'a Context,
) -> Option<FoundLevel> {
    let drawing = &candidate.drawing;
    let must_be_classic = candidate.names_target();
    let mut level =
        context.judge(start.view.source(), |Format(name, grammar), mut assumptions| {
            let Grammar::Grid(read) = grammar else { return None };
            if must_be_classic && *name != LevelFormat::Classic {
                return None;
            }

            assumptions.has_goal |= drawing.goal.is_some();
            // A single line may be anything, even in a file of grids. But `32:` promises a board.
            assumptions.is_expected = (assumptions.is_expected && drawing.rows.len() > 1)
                || start.heading.is_some_and(Heading::is_numbered);

            let mut reading = read(drawing, assumptions)?;
            candidate.complete(&mut reading, start.view);
            reading.remarks = start.remarks(candidate);
            Some(start.apply_heading(reading))
        })?;

    level.lines = candidate.lines.clone();
    level.is_bare_grid = drawing.goal.is_none() && !start.heading.is_some_and(Heading::has_number);
    level.is_named = start.heading.is_some_and(|heading| !heading.may_be_start());
    Some(level)
}

/// The error for a board that is a puzzle only if some unusual mark stands for its empty cells.
fn suggest_empty_mark(
    start: LevelStart,
    drawing: &Drawing,
    context: &Context,
) -> Option<FoundLevel> {
    if start.empty_mark.is_some() || drawing.rows.len() < 2 {
        return None;
    }

    let marks = possible_empty_marks(drawing);
    let (mark, level) = marks.into_iter().take(MOST_TRIED_MARKS).find_map(|mark| {
        let start = LevelStart { empty_mark: Some(mark), ..start };
        let likeliest = start.grid_candidates().next()?;
        let level = judge_candidate(start, &likeliest, context)?;
        level.is_valid().then_some((mark, level))
    })?;

    let name = if mark == " " { "spaces" } else { mark };
    let option = Setting::EMPTY.set_to(if mark == " " { "space" } else { mark });
    let problem = problem!(drawing.place,
        "this board is a puzzle only if it has {name} for its empty cells";
        "if so, say it with `{}`, or type `.` in them", option);
    let error = problem.locate(start.view.source());
    let refused = FoundLevel::refused(error, level.listed.id(), level.lines);
    Some(FoundLevel { format: level.format, is_near_miss: true, ..refused })
}

/// The marks that could stand for the empty cells of a board, the likeliest first. There are none
/// if the board has one of the usual marks, other than `0`.
fn possible_empty_marks<'a>(drawing: &Drawing<'a>) -> Vec<&'a str> {
    let mut marks: Vec<_> =
        drawing.cells().take(MOST_SEARCHED_CELLS).map(|cell| cell.text).collect();
    if marks.iter().any(|mark| is_empty_mark(mark) && *mark != "0") {
        return Vec::new();
    }

    // Beside a sign such as `-1`, a `0` may be the label of a piece. Only such signs are tried
    // then.
    if marks.contains(&"0") {
        marks.retain(|mark| !mark.chars().all(char::is_alphanumeric));
    }

    // Symbols come before labels, then frequent marks before rare ones, then long before short.
    marks.sort_by_cached_key(|mark| {
        let is_symbol = !mark.contains(char::is_alphanumeric);
        Reverse((is_symbol, drawing.count(mark), mark.len(), *mark))
    });
    marks.dedup();

    // Rows come out uneven if their empty cells are spaces.
    if drawing.size().is_none() {
        marks.insert(0, " ");
    }
    marks
}
