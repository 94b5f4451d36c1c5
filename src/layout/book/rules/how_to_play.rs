//! The left page of a spread of rules has a lead, the example with callouts, three rules with
//! pictures, and a paragraph on par. The example takes the height that the rest leaves. An em is the
//! size of body text.

use kurbo::{Circle, Size};

use super::legend;
use crate::layout::book::manuscript::Book;
use crate::layout::book::paginator::Paginator;
use crate::layout::boxes::{beside_top_aligned, gap, length_of_each, stack};
use crate::layout::error::LayoutError;
use crate::layout::headings::section_heading;
use crate::layout::ornaments::verdict;
use crate::layout::solved::{SolvedLevel, special_rules};
use crate::layout::statement::draw_to_fit;
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::puzzle::RulePicture;
use crate::scene::{Font, Picture};

/// The size of the lead, in ems.
pub(super) const LEAD_SIZE: f64 = 1.2;
/// The least space between two sections, and the space between two columns, in ems.
pub(super) const SECTION_GAP: f64 = 1.7;
pub(super) const COLUMN_GAP: f64 = 1.25;
/// The least width of a rule in one of three columns, in ems of its text.
const NARROWEST_RULE: f64 = 11.0;
/// The share of the page's height that the example takes at least.
const LOWEST_EXAMPLE: f64 = 0.26;

/// Some rows under a heading.
pub(super) struct Section {
    pub heading: Picture,
    pub rows: Vec<Picture>,
}

impl Section {
    pub fn height(&self) -> f64 {
        self.heading.size.height + self.rows.iter().map(|row| row.size.height).sum::<f64>()
    }

    /// Adds the section under a space, and keeps its heading with its first row.
    pub fn add(self, paginator: &mut Paginator, style: &Style) -> Result<(), LayoutError> {
        let Some(first_row) = self.rows.first() else { return Ok(()) };
        let em = style.body_size();
        paginator.builder.glue(em * SECTION_GAP, em * 1.5);
        let start = self.heading.size.height + first_row.size.height;
        paginator.builder.require(start.min(paginator.builder.page_room()))?;
        paginator.add(self.heading)?;
        paginator.builder.add_all(self.rows)
    }
}

/// Fills the page, under the heading that it has already.
pub(super) fn add(
    paginator: &mut Paginator,
    example: &SolvedLevel,
    book: &Book,
) -> Result<(), LayoutError> {
    let style = book.style;
    let em = style.body_size();
    let page = paginator.text_size();

    let lead = style.say(&example.kind().phrase("lead"));
    paginator.builder.add_all(style.prose(&lead, em * LEAD_SIZE, page.width))?;
    paginator.builder.glue(em * 1.3, em);

    let sections = [three_rules(example, page.width, book), on_par(example, page.width, book)];
    let below: f64 = sections.iter().map(|section| section.height() + em * SECTION_GAP).sum();
    let height = (paginator.builder.room() - below - em * 0.2).max(page.height * LOWEST_EXAMPLE);
    paginator.add(legend::set(example, Size::new(page.width, height), style))?;

    for section in sections {
        section.add(paginator, style)?;
    }
    paginator.builder.justify();
    Ok(())
}

/// The pictured rules side by side, or one under another on a narrow page. Any rules that only some
/// of the book's puzzles need follow them.
fn three_rules(example: &SolvedLevel, width: f64, book: &Book) -> Section {
    let style = book.style;
    let em = style.body_size();
    let space = em * COLUMN_GAP;
    let count = example.level.puzzle.state.rule_pictures(style.context.pen(1.0)).len().max(1);
    let column = length_of_each(count, width, space);
    let has_columns = column >= style.caption_size() * NARROWEST_RULE;

    let mut rows = Vec::new();
    let mut row = Picture::default();
    for rule in rule_pictures(
        example,
        if has_columns { column } else { (width * 0.4).min(em * 14.0) },
        style,
    ) {
        let picture = with_verdict(&rule, style);
        if has_columns {
            let mut cell =
                stack([picture, gap(em * 0.55), rule_text(&rule, example, column, style)]);
            cell.size.width = column;
            let space = if row.items.is_empty() { 0.0 } else { space };
            row = beside_top_aligned(row, cell, space);
        } else {
            let text = rule_text(&rule, example, width - picture.size.width - space, style);
            rows.push(stack([beside_top_aligned(picture, text, space), gap(em * 0.6)]));
        }
    }
    rows.push(row);

    let special = style.say_all(&special_rules(example.kind(), book.entries()));
    if !special.is_empty() {
        rows.push(gap(em * 0.5));
        rows.extend(style.prose(&special, style.caption_size(), width));
    }
    let heading =
        section_heading(&style.say(&example.kind().phrase("three-rules")), "", width, style);
    Section { heading, rows }
}

/// The pictures of the rules at a width. They lose their labels if those would be too small to read.
fn rule_pictures(example: &SolvedLevel, width: f64, style: &Style) -> Vec<RulePicture> {
    let state = &example.level.puzzle.state;
    let first = |size| {
        state
            .rule_pictures(style.context.pen(size))
            .into_iter()
            .next()
            .map(|rule| rule.picture)
            .unwrap_or_default()
    };
    let (_, label_size) = draw_to_fit(Size::new(width, width), f64::from(u8::MAX), first);

    let pen = style.context.pen(label_size);
    let labelled = state.rule_pictures(pen);
    if labelled.iter().all(|rule| style.is_legible(&rule.picture)) {
        return labelled;
    }
    let mut unlabelled = state.rule_pictures(pen.without_labels());
    for rule in &mut unlabelled {
        if !style.is_legible(&rule.picture) {
            rule.picture = Picture::default();
        }
    }
    unlabelled
}

/// A rule's picture with a tick or a cross in its bottom right corner.
fn with_verdict(rule: &RulePicture, style: &Style) -> Picture {
    let Size { width, height } = rule.picture.size;
    let mut picture = Picture::new((width, height));
    picture.place((0.0, 0.0), rule.picture.clone());
    if height > 0.0 {
        let disc = Circle::new((width - height * 0.27, height * 0.74), height * 0.16);
        picture.items.extend(verdict(disc, rule.is_allowed, style));
    }
    picture
}

fn rule_text(rule: &RulePicture, example: &SolvedLevel, width: f64, style: &Style) -> Picture {
    let size = style.caption_size();
    let word = |part| style.say(&example.kind().phrase(&format!("pictured.{}.{part}", rule.name)));
    let mut rows =
        style.lines(&word("title"), style.heading_font(size * 1.06).in_font(Font::Bold), width);
    rows.push(gap(size * 0.15));
    rows.extend(style.sentence(
        &example.kind().phrase(&format!("pictured.{}.text", rule.name)),
        style.ink_font(Font::Prose, size),
        width,
    ));
    stack(rows)
}

/// What par is, if the book's puzzles of this kind have one, and that there are pieces to cut out.
fn on_par(example: &SolvedLevel, width: f64, book: &Book) -> Section {
    let style = book.style;
    let has_par =
        |entry: &SolvedLevel| entry.kind() == example.kind() && entry.par(style).is_some();
    let mut sentences = Vec::new();
    if !style.look().scenery && book.entries().any(has_par) {
        sentences.push(Phrase::new("look.par-is"));
        sentences.extend(book.has_playset().then(|| Phrase::new("look.cut-outs")));
    }

    let rows = style.prose(&style.say_all(&sentences), style.body_size(), width);
    let heading = if rows.is_empty() {
        Picture::default()
    } else {
        section_heading(&style.word("look.for-par"), "", width, style)
    };
    Section { heading, rows }
}
