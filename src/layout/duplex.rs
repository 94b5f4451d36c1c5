//! Printers limit where and which way up a page can be printed. This file has the unprintable
//! margin, and the rule for duplex (two-sided) printing.

use kurbo::Size;

use crate::scene::{Flip, MILLIMETRE};

/// The width of the margin that a home printer cannot print on, in points.
pub(super) const UNPRINTABLE: f64 = 6.0 * MILLIMETRE;

impl Flip {
    /// Whether the back of a sheet of this size must be printed upside down.
    ///
    /// Backs are laid out as if the sheet turned over its side edge, like a page of a book. If the
    /// printer turns it over its top edge instead, the same back is right once it is rotated by
    /// 180 degrees.
    pub(super) fn needs_back_upside_down(self, sheet: Size) -> bool {
        let is_landscape = sheet.width > sheet.height;
        match self {
            Self::Long => is_landscape,
            Self::Short => !is_landscape,
        }
    }
}
