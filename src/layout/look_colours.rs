//! A look has a few colours of its own, for headings and panels. This file settles them against the
//! theme, so that any look is legible in any theme, and stays grey in a black-and-white one.

use crate::scene::{Colour, Theme};
use crate::template::LookSettings;

/// The contrast ratio that the Web Content Accessibility Guidelines ask of text.
pub(super) const READABLE_CONTRAST: f64 = 4.5;
/// The grey of bands and tints in black and white. It is 12%, a little above what a press needs.
const LIGHT_GREY: Colour = Colour(0xe0, 0xe0, 0xe0);

/// The colours of a look in one theme.
#[derive(Clone, Copy)]
pub(super) struct LookColours {
    /// The colour of headings on the paper.
    pub heading: Colour,
    /// The fill of panels with light text.
    pub panel: Colour,
    /// The fill of the bands of the scenery.
    pub band: Colour,
    /// The fill of panels with dark text.
    pub tint: Colour,
    /// The colour of what should catch the eye, which is that of the target piece.
    pub accent: Colour,
}

impl LookColours {
    pub fn new(look: &LookSettings, theme: &Theme) -> Self {
        let accent = theme.target;
        if theme.is_black_and_white() {
            let ink = theme.ink;
            return Self { heading: ink, panel: ink, band: LIGHT_GREY, tint: LIGHT_GREY, accent };
        }

        let is_readable = look.panel.contrast(theme.paper) >= READABLE_CONTRAST;
        // Boards and their captions lie on the tint, so the theme's ink must show on it.
        let suits_ink = look.tint.contrast(theme.ink) >= READABLE_CONTRAST;
        Self {
            heading: if is_readable && look.display_headings { look.panel } else { theme.ink },
            panel: look.panel,
            band: look.band,
            tint: if suits_ink { look.tint } else { theme.floor },
            accent,
        }
    }

    /// The colour for a heading on a fill: the panel's colour where that is readable, and else
    /// black or white.
    pub fn lettering_on(&self, fill: Colour) -> Colour {
        if self.panel.contrast(fill) >= READABLE_CONTRAST {
            self.panel
        } else if fill.is_light() {
            Colour::BLACK
        } else {
            Colour::WHITE
        }
    }
}
