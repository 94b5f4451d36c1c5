//! The solution sheet: a header, a diagram for every move, and a key at the foot of each page.

mod grid;
mod header;

use kurbo::{Rect, Size};

use super::error::{LayoutError, MOST_PAGES};
use super::flow::{Flow, LEADING, rule, side_by_side, stack, text_row};
use super::limits::require_printable;
use super::solved::{shared, shared_pack};
use super::steps;
use super::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Answer, Level};
use crate::scene::{Bookmark, Document, Font, Page, Picture, Text};

/// Above and below a rule, in points.
const RULE_GAP: f64 = 9.0;

/// A sheet for each level, each starting on a new page.
pub(crate) fn lay_out_sheets(
    solved: &[(Level, Answer)],
    explains: bool,
    style: &Style,
) -> Result<Document, LayoutError> {
    let mut pages = Vec::new();
    for (level, answer) in solved {
        pages.extend(lay_out_sheet(level, answer, explains, style)?);
        if pages.len() > MOST_PAGES {
            return Err(LayoutError::TooManyPages);
        }
    }
    let levels = || solved.iter().map(|(level, _)| level);
    let title = match solved {
        [] => return Err(LayoutError::NoLevels),
        [(only, _)] => style.title_of(only),
        _ => shared_pack(solved, style).unwrap_or_else(|| style.word("solutions")),
    };
    Ok(Document { author: shared(levels(), |level| &level.author), ..Document::new(title, pages) })
}

fn lay_out_sheet(
    level: &Level,
    answer: &Answer,
    explains: bool,
    style: &Style,
) -> Result<Vec<Page>, LayoutError> {
    // Where pieces are placed, the steps are drawn only if they fit the page, or are explained.
    if let Some(solution) = answer.solution() {
        require_printable(&level.id, solution, explains || level.puzzle.kind().has_moves())?;
    }
    let area = style.type_area();
    let footer_size = style.template.text.footer.points();
    // The page number has the corner to itself.
    let corner = page_number(88, 88, style).width() + 2.0 * footer_size;
    let head_height = footer_size * LEADING + RULE_GAP;
    if area.width() < 2.0 * corner {
        return Err(LayoutError::NoRoom);
    }
    let key = match style.logo(Size::new(area.width() * 0.2, footer_size * 3.0)) {
        Some(logo) => {
            let key = key(answer, area.width() - corner - logo.size.width - footer_size, style);
            side_by_side(logo, key, footer_size)
        }
        None => key(answer, area.width() - corner, style),
    };
    let foot_height = key.size.height.max(footer_size * LEADING) + RULE_GAP;
    let body = Rect { y0: area.y0 + head_height, y1: area.y1 - foot_height, ..area };
    if body.height() < 4.0 * head_height {
        return Err(LayoutError::NoRoom);
    }

    let title = style.title_of(level);
    let mut flow = Flow::new(style.template.page.paper.size(), body, area.y0);
    let mut smallest_label = header::add(&mut flow, &title, level, answer, style)?;
    if let Some(solution) = answer.solution().filter(|solution| solution.steps().len() > 0) {
        if flow.room() > 2.0 * RULE_GAP {
            flow.add(rule(area.width(), 2.0 * RULE_GAP, style.theme().rule))?;
        }
        // Where pieces are only placed, the finished picture is the answer, and the steps an aid.
        if !level.puzzle.kind().has_moves() {
            let finished = |height| {
                steps::finished(
                    solution,
                    answer,
                    smallest_label * 1.3,
                    Size::new(flow.width(), height),
                    style,
                )
            };
            let here = Some(finished(flow.room())).filter(|(_, size)| *size >= style.legible());
            let (rows, size) = here.unwrap_or_else(|| finished(flow.page_room()));
            for row in rows {
                flow.add(row)?;
                flow.skip(RULE_GAP);
            }
            smallest_label = smallest_label.min(size);
        }
        let add = if explains { grid::add_explained } else { grid::add };
        smallest_label =
            smallest_label.min(add(&mut flow, solution, answer, smallest_label, style)?);
    }

    let pictures = flow.finish();
    let count = pictures.len();
    let pages = pictures.into_iter().zip(1..).map(|(mut picture, number)| {
        if number > 1 {
            let head = style.fitted(&title, style.ink(Font::Bold, footer_size), area.width());
            picture.place(area.origin(), text_row(head));
        }
        picture.place((area.x0, area.y1 - key.size.height), key.clone());
        let last_baseline = area.y1 - footer_size * (LEADING - 1.0);
        picture.add(page_number(number, count, style).ending_at((area.x1, last_baseline)));
        let bookmarks =
            Vec::from_iter((number == 1).then(|| Bookmark { title: title.clone(), depth: 0 }));
        Page { bookmarks, ..Page::new(picture, style.theme().paper) }
    });
    style.check_legible(&level.id, smallest_label);
    Ok(pages.collect())
}

fn key(answer: &Answer, width: f64, style: &Style) -> Picture {
    // Of several solutions, the one that needs the most explaining.
    let solutions = answer.solution().into_iter().chain(answer.others());
    let solution = solutions.rev().max_by_key(|solution| solution.key().len());
    let solution = solution.filter(|solution| solution.steps().len() > 0);
    let key = solution
        .map(|solution| steps::key(solution, solution.start().kind().has_moves(), true, style))
        .unwrap_or_default();
    stack(style.paragraph(&key, style.muted(style.template.text.footer.points()), width))
}

fn page_number(page: usize, pages: usize, style: &Style) -> Text {
    let phrase =
        Phrase::new("page").with("page", page.to_string()).with("pages", pages.to_string());
    style.typesetter().line(&style.say(&phrase), style.muted(style.template.text.footer.points()))
}

#[cfg(test)]
mod tests;
