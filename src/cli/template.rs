//! `stepbook template`, and finding a template by name.

use std::path::Path;

use stepbook::Template;

use super::console::Console;
use super::failure::Failure;

/// Print a built-in template, to copy and change
#[derive(clap::Args)]
#[command(after_help = "Example:\n  stepbook template default > mine.yaml")]
pub struct Args {
    /// default, press, large-print, presses, a theme such as mono, or a language such as de
    #[arg(default_value = "default")]
    name: String,
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    let text = built_in(&args.name).ok_or_else(|| unknown(&args.name))?;
    console.print(text)
}

/// A file wins over a built-in template of the same name.
pub fn named_or_at(path: &Path) -> Result<Template, Failure> {
    let name = path.to_string_lossy();
    if path.is_file() || name.contains(['.', '/', '\\']) {
        return Ok(Template::load(path)?);
    }
    Template::named(&name).ok_or_else(|| unknown(&name))
}

fn built_in(name: &str) -> Option<&'static str> {
    Template::built_in()
        .into_iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
        .map(|(_, text)| text)
}

fn unknown(name: &str) -> Failure {
    let names: Vec<_> = Template::built_in().into_iter().map(|(name, _)| name).collect();
    Failure::refused(format!(
        "there is no template `{name}`; the built-in ones are {}",
        names.join(", ")
    ))
}
