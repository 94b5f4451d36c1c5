//! The solution sheet of a level: a header with the puzzle and its move string, and then a diagram
//! for every move. The footer of each page has a *key*, which explains the notation and the
//! diagrams.

mod grid;
mod header;

use kurbo::{Rect, Size};

use self::grid::StepDiagrams;
use super::boxes::{LEADING, beside_bottom_aligned, rule, stack, text_row};
use super::error::{LayoutError, MOST_PAGES};
use super::limits::require_printable;
use super::page_builder::PageBuilder;
use super::solved::document_of_solutions;
use super::steps;
use super::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Answer, Level, Playthrough, SolutionStyle};
use crate::scene::{Bookmark, Document, Font, Page, Picture, Text};

/// The space above and below a rule, and between the parts of a page, in points.
const RULE_GAP: f64 = 9.0;

/// Lays out a sheet for each level, each starting on a new page. `explains` adds the stages and the
/// reason for each move.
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

    document_of_solutions(solved, pages, style)
}

fn lay_out_sheet(
    level: &Level,
    answer: &Answer,
    explains: bool,
    style: &Style,
) -> Result<Vec<Page>, LayoutError> {
    if let Some(solution) = answer.solution() {
        // Steps that are only an aid are left out if there are too many, unless they are explained.
        let draws_every_step = explains || !are_steps_an_aid(solution);
        require_printable(&level.id, solution, draws_every_step)?;
    }

    let area = style.type_area();
    let footer_size = style.template.text.footer.points();
    let footer = footer(answer, style)?;
    let head_height = footer_size * LEADING + RULE_GAP;
    let foot_height = footer.size.height.max(footer_size * LEADING) + RULE_GAP;
    let body = Rect { y0: area.y0 + head_height, y1: area.y1 - foot_height, ..area };
    if body.height() < 4.0 * head_height {
        return Err(LayoutError::NoRoom);
    }

    let title = style.title_of(level);
    let mut builder = PageBuilder::new(style.template.page.paper.size(), body, area.y0);
    let mut smallest_label = header::add(&mut builder, &title, level, answer, style)?;
    if let Some(solution) = answer.solution().filter(|solution| solution.steps().len() > 0) {
        if builder.room() > 2.0 * RULE_GAP {
            builder.add(rule(area.width(), 2.0 * RULE_GAP, style.theme().rule))?;
        }
        smallest_label =
            add_solution(&mut builder, solution, answer, explains, smallest_label, style)?;
    }

    style.check_legible(&level.id, smallest_label);
    Ok(finish_pages(builder.finish(), &title, &footer, style))
}

/// Whether the finished picture is the answer, so that the diagrams of the steps are only an aid.
fn are_steps_an_aid(solution: &Playthrough) -> bool {
    solution.style() == SolutionStyle::FinishedPicture
}

/// Adds the pictures of a solution under a header whose labels have the size `header_label`.
/// Returns the smallest label size on the sheet.
fn add_solution(
    builder: &mut PageBuilder,
    solution: &Playthrough,
    answer: &Answer,
    explains: bool,
    header_label: f64,
    style: &Style,
) -> Result<f64, LayoutError> {
    let mut diagrams = StepDiagrams {
        solution,
        answer,
        captions: steps::captions(solution, answer, style),
        label_size_above: header_label,
        are_optional: are_steps_an_aid(solution),
        style,
    };
    if diagrams.are_optional {
        // The finished pictures come first, and so the steps need not end with them.
        let size = add_finished_pictures(builder, solution, answer, header_label * 1.3, style)?;
        diagrams.label_size_above = header_label.min(size);
        diagrams.captions.truncate(solution.steps().len());
    }

    let size =
        if explains { diagrams.add_explained(builder)? } else { diagrams.add_plain(builder)? };
    Ok(diagrams.label_size_above.min(size))
}

/// Adds the finished picture of each solution, and returns the size of their labels. They shrink to
/// stay on the current page, as long as they are legible.
fn add_finished_pictures(
    builder: &mut PageBuilder,
    solution: &Playthrough,
    answer: &Answer,
    wanted_label_size: f64,
    style: &Style,
) -> Result<f64, LayoutError> {
    let width = builder.width();
    let draw = |height| {
        steps::finished(solution, answer, wanted_label_size, Size::new(width, height), style)
    };
    let (rows, label_size) = match draw(builder.room()) {
        (rows, label_size) if label_size >= style.legible_size() => (rows, label_size),
        _ => draw(builder.page_room()),
    };

    for row in rows {
        builder.add(row)?;
        builder.skip(RULE_GAP);
    }
    Ok(label_size)
}

/// Gives each page the footer and its number. The first gets a bookmark, and the others a running
/// head.
fn finish_pages(pictures: Vec<Picture>, title: &str, footer: &Picture, style: &Style) -> Vec<Page> {
    let area = style.type_area();
    let footer_size = style.template.text.footer.points();
    let last_baseline = area.y1 - footer_size * (LEADING - 1.0);
    let count = pictures.len();

    let mut pages = Vec::new();
    for (mut picture, number) in pictures.into_iter().zip(1..) {
        let mut bookmarks = Vec::new();
        if number == 1 {
            bookmarks.push(Bookmark { title: title.to_owned(), depth: 0 });
        } else {
            let head =
                style.fitted_line(title, style.ink_font(Font::Bold, footer_size), area.width());
            picture.place(area.origin(), text_row(head));
        }
        picture.place((area.x0, area.y1 - footer.size.height), footer.clone());
        picture.add(page_number(number, count, style).ending_at((area.x1, last_baseline)));
        pages.push(Page { bookmarks, ..Page::new(picture, style.theme().paper) });
    }
    pages
}

/// The logo, if there is one, and the key. The bottom right corner stays free for the page number.
fn footer(answer: &Answer, style: &Style) -> Result<Picture, LayoutError> {
    let page_width = style.type_area().width();
    let size = style.template.text.footer.points();
    // The corner is made wide enough for numbers of two digits.
    let corner_width = page_number(88, 88, style).width() + 2.0 * size;
    if page_width < 2.0 * corner_width {
        return Err(LayoutError::NoRoom);
    }

    let width = page_width - corner_width;
    let Some(logo) = style.logo(Size::new(page_width * 0.2, size * 3.0)) else {
        return Ok(key(answer, width, style));
    };
    let key = key(answer, width - logo.size.width - size, style);
    Ok(beside_bottom_aligned(logo, key, size))
}

/// The sentences that explain the notation and the diagrams.
fn key(answer: &Answer, width: f64, style: &Style) -> Picture {
    // Among several solutions, the key is for the first of those that need the most explaining.
    let solutions = answer.solution().into_iter().chain(answer.others());
    let text = match solutions.rev().max_by_key(|solution| solution.key().len()) {
        Some(solution) if solution.steps().len() > 0 => {
            steps::key(solution, !are_steps_an_aid(solution), true, style)
        }
        _ => String::new(),
    };
    stack(style.paragraph(&text, style.muted_font(style.template.text.footer.points()), width))
}

fn page_number(page: usize, pages: usize, style: &Style) -> Text {
    let phrase =
        Phrase::new("page").with("page", page.to_string()).with("pages", pages.to_string());
    let font = style.muted_font(style.template.text.footer.points());
    style.typesetter().line(&style.say(&phrase), font)
}

#[cfg(test)]
mod tests;
