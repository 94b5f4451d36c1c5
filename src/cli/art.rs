//! `stepbook art`

use std::path::PathBuf;

use stepbook::{Art, FileSet, Status};

use super::console::{Console, Outcome};

/// Copy a built-in set of art into a folder, to change it and use it with --art
#[derive(clap::Args)]
#[command(after_help = "Example:\n  stepbook art boats -o harbour")]
pub struct Args {
    /// cars, boats, wood or animals
    name: String,

    /// The folder to write; by default it has the name of the set
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

pub fn run(Args { name, output }: &Args, console: &Console) -> Outcome {
    let Some(set) = Art::files(name) else {
        let names = Art::names().collect::<Vec<_>>().join(", ");
        return Err(format!("there is no art `{name}`; the built-in sets are {names}").into());
    };
    let folder = output.clone().unwrap_or_else(|| name.into());

    let mut files = FileSet::default();
    for (name, text) in set {
        let path = folder.join(name);
        if path.symlink_metadata().is_ok() {
            let path = path.display();
            let cause =
                format!("{path} exists already, so nothing was written; choose another folder");
            return Err(cause.into());
        }
        files.add(&path, text.as_bytes())?;
    }
    let count = files.commit()?.len();

    let folder = folder.display().to_string();
    console.note(format_args!("Wrote {count} files to {folder}"));
    console
        .note(format_args!("Edit them, and use them with: --art {}", shlex::try_quote(&folder)?));
    Ok(Status::Done)
}
