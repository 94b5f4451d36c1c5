//! The command line: a file for each command. Only this code prints or exits.

mod check;
mod compare;
mod console;
mod failure;
mod generate;
mod levels;
mod packs;
mod pages;
mod progress;
mod results;
mod sheet;
mod short;
mod solve;
mod solving;
mod stats;
mod template;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use console::Console;
use failure::{Failure, Status};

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
    Check(check::Args),
    Compare(compare::Args),
    Generate(generate::Args),
    Levels(packs::Args),
    Template(template::Args),
}

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    survive_file_size_limit();
    let mut console = Console::new();
    let result = match cli.command {
        None => short::run(cli.short, &mut console),
        Some(Command::Solve(args)) => solve::run(&args, &mut console),
        Some(Command::Sheet(args)) => sheet::run(&args, &mut console),
        Some(Command::Check(args)) => check::run(&args, &mut console),
        Some(Command::Compare(args)) => compare::run(&args, &mut console),
        Some(Command::Generate(args)) => generate::run(&args, &mut console),
        Some(Command::Levels(args)) => packs::run(&args, &mut console),
        Some(Command::Template(args)) => template::run(&args, &mut console),
    };
    if let Err(failure) = result {
        console.fail(&failure);
    }
    ExitCode::from(console.finish() as u8)
}

/// Past `ulimit -f` the system would kill the process and leave its temporary file. With the
/// signal caught, the write fails as on a full disk.
fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
