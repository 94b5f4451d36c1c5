//! Finding the next level on a page: one of a format's own grammar, or else a grid.

use std::ops::Range;
use std::rc::Rc;

use super::drawn::drawn;
use super::grid::{Heading, Site};
use super::judge::{Context, Ruling};
use super::listed::Listed;
use super::window::Page;
use crate::puzzle::{Format, Grammar};
use crate::source::{Hints, InputError, Reading, Source, Token, problem, prose};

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
            return Ok(with_bad_size_line(site, &ruling, context).unwrap_or(ruling));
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
            let is_found =
                |ruling: &Ruling| (ruling.is_sound && is_clear(ruling)) || ruling.is_near_miss;
            if drawn.as_ref().is_ok_and(is_found) {
                return drawn;
            } else if is_sure {
                // It may have been the title of a table.
                let table = page.lines.get(at + 1).filter(|next| !prose::is_blank(next));
                let table = table.and_then(|_| listed(Site { first: at + 1, ..site }, context));
                let sized =
                    drawn.as_ref().ok().and_then(|own| with_bad_size_line(site, own, context));
                return sized.or(table.filter(|table| table.is_sound)).map_or(drawn, Ok);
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
    let read = Rc::new(move || {
        let source = Source::new(&name, number, text.clone());
        let lines = [Token::new(&source.text, 0..source.text.len())];
        let ruling = context
            .judge(&source, |at, hints| of_lines(at, hints.is_expected.then_some(&lines)?, hints));
        ruling.expect("a line that was skimmed has a reading").listed.settled(context.options.guess)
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

/// The error for a ruling that would be sound without its first line, if that starts with numbers.
fn with_bad_size_line(site: Site, ruling: &Ruling, context: &Context) -> Option<Ruling> {
    let line = site.page.lines[site.first];
    let has_more = ruling.lines.end > site.first + 2 && line.size().is_none();
    let starts_with_size = line.words().first().is_some_and(|word| word.size().is_some());
    (!ruling.is_sound && has_more && starts_with_size && line.words().len() > 1).then_some(())?;
    let first = site.page.next_filled(site.first + 1, true);
    site.page.lines.get(first)?;
    let below = Site { from: first, first, ..site };
    let rest = listed(below, context).or_else(|| drawn(below, context).ok())?;
    (rest.is_sound && !rest.listed.notes.iter().any(InputError::is_question)).then_some(())?;
    let problem = problem!(line.trimmed(), "this first line is no size, and no part of the level below";
        "a size line holds one or two numbers, and nothing else");
    let listed = Listed::refused(problem.locate(&site.page.window.source), rest.listed.id());
    Some(Ruling::new(listed, site.first..rest.lines.end, None))
}
