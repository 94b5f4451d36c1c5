//! Pages to hand out: each has a title, lines for a name and a date, the rule, and puzzles with
//! room to write.

mod key;

use std::num::NonZeroUsize;

use kurbo::{Rect, Size};

use super::cell::{CellStyle, most_lines, writing_pitch};
use super::cell_grid::CellGrid;
use super::error::LayoutError;
use super::flow::{Flow, beside, centred, gap, rule, stack, text_row};
use super::solved::{SolvedLevel, shared, shared_pack, special_rules};
use super::statement::filling;
use super::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Answer, Level, Step};
use crate::scene::{Document, Font, Page, Picture, RichText};

const USUAL_COUNT: usize = 6;
/// The share of a page that the rules may take with their diagram.
const TALLEST_RULES: f64 = 0.25;

/// What a worksheet holds.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct WorksheetOptions {
    /// By default the title of the levels' pack.
    pub title: Option<String>,
    /// The puzzles on a page. By default six, or as many as stay legible.
    pub per_page: Option<NonZeroUsize>,
    /// Whether to give the answers instead.
    pub key: bool,
    /// Whether to number the puzzles from 1, as happens anyway if ids collide.
    pub renumber: bool,
}

/// `examples` has a small solved level of each kind among the others.
pub(crate) fn lay_out_worksheet(
    solved: &[(Level, Answer)],
    examples: &[(Level, Answer)],
    options: &WorksheetOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    let mut entries = SolvedLevel::all(solved)?;
    SolvedLevel::renumber(&mut entries, options.renumber, style);
    let title = options.title.clone().or_else(|| shared_pack(solved, style));
    let mut title = title.unwrap_or_else(|| style.word("worksheet.title"));
    let area = style.type_area();
    if area.size().min_side() < 12.0 * style.body() {
        return Err(LayoutError::NoRoom);
    }
    // The later pages of a key have a running head.
    let small = style.muted(style.template.text.footer.points());
    let head = if options.key { small.size * 2.0 } else { 0.0 };
    let mut flow =
        Flow::new(style.template.page.paper.size(), Rect { y0: area.y0 + head, ..area }, area.y0);
    if options.key {
        title = style.say(&Phrase::new("worksheet.key").with("title", title));
        flow.add(heading(&title, area.width(), style))?;
        key::add(&mut flow, &entries, style)?;
    } else {
        add_pages(&mut flow, &title, &entries, &SolvedLevel::all(examples)?, options, style)?;
    }
    let mut pictures = flow.finish();
    let count = pictures.len().to_string();
    for (picture, page) in pictures.iter_mut().zip(1_usize..).skip(1).filter(|_| options.key) {
        let folio = style.line(
            &style.say(
                &Phrase::new("page").with("page", page.to_string()).with("pages", count.as_str()),
            ),
            small,
        );
        let name = style.fitted(&title, small, area.width() - folio.width() - small.size);
        picture.add(name.starting_at((area.x0, area.y0 + small.size)));
        picture.add(folio.ending_at((area.x1, area.y0 + small.size)));
    }
    let pages = pictures.into_iter().map(|picture| Page::new(picture, style.theme().paper));
    let author = shared(solved.iter().map(|(level, _)| level), |level| &level.author);
    Ok(Document { author, ..Document::new(title, pages.collect()) })
}

fn add_pages(
    flow: &mut Flow,
    title: &str,
    entries: &[SolvedLevel],
    examples: &[SolvedLevel],
    options: &WorksheetOptions,
    style: &Style,
) -> Result<(), LayoutError> {
    let (page, asked) =
        (Size::new(flow.width(), flow.page_room()), options.per_page.map(usize::from));
    let mut rest = entries;
    while !rest.is_empty() {
        if !flow.is_page_empty() {
            flow.turn_page()?;
        }
        // Each page is a worksheet by itself, with the rules of its own puzzles.
        let next = &rest[..rest.len().min(asked.unwrap_or(USUAL_COUNT))];
        flow.add(stack([heading(title, page.width, style), name_and_date(page.width, style)]))?;
        for row in rules(next, examples, page, style) {
            flow.add(row)?;
        }
        flow.skip(style.body());
        // Small paper may have no room for a puzzle under the rules.
        if flow.room() < page.height * 0.4 {
            flow.turn_page()?;
        }
        let (room, count) = (Size::new(page.width, flow.room()), next.len());
        let (lines, colour) =
            (lines_for(next, page.width).min(most_lines(room.height, style)), style.theme().ink);
        let cells = CellStyle {
            lines,
            has_spare_lines: true,
            has_box: true,
            // The key is made by another run, whose search may find another length in its time.
            shows_upper_bounds: false,
            references: Vec::new(),
            chapter: "",
            colour,
            style,
        };
        let grid = match asked {
            Some(_) => CellGrid::exactly(next, count, room, &cells)?,
            None => CellGrid::at_most(next, count, style.legible(), room, &cells)?,
        };
        for band in grid.page(rest) {
            rest = &rest[band.cells.len()..];
            let mut row = Picture::new((page.width, band.height));
            band.cells.into_iter().for_each(|(x, cell, _)| row.place((x, 0.0), cell.picture));
            flow.add(row)?;
            flow.skip(grid.gap());
        }
    }
    Ok(())
}

