//! A row is a strip of a page that is never split, such as a line of text or some boards side by
//! side. The parts of a book are set as rows before it is known on which pages those will fall.
//!
//! A row therefore carries whatever depends on its page. An *anchor* names the row so that others
//! can refer to it, a *reference* is a cross-reference that will print the page number of an
//! anchor, and a *bookmark* is an entry in a PDF viewer's outline.

use kurbo::Point;

use crate::layout::style::Style;
use crate::message::Phrase;
use crate::scene::{Bookmark, Picture, TextStyle};

/// The size of a small reference, as a share of the body size.
const SMALL_REFERENCE_SCALE: f64 = 0.85;

/// A place in the book that a [`Reference`] can point to.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Anchor {
    Contents,
    /// The text at this index of the front matter.
    FrontMatter(usize),
    /// The text at this index of the back matter.
    BackMatter(usize),
    Playset,
    /// The page of rules for the example at this index.
    Rules(usize),
    /// The puzzles of the chapter at this index.
    Chapter(usize),
    Hints,
    Solutions,
    /// The solutions of the chapter at this index.
    SolutionsOf(usize),
    /// The puzzle with this id.
    Puzzle(String),
    /// One of the hints for a puzzle.
    Hint {
        id: String,
        /// Which of the puzzle's hints it is, counted from 0.
        rung: usize,
    },
    /// The solution of the puzzle with this id.
    Solution(String),
}

/// A cross-reference, such as "Solution: page 12". It is a link on screen.
pub(super) struct Reference {
    pub target: Anchor,
    /// The key of its wording in the template. The wording has the placeholder `{page}`.
    pub key: &'static str,
    pub font: TextStyle,
    /// The right end of its baseline, measured from the top left corner of its row.
    pub baseline_end: Point,
    /// The width that is kept free for it.
    pub width: f64,
    /// Whether it starts at the left end of that width, and does not end at its right.
    pub is_flush_left: bool,
    /// Whether the link covers all of `width`, as in the table of contents, or only the text.
    pub links_whole_width: bool,
}

impl Reference {
    /// A reference in the small type of a note.
    pub fn small(
        target: Anchor,
        key: &'static str,
        baseline_end: Point,
        width: f64,
        style: &Style,
    ) -> Self {
        let font = small_font(style);
        Self {
            target,
            key,
            font,
            baseline_end,
            width,
            is_flush_left: false,
            links_whole_width: false,
        }
    }
}

fn small_font(style: &Style) -> TextStyle {
    if style.look().display_headings {
        style.aside_font()
    } else {
        style.note_font(SMALL_REFERENCE_SCALE)
    }
}

/// The width to keep free for a [small reference](Reference::small) to any page up to `last_page`.
pub(super) fn reference_width(key: &str, last_page: usize, style: &Style) -> f64 {
    let digit_count = last_page.to_string().len();
    let width_with = |digit: char| {
        let page = Phrase::new(key).with("page", digit.to_string().repeat(digit_count));
        style.line(&style.say(&page), small_font(style)).width()
    };
    // The figures of a font need not be equally wide.
    ('0'..='9').map(width_with).fold(0.0, f64::max) * 1.01
}

/// A picture that stays on one page, with the anchors, bookmarks and references that lie in it.
#[derive(Default)]
pub(super) struct Row {
    pub picture: Picture,
    pub anchors: Vec<Anchor>,
    pub bookmarks: Vec<Bookmark>,
    pub references: Vec<Reference>,
}

impl From<Picture> for Row {
    fn from(picture: Picture) -> Self {
        Self { picture, ..Self::default() }
    }
}

impl Row {
    /// Gives the row an anchor and a bookmark. The parts of the book have a `depth` of 0 in the
    /// outline, and what lies within them has a greater one.
    pub fn bookmarked(mut self, anchor: Anchor, title: &str, depth: usize) -> Self {
        self.anchors.push(anchor);
        self.bookmarks.push(Bookmark { title: title.to_owned(), depth });
        self
    }

    /// Puts another row into this one, with its top left corner at a point.
    pub fn place(&mut self, at: Point, other: Row) {
        self.picture.place(at, other.picture);
        self.anchors.extend(other.anchors);
        self.bookmarks.extend(other.bookmarks);
        for mut reference in other.references {
            reference.baseline_end += at.to_vec2();
            self.references.push(reference);
        }
    }
}
