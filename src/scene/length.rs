//! This file reads lengths and paper sizes as people write them, such as `12mm`, `a5` or `6x9in`.
//!
//! Both are kept in points, of which an inch has 72. Upper and lower case are the same in them.

use std::str::FromStr;

use kurbo::Size;
use serde::Deserialize;

use crate::source::BadValue;

/// An inch, in points.
pub(crate) const INCH: f64 = 72.0;
/// A millimetre, in points.
pub(crate) const MILLIMETRE: f64 = INCH / 25.4;

/// The name of each unit, and its length in points.
const UNITS: [(&str, f64); 4] =
    [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", INCH), ("pt", 1.0)];

/// The number before a unit must be less than this.
const AMOUNT_LIMIT: f64 = 1e6;

const SHORTEST_PAPER_SIDE: f64 = 2.0 * INCH;
/// The longest side of a page that PDF viewers accept.
const LONGEST_PAPER_SIDE: f64 = 200.0 * INCH;

/// The name of each standard paper, and its width and height when it is upright.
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

/// The ISO 3166 codes of the regions whose usual paper is Letter.
const LETTER_REGIONS: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

/// A length that was written with its unit, such as `12mm`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Length(f64);

impl Length {
    pub(crate) const ZERO: Self = Self(0.0);

    /// The length in points, of which an inch has 72.
    pub fn points(self) -> f64 {
        self.0
    }
}

impl FromStr for Length {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        if let Some((amount, unit)) = split_unit(&text.trim().to_lowercase())
            && let Some(amount) = parse_amount(amount)
        {
            return Ok(Self(amount * unit));
        }
        Err(BadValue(format!("`{text}` is not a length with its unit, such as 12mm, 0.5in or 9pt")))
    }
}

impl TryFrom<String> for Length {
    type Error = BadValue;

    fn try_from(text: String) -> Result<Self, BadValue> {
        text.parse()
    }
}

/// Splits the unit off the end of a text. Returns the text before it, and its length in points.
fn split_unit(text: &str) -> Option<(&str, f64)> {
    for (name, points) in UNITS {
        if let Some(before) = text.strip_suffix(name) {
            return Some((before, points));
        }
    }
    None
}

/// Reads a number that is neither negative nor absurdly large. That also rules out `nan` and `inf`.
fn parse_amount(text: &str) -> Option<f64> {
    let amount = text.trim().parse().ok()?;
    (0.0..AMOUNT_LIMIT).contains(&amount).then_some(amount)
}

/// The size of a page: `a4`, `letter`, `a5-landscape`, `6x9in`, `100x150mm`, or `auto`.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Paper {
    size: Size,
    /// Whether the paper was given as `auto`, and its locale is not yet known. It is A4 until then.
    is_auto: bool,
}

impl Paper {
    /// The width and the height, in points.
    pub(crate) fn size(self) -> Size {
        self.size
    }

    /// Settles `auto` for a locale such as `en_US.UTF-8`. It becomes Letter where that is usual,
    /// and stays A4 elsewhere. Any other paper keeps its size.
    pub(crate) fn in_locale(self, locale: &str) -> Self {
        let mut size = self.size;
        if self.is_auto && uses_letter(locale) {
            let name = if size.width > size.height { "letter-landscape" } else { "letter" };
            size = Self::measure(name).unwrap_or(size);
        }
        Self { size, is_auto: false }
    }

    /// The size in points that a text in lower case stands for, whether or not it suits a page. The
    /// text is a paper's name or two sides with a unit, and may end in `-landscape`.
    pub(crate) fn measure(text: &str) -> Option<Size> {
        if let Some(upright) = text.strip_suffix("-landscape") {
            let size = Self::measure(upright)?;
            return Some(Size::new(size.max_side(), size.min_side()));
        }

        let text = if text == "auto" { "a4" } else { text };
        let sides_with_unit = match NAMED_PAPERS.iter().find(|(name, _)| *name == text) {
            Some((_, sides)) => sides,
            None => text,
        };
        let (sides, unit) = split_unit(sides_with_unit)?;
        let (width, height) = sides.split_once(['x', '×'])?;
        Some(Size::new(parse_amount(width)?, parse_amount(height)?) * unit)
    }
}

/// Whether Letter is the usual paper in the region of a locale.
fn uses_letter(locale: &str) -> bool {
    // macOS adds the region where it is not the language's own, as in `en_US@rg=dezzzz`.
    let added_region = locale.split_once("rg=").and_then(|(_, code)| code.get(..2));
    let deciding_text = match added_region {
        Some(region) => region.to_uppercase(),
        None => locale.to_owned(),
    };
    deciding_text.split(['_', '-', '.', '@']).any(|part| LETTER_REGIONS.contains(&part))
}

/// Two papers are equal if they have the same size, however that was written.
impl PartialEq for Paper {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
    }
}

impl FromStr for Paper {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let lower_case = text.trim().to_lowercase();
        let Some(size) = Self::measure(&lower_case) else {
            let names = NAMED_PAPERS.map(|(name, _)| name).join(", ");
            return Err(BadValue(format!(
                "`{text}` is not a paper; use {names}, or a size such as 6x9in or 100x150mm"
            )));
        };
        if size.min_side() < SHORTEST_PAPER_SIDE || size.max_side() > LONGEST_PAPER_SIDE {
            return Err(BadValue(format!(
                "each side of a page must be from 2 to 200 inches, unlike `{text}`"
            )));
        }
        Ok(Self { size, is_auto: lower_case.starts_with("auto") })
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
