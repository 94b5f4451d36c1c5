//! `stepbook licences`

use super::console::Console;
use super::failure::Failure;

/// Print the licences of the crates and the fonts that this program holds
#[derive(clap::Args)]
#[command(alias = "licenses", after_help = "Example:\n  stepbook licences > licences.md")]
pub struct Args {}

pub fn run(_: &Args, console: &mut Console) -> Result<(), Failure> {
    console.print(include_str!("../../licences/NOTICES.md"))
}
