//! A chapter's *opener* is a left-hand page, which faces its first puzzles. From the top, it has a
//! *panel* with the chapter's name over a *strip* of pieces, a few sentences, and a scorecard.
//!
//! The panel takes the height that the rest leaves. An em is the size of body text.

use kurbo::{Rect, Size};

use super::chapters::Chapter;
use super::manuscript::{Book, LineBreaks};
use super::paginator::Paginator;
use super::row::{Anchor, Row};
use super::scorecard::Scorecard;
use super::texts;
use crate::layout::display_type::fitted_title;
use crate::layout::error::LayoutError;
use crate::layout::headings::tight_lines;
use crate::layout::ornaments::{broad_arrow, filled};
use crate::layout::prose::{Chunk, stacked};
use crate::layout::scenery::{self, Backdrop};
use crate::layout::specimens;
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::scene::{Colour, Font, Picture, TextStyle};

/// The shares of the page's height that the panel takes at least and at most.
const LOWEST_PANEL: f64 = 0.3;
const HIGHEST_PANEL: f64 = 0.7;
/// The size of the sentences, and the spaces above and below them, in ems.
const LEAD_SIZE: f64 = 1.2;
const SPACE_ABOVE_LEAD: f64 = 1.9;
const SPACE_BELOW_LEAD: f64 = 2.4;

/// Adds the opener of the chapter at an index.
pub(super) fn add(paginator: &mut Paginator, book: &Book, index: usize) -> Result<(), LayoutError> {
    let style = book.style;
    let em = style.body_size();
    let chapter = &book.chapters[index];
    let page = paginator.text_size();

    let lead = lead(chapter, page, book)?;
    let lead_height =
        stacked(lead.clone()).size.height + em * (SPACE_ABOVE_LEAD + SPACE_BELOW_LEAD);
    let scorecard = Scorecard::new(&chapter.entries, page.width, style);
    let spare =
        page.height - lead_height - scorecard.heading.size.height - scorecard.roomy_height();
    let panel_height =
        (spare - 1e-3).clamp(page.height * LOWEST_PANEL, page.height * HIGHEST_PANEL);

    paginator.finish_spread()?;
    paginator.start_opening_page(&chapter.name)?;
    let panel = panel(chapter, index + 1, Size::new(page.width, panel_height), style);
    paginator.add(Row::from(panel).bookmarked(Anchor::Chapter(index), &chapter.name, 0))?;
    paginator.builder.skip(em * SPACE_ABOVE_LEAD);
    texts::add_chunks(paginator, lead)?;
    paginator.builder.skip(em * SPACE_BELOW_LEAD);

    paginator.builder.require((scorecard.heading.size.height + em * 4.0).min(page.height))?;
    paginator.add(scorecard.heading.clone())?;
    let rows = scorecard.rows(paginator.builder.room());
    paginator.builder.add_all(rows)
}

/// The author's text for the chapter, and then the facts about its puzzles.
fn lead(chapter: &Chapter, page: Size, book: &Book) -> Result<Vec<Chunk>, LayoutError> {
    let style = book.style;
    let size = style.body_size() * LEAD_SIZE;
    let font = style.ink_font(Font::Prose, size);
    let mut chunks = book.typeset(chapter.text(), font, page, LineBreaks::Reflowed)?;

    // The facts tell the lengths of the solutions, which a template may hide.
    if chapter.entries[0].length_in_words(style).is_empty() {
        return Ok(chunks);
    }
    for (index, picture) in
        style.prose(&style.say_all(chapter.facts()), size, page.width).into_iter().enumerate()
    {
        let above = if index == 0 { size * 0.6 } else { 0.0 };
        chunks.push(Chunk { above, picture, keeps_with_next: false });
    }
    Ok(chunks)
}

