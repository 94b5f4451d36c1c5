//! The types of file that can be written.

use std::path::Path;

/// A type of file that pages can be written as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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

impl FileType {
    pub(crate) const ALL: [Self; 8] =
        [Self::Pdf, Self::Ps, Self::Svg, Self::Png, Self::Gif, Self::Html, Self::Dot, Self::Gdl];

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
        Self::ALL.into_iter().find(|known| extension.eq_ignore_ascii_case(known.extension()))
    }
}
