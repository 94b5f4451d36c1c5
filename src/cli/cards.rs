//! `stepbook cards`

use std::path::Path;

use stepbook::{CardLayout, CardOptions, CardSize, Event, FileType, Flip, Offset};

use super::collection::CollectionArgs;
use super::console::Console;
use super::failure::Failure;
use super::output::default_path;
use super::sheet::SheetArgs;

/// Make cards with a puzzle in front and its moves behind
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  stepbook cards --calibrate\n  stepbook cards starter --back-offset 1.5,-2"
)]
#[command(mut_arg("files", |files| files.required_unless_present("calibrate")))]
// Here `--size` is that of the cards.
#[command(mut_arg("board_size", |size| size.long("board-size").alias(None)))]
pub struct Args {
    /// poker, bridge, tarot, or a size such as 60x90mm [default: poker]
    #[arg(long, aliases = ["size", "card-size"], value_name = "SIZE")]
    card: Option<CardSize>,

    /// How the cards lie on the pages
    #[arg(long, value_enum, default_value_t)]
    layout: CardLayout,

    /// The edge over which your printer turns the sheet [default: long]
    #[arg(long, value_enum)]
    flip: Option<Flip>,

    /// Move the backs right and down by these millimetres, against your printer's drift
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    back_offset: Option<Offset>,

    /// Leave out the card with the rules, which ends a deck
    #[arg(long)]
    no_rules: bool,

    /// Instead of cards, write a sheet that shows which --back-offset to give
    #[arg(long)]
    calibrate: bool,

    #[command(flatten)]
    collection: CollectionArgs,
}

/// How many sheets so many sides take, and the printer's settings.
pub fn duplex_advice(sides: usize, flip: Flip) -> String {
    let (sheets, edge) = (sides / 2, if flip == Flip::Long { "long" } else { "short" });
    format!(
        "{sheets} sheet{}. Print double-sided, flipped on the {edge} edge, at actual size (100%)",
        if sheets == 1 { "" } else { "s" }
    )
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    let SheetArgs { levels, output, pages, solving } = &args.collection.sheet;
    let is_duplex = args.layout == CardLayout::Duplex;
    if !is_duplex && (args.calibrate || args.back_offset.is_some() || args.flip.is_some()) {
        return Err(Failure::refused(
            "--flip, --back-offset and --calibrate are for --layout duplex",
        ));
    }
    let mut options = CardOptions::default();
    (options.size, options.layout) = (args.card, args.layout);
    (options.flip, options.back_offset) =
        (args.flip.unwrap_or(options.flip), args.back_offset.unwrap_or_default());
    options.title.clone_from(&pages.look.title);

    let designer = pages.designer()?;
    let default = if args.calibrate {
        default_path(Path::new("calibration"), "", FileType::Pdf)
    } else {
        default_path(&pages.look.edition_of(&levels.name(), &designer), "-cards", FileType::Pdf)
    };
    let mut output = output.open(&default, &levels.all_read(), designer.files())?;
    // The levels come numbered, but `--skip-bad` may have left gaps in a deck.
    options.renumber = levels.renumber && !output.is_per_level();
    let mut sides = 0;
    if args.calibrate {
        let sheet = designer.calibration(&options)?;
        sides += sheet.page_count();
        output.add("calibration", sheet)?;
    } else {
        let solver = solving.solver(console)?;
        let tell = |event: Event| args.collection.tell(event, designer.template(), console);
        let solved = args.collection.collection().solve(&solver, tell)?;
        for (id, deck) in output.parts(&solved) {
            // One card alone is no deck.
            options.rules = !args.no_rules && deck.len() > 1;
            let cards = designer.cards(deck, &options)?;
            sides += cards.page_count();
            output.add(id, cards)?;
        }
    }
    output.finish(console)?;
    if is_duplex {
        console.note(format_args!("{}.", duplex_advice(sides, options.flip)));
    }
    Ok(())
}
