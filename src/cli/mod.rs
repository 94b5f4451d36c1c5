//! The command line: a file for each command. Only this code prints or exits.

mod book;
mod build;
mod cards;
mod check;
mod chosen;
mod collection;
mod compare;
mod console;
mod convert;
mod cover;
mod diagram;
mod failure;
mod flags;
mod generate;
mod graph;
mod levels;
mod licences;
mod look;
mod new;
mod output;
mod packs;
mod progress;
mod replacing;
mod results;
mod sheet;
mod shell;
mod short;
mod signals;
mod snippet;
mod solve;
mod solving;
mod stats;
mod template;
mod worksheet;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use console::Console;

const EXAMPLES: &str = "\
Examples:
  stepbook level.txt                  print the moves, and write output/level.pdf
  stepbook 32                         solve level 32 of level32.txt or level.txt, and write solution32.ps
  stepbook solve --board aaobcc/..ob../xxo.../deeffp/d..k.p/hh.k.p --hint 3

Exit status:
  0  all done
  1  a level is unsolvable, the search gave up, or a checked solution is wrong
  2  bad input or usage, or a file could not be written";

/// Finds the shortest solution of a puzzle and prints it, step by step
#[derive(Parser)]
#[command(name = "stepbook", version, after_help = EXAMPLES)]
#[command(
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true,
    arg_required_else_help = true
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    short: short::Args,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Sheet(sheet::Args),
    Book(Box<book::Args>),
    New(new::Args),
    Build(build::Args),
    Worksheet(worksheet::Args),
    Cards(cards::Args),
    Diagram(diagram::Args),
    Graph(graph::Args),
    Check(check::Args),
    Compare(compare::Args),
    Generate(generate::Args),
    Convert(convert::Args),
    Levels(packs::Args),
    Template(template::Args),
    Completions(shell::Completions),
    Man(shell::Manual),
    Licences(licences::Args),
}

pub fn run() -> ExitCode {
    // On Windows it is for the program to expand `*.txt`.
    let cli = Cli::parse_from(wild::args_os());
    signals::watch();
    let mut console = Console::new();
    let result = match cli.command {
        None => short::run(cli.short, Cli::command, &mut console),
        Some(Command::Solve(args)) => solve::run(&args, &mut console),
        Some(Command::Sheet(args)) => sheet::run(&args, &mut console),
        Some(Command::Book(args)) => book::run(&args, &mut console),
        Some(Command::New(args)) => new::run(&args, &mut console),
        Some(Command::Build(args)) => build::run(&args, &mut console),
        Some(Command::Worksheet(args)) => worksheet::run(&args, &mut console),
        Some(Command::Cards(args)) => cards::run(&args, &mut console),
        Some(Command::Diagram(args)) => diagram::run(&args, &mut console),
        Some(Command::Graph(args)) => graph::run(&args, &mut console),
        Some(Command::Check(args)) => check::run(&args, &mut console),
        Some(Command::Compare(args)) => compare::run(&args, &mut console),
        Some(Command::Generate(args)) => generate::run(&args, &mut console),
        Some(Command::Convert(args)) => convert::run(&args, &mut console),
        Some(Command::Levels(args)) => packs::run(&args, &mut console),
        Some(Command::Template(args)) => template::run(&args, &mut console),
        Some(Command::Completions(args)) => shell::completions(&args, Cli::command(), &mut console),
        Some(Command::Licences(args)) => licences::run(&args, &mut console),
        Some(Command::Man(_)) => shell::manual(Cli::command(), &mut console),
    };
    if let Err(failure) = result {
        console.fail(&failure);
    }
    ExitCode::from(console.finish() as u8)
}
