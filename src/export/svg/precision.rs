//! The coordinates in an SVG are rounded to a grid, which is coarser for a screen than for print.

use crate::export::number::two_places;
use crate::scene::Medium;

/// How finely a file's coordinates are written.
#[derive(Clone, Copy)]
pub(super) struct Precision {
    /// The number of grid steps in one of the page's units.
    pub steps_per_unit: f64,
    /// The number of units in an em in the outlines of glyphs, which are written in whole numbers.
    pub glyph_units_per_em: f64,
}

impl Precision {
    pub fn for_medium(medium: &Medium) -> Self {
        match medium {
            Medium::Print => Self { steps_per_unit: 100.0, glyph_units_per_em: 1000.0 },
            Medium::Screen { .. } => Self { steps_per_unit: 10.0, glyph_units_per_em: 100.0 },
        }
    }

    /// Rounds a length to the grid, and writes it in as few characters as possible.
    pub fn format(self, length: f64) -> String {
        compact_number((length * self.steps_per_unit).round() / self.steps_per_unit)
    }
}

/// Writes a number to two decimal places, and without a zero before the point: -0.5 becomes `-.5`.
pub(super) fn compact_number(value: f64) -> String {
    let text = two_places(value).to_string();
    if value.abs() < 1.0 { text.replacen("0.", ".", 1) } else { text }
}