/// As many lines as the longest solution takes by hand, as far as a page of so many puzzles can spare.
fn lines_for(entries: &[SolvedLevel], width: f64) -> usize {
    /// Of a handwritten letter, in points.
    const LETTER: f64 = 7.0;
    let letters =
        entries.iter().map(|entry| entry.solution.moves().join(" ").chars().count()).max();
    let line = width / if entries.len() > 2 { 3.0 } else { 1.0 };
    ((letters.unwrap_or(0) as f64 * LETTER / line).ceil() as usize)
        .clamp(2, (30 / entries.len()).clamp(2, 8))
}

/// The title, with the logo at its right.
fn heading(title: &str, width: f64, style: &Style) -> Picture {
    let size = (style.template.text.title.points() * 0.85).min(width / 14.0).max(style.legible());
    let logo = style.logo(Size::new(width * 0.25, size * 1.3)).unwrap_or_default();
    let room = width - logo.size.width - size * 0.5;
    let mut heading = stack(
        style.title_lines(title, style.ink(Font::Bold, size), room).into_iter().map(text_row),
    );
    heading.size.height = heading.size.height.max(logo.size.height);
    heading.place((width - logo.size.width, 0.0), logo);
    heading
}

fn name_and_date(width: f64, style: &Style) -> Picture {
    let (body, pitch) = (style.body(), writing_pitch(style));
    let mut row = Picture::new((width, pitch + body * 0.9));
    for (key, from, to) in [("worksheet.name", 0.0, 0.6), ("worksheet.date", 0.64, 1.0)] {
        let label =
            style.fitted(&style.word(key), style.ink(Font::Sans, body), width * (to - from) * 0.7);
        let start = width * from + label.width() + body * 0.5;
        row.add(label.starting_at((width * from, pitch - 2.0)));
        row.place((start, pitch), rule(width * to - start, 0.0, style.theme().ink));
    }
    row
}

/// The rule and a move, with a diagram of it if there is room. Several kinds get a paragraph each.
fn rules(
    entries: &[SolvedLevel],
    examples: &[SolvedLevel],
    page: Size,
    style: &Style,
) -> Vec<Picture> {
    let (body, kind_of) = (style.body(), |entry: &SolvedLevel| entry.level.puzzle.kind());
    let examples: Vec<_> = examples
        .iter()
        .filter(|example| entries.iter().any(|entry| kind_of(entry) == kind_of(example)))
        .collect();
    let paragraph = |lead: String, sentences: &[Phrase], width: f64| {
        let mut text =
            RichText::plain(&if lead.is_empty() { lead } else { lead + "  " }, Font::Bold);
        text.push(&style.say_all(sentences), Font::Sans);
        let lines = style.typesetter().wrap_prose(&text, style.ink(Font::Sans, body), width);
        lines.into_iter().map(text_row).chain([gap(body * 0.4)]).collect::<Vec<_>>()
    };
    let rule = |example: &SolvedLevel| {
        [vec![kind_of(example).phrase("brief")], special_rules(kind_of(example), entries)].concat()
    };
    let [example] = examples[..] else {
        let of_kind = |example: &&SolvedLevel| {
            let sentences =
                [rule(example), Vec::from_iter(example.solution.example().map(Step::explanation))]
                    .concat();
            paragraph(style.say(&kind_of(example).phrase("name")), &sentences, page.width)
        };
        let keys = examples.iter().flat_map(|example| example.solution.key());
        let directions =
            Vec::from_iter(keys.filter(|phrase| phrase.key() == "directions.key").take(1));
        return examples
            .iter()
            .flat_map(of_kind)
            .chain(paragraph(String::new(), &directions, page.width))
            .collect();
    };
    let rows = |width: f64| {
        let task =
            Vec::from_iter(kind_of(example).has_moves().then(|| Phrase::new("worksheet.task")));
        let rule = paragraph(String::new(), &[rule(example), task].concat(), width);
        [rule, paragraph(style.word("worksheet.example"), &example.solution.key(), width)].concat()
    };
    let room = Size::new(page.width * 0.32, page.height * TALLEST_RULES * 0.85);
    let with_diagram = example.solution.example().and_then(|step| {
        let (diagram, size) = filling(room, (style.legible() * 1.1).max(9.5), |size| {
            step.picture(style.context.pen(size))
        });
        let width = page.width - diagram.size.width - body * 1.2;
        let text = stack(rows(width));
        let height = text.size.height;
        let text = Picture { size: Size::new(width, height), ..text };
        let text = centred(text, (width, height.max(diagram.size.height)));
        (size >= style.legible() && text.size.height <= page.height * TALLEST_RULES)
            .then(|| beside(text, diagram, body * 1.2))
    });
    with_diagram.map_or_else(|| rows(page.width), |both| vec![both])
}
