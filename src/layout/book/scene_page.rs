//! In a look with scenery, a puzzle has a page to itself. A *band* at the top has its number and its
//! task, the board lies in the scenery, and the *foot* has boxes for the moves, a tip, and stars to
//! colour in. All is measured from the corner of the page's text. An em is the size of body text.

use kurbo::{Affine, Point, Rect, Size};

use super::manuscript::Book;
use super::paginator::Paginator;
use super::part_heading::SCALLOPS_ACROSS;
use super::row::{Anchor, Reference, Row, reference_width};
use crate::layout::boxes::{
    beside_top_aligned, centred, centred_across, centred_lines, gap, stack, text_row,
};
use crate::layout::cell::{MoveBoxGrid, SPARE_ROUND_BOXES};
use crate::layout::headings::tight_lines;
use crate::layout::ornaments::{emblem_with_id, filled, outlined, star};
use crate::layout::scenery::{self, SCALLOP_DEPTH};
use crate::layout::solved::SolvedLevel;
use crate::layout::specimens;
use crate::layout::statement::Statement;
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::scene::{Font, Picture, TextStyle};

/// The shares of the page's height that the boxes for moves may take, and the whole foot.
const MOST_BOXES: f64 = 0.2;
const MOST_FOOT: f64 = 0.42;

