//! Level files and book files to levels.

use std::collections::{BTreeMap, BTreeSet};

use js_sys::{Function, Uint8Array};
use serde::{Deserialize, Serialize};
use stepbook::{
    BadLevel, BoardSize, BookFile, Event, Input, InputError, Level, ProjectError, ReadOptions,
    Solver, Template,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::{Entry, search_options, spelling, watched};

use crate::settings::Settings;

/// More would not fit a browser's storage.
const MOST_LEVELS: usize = 5000;
const MOST_MESSAGES: usize = 20;

/// What to assume where a text does not say. Each is empty for no assumption.
#[derive(Deserialize, Tsify)]
pub struct Assumptions {
    format: String,
    kind: String,
    target: String,
    goal: String,
    size: String,
    empty: String,
    encoding: String,
}

/// A level that could be more than one puzzle.
#[derive(Serialize, Tsify)]
pub struct Question {
    /// What is unclear, in a clause for each doubt.
    causes: Vec<String>,
    /// The same with its place, the lines that it is about, and the options that answer it.
    report: String,
    /// The likeliest first. There are none if the question is about text that was skipped.
    readings: Vec<Reading>,
    /// How many of the opened levels come before it.
    position: usize,
}

#[derive(Serialize, Tsify)]
pub struct Reading {
    level: Entry,
    /// What must be done in this puzzle, since two readings may look alike.
    task: String,
}

#[derive(Default, Serialize, Tsify)]
pub struct Opened {
    levels: Vec<Entry>,
    /// Each with its place, and the lines that it is about.
    errors: Vec<String>,
    questions: Vec<Question>,
    warnings: Vec<String>,
    /// Those of a book file.
    settings: Option<Settings>,
}

impl Assumptions {
    fn options(&self) -> Result<ReadOptions, JsError> {
        let given = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        let size = given(&self.size).map(|size| size.parse::<BoardSize>().map_err(JsError::new));
        let mut options = ReadOptions::default();
        options.from =
            given(&self.format).map(|name| serde_yaml::from_value(name.into())).transpose()?;
        options.kind = given(&self.kind).map(|name| name.parse()).transpose()?;
        options.size = size.transpose()?.map(|BoardSize(columns, rows)| (columns, rows));
        options.empty =
            given(&self.empty).map(|mark| if mark == "space" { " ".into() } else { mark });
        options.encoding = given(&self.encoding).map(|name| name.parse()).transpose()?;
        options.target = given(&self.target);
        options.goal = given(&self.goal);
        Ok(options)
    }
}

fn reports(errors: &[InputError]) -> impl Iterator<Item = String> {
    errors.iter().map(|error| error.spelt(spelling).report(false))
}

impl Opened {
    fn add(&mut self, level: Result<&Level, &BadLevel>, words: &Template) {
        self.warnings.extend(level.iter().flat_map(|level| reports(&level.notes)));
        match level.map_err(Clone::clone).and_then(|level| Entry::of(level, words)) {
            Ok(entry) => self.levels.push(entry),
            Err(bad) => self.refuse(&bad.errors, bad.readings(), words),
        }
    }

    fn refuse(&mut self, errors: &[InputError], readings: &[Level], words: &Template) {
        if !errors.iter().all(InputError::is_question) {
            return self.errors.extend(reports(errors));
        }
        let reading = |level: &Level| {
            let task = level.puzzle.goal_sentence().or(level.puzzle.task().into_iter().next())?;
            Some(Reading { level: Entry::of(level, words).ok()?, task: words.say(&task) })
        };
        self.questions.push(Question {
            causes: errors.iter().map(|error| error.cause().to_owned()).collect(),
            report: Vec::from_iter(reports(errors)).join("\n"),
            readings: readings.iter().filter_map(reading).collect(),
            position: self.levels.len(),
        });
    }

    /// `kept` is the file of its generated levels.
    fn add_book(&mut self, mut book: BookFile, kept: Option<Input>, mut settings: Settings) {
        self.warnings.extend(reports(&book.warnings));
        let left = Vec::from_iter(settings.take_from(&book)).join(", ");
        if !left.is_empty() {
            self.warnings.push(format!(
                "The app has no settings for these keys, so its book differs from the command's: {left}."
            ));
        }
        book.project.kept = kept;
        self.settings = Some(settings);
        // A level without a solution is still the user's, and printing will name it.
        book.project.levels.skip_bad = true;
        let observe = |event: Event| {
            match event {
                Event::Answered(level, _) => self.add(Ok(level), &book.template),
                Event::Bad(bad) => self.add(Err(bad), &book.template),
                _ => {}
            }
            Ok::<_, ProjectError>(())
        };
        if let Err(error) = book.project.solve(&Solver::new(search_options(None)), observe) {
            self.errors.push(error.to_string());
        }
    }

    fn within_limits(mut self) -> Self {
        if self.levels.len() > MOST_LEVELS {
            self.levels.truncate(MOST_LEVELS);
            self.warnings.insert(0, format!("Only the first {MOST_LEVELS} levels were opened."));
        }
        for messages in [&mut self.errors, &mut self.warnings] {
            let more = messages.drain(MOST_MESSAGES.min(messages.len())..).count();
            messages.extend((more > 0).then(|| format!("And {more} more.")));
        }
        self
    }
}

/// Opens files that were chosen together. A book file takes those that it names, and changes the
/// settings. With `guesses`, no question is asked.
#[wasm_bindgen]
pub fn open(
    names: Vec<String>,
    contents: Vec<Uint8Array>,
    assumptions: Ts<Assumptions>,
    guesses: bool,
    settings: Ts<Settings>,
    watcher: Function,
) -> Result<Ts<Opened>, JsError> {
    let files = BTreeMap::from_iter(names.into_iter().zip(contents.iter().map(Uint8Array::to_vec)));
    let input =
        |name: &str| Some(Input::Bytes { name: name.into(), bytes: files.get(name)?.clone() });
    let mut options = assumptions.to_rust()?.options()?;
    options.guess = guesses;
    let words = Template::default();
    let (mut opened, mut taken) = (Opened::default(), BTreeSet::new());
    for (name, bytes) in &files {
        let (folder, own) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
        let mut named =
            vec![name.clone(), BookFile::kept_path(name.as_ref()).display().to_string()];
        let book = BookFile::from_bytes_with(name, bytes, None, &options, |wanted| {
            named.push(format!("{folder}{}", wanted.trim_start_matches("./")));
            files.get(named.last()?).cloned()
        });
        match book {
            Ok(book) if opened.settings.is_none() => {
                let settings = settings.to_rust()?;
                watched(watcher.clone(), || opened.add_book(book, input(&named[1]), settings));
            }
            Ok(_) => opened.warnings.push(format!("{name} is a second book, and was not opened.")),
            // It was meant as a book if it names other files, or has the usual name of one.
            Err(bad) if named.len() > 2 || own == "book.yaml" => {
                opened.refuse(&bad.errors, &[], &words);
            }
            Err(_) => continue,
        }
        taken.extend(named);
    }
    let others = files.keys().filter(|name| opened.settings.is_none() && !taken.contains(*name));
    let others = Vec::from_iter(others.filter_map(|name| input(name)));
    for level in others.iter().flat_map(|input| input.levels(&options)) {
        opened.add(level.as_ref(), &words);
        if opened.levels.len() + opened.questions.len() > MOST_LEVELS {
            break;
        }
    }
    Ok(opened.within_limits().into_ts()?)
}
