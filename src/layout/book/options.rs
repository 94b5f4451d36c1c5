//! What goes into a book.

use std::num::NonZeroUsize;

use crate::layout::duplex::Flip;
use crate::scene::Length;

/// What goes into a book.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct BookOptions {
    /// By default the title of the levels' pack.
    pub title: Option<String>,
    /// A line under the title. By default it counts the puzzles.
    pub subtitle: Option<String>,
    /// By default the author that all levels share.
    pub author: Option<String>,
    /// The text for the back of the title.
    pub copyright: Option<String>,
    /// Texts that each start a page. An empty line parts paragraphs, a line that starts with `#`
    /// is a heading, and one that starts with `-` is an item of a list.
    pub introductions: Vec<String>,
    /// How many moves each hint gives, if there are to be hints.
    pub hints: Option<NonZeroUsize>,
    /// What the back of the book holds.
    pub solutions: Solutions,
    /// In place of the template's number of puzzles on a page.
    pub per_page: Option<NonZeroUsize>,
    /// Whether to number the puzzles from 1 in the book's order, as happens anyway if ids collide.
    pub renumber: bool,
    /// Whether to put two pages side by side on each side of the paper, to fold and staple.
    pub booklet: Option<Booklet>,
}

/// How a book gives its solutions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Solutions {
    /// A diagram for every move
    #[default]
    Diagrams,
    /// Only the move strings
    Strings,
    /// No solutions
    None,
    /// The diagrams without the puzzles, as a teacher's key with the same numbering
    Only,
}

/// How a stapled booklet is printed.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Booklet {
    /// By default the short edge.
    pub flip: Flip,
    /// How far each sheet's pages move towards the fold from those of the sheet around it: the
    /// thickness of the paper. By default 0.1 mm.
    pub creep: Length,
}

impl Default for Booklet {
    fn default() -> Self {
        Self { flip: Flip::Short, creep: "0.1mm".parse().expect("a length") }
    }
}
