//! Taking the chosen levels, and telling what became of the others.

use stepbook::{Band, Choice, Entry, Level, ReadOptions, Solver, Tally};

use super::console::Console;
use super::failure::{Failure, Status, too_many};
use super::levels::LevelArgs;
use super::output::{MOST_LEVELS, Output};

/// Of more ids than this, a message names only the first.
const MOST_NAMED: usize = 20;

/// The chosen levels, read as they are asked for.
pub struct Chosen<'a> {
    args: &'a LevelArgs,
    levels: stepbook::Chosen<'a>,
}

impl Iterator for Chosen<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        self.levels.next()
    }
}

impl LevelArgs {
    /// The solver finds the lengths that some choices go by.
    pub fn chosen<'a>(&'a self, solver: &'a Solver) -> Chosen<'a> {
        self.chosen_under(self.read_options(), solver)
    }

    pub fn chosen_under<'a>(&'a self, options: ReadOptions, solver: &'a Solver) -> Chosen<'a> {
        Chosen { args: self, levels: self.choice().among(self.inputs(), options, solver) }
    }
}

/// What a level must have to be chosen, as in "length 20..25 and difficulty expert".
fn wanted(choice: &Choice) -> String {
    let lengths = choice.lengths.iter().map(|lengths| Band::Lengths(lengths.clone()).to_string());
    let parts = [("length", lengths.collect()), ("difficulty", choice.difficulties.clone())];
    let parts = parts.into_iter().filter(|(_, values)| !values.is_empty());
    let parts = parts.map(|(name, values)| format!("{name} {}", values.join(" or ")));
    parts.collect::<Vec<_>>().join(" and ")
}

/// Tells what was left out, and fails if what was asked for is not there.
pub fn report(choice: &Choice, tally: &Tally, console: &mut Console) -> Result<(), Failure> {
    for warning in &tally.warnings {
        let warning = warning.spelt(console.spelling);
        let help = warning.help().map(|help| format!("\n  = help: {help}")).unwrap_or_default();
        console.warn(format_args!("{warning}{help}"));
    }
    if tally.more_warnings > 0 {
        console.warn(format_args!("and {} more of these", tally.more_warnings));
    }
    if !tally.missing.is_empty() {
        let ids = tally.missing.join(", ");
        return Err(Failure::refused(format!("there is no level {ids} in the input")));
    }
    match tally.alike {
        0 => {}
        1 => console.note("Left out 1 level that is the same puzzle as another"),
        count => console
            .note(format_args!("Left out {count} levels that are the same puzzles as others")),
    }
    match tally.excluded {
        0 => {}
        1 => console.note("Left out 1 level that is like an excluded one"),
        count => console.note(format_args!("Left out {count} levels that are like excluded ones")),
    }
    if let [_, more @ ..] = &tally.undecided[..] {
        let named = tally.undecided[..tally.undecided.len().min(MOST_NAMED)].join(", ");
        let rest = if more.len() >= MOST_NAMED { " and more" } else { "" };
        console.raise(Status::Unsolved);
        console.warn(format_args!(
            "left out level {named}{rest}: the search ended before the length was known; \
             allow more with --timeout or --max-memory, and leave --search and --any out"
        ));
    }
    match choice.sample {
        _ if tally.chosen == 0 && tally.bad == 0 => {
            let status =
                if tally.undecided.is_empty() { Status::Refused } else { Status::Unsolved };
            let cause = match tally.excluded {
                0 => format!("no level is found with {}", wanted(choice)),
                _ => "no level is left once the excluded ones are left out".to_owned(),
            };
            return Err(Failure::Message(status, cause));
        }
        Some(size) if (1..size.get()).contains(&tally.chosen) => console.warn(format_args!(
            "--sample asks for {size} levels, and the input has only {} to choose",
            tally.chosen
        )),
        _ => {}
    }
    Ok(())
}

impl Chosen<'_> {
    /// For when all have been read.
    pub fn finish(self, console: &mut Console) -> Result<(), Failure> {
        report(&self.args.choice(), &self.levels.finish(), console)
    }

    /// All the levels, or else every error. For a command that cannot use a part of its input.
    pub fn all(mut self, most: usize, console: &mut Console) -> Result<Vec<Level>, Failure> {
        let (mut levels, mut is_sound) = (Vec::new(), true);
        for entry in self.by_ref() {
            match entry {
                Ok(_) if levels.len() == most => return Err(too_many(most)),
                Ok(level) => levels.push(level),
                Err(bad) => {
                    console.report(&bad.errors);
                    is_sound = false;
                }
            }
        }
        self.finish(console)?;
        if is_sound { Ok(levels) } else { Err(Failure::Input(Vec::new())) }
    }

    /// The levels to draw a file of their own for.
    pub fn one_to_a_file(
        self,
        output: &Output,
        console: &mut Console,
    ) -> Result<Vec<Level>, Failure> {
        let levels = self.all(MOST_LEVELS, console)?;
        if levels.len() > 1 && !output.is_per_level() {
            return Err(Failure::refused(
                "the input has several levels; choose one with --level, or put {id} in the path of -o",
            ));
        }
        Ok(levels)
    }

    /// The level that a move string is about.
    pub fn only(self, console: &mut Console) -> Result<Level, Failure> {
        self.all(1, console)?.pop().ok_or_else(|| Failure::refused("the input holds no level"))
    }
}
