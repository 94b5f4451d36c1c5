//! Why pages cannot be turned into a file.

use super::file_type::FileType;
use crate::message::{Message, Setting};

/// Why pages could not be turned into a file.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The image would pass the limit on pixels.
    #[error("{}", self.message())]
    TooManyPixels(f64),
    /// A font's glyphs could not be taken out of it.
    #[error("{}", self.message())]
    Font(String),
    /// The file type holds something that the document does not.
    #[error("a .{} file holds {holds}, and this is none", file_type.extension())]
    #[non_exhaustive]
    Unsuited {
        /// The type that was asked for.
        file_type: FileType,
        /// What it is for.
        holds: &'static str,
    },
    /// A library refused to encode the file.
    #[error("the file could not be encoded: {0}")]
    Encoding(String),
    /// The library was built without its feature `pdf`.
    #[error("PDF needs the feature `pdf` of the library")]
    WithoutPdf,
    /// A GIF was asked to be transparent.
    #[error("{}", self.message())]
    TransparentGif,
    /// A GIF of so many moves would pass its limit on pixels.
    #[error("{}", self.message())]
    #[non_exhaustive]
    LargeGif {
        /// The size of a frame.
        megapixels: f64,
        /// The limit.
        most: f64,
    },
}

impl ExportError {
    /// The error and its remedy, for a front end to spell.
    pub fn message(&self) -> Message {
        match self {
            Self::TooManyPixels(count) => Message::new(
                "the image would have {} megapixels, and the limit is 100; use a lower {}, or a smaller size",
                [format!("{count:.0}").into(), Setting::DPI.named()],
            ),
            Self::LargeGif { megapixels, most } => Message::new(
                "the GIF would have {} megapixels, and the limit for so many moves is {}; use a lower {}, or an SVG",
                [
                    format!("{megapixels:.2}").into(),
                    format!("{most:.2}").into(),
                    Setting::WIDTH.named(),
                ],
            ),
            Self::Font(name) => Message::new(
                "the font {} cannot be embedded; give another with {}",
                [name.as_str().into(), Setting::FONT.named()],
            ),
            Self::TransparentGif => Message::new(
                "a GIF has no soft edges to lie on any background; use an SVG, or leave the GIF opaque, with {} for a dark page",
                [Setting::THEME.set_to("dark")],
            ),
            other => other.to_string().into(),
        }
    }
}
