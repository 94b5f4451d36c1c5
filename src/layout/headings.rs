//! This file sets *display* headings, which are large and tightly spaced, and the small tracked
//! labels and italic asides that go with them. An em is the size of body text.

use super::boxes::{RULE_WEIGHT, gap, rule, stack};
use super::style::Style;
use crate::scene::{Colour, Font, Picture, Text, TextStyle};

/// The space that is added between small capitals, in their own ems.
const TRACKING: f64 = 0.08;
/// The space between the ink of two lines of a heading, in ems of the heading.
const LINE_GAP: f64 = 0.11;

impl Style {
    /// A heading's words, in capitals if the look has those.
    pub(super) fn in_heading_case(&self, text: &str) -> String {
        if self.look().capitals { text.to_uppercase() } else { text.to_owned() }
    }

    pub(super) fn heading_font(&self, size: f64) -> TextStyle {
        TextStyle::new(Font::Heading, size.max(self.legible_size()), self.colours.heading)
    }

    /// The type size of the heading of a section.
    pub(super) fn section_size(&self) -> f64 {
        (self.template.text.title.points() * 0.45).max(self.body_size() * 1.38)
    }

    /// The style of a remark beside a heading, or of a reference to another page.
    pub(super) fn aside_font(&self) -> TextStyle {
        let font = if self.look().scenery { Font::Sans } else { Font::ProseItalic };
        self.ink_font(font, self.caption_size())
    }

    pub(super) fn caption_size(&self) -> f64 {
        self.template.text.caption.points()
    }

    /// Sets a heading on one line that fits a width.
    pub(super) fn heading_line(&self, text: &str, font: TextStyle, width: f64) -> Text {
        self.fitted_line(&self.in_heading_case(text), font, width)
    }

    /// Sets a small label on one line that fits a width. Capitals are spaced out if there is room.
    pub(super) fn label_line(&self, text: &str, font: TextStyle, width: f64) -> Text {
        let line = self.heading_line(text, font, width);
        let tracked = line.clone().tracked(TRACKING);
        if self.look().capitals && tracked.width() <= width { tracked } else { line }
    }

    /// The height of a capital letter in a style.
    pub(super) fn cap_height(&self, font: TextStyle) -> f64 {
        -self.line("H", font).ink().y0
    }
}

/// Stacks lines of display type as closely as their ink allows. The picture starts at the top of
/// the first line's ink, and ends at the foot of the last one's. `alignment` is the share of a
/// line's spare width that lies to its left.
pub(super) fn tight_lines(lines: Vec<Text>, width: f64, alignment: f64) -> Picture {
    let mut block = Picture::new((width, 0.0));
    for line in lines {
        let ink = line.ink();
        let space = if block.items.is_empty() { 0.0 } else { line.size * LINE_GAP };
        let baseline = block.size.height + space - ink.y0;
        block.size.height = baseline + ink.y1.max(0.0);
        let left = (width - line.width()) * alignment;
        block.add(line.starting_at((left, baseline)));
    }
    block
}

/// Sets the title of a page or of a part of a book, on as many lines as it needs. The picture ends
/// at its last baseline, so the caller must leave room for descenders.
pub(super) fn page_heading(name: &str, colour: Colour, width: f64, style: &Style) -> Picture {
    let usual_size = style.template.text.title.points().max(style.section_size() * 1.5);
    let size = usual_size.min(width / 7.0);
    let font = TextStyle { colour, ..style.heading_font(size) };
    let lines = style.title_lines(&style.in_heading_case(name), font, width);
    let descent = descent_of_last(&lines);
    let mut heading = tight_lines(lines, width, 0.0);
    heading.size.height -= descent;
    heading
}

/// How far the ink of the last of some lines reaches below its baseline.
fn descent_of_last(lines: &[Text]) -> f64 {
    lines.last().map_or(0.0, |line| line.ink().y1.max(0.0))
}

/// Sets the heading of a section over a rule. The `aside` stands at the right end of its last
/// line, or under the rule if it has no room there. It may be empty.
pub(super) fn section_heading(name: &str, aside: &str, width: f64, style: &Style) -> Picture {
    let em = style.body_size();
    let font = style.heading_font(style.section_size());
    let lines = style.title_lines(&style.in_heading_case(name), font, width);
    let descent = descent_of_last(&lines);
    let last_width = lines.last().map_or(0.0, Text::width);

    let mut heading = tight_lines(lines, width, 0.0);
    let baseline = heading.size.height - descent;
    heading.size.height = baseline + (font.size * 0.3).max(descent + 1.0);

    let beside = style.line(aside, style.aside_font());
    let mut below = Vec::new();
    if last_width + em + beside.width() <= width {
        heading.add(beside.ending_at((width, baseline)));
    } else {
        below.push(gap(em * 0.2));
        below.extend(style.lines(aside, style.aside_font(), width));
    }

    let underline = rule(width, RULE_WEIGHT, style.colours.heading);
    stack([heading, underline, stack(below), gap(em * 0.9)])
}
