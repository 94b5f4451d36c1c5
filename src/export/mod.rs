//! Scene to files. Each file type is one `match` over the scene's items, and knows no puzzle.

mod inventory;
mod number;
mod operators;
mod pdf;
mod png;
mod postscript;
mod svg;

use std::path::Path;

use clap::ValueEnum;

use crate::scene::Document;

/// The most pixels that an image may have.
const MOST_PIXELS: f64 = 100e6;

/// A type of file that pages can be written as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum FileType {
    /// One PDF file, with selectable text
    Pdf,
    /// One PostScript file
    Ps,
    /// An SVG file for each page
    Svg,
    /// A PNG image for each page
    Png,
}

/// Why pages could not be turned into a file.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The image would pass the limit on pixels.
    #[error("the image would have {0:.0} megapixels, and the limit is 100; use a lower --dpi")]
    TooManyPixels(f64),
    /// A font's glyphs could not be taken out of it.
    #[error("the font {0} cannot be embedded; give another with --font")]
    Font(String),
    /// A library refused to encode the file.
    #[error("the file could not be encoded: {0}")]
    Encoding(String),
}

impl FileType {
    /// The usual extension, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Ps => "ps",
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    /// The type that a path's extension names, in either case.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::value_variants()
            .iter()
            .copied()
            .find(|known| extension.eq_ignore_ascii_case(known.extension()))
    }

    /// How many files a document makes: one, or one for each page.
    pub fn file_count(self, document: &Document) -> usize {
        match self {
            Self::Pdf | Self::Ps => 1,
            Self::Svg | Self::Png => document.pages.len(),
        }
    }

    /// The bytes of each of those files, made as they are asked for. `dpi` is for images.
    pub fn encode(
        self,
        document: &Document,
        dpi: u32,
    ) -> impl Iterator<Item = Result<Vec<u8>, ExportError>> {
        (0..self.file_count(document)).map(move |index| match self {
            Self::Pdf => pdf::encode(document),
            Self::Ps => Ok(postscript::encode(document)),
            Self::Svg => Ok(svg::encode(&document.pages[index], &document.title)),
            Self::Png => png::encode(&document.pages[index], dpi),
        })
    }
}
