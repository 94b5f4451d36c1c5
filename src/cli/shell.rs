//! `stepbook completions` and `stepbook man`

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::console::{Console, Outcome};

/// Print a script that lets a shell complete commands and flags
#[derive(clap::Args)]
#[command(after_help = "Example:\n  stepbook completions bash > stepbook.bash")]
pub struct Completions {
    /// The shell that is to read it
    shell: Shell,
}

pub fn completions(args: &Completions, mut program: Command, console: &Console) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "stepbook", &mut script);
    console.print_all(script)
}

/// Prints one page for all commands, since an installed binary has no place for more.
pub fn manual(program: Command, console: &Console) -> Outcome {
    let mut program = program.disable_help_subcommand(true);
    program.build();

    let mut page = Vec::new();
    let top = Man::new(program.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_description_section(&mut page)?;
    write_examples(&program, &mut page)?;
    top.render_options_section(&mut page)?;

    for command in program.get_subcommands() {
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        writeln!(page, ".SH \"STEPBOOK {}\"\n{about}.", command.get_name().to_uppercase())?;
        write_examples(command, &mut page)?;
        // A command's headings become subheadings of its section.
        let mut options = Vec::new();
        Man::new(command.clone()).render_options_section(&mut options)?;
        page.extend(String::from_utf8(options)?.replace("\n.SH ", "\n.SS ").bytes());
    }
    console.print_all(page)
}

/// Writes a command's examples as a block of roff that keeps its lines.
fn write_examples(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(page, ".PP\n.nf\n{}\n.fi", text.replace('\\', r"\e").replace('-', r"\-"))
}