/// Sets the page. `references` has the target and the key of each reference at its foot.
pub(super) fn set(
    paginator: &Paginator,
    entry: &SolvedLevel,
    nudge: Option<&Phrase>,
    references: Vec<(Anchor, &'static str)>,
    book: &Book,
) -> Row {
    let style = book.style;
    let em = style.body_size();
    let size = paginator.text_size();
    let backdrop = paginator.backdrop();
    let pitch = size.width / SCALLOPS_ACROSS;
    let depth = pitch * SCALLOP_DEPTH;

    let head = head(entry, size.width, style);
    let foot = foot(entry, nudge, size, style);
    let head_top = -paginator.headroom();
    let band_bottom = head_top + head.size.height + em * 0.5;
    let scenery_bottom = size.height - foot.size.height - em * 0.8 - depth;

    let area =
        Rect::new(0.0, band_bottom + depth + em * 0.8, size.width, scenery_bottom - em * 0.7);
    let puzzle = &entry.level.puzzle;
    let (board, label_size) =
        Statement::of(puzzle, style).with_qr_code(entry.qr_code(style)).fitted(area.size());
    style.check_legible(&entry.id, label_size);

    // The channel from the exit is drawn only if no goal or code has moved the board in its picture.
    let pen = style.context.pen(label_size);
    let way_out =
        puzzle.state.way_out(pen).filter(|_| puzzle.state.picture(pen).size == board.size);
    let corner = area.center() - board.size.to_vec2() / 2.0;

    let ground = scenery::colour(style);
    let mut behind = vec![filled(backdrop.down_to(scenery_bottom, pitch), ground).into()];
    let water = Rect { y0: band_bottom + depth, y1: scenery_bottom, ..backdrop.area };
    behind.extend(scenery::motifs(water, pitch * 0.55, ground, style));
    if let Some(way_out) = way_out {
        let placement = Affine::translate(corner.to_vec2());
        behind.push(scenery::channel(&way_out, placement, water));
    }
    behind.push(filled(backdrop.down_to(band_bottom, pitch), style.colours.band).into());

    let mut page = Picture::new(size);
    page.add(backdrop.showing(behind));
    page.place((0.0, head_top), head);
    page.place(corner, board);
    page.place((0.0, size.height - foot.size.height), foot);
    with_references(page, references, paginator, style)
}

/// Puts the references on the line of the folio, at the end that is away from it.
fn with_references(
    page: Picture,
    references: Vec<(Anchor, &'static str)>,
    paginator: &Paginator,
    style: &Style,
) -> Row {
    let em = style.body_size();
    let text_width = page.size.width;
    let widest = (text_width - em * 3.0) / references.len().max(1) as f64 - em * 0.5;
    let mut widths: Vec<_> =
        references.iter().map(|(_, key)| reference_width(key, 888, style).min(widest)).collect();
    widths.iter_mut().for_each(|width| *width += em * 0.5);

    let mut left =
        if paginator.is_on_recto() { 0.0 } else { text_width - widths.iter().sum::<f64>() };
    let mut row = Row::from(page);
    for ((target, key), width) in references.into_iter().zip(widths) {
        left += width;
        let end = Point::new(left, paginator.folio_baseline());
        let reference = Reference::small(target, key, end, width, style);
        row.references.push(Reference { is_flush_left: paginator.is_on_recto(), ..reference });
    }
    row
}

/// The number on its emblem, beside the title and the challenge.
fn head(entry: &SolvedLevel, width: f64, style: &Style) -> Picture {
    let em = style.body_size();
    let ink = style.colours.lettering_on(style.colours.band);
    let diameter = (width * 0.135).max(em * 2.6);
    let number = emblem_with_id(&entry.id, diameter, style).unwrap_or_else(|| {
        let font = TextStyle::new(Font::Heading, em * 1.5, ink);
        text_row(style.fitted_id(&entry.id, font, width * 0.3))
    });

    let space = diameter * 0.25;
    let text_width = width - number.size.width - space;
    let title =
        entry.level.title.clone().unwrap_or_else(|| style.say(&entry.kind().phrase("cheer")));
    let title_size = style.template.text.title.points().min(width / 15.0).max(em * 1.1);
    let title =
        style.title_lines(&title, TextStyle::new(Font::Heading, title_size, ink), text_width);

    let mut sentences = entry.level.puzzle.state.conditions();
    if !entry.length_in_words(style).is_empty() && !entry.kind().counts_pieces() {
        sentences.insert(
            0,
            Phrase::new("look.can-be-done").with("length", entry.answer.length_phrase()),
        );
    }
    let font = TextStyle::new(
        Font::Sans,
        (title_size * 0.52).min(em * 1.15).max(style.caption_size()),
        ink,
    );
    let challenge = stack(style.lines(&style.say_all(&sentences), font, text_width));
    let text = stack([tight_lines(title, text_width, 0.0), gap(em * 0.4), challenge]);

    let height = number.size.height.max(text.size.height);
    let (number_size, text_size) = ((number.size.width, height), (text_width, height));
    let text = Picture { size: Size::new(text_width, text.size.height), ..text };
    beside_top_aligned(centred(number, number_size), centred(text, text_size), space)
}

/// The boxes under their heading, and then the tip beside the stars. On a small page the boxes are
/// left out, since the board needs the room more.
fn foot(entry: &SolvedLevel, nudge: Option<&Phrase>, page: Size, style: &Style) -> Picture {
    let em = style.body_size();
    let last_row = tip_and_stars(entry, nudge, page.width, style);
    let Some(boxes) =
        MoveBoxGrid::within(entry, Size::new(page.width, page.height * MOST_BOXES), style)
    else {
        return last_row;
    };

    let name = style.heading_line(
        &style.word("look.my-moves"),
        style.heading_font(style.section_size()),
        page.width,
    );
    let advice = style.line(&style.say(&entry.kind().phrase("note-moves")), style.aside_font());
    let mut heading = Picture::new((page.width, name.size * 1.1));
    let baseline = name.size * 0.8;
    if name.width() + em + advice.width() <= page.width {
        heading.add(advice.ending_at((page.width, baseline)));
    }
    heading.add(name.starting_at((0.0, baseline)));

    if heading.size.height + boxes.height() + em + last_row.size.height > page.height * MOST_FOOT {
        return last_row;
    }
    stack([heading, boxes.draw(style), gap(em), last_row])
}

fn tip_and_stars(
    entry: &SolvedLevel,
    nudge: Option<&Phrase>,
    width: f64,
    style: &Style,
) -> Picture {
    let em = style.body_size();
    let stars = stars(entry, width * 0.45, style);
    let has_stars = width - stars.size.width > em * 15.0;
    let tip = tip(
        entry,
        nudge,
        if has_stars { width - stars.size.width - em * 0.6 } else { width },
        style,
    );
    if !has_stars {
        return tip;
    }
    let room = (stars.size.width, tip.size.height.max(stars.size.height));
    beside_top_aligned(tip, centred(stars, room), em * 0.6)
}

/// A panel with the mascot and the nudge. Without a nudge, it has the kind's general advice.
fn tip(entry: &SolvedLevel, nudge: Option<&Phrase>, width: f64, style: &Style) -> Picture {
    let em = style.body_size();
    let padding = em * 0.75;
    let mascot = specimens::mascot(
        &entry.level.puzzle,
        Size::new((em * 4.4).min(width * 0.2), em * 2.6),
        style,
    );
    let text_left = padding + mascot.size.width + padding;
    let text_width = width - text_left - padding;

    let title_font = TextStyle::new(Font::Bold, em, style.colours.accent);
    let mut rows = style.lines(&style.say(&entry.kind().phrase("tip")), title_font, text_width);
    let advice = entry.kind().phrase("stuck");
    let font = style.ink_font(Font::Sans, (em * 0.95).max(style.legible_size()));
    rows.extend(style.sentence(nudge.unwrap_or(&advice), font, text_width));
    let text = stack(rows);

    let mut panel = Picture::new((width, text.size.height.max(mascot.size.height) + padding * 1.5));
    panel.add(filled(panel.size.to_rounded_rect(em * 0.9), style.colours.tint));
    panel.place((padding, (panel.size.height - mascot.size.height) / 2.0), mascot);
    panel.place((text_left, (panel.size.height - text.size.height) / 2.0), text);
    panel
}

/// Stars to colour in: for any solution, for a good one, and for one in the fewest moves.
fn stars(entry: &SolvedLevel, most_width: f64, style: &Style) -> Picture {
    let em = style.body_size();
    let mut captions = vec![entry.kind().phrase("done")];
    if let Some(par) = entry.par(style) {
        let with_number = |key, number: usize| Phrase::new(key).with("number", number.to_string());
        captions.push(with_number("look.under", par + SPARE_ROUND_BOXES + 1));
        captions.push(with_number("look.just", par));
    }

    let width = (most_width / 3.0).min(em * 6.0);
    let font = style.heading_font(style.caption_size()).in_font(Font::Bold);
    let mut row = Picture::default();
    for caption in captions {
        let radius = em * 1.45;
        let mut figure = Picture::new((radius * 2.0, radius * 2.0));
        figure.add(outlined(
            star(Point::new(radius, radius), radius),
            None,
            style.colours.heading,
            1.3,
        ));
        let lines = style.typesetter().wrap(&style.say(&caption), font, width - em * 0.3);
        row = beside_top_aligned(
            row,
            stack([centred_across(figure, width), centred_lines(lines, width)]),
            0.0,
        );
    }
    row
}
