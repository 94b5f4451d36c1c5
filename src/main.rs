//! The `stepbook` command.

mod cli;

fn main() -> std::process::ExitCode {
    cli::run()
}
