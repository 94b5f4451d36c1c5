//! Pages, and what else a file can hold.

use kurbo::Rect;

use super::colour::Colour;
use super::picture::Picture;
use super::timeline::Timeline;
use crate::message::Warning;

/// Finished pages, ready to be written. An animation and a graph are documents of one page that
/// hold more for the file types that can use it.
#[derive(Debug, Clone)]
pub struct Document {
    pub(crate) title: String,
    pub(crate) author: Option<String>,
    /// As a BCP 47 tag.
    pub(crate) language: String,
    /// For pages that must be printed on both sides of the paper.
    pub(crate) duplex: Option<Flip>,
    pub(crate) pages: Vec<Page>,
    pub(crate) timeline: Option<Timeline>,
    pub(crate) graph: Option<Graph>,
    /// The resolution of images, if not the usual one.
    pub(crate) dpi: Option<u32>,
    pub(crate) warnings: Vec<Warning>,
}

/// The edge over which a printer turns the sheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flip {
    /// The long edge of the paper
    Long,
    /// The short edge of the paper
    Short,
}

#[derive(Debug, Clone)]
pub(crate) struct Page {
    pub picture: Picture,
    /// The colour behind the picture.
    pub paper: Colour,
    pub medium: Medium,
    pub bookmarks: Vec<Bookmark>,
    pub links: Vec<Link>,
    /// How much is cut off each side after printing.
    pub bleed: f64,
    /// For the back of a sheet that the printer turns over its top edge.
    pub is_upside_down: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Medium {
    Print,
    /// A unit is a pixel, and not a point.
    Screen {
        /// For those who cannot see the picture.
        description: String,
        is_transparent: bool,
    },
}

/// The name under which a viewer lists a page.
#[derive(Debug, Clone)]
pub(crate) struct Bookmark {
    pub title: String,
    /// It lies under the last bookmark with a lower depth.
    pub depth: usize,
}

#[derive(Debug, Clone)]
pub(crate) struct Link {
    pub area: Rect,
    /// An index into the document's pages.
    pub page: usize,
}

/// Positions and moves, for programs that lay them out themselves.
#[derive(Debug, Clone, Default)]
pub(crate) struct Graph {
    pub note: String,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
}

#[derive(Debug, Clone)]
pub(crate) struct Node {
    pub lines: Vec<String>,
    pub is_on_path: bool,
    pub is_goal: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Edge {
    pub from: usize,
    pub to: usize,
    pub label: String,
    pub role: EdgeRole,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum EdgeRole {
    /// It leads to a position that was seen already.
    Repeat,
    Discovery,
    Path,
}

impl Page {
    pub fn new(picture: Picture, paper: Colour) -> Self {
        Self {
            picture,
            paper,
            medium: Medium::Print,
            bookmarks: Vec::new(),
            links: Vec::new(),
            bleed: 0.0,
            is_upside_down: false,
        }
    }

    /// The colour to paint before all else, if any.
    pub fn background(&self) -> Option<Colour> {
        (!matches!(self.medium, Medium::Screen { is_transparent: true, .. })).then_some(self.paper)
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
            timeline: None,
            graph: None,
            dpi: None,
            warnings: Vec::new(),
        }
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

    /// Sets the resolution of images. Without one, pages have 150 dots to the inch, single cards
    /// 300, and diagrams 96, at which they are as wide as their SVG.
    #[must_use]
    pub fn with_dpi(self, dpi: u32) -> Self {
        Self { dpi: Some(dpi), ..self }
    }
}
