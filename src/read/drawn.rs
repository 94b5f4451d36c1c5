//! Judging the ways in which some lines may be a drawn grid.

use std::cmp::Reverse;
use std::ops::Range;

use super::grid::{Heading, Layout, Site};
use super::judge::{Context, Ruling};
use super::listed::Listed;
use crate::message::Setting;
use crate::puzzle::{Format, Grammar, LevelFormat};
use crate::source::{Reading, is_empty_mark, problem};

/// The first layout that is a puzzle, or else the likeliest with its mistakes.
pub(super) fn drawn(site: Site, context: &Context) -> Result<Ruling, Range<usize>> {
    let (mut nearest, mut first) = (None, None);
    for layout in site.layouts() {
        match judge(site, &layout, context) {
            Some(ruling) if ruling.is_sound => return Ok(ruling),
            ruling => (nearest, first) = (nearest.or(ruling), first.or(Some(layout))),
        }
    }
    let first = first.ok_or(site.first..site.first + 1)?;
    with_other_empty(site, &first, context).or(nearest).ok_or(first.lines)
}

/// The error for a board that is a puzzle only if some unusual mark stands for its empty cells.
fn with_other_empty(site: Site, layout: &Layout, context: &Context) -> Option<Ruling> {
    let drawing = &layout.drawing;
    let mut marks: Vec<_> = drawing.cells().map(|cell| cell.text).take(1024).collect();
    let has_empty_cells = marks.iter().any(|mark| is_empty_mark(mark) && *mark != "0");
    if site.empty.is_some() || drawing.rows.len() < 2 || has_empty_cells {
        return None;
    }
    // Beside a sign such as -1, a 0 may be the label of a piece.
    if marks.contains(&"0") {
        marks.retain(|mark| !mark.chars().all(char::is_alphanumeric));
    }
    let likeness = |at: &str| (!at.contains(char::is_alphanumeric), drawing.count(at), at.len());
    marks.sort_by_cached_key(|mark| Reverse((likeness(mark), *mark)));
    marks.dedup();
    let spaces = drawing.size().is_none().then_some(" ");
    let (mark, ruling) = spaces.into_iter().chain(marks).take(3).find_map(|mark| {
        let site = Site { empty: Some(mark), ..site };
        Some((mark, judge(site, &site.layouts().next()?, context).filter(|at| at.is_sound)?))
    })?;
    let [name, flag] = if mark == " " { ["spaces", "space"] } else { [mark; 2] };
    let problem = problem!(drawing.place, "this board is a puzzle only if it has {name} for its empty cells";
        "if so, say it with `{}`, or type `.` in them", Setting::Empty.set_to(flag));
    let listed = Listed::refused(problem.locate(&site.page.window.source), ruling.listed.id());
    Some(Ruling { is_near_miss: true, ..Ruling::new(listed, ruling.lines, ruling.format) })
}

fn judge<'a>(site: Site<'a>, layout: &Layout<'a>, context: &'a Context) -> Option<Ruling> {
    let (drawing, is_ours) = (&layout.drawing, layout.names_target());
    let ruling = context.judge(&site.page.window.source, |Format(name, grammar), mut hints| {
        let Grammar::Grid(read) = grammar else { return None };
        hints.has_goal |= drawing.goal.is_some();
        hints.is_expected &= drawing.rows.len() > 1;
        hints.is_expected |= site.heading.is_some_and(Heading::is_numbered);
        let reading = read(drawing, hints).filter(|_| !is_ours || *name == LevelFormat::Classic)?;
        let remarks = site.remarks(layout);
        Some(site.headed(Reading { remarks, ..layout.complete(reading, site.page) }))
    })?;
    let is_bare =
        drawing.goal.is_none() && site.heading.is_none_or(|heading| !heading.has_number());
    let is_named = site.heading.is_some_and(|heading| !heading.may_be_start());
    Some(Ruling { lines: layout.lines.clone(), is_bare, is_named, ..ruling })
}
