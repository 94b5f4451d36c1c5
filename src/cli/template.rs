//! `stepbook template`

use stepbook::Template;

use super::console::{Console, Outcome};

/// Print a built-in template, to copy and change
#[derive(clap::Args)]
#[command(after_help = "Example:\n  stepbook template default > mine.yaml")]
pub struct Args {
    /// default, press, large-print, presses, a theme such as mono, or a language such as de
    #[arg(default_value = "default")]
    name: String,
}

pub fn run(Args { name }: &Args, console: &Console) -> Outcome {
    let built_in = Template::built_in();
    if let Some((_, text)) = built_in.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        return console.print_all(text);
    }
    let names: Vec<_> = built_in.into_iter().map(|(name, _)| name).collect();
    Err(format!("there is no template `{name}`; the built-in ones are {}", names.join(", ")).into())
}
