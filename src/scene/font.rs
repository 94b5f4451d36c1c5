//! The styles of letters that a layout can ask for.

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Font {
    Sans,
    Bold,
    /// For moves: bold, and with an `l` that differs from a `1`.
    Mono,
    /// For every other run of a long move, and for code.
    MonoLight,
    Italic,
    BoldItalic,
}

impl Font {
    /// As OpenType and CSS count it.
    pub fn weight(self) -> f32 {
        if matches!(self, Self::Bold | Self::Mono | Self::BoldItalic) { 700.0 } else { 400.0 }
    }

    pub fn is_italic(self) -> bool {
        matches!(self, Self::Italic | Self::BoldItalic)
    }
}
