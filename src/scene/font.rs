//! A layout asks for a *font*, which here means a style of lettering such as bold. Which *face* of
//! which file then draws each character is decided in `fallback.rs`.

/// A style of lettering.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Font {
    Sans,
    Bold,
    /// The bold monospaced font for moves, in which an `l` differs from a `1`.
    Mono,
    /// The regular monospaced font, for code and for every other run of a long move.
    MonoLight,
    Italic,
    BoldItalic,
}

impl Font {
    /// The weight on the scale of OpenType and CSS, where 400 is regular and 700 is bold.
    pub fn weight(self) -> f32 {
        match self {
            Self::Bold | Self::Mono | Self::BoldItalic => 700.0,
            Self::Sans | Self::MonoLight | Self::Italic => 400.0,
        }
    }

    pub fn is_italic(self) -> bool {
        matches!(self, Self::Italic | Self::BoldItalic)
    }
}