fn panel(chapter: &Chapter, number: usize, size: Size, style: &Style) -> Picture {
    let fill = if style.look().scenery { style.colours.band } else { style.colours.panel };
    let ink = style.colours.lettering_on(fill);
    let padding = (size.width * 0.063).min(size.height * 0.11);
    let inner = size.to_rect().inset(-padding);

    let mut panel = Picture::new(size);
    let backdrop = Backdrop { area: size.to_rect(), radius: padding * 0.35 };
    panel.add(filled(backdrop.area.to_rounded_rect(backdrop.radius), fill));
    let top = add_labels(&mut panel, chapter, number, inner, ink, style) + padding * 0.9;

    // A low panel has no room for the strip.
    let strip_height = (size.width * 0.145).min(size.height * 0.24);
    let mut bottom = inner.y1;
    if bottom - top > strip_height * 2.0 {
        let strip = Rect::new(0.0, inner.y1 - strip_height, size.width, inner.y1);
        add_strip(&mut panel, chapter, strip, backdrop, padding, style);
        bottom = strip.y0 - padding;
    }

    let room = Size::new(inner.width(), bottom - top);
    let font = TextStyle::new(Font::Heading, size.width * 0.24, ink);
    let lines = fitted_title(&style.in_heading_case(&chapter.name), font, room, style);
    let title = tight_lines(lines, room.width, 0.0);
    panel.place(
        (inner.x0, bottom - title.size.height - (room.height - title.size.height) * 0.25),
        title,
    );
    panel
}

/// Adds the chapter's number and its difficulty along the top of an area, and returns their baseline.
fn add_labels(
    panel: &mut Picture,
    chapter: &Chapter,
    number: usize,
    area: Rect,
    ink: Colour,
    style: &Style,
) -> f64 {
    let em = style.body_size();
    let font = TextStyle::new(Font::Bold, style.caption_size() * 1.05, ink);
    let baseline = area.y0 + font.size * 0.9;

    let number = style.say(&Phrase::new("book.chapter").with("number", number.to_string()));
    let number = style.label_line(&number, font, area.width());
    let mut room = area.width() - number.width() - em;
    // A chapter without a name of its own is called by its number, which need not stand twice.
    if style.in_heading_case(&chapter.name) != number.line.text {
        panel.add(number.starting_at((area.x0, baseline)));
    }

    let marks = chapter.difficulty.marks(font.size, ink, style);
    if marks.size.width <= room {
        room -= marks.size.width + em * 0.8;
        let name_end = area.x1 - marks.size.width - em * 0.8;
        panel.place(
            (area.x1 - marks.size.width, baseline - font.size * 0.35 - marks.size.height / 2.0),
            marks,
        );

        let name =
            style.label_line(&chapter.difficulty.name, font.in_font(Font::Sans), f64::INFINITY);
        if chapter.difficulty.name != chapter.name && name.width() <= room {
            panel.add(name.ending_at((name_end, baseline)));
        }
    }
    baseline
}

/// Adds a lane across the panel, on which some pieces stand in a row before an arrow.
fn add_strip(
    panel: &mut Picture,
    chapter: &Chapter,
    area: Rect,
    backdrop: Backdrop,
    padding: f64,
    style: &Style,
) {
    let theme = style.theme();
    if style.look().scenery && !theme.is_black_and_white() {
        // The scenery runs to the foot of the panel, under the scalloped edge of its band.
        let pitch = area.width() / 12.0;
        let ground =
            filled(Rect { y0: area.y0 - pitch * 0.4, ..backdrop.area }, scenery::colour(style));
        let band = Backdrop { area: Rect { y0: area.y0 - pitch * 0.5, ..area }, radius: 0.0 };
        let edge = filled(band.down_to(area.y0 - pitch * 0.3, pitch), style.colours.band);
        panel.add(backdrop.showing(vec![ground.into(), edge.into()]));
    } else {
        panel.add(filled(area.inflate(0.0, area.height() * 0.04), theme.paper));
        panel.add(filled(area.inflate(0.0, -area.height() * 0.02), theme.floor));
    }
    let middle = area.center().y + if style.look().scenery { padding * 0.45 } else { 0.0 };

    let puzzle = &chapter.entries[0].level.puzzle;
    let arrow = Size::new(0.4, 0.38) * area.height();
    let space = area.height() * 0.14;
    let mut left = area.x0 + padding;
    for specimen in specimens::of_height(puzzle, area.height() * 0.72, style) {
        let Size { width, height } = specimen.size;
        if left + width + space + arrow.width <= area.x1 - padding * 0.6
            && style.is_legible(&specimen)
        {
            panel.place((left, middle - height / 2.0), specimen);
            left += width + space;
        }
    }
    if puzzle.state.way_out(style.context.pen(1.0)).is_some() {
        let arrow =
            Rect::from_origin_size((left + space * 0.4, middle - arrow.height / 2.0), arrow);
        panel.add(filled(broad_arrow(arrow), style.colours.accent));
    }
}
