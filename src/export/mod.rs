//! Scene to files. Each file type is one `match` over the scene's items, and knows no puzzle.

mod gif;
mod graphs;
mod html;
mod images;
mod inventory;
mod number;
mod operators;
mod pdf;
mod png;
mod postscript;
mod raster;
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
    /// An animated GIF image
    Gif,
    /// A web page with a player
    Html,
    /// A graph for Graphviz
    Dot,
    /// A graph for aiSee
    Gdl,
}

/// Why pages could not be turned into a file.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The image would pass the limit on pixels.
    #[error(
        "the image would have {0:.0} megapixels, and the limit is 100; use a lower --dpi or --width"
    )]
    TooManyPixels(f64),
    /// A font's glyphs could not be taken out of it.
    #[error("the font {0} cannot be embedded; give another with --font")]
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
}

impl FileType {
    /// The usual extension, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Ps => "ps",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Html => "html",
            Self::Dot => "dot",
            Self::Gdl => "gdl",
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
        if matches!(self, Self::Svg | Self::Png) { document.pages.len() } else { 1 }
    }

    /// The bytes of each of those files, made as they are asked for.
    pub fn encode(self, document: &Document) -> impl Iterator<Item = Result<Vec<u8>, ExportError>> {
        let unsuited = move |holds| ExportError::Unsuited { file_type: self, holds };
        let timeline = move || document.timeline.as_ref().ok_or_else(|| unsuited("an animation"));
        let graph = move || document.graph.as_ref().ok_or_else(|| unsuited("a graph"));
        (0..self.file_count(document)).map(move |index| match self {
            Self::Pdf => pdf::encode(document),
            Self::Ps => Ok(postscript::encode(document)),
            Self::Svg => Ok(svg::text(document, index, svg::Motion::Respectful).into_bytes()),
            Self::Png => png::encode(&document.pages[index], document.dpi),
            Self::Gif => gif::encode(document, timeline()?),
            Self::Html => Ok(html::text(document, timeline()?).into_bytes()),
            Self::Dot => Ok(graphs::dot(graph()?, &document.title).into_bytes()),
            Self::Gdl => Ok(graphs::gdl(graph()?, &document.title).into_bytes()),
        })
    }
}
