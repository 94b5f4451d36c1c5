//! The heading with which a part of a book starts has three forms: over a rule, in display type, or
//! on a band of colour. Each has room at its right end for an *ornament*, which may be empty.

use kurbo::Size;

use crate::layout::boxes::{LEADING, stack, text_row};
use crate::layout::headings::page_heading;
use crate::layout::ornaments::filled;
use crate::layout::scenery::{Backdrop, SCALLOP_DEPTH};
use crate::layout::style::Style;
use crate::scene::{Colour, Font, Picture, Shape, TextStyle};

/// The weight of the rule under a heading, in points.
const RULE_WEIGHT: f64 = 1.5;
/// The number of scallops that a band has across the text.
pub(super) const SCALLOPS_ACROSS: f64 = 10.0;

/// Where a band lies, measured from the corner of the page's text.
#[derive(Clone, Copy)]
pub(super) struct Band {
    pub backdrop: Backdrop,
    /// How far above the text the heading may start.
    pub headroom: f64,
}

pub(super) fn ruled(
    name: &str,
    colour: Colour,
    ornament: Picture,
    width: f64,
    style: &Style,
) -> Picture {
    // The heading shrinks on a narrow page, but stays larger than the text.
    let size = style.template.text.title.points().min(width / 17.0).max(style.body_size() * 1.25);
    let font = TextStyle::new(Font::Heading, size, colour);

    let lines = style.title_lines(
        &style.in_heading_case(name),
        font,
        width - ornament.size.width - size * 0.5,
    );
    let mut heading = stack(lines.into_iter().map(text_row));
    let rule_y = heading.size.height.max(size * LEADING) + size * 0.1;
    heading.size = Size::new(width, rule_y + size * 0.55);
    heading.place((width - ornament.size.width, size - ornament.size.height), ornament);

    // The round ends of the rule must stay within the type area.
    let inset = RULE_WEIGHT / 2.0;
    heading.add(Shape::line((inset, rule_y), (width - inset, rule_y), colour, RULE_WEIGHT));
    heading
}

pub(super) fn display(
    name: &str,
    colour: Colour,
    ornament: Picture,
    width: f64,
    style: &Style,
) -> Picture {
    let em = style.body_size();
    let kept_free = if ornament.items.is_empty() { 0.0 } else { ornament.size.width + em };
    let name = page_heading(name, colour, width - kept_free, style);

    let bottom = name.size.height.max(ornament.size.height);
    let mut heading =
        Picture::new((width, bottom + (em * 1.7).max(style.template.text.title.points() * 0.35)));
    heading.place((0.0, bottom - name.size.height), name);
    heading.place((width - ornament.size.width, bottom - ornament.size.height), ornament);
    heading
}

/// The band runs from the top of the page to a little under the heading.
pub(super) fn on_band(
    name: &str,
    ornament: Picture,
    width: f64,
    band: Band,
    style: &Style,
) -> Picture {
    let colour = style.colours.band;
    let text = display(name, style.colours.lettering_on(colour), ornament, width, style);
    let top = -band.headroom * 0.4;
    let bottom = top + text.size.height - style.body_size() * 0.5;
    let pitch = width / SCALLOPS_ACROSS;

    let mut heading =
        Picture::new((width, bottom + pitch * SCALLOP_DEPTH + style.body_size() * 1.3));
    let shape = filled(band.backdrop.down_to(bottom, pitch), colour);
    heading.add(band.backdrop.showing(vec![shape.into()]));
    heading.place((0.0, top), text);
    heading
}
