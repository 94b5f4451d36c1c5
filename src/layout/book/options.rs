//! What goes into a book.

use std::num::NonZeroUsize;
use std::str::FromStr;

use lazy_regex::regex_captures;

use super::isbn::Isbn;
use crate::layout::rungs::Hints;
use crate::prose::Prose;
use crate::scene::{Artwork, Colour, Flip, Length};
use crate::source::{BadValue, named_enum};
use crate::template::{CoverDesign, Press, Stock};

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
    /// The name of the series that the book belongs to.
    pub series: Option<String>,
    /// The book's number in its series. It also chooses the colour of the cover.
    pub volume: Option<NonZeroUsize>,
    /// The name of the publisher.
    pub publisher: Option<String>,
    /// The number of this edition, which is printed behind the title page and as a barcode.
    pub isbn: Option<Isbn>,
    /// The text for the back of the title page. Its lines stay as they are typed.
    pub copyright: Option<Prose>,
    /// The hints that each puzzle has, if any.
    pub hints: Option<Hints>,
    /// What the back of the book holds.
    pub solutions: Solutions,
    /// In place of the template's number of puzzles on a page.
    pub per_page: Option<NonZeroUsize>,
    /// Whether to number the puzzles from 1 in the book's order, as happens anyway if ids collide.
    pub renumber: bool,
    /// Whether to put two pages side by side on each side of the paper, to fold and staple.
    pub booklet: Option<Booklet>,
    /// A few lines on a page of their own.
    pub dedication: Option<Prose>,
    /// Texts that each start a page, before the rules.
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
    pub spine: Option<Spine>,
    /// How the front looks.
    pub design: CoverDesign,
    /// In place of the design's own ground.
    pub colour: Option<Colour>,
    /// In place of the design, a picture that fills the front.
    pub(crate) picture: Option<Artwork>,
    /// Whether the title and the author are set over that picture, as they are by default.
    pub lettering: bool,
    /// A few words at the foot of a `poster` or `scenic` front, such as "Ages 6+".
    pub label: Option<String>,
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
            label: None,
            blurb: None,
            proof: false,
        }
    }
}

/// The width of a spine as a printer has told it. It is parsed from `0.31in for 126 pages`, or from
/// the width alone.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spine {
    pub(crate) width: Length,
    /// The number of pages that the width is for.
    pub(crate) pages: Option<usize>,
}

impl FromStr for Spine {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let (width, pages) =
            match regex_captures!(r"(?i)^(.*?)\s*for\s*(\d{1,6})(?:\s*pages)?$", text) {
                Some((_, width, pages)) => (width, pages.parse().ok()),
                None => (text, None),
            };
        let advice = || BadValue(format!("`{text}` is not a spine, such as 0.31in for 126 pages"));
        Ok(Self { width: width.parse().map_err(|_| advice())?, pages })
    }
}

named_enum! {
    /// How a book gives its solutions.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
    #[non_exhaustive]
    pub enum Solutions {
        /// Stages in the looks trade and kids, and else a diagram for every move
        #[default]
        Auto = "auto" as "As suits the look",
        /// A diagram for every move
        Diagrams = "diagrams" as "Every move drawn",
        /// Only the move strings
        Strings = "strings" as "Moves only",
        /// No solutions
        None = "none",
        /// The diagrams without the puzzles, as a teacher's key with the same numbering
        Only = "only" as "Only the key",
        /// A diagram for each stage, with its aim and its moves
        Stages = "stages" as "By stages",
    }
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
    /// The sheets of each *signature*, which is a stack that is folded by itself. By default a
    /// booklet of up to 16 sheets is one stack, and a thicker one has signatures of four.
    pub signature: Option<NonZeroUsize>,
}

impl Booklet {
    /// A usual stapler goes through no more sheets than this, and a thicker stack does not stay shut.
    pub(crate) const MOST_SHEETS: usize = 16;
    const USUAL_SIGNATURE: usize = 4;

    /// The sheets of each signature but the last, in a booklet of so many sheets.
    pub(crate) fn sheets_per_signature(&self, sheets: usize) -> usize {
        match self.signature {
            Some(asked) => asked.get().min(sheets),
            None if sheets > Self::MOST_SHEETS => Self::USUAL_SIGNATURE,
            None => sheets,
        }
    }
}

impl Default for Booklet {
    fn default() -> Self {
        Self { flip: Flip::Short, creep: "0.1mm".parse().expect("a length"), signature: None }
    }
}
