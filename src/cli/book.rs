//! `stepbook book`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use stepbook::{
    BookDocuments, BookProject, Booklet, Event, FileType, Flip, Length, Prose, Solutions,
};

use super::cards::duplex_advice;
use super::collection::CollectionArgs;
use super::console::Console;
use super::cover::CoverArgs;
use super::failure::Failure;
use super::flags::Hints;
use super::output::{Output, default_path, with_suffix};
use super::sheet::SheetArgs;

/// Make a book of puzzles, with rules, hints and solutions
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  stepbook book starter --level 1..24 --hints --solutions strings --impose booklet --playset\n  stepbook book starter --template press --solutions stages --title \"Gridlock\" --author \"A. Driver\""
)]
pub struct Args {
    /// What the back of the book holds
    #[arg(long, value_enum, default_value_t)]
    solutions: Solutions,

    /// Give the solutions their aims, and each move its reason
    #[arg(long)]
    explain: bool,

    /// Add a ladder of three hints for each puzzle, or with N its first N moves
    #[arg(long, alias = "hint", value_name = "N", num_args = 0..=1, default_missing_value = "ladder")]
    hints: Option<Hints>,

    /// The puzzles on a page [default: as suits the paper]
    #[arg(long, value_name = "N")]
    per_page: Option<NonZeroUsize>,

    /// A line under the title
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,

    /// The name on the cover
    #[arg(long, value_name = "NAME")]
    author: Option<String>,

    /// A text in Markdown to print before the rules
    #[arg(long, alias = "introduction", value_name = "FILE")]
    intro: Vec<PathBuf>,

    /// A text to print behind the title
    #[arg(long, value_name = "FILE")]
    copyright: Option<PathBuf>,

    /// A few words on a page of their own
    #[arg(long, value_name = "TEXT")]
    dedication: Option<String>,

    /// A text in Markdown to print at the very end
    #[arg(long, value_name = "FILE")]
    back: Vec<PathBuf>,

    /// Start each chapter on a right-hand page
    #[arg(long)]
    right_hand: bool,

    /// Give each puzzle so many lines for the reader's moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    lines: usize,

    /// Give each puzzle a box for the reader's number of moves
    #[arg(long)]
    solved_in: bool,

    /// Add the board and the pieces at playing size, to cut out [default: separate]
    #[arg(long, value_enum, value_name = "WHERE", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "separate")]
    playset: Option<Playset>,

    /// Put the pages two to a side of --paper, in the order to fold and staple
    #[arg(long, value_enum)]
    impose: Option<Imposition>,

    /// The edge over which your printer turns the sheet [default: short]
    #[arg(long, value_enum, requires = "impose")]
    flip: Option<Flip>,

    /// The thickness of the paper, by which inner pages move towards the fold [default: 0.1mm]
    #[arg(long, value_name = "LENGTH", requires = "impose")]
    creep: Option<Length>,

    /// Write the book although a press would refuse it
    #[arg(long)]
    draft: bool,

    #[command(flatten)]
    collection: CollectionArgs,

    #[command(flatten)]
    cover: CoverArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Playset {
    /// In a file of their own
    Separate,
    /// In the book, on pages with blank backs
    Bound,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Imposition {
    /// Sheets that lie inside each other, stapled through the fold
    Booklet,
}

impl Args {
    fn project(&self) -> Result<BookProject, Failure> {
        let mut project = BookProject::new(self.collection.collection());
        project.playset = self.playset == Some(Playset::Separate);
        project.draft = self.draft;
        let reading = self.collection.sheet.levels.answers.read_options();
        let load = |path| Prose::load_with(path, &reading);
        let options = &mut project.options;
        (options.title, options.subtitle) =
            (self.collection.sheet.pages.look.title.clone(), self.subtitle.clone());
        (options.author, options.rights) =
            (self.author.clone(), self.copyright.as_ref().map(load).transpose()?);
        options.dedication = self.dedication.as_deref().map(Prose::typed);
        options.front = self.intro.iter().map(load).collect::<Result<_, _>>()?;
        options.back = self.back.iter().map(load).collect::<Result<_, _>>()?;
        (options.right_hand, options.lines, options.solved_in) =
            (self.right_hand, self.lines, self.solved_in);
        options.binds_playset = self.playset == Some(Playset::Bound);
        options.cover = self.cover.options(&reading)?;
        (options.hints, options.hint_ladder) =
            (self.hints.and_then(Hints::moves), self.hints == Some(Hints::Ladder));
        (options.solutions, options.explain) = (self.solutions, self.explain);
        options.per_page = self.per_page;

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
    let options = &project.options;
    let blurb = options.cover.iter().flat_map(|cover| &cover.blurb);
    let texts = options.rights.iter().chain(&options.front).chain(&options.back).chain(blurb);
    let read = texts.flat_map(Prose::files).chain(designer.files()).chain(&args.cover.picture);
    let name = pages.look.edition_of(&levels.name(), &designer);
    let default = default_path(&name, suffix, FileType::Pdf);
    let output = output.open(&default, &levels.all_read(), &Vec::from_iter(read.cloned()))?;
    output.require_one_document()?;
    let solver = solving.solver(console)?;
    let tell = |event: Event| args.collection.tell(event, designer.template(), console);
    let documents = project.build(&solver, &designer, tell)?;
    write(documents, &project, &name, output, console)
}

/// The book goes where it was asked to, and its other documents beside it. With the book on
/// standard output, they go by `name`.
pub fn write(
    documents: BookDocuments,
    project: &BookProject,
    name: &Path,
    mut output: Output,
    console: &mut Console,
) -> Result<(), Failure> {
    let BookDocuments { book, playset, cover, proof, faults, .. } = documents;
    let sides = book.page_count();
    output.add("", book)?;
    for (suffix, document) in [("-cover", cover), ("-cover-proof", proof), ("-playset", playset)] {
        let beside = output.path.as_ref().map(|book| with_suffix(book, suffix));
        let path = beside.unwrap_or_else(|| default_path(name, suffix, output.file_type));
        output.add_beside(&path, document)?;
    }
    output.finish(console)?;
    let options = &project.options;
    if options.explain && options.solutions == Solutions::None {
        console.note("Nothing is explained, since this book has no solutions.");
    }
    if (options.hint_ladder || options.hints.is_some()) && options.solutions == Solutions::Only {
        console.note("The hints are left out, since this key has no puzzles.");
    }
    if let Some(booklet) = options.booklet {
        console.note(format_args!(
            "{} pages on {}. Fold the stack in the middle, and staple it there.",
            sides * 2,
            duplex_advice(sides, booklet.flip)
        ));
    }
    match options.cover.as_ref().map(|cover| cover.spine) {
        _ if !faults.is_empty() => console.note("This is a draft, and not fit for the press."),
        Some(None) => console.note(format_args!(
            "The cover fits these {sides} pages. Check both files in the service's own preview."
        )),
        Some(Some(_)) => console.note(format_args!(
            "The cover has the spine that you gave. Check that it is the one for {sides} pages."
        )),
        None => {}
    }
    Ok(())
}
