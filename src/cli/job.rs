//! The commands that fill a job and run it: one for each product, the quick form, and `build`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgMatches, Command, value_parser};
use stepbook::{Declaration, Event, Input, Job, Observer, Product, World};

use super::console::{Console, Outcome};
use super::examples::after_help;
use super::flags::{self, Choices, name_of};

/// The name of the command that makes what a file describes.
pub const BUILD: &str = "build";

/// A word this many slips of the finger away from a command's name was meant as that command.
const MOST_SLIPS: usize = 2;

pub fn command(product: Product) -> Command {
    let options = product.flags();
    Command::new(product.name)
        .about(product.about)
        .after_help(after_help(product.name))
        .args(options.iter().map(|option| flags::argument(option, &options)))
}

/// The options of all products that a flag can give beside a file. Those that share a flag are
/// together, and a book's comes first.
fn build_options() -> Vec<Vec<&'static Declaration>> {
    let mut products = Product::ALL.to_vec();
    products.sort_by_key(|product| product.name != "book");
    let mut by_flag: Vec<Vec<&Declaration>> = Vec::new();
    for option in products.iter().flat_map(Product::flags).filter(|option| option.is_for_build) {
        match by_flag.iter_mut().find(|alike| alike[0].flag == option.flag) {
            Some(alike) => alike.push(option),
            None => by_flag.push(vec![option]),
        }
    }
    by_flag
}

pub fn build_command() -> Command {
    let file = Arg::new("file")
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .default_value("book.yaml")
        .help("The file, or the folder that holds book.yaml");
    let by_flag = build_options();
    let options: Vec<_> = by_flag.iter().map(|alike| alike[0]).collect();
    let arguments = by_flag.iter().map(|alike| {
        let argument = flags::argument(alike[0], &options);
        if alike[0].is_switch() { argument } else { argument.value_parser(Choices::of(alike)) }
    });
    Command::new(BUILD)
        .about("Make the book, or any other product, that a file describes")
        .after_help(after_help(BUILD))
        .arg(file)
        .args(arguments)
}

/// Improves the error for a flag that a product has and `build` lacks. Its option belongs in the
/// file, whereas clap would offer some other flag with a similar name.
pub fn advise_key_for_flag(error: &mut clap::Error) {
    if error.kind() != ErrorKind::UnknownArgument {
        return;
    }
    let Some(ContextValue::String(typed)) = error.get(ContextKind::InvalidArg) else { return };
    let Some((key, group)) = typed.strip_prefix("--").and_then(Product::key_of_flag) else {
        return;
    };

    let mut advice = format!("write this option in the file, where its key is `{key}`");
    if let Some(group) = group {
        advice += &format!(", under `{group}`");
    }
    error.remove(ContextKind::SuggestedArg);
    error.remove(ContextKind::Usage);
    error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![advice.into()]));
}

pub fn run_product(product: Product, matches: &ArgMatches, console: &Arc<Console>) -> Outcome {
    let job = Job::from_flags(product, &flags::given(&product.flags(), matches))?;
    run(&job, &console.world(), console)
}

pub fn run_file(matches: &ArgMatches, console: &Arc<Console>) -> Outcome {
    let path: &PathBuf = matches.get_one("file").expect("the file has a default");
    let options: Vec<_> = build_options().iter().map(|alike| alike[0]).collect();
    let world = console.world();
    run(&Job::from_file(path, &flags::given(&options, matches), &world)?, &world, console)
}

/// Runs the program without a command. `program` describes the commands, in case one was mistyped.
pub fn run_quick(
    matches: &ArgMatches,
    program: fn() -> Command,
    console: &Arc<Console>,
) -> Outcome {
    let files = Product::QUICK.flags().into_iter().find(|option| option.is_positional);
    let first = files.and_then(|files| matches.get_one::<OsString>(name_of(files)));
    if let Some(word) = first.and_then(|word| word.to_str())
        && !Path::new(word).exists()
        && !Input::packs().any(|pack| pack.eq_ignore_ascii_case(word.trim_start_matches('@')))
        && let Some(command) = nearest_command(word, &program())
    {
        return Err(if word == command {
            format!("the command comes first, as in `stepbook {command} …`, and the flags after it")
        } else {
            format!("there is no command or file `{word}`; did you mean `{command}`?")
        }
        .into());
    }
    if let Some(path) = first.map(Path::new)
        && let Some(ending) = path.extension()
        && ["yaml", "yml"].iter().any(|yaml| ending.eq_ignore_ascii_case(yaml))
        && path.is_file()
        && Job::from_file(path, &[], &console.world()).is_ok()
    {
        let path = path.display();
        return Err(
            format!("{path} holds a job, and no levels; use `stepbook build {path}`").into()
        );
    }
    // The sheet is still wanted when nobody reads the moves to their end.
    console.outlast_closed_pipe();
    run_product(Product::QUICK, matches, console)
}

fn nearest_command(word: &str, program: &Command) -> Option<String> {
    let mut names = program.get_subcommands().map(Command::get_name);
    let is_near = |name: &&str| strsim::damerau_levenshtein(word, name) <= MOST_SLIPS;
    names.find(is_near).map(str::to_owned)
}

fn run(job: &Job, world: &World, console: &Arc<Console>) -> Outcome {
    // Only `solve` has a use for the answers of searches that Ctrl-C has ended.
    console.start_progress(job.product().name == "solve");
    let observer = console.clone();
    let outputs = stepbook::run(job, world, move |event: Event| observer.observe(event))?;
    for advice in &outputs.advice {
        console.note(advice);
    }
    Ok(outputs.status)
}
