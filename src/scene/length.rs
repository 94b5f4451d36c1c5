//! Lengths and paper sizes as people write them.

use std::str::FromStr;

use kurbo::Size;
use serde::Deserialize;

use crate::source::BadValue;

pub(crate) const INCH: f64 = 72.0;
pub(crate) const MILLIMETRE: f64 = INCH / 25.4;
const UNITS: [(&str, f64); 4] =
    [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", INCH), ("pt", 1.0)];

const NAMED_PAPERS: [(&str, &str); 9] = [
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("a6", "105x148mm"),
    ("b5", "176x250mm"),
    ("letter", "8.5x11in"),
    ("half-letter", "5.5x8.5in"),
    ("legal", "8.5x14in"),
    ("tabloid", "11x17in"),
];

/// The regions whose usual paper is Letter.
const LETTER_REGIONS: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

/// A length that was written with its unit, such as `12mm`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Length(f64);

impl Length {
    /// In points, of which an inch has 72.
    pub fn points(self) -> f64 {
        self.0
    }
}

/// The text before the unit, and the unit in points.
fn split_unit(text: &str) -> Option<(&str, f64)> {
    UNITS.iter().find_map(|(unit, points)| Some((text.strip_suffix(unit)?, *points)))
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number| (0.0..1e6).contains(number))
}

impl TryFrom<String> for Length {
    type Error = BadValue;

    fn try_from(text: String) -> Result<Self, BadValue> {
        let lower = text.trim().to_lowercase();
        let length =
            split_unit(&lower).and_then(|(amount, unit)| Some(Self(number(amount)? * unit)));
        length.ok_or_else(|| {
            BadValue(format!("`{text}` is not a length with its unit, such as 12mm, 0.5in or 9pt"))
        })
    }
}

impl FromStr for Length {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        text.to_owned().try_into()
    }
}

/// The size of a page: `a4`, `letter`, `a5-landscape`, `6x9in`, `100x150mm`, or `auto`.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Paper {
    size: Size,
    /// Whether it is A4 only for want of a locale that has Letter.
    is_auto: bool,
}

impl Paper {
    pub(crate) fn size(self) -> Size {
        self.size
    }

    /// For `auto`, Letter where a locale such as `en_US.UTF-8` has it.
    pub(crate) fn in_locale(self, locale: &str) -> Self {
        // macOS adds the region where it is not the language's own, as in `en_US@rg=dezzzz`.
        let region = locale.split_once("rg=").and_then(|(_, code)| code.get(..2));
        let locale = region.map_or(locale.to_owned(), str::to_uppercase);
        let has_letter =
            locale.split(['_', '-', '.', '@']).any(|part| LETTER_REGIONS.contains(&part));
        let name = if self.size.width > self.size.height { "letter-landscape" } else { "letter" };
        let size = Self::measure(name).filter(|_| self.is_auto && has_letter).unwrap_or(self.size);
        Self { size, is_auto: false }
    }

    pub(crate) fn measure(name: &str) -> Option<Size> {
        if let Some(upright) = name.strip_suffix("-landscape") {
            return Self::measure(upright).map(|size| Size::new(size.max_side(), size.min_side()));
        }
        let name = if name == "auto" { "a4" } else { name };
        let named = NAMED_PAPERS.iter().find(|(known, _)| *known == name);
        let (sides, unit) = split_unit(named.map_or(name, |(_, sides)| sides))?;
        let (width, height) = sides.split_once(['x', '×'])?;
        Some(Size::new(number(width)?, number(height)?) * unit)
    }
}

impl PartialEq for Paper {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
    }
}

impl FromStr for Paper {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let Some(size) = Self::measure(&text.trim().to_lowercase()) else {
            let names = NAMED_PAPERS.map(|(name, _)| name).join(", ");
            return Err(BadValue(format!(
                "`{text}` is not a paper; use {names}, or a size such as 6x9in or 100x150mm"
            )));
        };
        // The upper limit is that of PDF viewers.
        if size.min_side() < 2.0 * INCH || size.max_side() > 200.0 * INCH {
            return Err(BadValue(format!(
                "each side of a page must be from 2 to 200 inches, unlike `{text}`"
            )));
        }
        Ok(Self { size, is_auto: text.trim().to_lowercase().starts_with("auto") })
    }
}

impl TryFrom<String> for Paper {
    type Error = BadValue;

    fn try_from(text: String) -> Result<Self, BadValue> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn papers_have_their_standard_sizes() {
        let size = |name: &str| name.parse::<Paper>().map(|paper| paper.size().round());
        assert_eq!(size("A4"), Ok(Size::new(595.0, 842.0)));
        assert_eq!(size("letter-landscape"), Ok(Size::new(792.0, 612.0)));
        assert_eq!(size("6x9in"), Ok(Size::new(432.0, 648.0)));
        for bad in ["a9", "6x9", "0x0mm", "-6x9in", "nanxnanin", "900x900in"] {
            assert!(size(bad).is_err(), "{bad}");
        }
    }
}
