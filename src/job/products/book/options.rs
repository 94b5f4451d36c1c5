//! The options of a book, which are the keys of a book file.

use std::num::NonZeroUsize;

use super::chapter::ChapterKeys;
use super::cover::Cover;
use crate::job::declare::{FileName, Line, Localised, Placed, Text, options};
use crate::job::shared::{LevelSource, PER_PAGE, PageFiles, PageLook, SkipBad, Solving};
use crate::layout::{Hints, Isbn, Solutions};
use crate::scene::{Flip, Length};
use crate::source::named_enum;

options! {
    /// The options of `book`, which are the keys of a book file.
    pub struct Book {
        /// The title; by default that of the levels' pack
        #[option(value_name = "TEXT", label = "Title")]
        title: Option<Localised<Line>>,

        /// A line under the title; by default it counts the puzzles
        #[option(value_name = "TEXT", label = "Subtitle")]
        subtitle: Option<Localised<Line>>,

        /// The name on the cover
        #[option(value_name = "NAME", label = "Author")]
        author: Option<Localised<Line>>,

        /// The name of the book's series
        #[option(value_name = "TEXT")]
        #[option(rare = "Series")]
        series: Option<Localised<Line>>,

        /// The book's number in its series, which also chooses the colour of its cover
        #[option(value_name = "N")]
        #[option(rare = "Volume")]
        volume: Option<NonZeroUsize>,

        /// Level files with the puzzles of earlier volumes, none of which comes again
        #[option(value_name = "FILE")]
        #[option(rare = "Puzzles of earlier volumes")]
        earlier: Vec<FileName>,

        /// The publisher's name, for the cover and the title pages
        #[option(value_name = "NAME")]
        #[option(rare = "Publisher")]
        publisher: Option<Localised<Line>>,

        /// The ISBN of this edition, to print behind the title and as the cover's barcode
        #[option(value_name = "NUMBER")]
        #[option(rare = "ISBN")]
        isbn: Option<Localised<Isbn>>,

        /// A text to print behind the title
        #[option(value_name = "FILE")]
        #[option(rare = "Copyright page")]
        copyright: Option<Localised<Text>>,

        /// A few words on a page of their own
        #[option(value_name = "TEXT")]
        #[option(rare = "Dedication")]
        dedication: Option<Localised<Text>>,

        /// A text in Markdown to print before the rules
        #[option(flag = "intro", aliases = &["introduction"], value_name = "FILE")]
        #[option(label = "Introduction")]
        front: Localised<Vec<Localised<Text>>>,

        /// Your own chapters, in their order. Any `levels` follow them, sorted by difficulty
        chapters: Vec<Placed<ChapterKeys>>,

        /// A text in Markdown to print at the very end
        #[option(value_name = "FILE")]
        #[option(rare = "Closing text")]
        back: Localised<Vec<Localised<Text>>>,

        /// Put the pages two to a side of the `paper`, in the order to fold and staple
        #[option(label = "Binding", unset = "Single pages")]
        impose: Option<Imposition>,

        /// The edge over which your printer turns the sheet
        #[option(default = "short", needs = &["impose"])]
        #[option(rare = "Edge that the printer turns")]
        flip: Flip,

        /// The thickness of the paper, by which inner pages move towards the fold
        #[option(default = "0.1mm", value_name = "LENGTH", needs = &["impose"])]
        #[option(rare = "Thickness of the paper")]
        creep: Length,

        /// Fold so many sheets together; by default all, or four in a booklet of more than 16 sheets
        #[option(value_name = "SHEETS", needs = &["impose"])]
        #[option(rare = "Sheets in a gathering")]
        signature: Option<NonZeroUsize>,

        /// A wrap-around cover for print on demand: the name of the press, or keys with values
        #[option(bare = "kdp")]
        cover: Option<Cover>,

        /// Add hints for each puzzle: a ladder of three, or any of nudge, aim, halfway and N first moves
        #[option(aliases = &["hint"], value_name = "RUNGS", bare = "ladder", off = "0")]
        #[option(label = "Hints", unset = "None")]
        #[option(offers = &[("ladder", "Three rungs"), ("nudge,3", "A nudge and three moves"), ("3", "The first three moves")])]
        hints: Option<Hints>,

        /// What the back of the book holds
        #[option(default = "auto", default_in_files = "stages", label = "Solutions")]
        solutions: Solutions,

        /// Add the board and the pieces at playing size, to cut out
        #[option(value_name = "WHERE", bare = "separate", off = "none", needs_equals)]
        #[option(rare = "Pieces to cut out", unset = "None")]
        playset: Option<Playset>,

        /// The puzzles on a page; by default as many as suit the paper
        #[option(label = "Puzzles to a page", offers = PER_PAGE, unset = "As fit")]
        per_page: Option<NonZeroUsize>,

        /// Give the solutions their aims, and each move its reason
        #[option(rare = "Give the reasons")]
        explain: bool,

        /// Start each chapter on a right-hand page
        #[option(rare = "Start chapters on the right")]
        right_hand: bool,

        /// Give each puzzle so many lines for the reader's moves; three if no number is given
        #[option(bare = "3")]
        #[option(rare = "Lines for the moves")]
        lines: Option<usize>,

        /// Give each puzzle a box for the reader's number of moves
        #[option(rare = "A box for the number of moves")]
        solved_in: bool,

        /// Number the puzzles from 1
        #[option(default_in_files = "true")]
        #[option(rare = "Number from 1")]
        renumber: bool,

        /// Also write a PDF for reading on screen, with the front cover, links and bookmarks
        #[option(for_build)]
        #[option(rare = "Also a PDF for the screen")]
        screen: bool,

        /// Also write the front cover and a few sample pages as JPEG pictures, for a shop
        #[option(for_build, conflicts = &["impose"])]
        #[option(rare = "Also pictures for a shop")]
        listing: bool,

        /// Write the book although a press would refuse it
        #[option(for_build)]
        draft: bool,

        #[flatten]
        source: LevelSource,
        #[flatten]
        skipping: SkipBad,
        #[flatten]
        files: PageFiles,
        #[flatten]
        look: PageLook,
        #[flatten]
        solving: Solving,
    }
}

named_enum! {
    /// Where the boards and pieces to cut out go.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum Playset {
        /// In the book, on pages with blank backs
        Bound = "bound" as "In the book",
        /// In a file of their own
        Separate = "separate" as "Apart",
    }
}

named_enum! {
    /// How pages are arranged on the sheets of paper.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum Imposition {
        /// Sheets that lie inside each other, stapled through the fold
        Booklet = "booklet" as "Folded booklet",
    }
}
