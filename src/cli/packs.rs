//! `stepbook levels`

use stepbook::{Input, Level, ReadOptions};

use super::console::Console;
use super::failure::Failure;

/// List the built-in packs, which stand in for a file by their names, with or without the @
#[derive(clap::Args)]
#[command(after_help = "Example:\n  stepbook solve starter --level 1..12")]
pub struct Args {}

pub fn run(_: &Args, console: &mut Console) -> Result<(), Failure> {
    console.print(line("pack", "levels", "kind", "title"))?;
    for name in Input::packs() {
        let levels = Input::Pack(name.to_owned()).levels(&ReadOptions::default());
        let levels: Vec<Level> = levels.collect::<Result<_, _>>()?;
        let mut kinds: Vec<_> = levels.iter().map(|level| level.puzzle.kind().name()).collect();
        kinds.dedup();
        let kind = if let [only] = kinds[..] { only } else { "mixed" };
        let title = levels.first().and_then(|level| level.pack.as_deref()).unwrap_or_default();
        console.print(line(&format!("@{name}"), &levels.len().to_string(), kind, title))?;
    }
    Ok(())
}

fn line(name: &str, count: &str, kind: &str, title: &str) -> String {
    format!("{name:<10} {count:>6}  {kind:<8} {title}\n")
}
