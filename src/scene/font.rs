//! A layout asks for a *font*, which here means a role and a style of lettering, such as bold prose.
//! Which *face* of which file then draws each character is decided in `fallback.rs`.

/// A role and a style of lettering.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Font {
    /// The font for notes and short texts.
    Sans,
    /// The font for the labels of pieces, and for small headings.
    Bold,
    Italic,
    BoldItalic,
    /// The bold monospaced font for moves, in which an `l` differs from a `1`.
    Mono,
    /// The regular monospaced font, for code and for every other run of a long move.
    MonoLight,
    /// The font for running text.
    Prose,
    ProseBold,
    ProseItalic,
    ProseBoldItalic,
    /// The font for titles, headings and the numbers of puzzles.
    Heading,
    /// The label of a piece within a sentence, which is printed in a small frame.
    Badge,
    /// The badge of the piece that the puzzle is about, whose frame is filled.
    TargetBadge,
}

impl Font {
    /// The weight on the scale of OpenType and CSS, where 400 is regular and 700 is bold.
    pub fn weight(self) -> f32 {
        if self.is_bold() { 700.0 } else { 400.0 }
    }

    pub fn is_bold(self) -> bool {
        !matches!(
            self,
            Self::Sans | Self::Italic | Self::MonoLight | Self::Prose | Self::ProseItalic
        )
    }

    pub fn is_italic(self) -> bool {
        matches!(self, Self::Italic | Self::BoldItalic | Self::ProseItalic | Self::ProseBoldItalic)
    }

    pub fn is_badge(self) -> bool {
        matches!(self, Self::Badge | Self::TargetBadge)
    }

    /// Whether text in this font is a move, a label or code, whose every character must stay as it is.
    pub fn is_literal(self) -> bool {
        self.is_badge() || matches!(self, Self::Mono | Self::MonoLight)
    }

    /// The font of the same weight and slant for running text.
    pub fn in_prose(self) -> Self {
        match self {
            Self::Sans => Self::Prose,
            Self::Bold => Self::ProseBold,
            Self::Italic => Self::ProseItalic,
            Self::BoldItalic => Self::ProseBoldItalic,
            other => other,
        }
    }
}
