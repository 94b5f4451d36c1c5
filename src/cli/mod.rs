//! The command line: flags to a job, and what the job makes to the terminal. Only this code prints
//! or exits.
//!
//! Each [`Product`] is a command, whose flags come from the declarations of its options. The few
//! commands that run no job have a file each.

mod art;
mod console;
mod examples;
mod flags;
mod job;
mod new;
mod packs;
mod progress;
mod shell;
mod signals;
mod template;

use std::process::ExitCode;
use std::sync::Arc;

use clap::{ArgMatches, Command, FromArgMatches, Subcommand};
use stepbook::{Job, Product};

use console::{Console, Outcome};

/// The commands that run no job.
#[derive(Subcommand)]
enum Tool {
    New(new::Args),
    /// Print the JSON Schema of the files for `build`, by which an editor completes their keys
    #[command(after_help = "Example:\n  stepbook schema > book.schema.json")]
    Schema,
    /// List the built-in packs, which stand in for a file by their names, with or without the @
    #[command(after_help = "Example:\n  stepbook solve starter --level 1..12")]
    Levels,
    Template(template::Args),
    Art(art::Args),
    Completions(shell::Completions),
    /// Print the manual page
    #[command(after_help = "Example:\n  stepbook man > stepbook.1")]
    Man,
    /// Print the licences of the crates and the fonts that this program holds
    #[command(alias = "licenses", after_help = "Example:\n  stepbook licences > licences.md")]
    Licences,
}

pub fn run() -> ExitCode {
    // On Windows it is for the program to expand `*.txt`.
    let words: Vec<_> = wild::args_os().collect();
    let matches = program().try_get_matches_from(&words).unwrap_or_else(|mut error| {
        if words.get(1).is_some_and(|command| command == job::BUILD) {
            job::advise_key_for_flag(&mut error);
        }
        error.exit()
    });
    signals::watch();
    let console = Arc::new(Console::new());
    let outcome = dispatch(&matches, &console);
    ExitCode::from(console.finish(outcome) as u8)
}

/// The whole command line: the quick form, a command for each product, `build`, and the tools.
fn program() -> Command {
    let program = job::command(Product::QUICK)
        .version(env!("CARGO_PKG_VERSION"))
        .args_conflicts_with_subcommands(true)
        .arg_required_else_help(true)
        .subcommands(Product::ALL.iter().copied().map(job::command))
        .subcommand(job::build_command());
    // The tools bring the comment of their enum as a description, which the program's replaces.
    Tool::augment_subcommands(program).about(Product::QUICK.about).long_about(None)
}

fn dispatch(matches: &ArgMatches, console: &Arc<Console>) -> Outcome {
    let Some((name, own)) = matches.subcommand() else {
        return job::run_quick(matches, program, console);
    };
    if let Some(product) = Product::ALL.iter().find(|product| product.name == name) {
        return job::run_product(*product, own, console);
    }
    if name == job::BUILD {
        return job::run_file(own, console);
    }
    match Tool::from_arg_matches(matches)? {
        Tool::New(args) => new::run(&args, console),
        Tool::Schema => console.print_all(Job::schema()),
        Tool::Levels => packs::run(console),
        Tool::Template(args) => template::run(&args, console),
        Tool::Art(args) => art::run(&args, console),
        Tool::Completions(args) => shell::completions(&args, program(), console),
        Tool::Man => shell::manual(program(), console),
        Tool::Licences => console.print_all(include_str!("../../licences/NOTICES.md")),
    }
}
