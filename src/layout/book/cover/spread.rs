//! The geometry of a cover: bleed, back, spine, front and bleed across, and bleed, height and bleed down.

use kurbo::{Rect, Size};

use crate::layout::book::options::CoverOptions;
use crate::layout::error::LayoutError;
use crate::scene::INCH;
use crate::template::PressRules;

pub(super) struct Spread {
    pub size: Size,
    pub bleed: f64,
    /// As they are trimmed.
    pub back: Rect,
    pub spine: Rect,
    pub front: Rect,
    pub barcode: Rect,
    /// The press's safe margin, and the wider one that the designs keep.
    pub safe: f64,
    pub margin: f64,
    /// How wide text on the spine may be, if the press allows any.
    pub spine_text: Option<f64>,
    /// What the designs are measured in.
    pub unit: f64,
}

impl Spread {
    pub fn new(
        trim: Size,
        pages: usize,
        options: &CoverOptions,
        rules: &PressRules,
    ) -> Result<Self, LayoutError> {
        let width = options.spine.map(|spine| spine.points()).or(rules.spine(pages, options.stock));
        let (width, bleed, safe) =
            (width.ok_or(LayoutError::NoSpine)?, rules.bleed.points(), rules.safe_margin.points());
        let back = Rect::from_origin_size((bleed, bleed), trim);
        let (spine, front) = (
            Rect { x0: back.x1, x1: back.x1 + width, ..back },
            back + kurbo::Vec2::new(trim.width + width, 0.0),
        );
        let corner = back.inset(-rules.barcode_margin.points());
        let barcode = rules.barcode.0;
        let (unit, size) = (trim.min_side() / 20.0, Size::new(front.x1 + bleed, back.y1 + bleed));
        let margin = (unit * 1.3).max(safe + INCH / 16.0);
        // The second is the limit of PDF viewers.
        if trim.min_side() < 2.0 * margin + 8.0 * unit || size.width > 200.0 * INCH {
            return Err(LayoutError::NoRoom);
        }
        Ok(Self {
            size,
            bleed,
            back,
            spine,
            front,
            barcode: Rect::new(
                corner.x1 - barcode.width,
                corner.y1 - barcode.height,
                corner.x1,
                corner.y1,
            ),
            safe,
            margin,
            spine_text: (pages >= rules.spine_text_from)
                .then(|| width - 2.0 * rules.spine_margin.points()),
            unit,
        })
    }

    /// A strip of the front between two shares of its height, within the margin.
    pub fn front_strip(&self, from: f64, to: f64) -> Rect {
        let area = self.front.inset(-self.margin);
        Rect { y0: area.y0 + area.height() * from, y1: area.y0 + area.height() * to, ..area }
    }

    /// The whole height of the front and its bleed, from the fold to the edge.
    pub fn front_with_bleed(&self) -> Rect {
        Rect { x0: self.front.x0, ..self.size.to_rect() }
    }
}
