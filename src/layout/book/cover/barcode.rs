//! This file draws the EAN-13 barcode of an ISBN, with the ISBN above it and the digits below.
//!
//! A *module* is the width of the thinnest bar. The *guard bars* at both ends and in the middle are
//! longer than the others, and the digits stand between them.

use kurbo::{BezPath, Rect, Shape as _};

use crate::layout::book::isbn::Isbn;
use crate::layout::style::Style;
use crate::scene::{Colour, Font, Picture, Shape, TextStyle};

/// The width of a module, in points. It is four dots of a press that prints 300 to the inch.
const MODULE: f64 = 0.96;
/// The modules that must stay white to the left of the bars, and all modules with both such zones.
const LEFT_QUIET_ZONE: usize = 11;
const MODULES_IN_ALL: usize = 113;
const MODULES_PER_DIGIT: usize = 7;
/// The first module of each half's six digits, counted from the first bar.
const HALVES: [usize; 2] = [3, 50];

/// The type size, and the distances from the top to the parts of the symbol, in points.
const TYPE_SIZE: f64 = 8.0;
const ISBN_BASELINE: f64 = 6.0;
const BARS_TOP: f64 = 9.0;
const BARS_BOTTOM: f64 = 55.0;
const GUARDS_BOTTOM: f64 = 60.0;
const DIGITS_BASELINE: f64 = 62.5;

/// Draws the symbol in black, to be put on white.
pub(super) fn draw(isbn: &Isbn, style: &Style) -> Picture {
    let left_of = |module: usize| (LEFT_QUIET_ZONE + module) as f64 * MODULE;
    let mut symbol = Picture::new((MODULES_IN_ALL as f64 * MODULE, DIGITS_BASELINE));

    let mut bars = BezPath::new();
    let mut module = 0;
    for run in isbn.modules().chunk_by(|a, b| a == b) {
        let is_digit = |half: &usize| (*half..half + 6 * MODULES_PER_DIGIT).contains(&module);
        let bottom = if HALVES.iter().any(is_digit) { BARS_BOTTOM } else { GUARDS_BOTTOM };
        if run[0] == 1 {
            let bar = Rect::new(left_of(module), BARS_TOP, left_of(module + run.len()), bottom);
            bars.extend(bar.path_elements(0.0));
        }
        module += run.len();
    }
    symbol.add(Shape::filled(bars, Colour::BLACK));

    let font = TextStyle::new(Font::Sans, TYPE_SIZE, Colour::BLACK);
    let number = style.typesetter().shrunk(&isbn.to_string(), font, symbol.size.width);
    symbol.add(number.centred_at((left_of(module / 2), ISBN_BASELINE)));

    // The first digit has no bars of its own, and stands in the quiet zone.
    let mut centres = vec![left_of(0) - MODULES_PER_DIGIT as f64 * MODULE * 0.7];
    for half in HALVES {
        let starts = (0..6).map(|digit| left_of(half + digit * MODULES_PER_DIGIT));
        centres.extend(starts.map(|left| left + MODULES_PER_DIGIT as f64 * MODULE / 2.0));
    }
    for (digit, centre) in isbn.digits().chars().zip(centres) {
        symbol.add(style.line(&digit.to_string(), font).centred_at((centre, DIGITS_BASELINE)));
    }
    symbol
}
