//! The things that a job can make. Each has a file, which declares its options and uses them.

mod book;
mod cards;
mod check;
mod compare;
mod convert;
mod diagram;
mod generate;
mod graph;
mod markdown;
mod quick;
#[cfg(feature = "scan")]
mod scan;
mod sheet;
mod solve;
mod worksheet;

use std::fmt;
use std::sync::Arc;

use super::declare::{Declaration, Given, Options, Reader};
use super::given_by::flags_of;
use super::task::Task;

#[cfg(feature = "system")]
pub(super) use book::find_kept_levels;
pub(super) use book::{Book, kept_path};

/// The keys that every file can have beside those of its product.
pub(super) const HEADER_KEYS: [&str; 2] = ["product", "version"];

/// What a [`Job`](crate::Job) makes, such as a book or a table of solutions. Each product is also a
/// command.
#[derive(Clone, Copy)]
pub struct Product {
    /// The name of its command, and its value for the key `product`.
    pub name: &'static str,
    /// What it does, in one line.
    pub about: &'static str,
    declarations: fn() -> &'static [Declaration],
    pub(super) read: fn(&Given, &mut Reader) -> Option<Arc<dyn Task>>,
}

impl Product {
    /// All products that a file can describe.
    pub const ALL: &[Self] = &[
        Self::of::<solve::Solve>(
            "solve",
            "Print the shortest solution of each level as a move string",
        ),
        Self::of::<sheet::Sheet>(
            "sheet",
            "Draw every step of the shortest solution, as PDF, PostScript, SVG or PNG",
        ),
        Self::BOOK,
        Self::of::<worksheet::Worksheet>(
            "worksheet",
            "Make pages to hand out, with the rule and room to write, or their key",
        ),
        Self::of::<cards::Cards>("cards", "Make cards with a puzzle in front and its moves behind"),
        Self::of::<diagram::Diagram>(
            "diagram",
            "Draw a picture for the web: the start, steps, an animation, or a page with a player",
        ),
        Self::MARKDOWN,
        Self::of::<graph::Graph>(
            "graph",
            "Map the positions that the search explored, with the solution marked",
        ),
        Self::of::<check::Check>(
            "check",
            "Validate levels, or replay a solution and compare it with the shortest",
        ),
        Self::of::<compare::Compare>(
            "compare",
            "Solve a level with each search strategy, and print their work side by side",
        ),
        Self::of::<generate::Generate>(
            "generate",
            "Make new levels, each proved solvable and no two alike",
        ),
        Self::of::<convert::Convert>(
            "convert",
            "Write levels of any format as YAML, or traffic levels as classic text",
        ),
        #[cfg(feature = "scan")]
        Self::of::<scan::Scanning>("scan", "Read the board of a photo or a screenshot as a level"),
    ];

    /// The product of a file that names none.
    pub(super) const BOOK: Self =
        Self::of::<Book>("book", "Make a book of puzzles, with rules, hints and solutions");

    /// The product whose input has keys of its own.
    pub(super) const MARKDOWN: Self = Self::of::<markdown::Markdown>(
        "markdown",
        "Copy a post or a folder of them, with a picture in place of each level block",
    );

    /// What the program does without a command: it prints the moves and writes a sheet.
    pub const QUICK: Self = Self::of::<quick::Quick>(
        "stepbook",
        "Finds the shortest solution of a puzzle and prints it, step by step",
    );

    const fn of<T: Options + Task>(name: &'static str, about: &'static str) -> Self {
        Self {
            name,
            about,
            declarations: T::declarations,
            read: |given, reader| {
                Some(Arc::new(reader.group::<T>(given, "a job", &HEADER_KEYS)?))
            },
        }
    }

    /// Its options, as the keys of a file or of JSON.
    pub fn options(&self) -> &'static [Declaration] {
        (self.declarations)()
    }

    /// Those of its options that have a flag, also within groups such as `levels` and `cover`.
    pub fn flags(&self) -> Vec<&'static Declaration> {
        flags_of(self.options()).into_iter().map(|flag| flag.option).collect()
    }

    /// The key that stands for a flag in a file, and the key of the group that it lies in, if any.
    /// The flag is given without its dashes. Where products differ, the answer is that for a book.
    pub fn key_of_flag(name: &str) -> Option<(&'static str, Option<&'static str>)> {
        let products = [Self::BOOK].iter().chain(Self::ALL);
        let mut flags = products.flat_map(|product| flags_of(product.options()));
        let flag = flags.find(|flag| flag.option.flag.as_deref() == Some(name))?;
        Some((&flag.option.key, flag.group.map(|group| group.key.as_str())))
    }
}

impl fmt::Debug for Product {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Product").field(&self.name).finish()
    }
}
