//! Finding the next level on a page: one of a format's own grammar, or else a grid.

use std::cmp::Reverse;
use std::ops::Range;

use super::grid::{Heading, Layout, Site};
use super::judge::{Context, Ruling};
use super::listed::Listed;
use super::window::Page;
use crate::message::Setting;
use crate::puzzle::{Format, Grammar, LevelFormat};
use crate::source::{Hints, Reading, Source, Token, is_empty_mark, problem, prose};

/// The next level, or else the lines of text in no known format, or none at the page's end.
pub(super) fn next(page: &Page, from: usize, context: &Context) -> Result<Ruling, Range<usize>> {
    let (size, empty) = (context.options.size.map(Into::into), context.options.empty.as_deref());
    let mut site = Site { page, from, first: from, heading: None, size, empty };
    for at in (from..page.lines.len()).filter(|at| !prose::is_blank(&page.lines[*at])) {
        let line = page.lines[at];
        site.first = at;
        if let Some(ruling) = record(page, at, context) {
            return Ok(ruling);
        }
        let heading = Heading::above(line, &page.lines[at + 1..]);
        // Words are a row too where that makes a puzzle, but have no mistakes to tell of.
        let is_sure = heading.map_or_else(|| site.is_row(), |heading| heading.board().is_some());
        // In a file of grids, asking every other grammar first would take most of the time.
        let has_grids = matches!(context.format, Some(Format(_, Grammar::Grid(_))));
        let grid = (has_grids && is_sure && heading.is_none()).then(|| drawn(site, context).ok());
        let grid = grid.flatten().filter(|ruling| ruling.is_sound);
        if let Some(ruling) = grid.or_else(|| listed(site, context)) {
            return Ok(ruling);
        }
        if heading.is_some() && site.heading.is_some_and(Heading::is_numbered) {
            break;
        } else if heading.is_some() {
            (site.heading, site.from) = (heading, at + 1);
        }
        let is_rule = prose::rule(&line).is_some();
        let is_tried = is_rule && at > from && prose::rule(&page.lines[at - 1]).is_some();
        if is_sure || (heading.is_none() && !prose::is_comment(line) && !is_tried) {
            let drawn = drawn(site, context);
            let is_clear = |ruling: &Ruling| is_sure || !is_rule || ruling.listed.notes.is_empty();
            if drawn.as_ref().is_ok_and(|ruling| ruling.is_sound && is_clear(ruling)) {
                return drawn;
            } else if is_sure {
                // It may have been the title of a table.
                let table = page.lines.get(at + 1).filter(|next| !prose::is_blank(next));
                let table = table.and_then(|_| listed(Site { first: at + 1, ..site }, context));
                return table.filter(|table| table.is_sound).map_or(drawn, Ok);
            }
            // `Source: a book` heads no board beyond other words.
            site.heading.take_if(|top| at > site.from && !top.is_numbered() && !top.is_start());
        }
    }
    let end = page.lines.len();
    let heading = site.heading.filter(|heading| heading.is_numbered()).ok_or(end..end)?;
    let problem = problem!(heading.line.trimmed(), "this level has no board"; "put its rows below");
    let listed = Listed::refused(problem.locate(&page.window.source), Some(heading.id.to_string()));
    Ok(Ruling::new(listed, site.from - 1..site.from, None))
}

fn of_lines<'a>(format: &Format, lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let (Grammar::Lines(read) | Grammar::Record(_, read)) = format.1 else { return None };
    read(lines, hints)
}

/// A sound line of a database. It is read only when it is wanted, which makes choosing a few lines
/// of a large file fast.
fn record(page: &Page, at: usize, context: &Context) -> Option<Ruling> {
    let (line, Source { name, first_line, .. }) = (page.lines[at], &page.window.source);
    let (kind, format, moves) = context.formats().find_map(|(kind, format, hints)| {
        let Grammar::Record(skim, _) = format.1 else { return None };
        Some((kind, Some(format), skim(line, hints)?))
    })?;
    let (position, context) = (context.count + 1, Context { format, ..context.clone() });
    let (name, number, text) = (name.clone(), first_line + at, line.text.to_owned());
    let read = Box::new(move || {
        let source = Source::new(&name, number, text);
        let lines = [Token::new(&source.text, 0..source.text.len())];
        let ruling = context
            .judge(&source, |at, hints| of_lines(at, hints.is_expected.then_some(&lines)?, hints));
        ruling.expect("a line that was skimmed has a reading").listed
    });
    let listed = Listed::deferred(position, number, moves.map(|moves| (kind, moves)), read);
    Some(Ruling::new(listed, at..at + 1, format))
}

fn listed(site: Site, context: &Context) -> Option<Ruling> {
    let lines = &site.page.lines[site.first..];
    let offer = |format: &Format, hints| Some(site.headed(of_lines(format, lines, hints)?));
    let ruling = context.judge(&site.page.window.source, offer)?;
    Some(Ruling { lines: site.first..site.first + ruling.lines.end.max(1), ..ruling })
}

/// The first layout that is a puzzle, or else the likeliest with its mistakes.
fn drawn(site: Site, context: &Context) -> Result<Ruling, Range<usize>> {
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

/// The error for a board that has no empty cell, and is a puzzle if some mark stands for one.
fn with_other_empty(site: Site, layout: &Layout, context: &Context) -> Option<Ruling> {
    let drawing = &layout.drawing;
    let mut marks: Vec<_> = drawing.cells().map(|cell| cell.text).take(1024).collect();
    if site.empty.is_some() || drawing.rows.len() < 2 || marks.iter().any(|at| is_empty_mark(at)) {
        return None;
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
    let problem = problem!(drawing.place, "this board has no empty cells, unless it has {name} \
        for them";
        "if so, say it with `{}`, or type `.` in them", Setting::Empty.set_to(flag));
    let listed = Listed::refused(problem.locate(&site.page.window.source), ruling.listed.id());
    Some(Ruling::new(listed, ruling.lines, ruling.format))
}

fn judge<'a>(site: Site<'a>, layout: &Layout<'a>, context: &'a Context) -> Option<Ruling> {
    let (drawing, is_ours) = (&layout.drawing, layout.names_target());
    let ruling = context.judge(&site.page.window.source, |Format(name, grammar), mut hints| {
        let Grammar::Grid(read) = grammar else { return None };
        hints.has_goal |= drawing.goal.is_some();
        hints.is_expected &= drawing.rows.len() > 1;
        hints.is_expected |= site.heading.is_some_and(Heading::is_numbered);
        let reading = read(drawing, hints).filter(|_| !is_ours || *name == LevelFormat::Classic)?;
        Some(site.headed(layout.complete(reading, site.page)))
    })?;
    Some(Ruling { lines: layout.lines.clone(), ..ruling })
}
