//! The exporters turn a [`Document`] into the bytes of a file. Each exporter of pictures is built
//! around one `match` over the scene's items, and none of them knows about puzzles.

mod append;
mod error;
mod file_type;
mod gif;
mod graphs;
mod html;
mod images;
mod jpeg;
mod number;
#[cfg(feature = "pdf")]
mod pdf;
mod pdf_marks;
mod png;
mod postscript;
mod raster;
mod resources;
mod stable_hash;
mod svg;

use crate::scene::Document;

pub use error::ExportError;
pub use file_type::FileType;
pub(crate) use jpeg::is_own_jpeg;
pub(crate) use pdf_marks::{has_other_puzzles, is_own_pdf};
pub(crate) use stable_hash::stable_hash;

impl Document {
    /// The page with this index as SVG, if there is one. Unlike [`FileType::encode`], it links no
    /// other exporter into a program.
    pub fn svg(&self, page: usize) -> Option<String> {
        (page < self.pages.len())
            .then(|| svg::encode(self, page, svg::Motion::HonoursReducedMotion))
    }
}

impl FileType {
    /// How many files a document makes: one, or one for each page.
    pub fn file_count(self, document: &Document) -> usize {
        if matches!(self, Self::Svg | Self::Png | Self::Jpg) { document.pages.len() } else { 1 }
    }

    /// The bytes of each of those files, made as they are asked for.
    pub fn encode(self, document: &Document) -> impl Iterator<Item = Result<Vec<u8>, ExportError>> {
        (0..self.file_count(document)).map(move |index| self.encode_file(document, index))
    }

    /// The bytes of one file. `index` must be less than [`file_count`](Self::file_count).
    pub(crate) fn encode_file(
        self,
        document: &Document,
        index: usize,
    ) -> Result<Vec<u8>, ExportError> {
        let unsuited = |holds| ExportError::Unsuited { file_type: self, holds };
        let timeline = || document.timeline.as_ref().ok_or_else(|| unsuited("an animation"));
        let graph = || document.graph.as_ref().ok_or_else(|| unsuited("a graph"));

        match self {
            #[cfg(feature = "pdf")]
            Self::Pdf => pdf::encode(document),
            #[cfg(not(feature = "pdf"))]
            Self::Pdf => Err(ExportError::WithoutPdf),
            Self::Ps => Ok(postscript::encode(document)),
            Self::Svg => {
                Ok(svg::encode(document, index, svg::Motion::HonoursReducedMotion).into_bytes())
            }
            Self::Png => png::encode(&document.pages[index], document.dpi),
            Self::Jpg => jpeg::encode(&document.pages[index], document.dpi),
            Self::Gif => gif::encode(document, timeline()?),
            Self::Html => Ok(html::encode(document, timeline()?).into_bytes()),
            Self::Dot => Ok(graphs::dot(graph()?, &document.title).into_bytes()),
            Self::Gdl => Ok(graphs::gdl(graph()?, &document.title).into_bytes()),
        }
    }
}
