//! A document is all that an exporter is given: pages, their bookmarks and links, and the
//! metadata of the file.

use kurbo::{Insets, Rect};

use super::colour::Colour;
use super::graph::Graph;
use super::picture::Picture;
use super::timeline::Timeline;
use crate::message::Warning;
use crate::source::named_enum;

/// Finished pages, ready to be written. An animation and a graph are documents of one page that
/// hold more for the file types that can use it.
#[derive(Debug, Clone)]
pub struct Document {
    pub(crate) title: String,
    pub(crate) author: Option<String>,
    /// The language of the text, as a BCP 47 tag such as `de-AT`.
    pub(crate) language: String,
    /// How the printer must turn the sheet, if the pages are to be printed on both sides.
    pub(crate) duplex: Option<Flip>,
    /// For a worksheet and its key, a text that is equal only if they have the same puzzles under
    /// the same numbers.
    pub(crate) puzzles: Option<String>,
    pub(crate) pages: Vec<Page>,
    /// The animation, whose start the first page shows.
    pub(crate) timeline: Option<Timeline>,
    /// The same picture for a reader who prefers dark web pages.
    pub(crate) dark_form: Option<Box<DarkForm>>,
    /// The nodes and edges of the graph that the first page shows.
    pub(crate) graph: Option<Graph>,
    /// The resolution of PNG and GIF files in dots per inch, if it is not the medium's default.
    pub(crate) dpi: Option<u32>,
    /// The inks of a PDF/X-1a file, if the document is for a press that takes only such files.
    pub(crate) inks: Option<Inks>,
    pub(crate) warnings: Vec<Warning>,
}

/// A picture for the web once more, in dark colours.
#[derive(Debug, Clone)]
pub(crate) struct DarkForm {
    pub document: Document,
    /// Whether an SVG file has it too. A page with a player always does.
    pub is_in_svg: bool,
}

/// The inks into which the colours of a document are separated.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Inks {
    /// Only black, so that every colour becomes a grey.
    Black,
    /// Cyan, magenta, yellow and black.
    Process {
        /// The most ink on any spot, in per cent. All four solid inks would be 400.
        limit: u16,
    },
}

named_enum! {
    /// The edge over which a printer turns the sheet.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum Flip {
        /// The long edge of the paper
        Long = "long",
        /// The short edge of the paper
        Short = "short",
    }
}

/// One side of a sheet of paper, or one picture for a screen. It is as large as its picture.
#[derive(Debug, Clone)]
pub(crate) struct Page {
    pub picture: Picture,
    /// The colour behind the picture.
    pub paper: Colour,
    pub medium: Medium,
    pub bookmarks: Vec<Bookmark>,
    pub links: Vec<Link>,
    /// How much is cut off each side after printing, in points.
    pub bleed: Insets,
    /// Whether the page is written rotated by 180°, as the back of a sheet must be if the printer
    /// turns it over its top edge.
    pub is_upside_down: bool,
    /// If the page is one to show in a shop, a word for what it is a sample of, such as `rules`.
    pub sample: Option<&'static str>,
}

/// Where a page will be seen, which decides its unit of length.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Medium {
    /// The page is for paper, and its unit is the point.
    Print,
    /// The page is for a screen, and its unit is the pixel.
    Screen {
        /// The alternative text, for those who cannot see the picture.
        description: String,
        /// Whether the paper is left unpainted.
        is_transparent: bool,
    },
}

/// The name under which a viewer lists a page.
#[derive(Debug, Clone)]
pub(crate) struct Bookmark {
    pub title: String,
    /// The level of nesting, from 0. A bookmark is a child of the last one with a lower depth.
    pub depth: usize,
}

/// An area of a page that leads to another page when it is clicked.
#[derive(Debug, Clone)]
pub(crate) struct Link {
    pub area: Rect,
    /// The destination, as an index into the document's pages.
    pub page: usize,
}

impl Page {
    /// A page for print, without bleed, bookmarks or links.
    pub fn new(picture: Picture, paper: Colour) -> Self {
        Self {
            picture,
            paper,
            medium: Medium::Print,
            bookmarks: Vec::new(),
            links: Vec::new(),
            bleed: Insets::ZERO,
            is_upside_down: false,
            sample: None,
        }
    }

    /// The page as it is once its bleed has been cut off.
    pub fn trimmed(self) -> Self {
        let mut picture = Picture::new(self.picture.size - self.bleed.size());
        picture.place((-self.bleed.x0, -self.bleed.y0), self.picture);
        Self { picture, bleed: Insets::ZERO, ..self }
    }

    /// The colour to paint before anything else, or `None` if the page is transparent.
    pub fn background(&self) -> Option<Colour> {
        match self.medium {
            Medium::Screen { is_transparent: true, .. } => None,
            Medium::Screen { .. } | Medium::Print => Some(self.paper),
        }
    }
}

impl Document {
    pub(crate) fn new(title: impl Into<String>, pages: Vec<Page>) -> Self {
        Self {
            title: title.into(),
            pages,
            author: None,
            language: String::new(),
            duplex: None,
            puzzles: None,
            timeline: None,
            dark_form: None,
            graph: None,
            dpi: None,
            inks: None,
            warnings: Vec::new(),
        }
    }

    /// A document like this one, with other pages.
    pub(crate) fn with_pages(&self, pages: Vec<Page>) -> Self {
        Self {
            author: self.author.clone(),
            language: self.language.clone(),
            duplex: self.duplex,
            dpi: self.dpi,
            warnings: self.warnings.clone(),
            ..Self::new(&self.title, pages)
        }
    }

    /// Puts the pages of another document before this one's, and takes over its warnings.
    pub(crate) fn prepend(&mut self, front: Self) {
        for link in self.pages.iter_mut().flat_map(|page| &mut page.links) {
            link.page += front.pages.len();
        }
        self.pages.splice(0..0, front.pages);
        self.warnings.extend(front.warnings);
    }

    /// The number of pages.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The width and the height of its first page: in points, or for a diagram in pixels.
    pub fn size(&self) -> (f64, f64) {
        self.pages.first().map_or((0.0, 0.0), |page| page.picture.size.into())
    }

    /// What the user would want to know about these pages.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Whether it moves, so that it can be written as a GIF or as a page with a player.
    pub fn is_animation(&self) -> bool {
        self.timeline.is_some()
    }

    /// The title that the file records.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// For a diagram, what it shows in words, to serve as its alternative text.
    pub fn description(&self) -> Option<&str> {
        match &self.pages.first()?.medium {
            Medium::Screen { description, .. } => Some(description),
            Medium::Print => None,
        }
    }

    /// Sets the resolution of images. Without one, pages have 150 dots to the inch, and single cards
    /// and diagrams 300. At 96, a diagram is as wide as its SVG.
    #[must_use]
    pub fn with_dpi(self, dpi: u32) -> Self {
        Self { dpi: Some(dpi), ..self }
    }
}
