//! Printing on both sides of a sheet.

use kurbo::Size;

use crate::scene::{Flip, MILLIMETRE};

/// The rim of the paper that a home printer cannot reach.
pub(super) const UNPRINTABLE: f64 = 6.0 * MILLIMETRE;

impl Flip {
    /// Backs are laid out as if the sheet turned like a page of a book. If it turns over its top
    /// edge instead, the same back is right when it is printed upside down.
    pub(super) fn turns_back_over(self, sheet: Size) -> bool {
        (self == Self::Long) == (sheet.width > sheet.height)
    }
}
