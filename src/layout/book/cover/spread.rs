//! A [`Spread`] is the geometry of a cover that lies flat, with its outside up:
//!
//! ```text
//! +--------------------------------------+
//! | bleed                                |
//! |   +-----------+-------+-----------+  |
//! |   |   back    | spine |   front   |  |
//! |   |   barcode |       |           |  |
//! |   +-----------+-------+-----------+  |
//! |                                      |
//! +--------------------------------------+
//! ```
//!
//! The bleed is cut off after printing, along the *trim*. All lengths are in points.

use kurbo::{Rect, Size, Vec2};

use crate::layout::error::LayoutError;
use crate::scene::INCH;
use crate::template::PressRules;

/// The width of the widest page that PDF viewers open.
const WIDEST_PDF_PAGE: f64 = 200.0 * INCH;
/// The least room that the designs need between their margins, in units.
const SMALLEST_DESIGN: f64 = 8.0;

/// The areas and the measures of one cover.
pub(super) struct Spread {
    /// The size of the whole page, with the bleed.
    pub size: Size,
    /// The width of the bleed on each side.
    pub bleed: f64,
    /// The back, without its bleed.
    pub back: Rect,
    /// The spine, without its bleed.
    pub spine: Rect,
    /// The front, without its bleed.
    pub front: Rect,
    /// The area of the back for the barcode.
    pub barcode: Rect,
    /// How far the press requires text to stay from the trim.
    pub safe_margin: f64,
    /// The margin that the designs keep, which is wider than the safe margin.
    pub margin: f64,
    /// How much of the spine's width text may take. It is `None` if the press allows no text on a
    /// book of so few pages.
    pub spine_text_width: Option<f64>,
    /// A twentieth of the front's shorter side. The designs measure type and spaces in this unit,
    /// so that they scale with the book.
    pub unit: f64,
}

impl Spread {
    /// Works out the cover for a book whose pages have the size `trim`.
    pub fn new(
        trim: Size,
        page_count: usize,
        spine_width: f64,
        rules: &PressRules,
    ) -> Result<Self, LayoutError> {
        let bleed = rules.bleed.points();
        let back = Rect::from_origin_size((bleed, bleed), trim);
        let spine = Rect { x0: back.x1, x1: back.x1 + spine_width, ..back };
        let front = back + Vec2::new(trim.width + spine_width, 0.0);
        let size = Size::new(front.x1 + bleed, back.y1 + bleed);

        let unit = trim.min_side() / 20.0;
        let safe_margin = rules.safe_margin.points();
        let margin = (unit * 1.3).max(safe_margin + INCH / 16.0);
        let is_too_small = trim.min_side() < 2.0 * margin + SMALLEST_DESIGN * unit;
        if is_too_small || size.width > WIDEST_PDF_PAGE {
            return Err(LayoutError::NoRoom);
        }

        let allows_spine_text = page_count >= rules.spine_text_from;
        let spine_text_width = rules.spine_text_width(spine_width);
        Ok(Self {
            size,
            bleed,
            back,
            spine,
            front,
            barcode: barcode_area(back, rules),
            safe_margin,
            margin,
            spine_text_width: allows_spine_text.then_some(spine_text_width),
            unit,
        })
    }

    /// A horizontal strip of the front, within the margin. `top` and `bottom` are shares of the
    /// height, so the strip from 0.0 to 0.5 is the upper half.
    pub fn front_strip(&self, top: f64, bottom: f64) -> Rect {
        let area = self.front.inset(-self.margin);
        Rect { y0: area.y0 + area.height() * top, y1: area.y0 + area.height() * bottom, ..area }
    }

    /// The front with the bleed on its three outer sides.
    pub fn front_with_bleed(&self) -> Rect {
        Rect { x0: self.front.x0, ..self.size.to_rect() }
    }
}

/// The area for the barcode, at the lower right of the back.
fn barcode_area(back: Rect, rules: &PressRules) -> Rect {
    let Rect { x1: right, y1: bottom, .. } = back.inset(-rules.barcode_margin.points());
    let size = rules.barcode.0;
    Rect::new(right - size.width, bottom - size.height, right, bottom)
}
