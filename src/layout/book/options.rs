//! What goes into a book.

use std::num::NonZeroUsize;

use serde::Deserialize;

use crate::prose::Prose;
use crate::scene::{Artwork, Colour, Flip, Length};
use crate::source::InputError;
use crate::template::{Press, Stock};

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
    /// The text for the back of the title, in Markdown. Its lines stay as they are typed.
    pub copyright: Option<String>,
    /// Texts in Markdown that each start a page, before the rules.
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
    /// In place of `copyright`, a text that may have pictures.
    pub rights: Option<Prose>,
    /// A few lines on a page of their own.
    pub dedication: Option<Prose>,
    /// After the `introductions`, texts that may have pictures.
    pub front: Vec<Prose>,
    /// Texts that each start a page, at the very end.
    pub back: Vec<Prose>,
    /// The author's own chapters, which take the levels in their order. Any levels that are left
    /// are sorted into chapters by their difficulty.
    pub chapters: Vec<ChapterOptions>,
    /// Whether each chapter starts on a right-hand page.
    pub right_hand: bool,
    /// How many lines each puzzle has for the reader's moves.
    pub lines: usize,
    /// Whether each puzzle has a box for the reader's number of moves.
    pub solved_in: bool,
    /// Whether the boards and pieces to cut out are bound in, on pages with blank backs.
    pub binds_playset: bool,
    /// The wrap-around cover. With one, the book has a title page and keeps the rules of its press.
    pub cover: Option<CoverOptions>,
    /// Whether each puzzle has a [ladder of hints](crate::Answer::hints), in place of `hints`.
    pub hint_ladder: bool,
    /// Whether the solutions have their aims, and the [reason](crate::Answer::explain) for each move.
    pub explain: bool,
}

/// One of the author's own chapters.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct ChapterOptions {
    /// By default the heading of its text, or else its number.
    pub title: Option<String>,
    /// What stands before its puzzles.
    pub text: Option<Prose>,
    /// How many levels it takes.
    pub count: usize,
    /// In place of the book's number of puzzles on a page.
    pub per_page: Option<NonZeroUsize>,
}

/// A wrap-around cover for print on demand.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct CoverOptions {
    /// Whose figures it follows.
    pub press: Press,
    /// The interior's paper, which decides the width of the spine.
    pub stock: Stock,
    /// In place of the width that the press's formula gives.
    pub spine: Option<Length>,
    /// How the front looks.
    pub design: CoverDesign,
    /// In place of the design's own ground.
    pub colour: Option<Colour>,
    /// In place of the design, a picture that fills the front.
    pub picture: Option<CoverPicture>,
    /// Whether the title and the author are set over that picture, as they are by default.
    pub lettering: bool,
    /// The text on the back. By default it lists the chapters.
    pub blurb: Option<Prose>,
    /// Whether a [`BookProject`](crate::BookProject) also gives the cover with its guides drawn.
    pub proof: bool,
}

impl Default for CoverOptions {
    fn default() -> Self {
        Self {
            press: Press::default(),
            stock: Stock::default(),
            spine: None,
            design: CoverDesign::default(),
            colour: None,
            picture: None,
            lettering: true,
            blurb: None,
            proof: false,
        }
    }
}

/// A front cover that is made from the book's own puzzles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CoverDesign {
    /// One large puzzle under a large title
    #[default]
    Bold,
    /// Many puzzles around a band with the title
    Mosaic,
    /// One large puzzle and a few from easy to hard, between two bands
    Classic,
}

/// The user's own picture for a cover.
#[derive(Debug, Clone)]
pub struct CoverPicture(pub(crate) Artwork);

impl CoverPicture {
    /// Reads a PNG or a JPEG. `name` is what an error calls it.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, InputError> {
        Artwork::named("it", bytes).map(Self).map_err(|cause| InputError::whole(name, cause))
    }
}

/// How a book gives its solutions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    /// A diagram for each stage, with its aim and its moves
    Stages,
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
