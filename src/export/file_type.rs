//! The types of file that can be written.

use crate::source::{Named, named_enum};
use std::path::Path;

named_enum! {
    /// A type of file that pages can be written as.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum FileType {
        /// One PDF file, with selectable text
        Pdf = "pdf",
        /// One PostScript file
        Ps = "ps",
        /// An SVG file for each page
        Svg = "svg",
        /// A PNG image for each page
        Png = "png",
        /// A JPEG image for each page
        Jpg = "jpg",
        /// An animated GIF image
        Gif = "gif",
        /// A web page with a player
        Html = "html",
        /// A graph for Graphviz
        Dot = "dot",
        /// A graph for aiSee
        Gdl = "gdl",
    }
}

impl FileType {
    /// The usual extension, without its dot.
    pub fn extension(self) -> &'static str {
        self.key()
    }

    /// Whether a file of this type can only be an animation.
    pub(crate) fn always_moves(self) -> bool {
        matches!(self, Self::Gif | Self::Html)
    }

    /// The type that a path's extension names, in either case.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::VALUES.iter().copied().find(|known| extension.eq_ignore_ascii_case(known.extension()))
    }
}
