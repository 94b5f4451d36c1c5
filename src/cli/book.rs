//! `stepbook book`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use stepbook::{
    BookDocuments, BookProject, Booklet, Event, FileType, Flip, Length, Solutions, read_text,
};

use super::cards::duplex_advice;
use super::collection::CollectionArgs;
use super::console::Console;
use super::failure::Failure;
use super::output::{default_path, with_suffix};
use super::sheet::SheetArgs;

/// Make a book of puzzles, with rules, hints and solutions
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  stepbook book @starter --level 1..24 --hints --solutions strings --impose booklet --playset\n  stepbook book @starter --template press --title \"Gridlock\" --author \"A. Driver\""
)]
pub struct Args {
    /// What the back of the book holds
    #[arg(long, value_enum, default_value_t)]
    solutions: Solutions,

    /// Add hints that give the first N moves [default: 3]
    #[arg(long, alias = "hint", value_name = "N", num_args = 0..=1, default_missing_value = "3")]
    #[arg(value_parser = hint_moves)]
    hints: Option<NonZeroUsize>,

    /// The puzzles on a page [default: as suits the paper]
    #[arg(long, value_name = "N")]
    per_page: Option<NonZeroUsize>,

    /// A line under the title
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,

    /// The name on the cover
    #[arg(long, value_name = "NAME")]
    author: Option<String>,

    /// A text to print before the rules; a line that starts with # is a heading
    #[arg(long, alias = "introduction", value_name = "FILE")]
    intro: Vec<PathBuf>,

    /// A text to print behind the title
    #[arg(long, value_name = "FILE")]
    copyright: Option<PathBuf>,

    /// Also write the board and the pieces at playing size, to cut out
    #[arg(long)]
    playset: bool,

    /// Put the pages two to a side of --paper, in the order to fold and staple
    #[arg(long, value_enum)]
    impose: Option<Imposition>,

    /// The edge over which your printer turns the sheet [default: short]
    #[arg(long, value_enum, requires = "impose")]
    flip: Option<Flip>,

    /// The thickness of the paper, by which inner pages move towards the fold [default: 0.1mm]
    #[arg(long, value_name = "LENGTH", requires = "impose")]
    creep: Option<Length>,

    #[command(flatten)]
    collection: CollectionArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Imposition {
    /// Sheets that lie inside each other, stapled through the fold
    Booklet,
}

fn hint_moves(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "give a number of moves from 1; a level file goes before --hints")
}

impl Args {
    fn project(&self) -> Result<BookProject, Failure> {
        let mut project = BookProject::new(self.collection.collection());
        project.playset = self.playset;
        let options = &mut project.options;
        (options.title, options.subtitle) =
            (self.collection.sheet.pages.look.title.clone(), self.subtitle.clone());
        (options.author, options.copyright) =
            (self.author.clone(), self.copyright.as_ref().map(read_text).transpose()?);
        options.introductions = self.intro.iter().map(read_text).collect::<Result<_, _>>()?;
        (options.hints, options.solutions, options.per_page) =
            (self.hints, self.solutions, self.per_page);

        options.booklet = self.impose.map(|Imposition::Booklet| {
            let mut booklet = Booklet::default();
            (booklet.flip, booklet.creep) =
                (self.flip.unwrap_or(booklet.flip), self.creep.unwrap_or(booklet.creep));
            booklet
        });
        Ok(project)
    }
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    let SheetArgs { levels, output, pages, solving } = &args.collection.sheet;
    let suffix = if args.solutions == Solutions::Only { "-key" } else { "-book" };
    let (designer, project) = (pages.designer()?, args.project()?);
    let read = [designer.files(), &args.intro, args.copyright.as_slice()].concat();
    let mut output = output.open(
        &default_path(&levels.name(), suffix, FileType::Pdf),
        &levels.inputs(),
        &read,
    )?;
    if output.is_per_level() {
        return Err(Failure::refused("a book is one document, so its name cannot hold {id}"));
    }
    let solver = solving.solver(console)?;
    let tell = |event: Event| args.collection.tell(event, designer.template(), console);
    let BookDocuments { book, playset, .. } = project.build(&solver, &designer, tell)?;
    let sides = book.page_count();
    output.add("", book)?;
    if let Some(playset) = playset {
        let beside = output.path.as_ref().map(|book| with_suffix(book, "-playset"));
        let path =
            beside.unwrap_or_else(|| default_path(&levels.name(), "-playset", output.file_type));
        output.add_as(&path, output.file_type, playset)?;
    }
    output.finish(console)?;
    if let Some(booklet) = project.options.booklet {
        console.note(format_args!(
            "{} pages on {}. Fold the stack in the middle, and staple it there.",
            sides * 2,
            duplex_advice(sides, booklet.flip)
        ));
    }
    Ok(())
}
