//! `stepbook completions` and `stepbook man`

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::console::Console;
use super::failure::Failure;

/// Print a script that lets a shell complete commands and flags
#[derive(clap::Args)]
#[command(after_help = "Example:\n  stepbook completions bash > stepbook.bash")]
pub struct Completions {
    /// The shell that is to read it
    shell: Shell,
}

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = "Example:\n  stepbook man > stepbook.1")]
pub struct Manual {}

pub fn completions(
    args: &Completions,
    mut program: Command,
    console: &mut Console,
) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "stepbook", &mut script);
    console.print(script)
}

/// One page for all commands, since an installed binary has no place for more.
pub fn manual(program: Command, console: &mut Console) -> Result<(), Failure> {
    let mut whole = program.disable_help_subcommand(true);
    whole.build();
    let section =
        |command: &Command, render: fn(&Man, &mut dyn std::io::Write) -> std::io::Result<()>| {
            let mut roff = Vec::new();
            render(&Man::new(command.clone()), &mut roff).expect("memory can be written to");
            String::from_utf8_lossy(&roff).into_owned()
        };
    let examples = |command: &Command| {
        let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        format!(".PP\n.nf\n{}\n.fi\n", text.replace('\\', r"\e").replace('-', r"\-"))
    };
    let top = [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_description_section,
    ];
    let mut page: String = top.into_iter().map(|render| section(&whole, render)).collect();
    page += &(examples(&whole) + &section(&whole, Man::render_options_section));
    for command in whole.get_subcommands() {
        page += &format!(
            ".SH \"STEPBOOK {}\"\n{}.\n",
            command.get_name().to_uppercase(),
            command.get_about().map(ToString::to_string).unwrap_or_default()
        );
        page += &(examples(command)
            + &section(command, Man::render_options_section).replace("\n.SH ", "\n.SS "));
    }
    console.print(page)
}
