//! `stepbook worksheet`

use std::num::NonZeroUsize;

use stepbook::{Event, FileType, Template, ThemeName, WorksheetOptions};

use super::collection::CollectionArgs;
use super::console::Console;
use super::failure::Failure;
use super::output::default_path;
use super::sheet::SheetArgs;

/// Make pages to hand out, with the rule and room to write, or their key
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  stepbook worksheet starter --level 1..6\n  stepbook worksheet starter --level 1..6 --key"
)]
pub struct Args {
    /// Write the answers instead
    #[arg(long)]
    key: bool,

    /// The puzzles on a page [default: 6]
    #[arg(long, value_name = "N")]
    per_page: Option<NonZeroUsize>,

    #[command(flatten)]
    collection: CollectionArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    let SheetArgs { levels, output, pages, solving } = &args.collection.sheet;
    // It is made for a copier, unless a template or a flag has other colours.
    let designer = pages.designer_over(Template::default().with_theme(ThemeName::Mono))?;
    let default = default_path(
        &pages.look.edition_of(&levels.name(), &designer),
        if args.key { "-worksheet-key" } else { "-worksheet" },
        FileType::Pdf,
    );
    let mut output = output.open(&default, &levels.all_read(), designer.files())?;
    let mut options = WorksheetOptions::default();
    (options.title, options.per_page, options.key) =
        (pages.look.title.clone(), args.per_page, args.key);
    // The levels come numbered, but `--skip-bad` may have left gaps.
    options.renumber = levels.renumber && !output.is_per_level();

    let solver = solving.solver(console)?;
    let tell = |event: Event| args.collection.tell(event, designer.template(), console);
    let solved = args.collection.collection().solve(&solver, tell)?;
    for (id, part) in output.parts(&solved) {
        output.add(id, designer.worksheet(part, &options)?)?;
    }
    output.finish(console)
}
