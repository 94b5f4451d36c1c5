//! The *head* of a worksheet's page has the title, and lines for the pupil's name and the date.

use kurbo::{Point, Rect, Size};

use crate::layout::boxes::{gap, rule, stack, text_row};
use crate::layout::cell::writing_pitch;
use crate::layout::headings::page_heading;
use crate::layout::ornaments::filled;
use crate::layout::scenery::{Backdrop, SCALLOP_DEPTH};
use crate::layout::style::Style;
use crate::scene::{Colour, Font, Picture, Text, TextStyle};

/// The share of the row that the name of a sheet takes, if it has one.
const SHEET_NAME_SHARE: f64 = 0.16;

/// The line on which a pupil's name goes.
#[derive(Clone, Copy)]
pub(super) struct NameField {
    /// The start of the name's baseline.
    pub start: Point,
    width: f64,
}

impl NameField {
    /// Sets a name in its place.
    pub fn filled_in(self, name: &str, style: &Style) -> Text {
        let font = style.ink_font(Font::Bold, style.body_size() * 1.35);
        style.fitted_line(name, font, self.width).starting_at(self.start)
    }
}

/// Sets the head, and says where in it the name goes. `sheet_name` tells a sheet from the others of
/// a class set.
pub(super) fn head(
    title: &str,
    sheet_name: Option<&str>,
    width: f64,
    style: &Style,
) -> (Picture, NameField) {
    let heading = heading(title, width, style);
    let em = style.body_size();
    let pitch = writing_pitch(style);
    let baseline = pitch - 2.0;
    let mut row = Picture::new((width, pitch + em * 0.9));

    let mut fields_width = width;
    if let Some(name) = sheet_name {
        fields_width -= width * SHEET_NAME_SHARE;
        let font = style.ink_font(Font::Bold, em);
        row.add(
            style.fitted_line(name, font, width - fields_width - em).ending_at((width, baseline)),
        );
    }

    // A field spans the row from one share of its width to another. This gives the ends of its line.
    let mut add_field = |key: &str, from: f64, to: f64| {
        let (left, right) = (fields_width * from, fields_width * to);
        let font = style.ink_font(Font::Sans, em);
        let label = style.fitted_line(&style.word(key), font, (right - left) * 0.7);
        let line_start = left + label.width() + em * 0.5;
        row.add(label.starting_at((left, baseline)));
        row.place((line_start, pitch), rule(right - line_start, 0.0, style.theme().ink));
        (line_start, right)
    };
    let (left, right) = add_field("worksheet.name", 0.0, 0.6);
    add_field("worksheet.date", 0.64, 1.0);

    // The name stands clear of its line, so that its descenders stay legible.
    let start = Point::new(left + em * 0.3, heading.size.height + pitch - em * 0.4);
    (stack([heading, row]), NameField { start, width: right - start.x })
}

/// The title, with the logo at its right. In a look with scenery, both lie on a band.
pub(super) fn heading(title: &str, width: f64, style: &Style) -> Picture {
    if !style.look().scenery {
        return title_and_logo(title, style.colours.heading, width, style);
    }
    let em = style.body_size();
    let band = style.colours.band;
    let title = title_and_logo(title, style.colours.lettering_on(band), width - 2.0 * em, style);

    let pitch = em * 2.4;
    let band_height = title.size.height + em * 0.9;
    let mut heading = Picture::new((width, band_height + pitch * SCALLOP_DEPTH * 1.2));
    let backdrop =
        Backdrop { area: Rect::new(0.0, 0.0, width, band_height + 2.0 * em), radius: em * 0.7 };
    heading.add(backdrop.showing(vec![filled(backdrop.down_to(band_height, pitch), band).into()]));
    heading.place((em, em * 0.9), title);
    heading
}

fn title_and_logo(title: &str, colour: Colour, width: f64, style: &Style) -> Picture {
    let usual_size = style.template.text.title.points() * 0.85;
    let size = usual_size.min(width / 14.0).max(style.legible_size());
    let logo = style.logo(Size::new(width * 0.25, size * 1.3)).unwrap_or_default();

    let title_width = width - logo.size.width - size * 0.5;
    let mut heading = if style.look().display_headings {
        stack([page_heading(title, colour, title_width, style), gap(size * 0.4)])
    } else {
        let lines =
            style.title_lines(title, TextStyle::new(Font::Heading, size, colour), title_width);
        stack(lines.into_iter().map(text_row))
    };
    heading.size.height = heading.size.height.max(logo.size.height);
    heading.place((width - logo.size.width, 0.0), logo);
    heading
}
