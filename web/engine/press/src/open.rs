//! Opens level files, and the files of books and other jobs, as lists of levels.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use serde_json::{Value as Json, json};
use stepbook::{
    BadLevel, Diagnostic, Event, InputError, Job, JobError, Level, Severity, Template, World,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::{Entry, report_search, watched};

use crate::jobs::{job_of, spelling, world};

/// More would not fit a browser's storage.
const MOST_LEVELS: usize = 5000;
const MOST_MESSAGES: usize = 20;

/// A level that could be more than one puzzle.
#[derive(Serialize, Tsify)]
pub struct Question {
    /// What is unclear, in a clause for each doubt.
    causes: Vec<String>,
    /// The whole message, with its place, the lines that it is about, and the options that answer it.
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
    /// Each has its place, and the lines that it is about.
    errors: Vec<String>,
    questions: Vec<Question>,
    warnings: Vec<String>,
    /// If one of the files describes a job, that job as JSON.
    job: Option<String>,
}

/// Opens files that were chosen together. If one describes a job, the others are only what it
/// names. `assumptions` is a JSON object with keys of `levels`, such as `kind`. With `guesses`, no
/// question is asked.
#[wasm_bindgen]
pub fn open(
    names: Vec<String>,
    contents: Vec<Uint8Array>,
    assumptions: &str,
    guesses: bool,
    watcher: Function,
) -> Result<Ts<Opened>, JsError> {
    let world = world();
    for (name, bytes) in names.iter().zip(&contents) {
        world.add_file(name, &bytes.to_vec())?;
    }
    let mut levels: Json = serde_json::from_str(assumptions)?;
    let mut flags: Vec<(&str, OsString)> = vec![("guess", guesses.to_string().into())];
    flags.extend(levels["encoding"].as_str().map(|name| ("encoding", name.into())));

    let mut opened = Opened::default();
    let job = match opened.find_job(&names, &flags, &world) {
        Some(Ok(job)) => {
            opened.job = Some(job.to_json());
            job.with_spelling(spelling)
        }
        Some(Err(error)) => {
            opened.refuse_job(&error);
            return Ok(opened.into_ts()?);
        }
        None => {
            levels["from"] = json!(names);
            job_of(&json!({ "product": "check", "levels": levels, "guess": guesses }))?
        }
    };
    watched(watcher, || opened.add_levels_of(&job, &world));
    Ok(opened.within_limits().into_ts()?)
}

/// Whether a file that cannot be read as a job was meant as one.
fn is_meant_as_job(name: &str, world: &World) -> bool {
    let bytes = world.file(name).unwrap_or_default();
    let is_telling = |line: &[u8]| line.starts_with(b"product:") || line.starts_with(b"chapters:");
    name.rsplit('/').next() == Some("book.yaml")
        || bytes.split(|byte| *byte == b'\n').any(is_telling)
}

fn report_of(error: &InputError) -> String {
    error.spelt(spelling).report(false)
}

impl Opened {
    /// The first of the files that describes a job, or that was meant to.
    fn find_job(
        &mut self,
        names: &[String],
        flags: &[(&str, OsString)],
        world: &World,
    ) -> Option<Result<Job, JobError>> {
        let mut jobs = names.iter().filter_map(|name| {
            let job = Job::from_file(name, flags, world);
            (job.is_ok() || is_meant_as_job(name, world)).then_some((name, job))
        });
        let (_, first) = jobs.next()?;
        for (name, _) in jobs {
            self.warnings.push(format!("{name} is a second book, and was not opened."));
        }
        Some(first)
    }

    fn add_levels_of(&mut self, job: &Job, world: &World) {
        let warnings = Arc::new(Mutex::new(Vec::new()));
        let shared = warnings.clone();
        let observer = move |event: Event| {
            match event {
                Event::Searching(progress) => report_search(progress),
                Event::Diagnostic(told) if told.severity() == Severity::Warning => {
                    shared.lock().unwrap_or_else(PoisonError::into_inner).push(told.report(false));
                }
                _ => {}
            }
            ControlFlow::Continue(())
        };
        let entries = job.levels(MOST_LEVELS + 1, world, observer);
        self.warnings.append(&mut warnings.lock().unwrap_or_else(PoisonError::into_inner));

        let words = Template::default();
        match entries {
            Ok(entries) => entries.into_iter().for_each(|entry| self.add(entry, &words)),
            Err(error) => self.refuse_job(&error),
        }
    }

    fn add(&mut self, entry: Result<Level, BadLevel>, words: &Template) {
        let bad = match entry.and_then(|level| Entry::of(&level, words)) {
            Ok(entry) => return self.levels.push(entry),
            Err(bad) => bad,
        };
        if !bad.errors.iter().all(InputError::is_question) {
            return self.errors.extend(bad.errors.iter().map(report_of));
        }

        let reading = |level: &Level| {
            let task = level.puzzle.goal_sentence().or(level.puzzle.task().into_iter().next())?;
            Some(Reading { level: Entry::of(level, words).ok()?, task: words.say(&task) })
        };
        self.questions.push(Question {
            causes: bad.errors.iter().map(|error| error.cause().to_owned()).collect(),
            report: bad.errors.iter().map(report_of).collect::<Vec<_>>().join("\n"),
            readings: bad.readings().iter().filter_map(reading).collect(),
            position: self.levels.len(),
        });
    }

    fn refuse_job(&mut self, error: &JobError) {
        let told = &error.diagnostics;
        let reports: Vec<_> = told.iter().map(|own| own.spelt(spelling).report(false)).collect();
        if told.iter().any(|own| own.severity() != Severity::Question) {
            return self.errors.extend(reports);
        }
        self.questions.push(Question {
            causes: told.iter().map(Diagnostic::cause).collect(),
            report: reports.join("\n"),
            readings: Vec::new(),
            position: 0,
        });
    }

    fn within_limits(mut self) -> Self {
        if self.levels.len() + self.questions.len() + self.errors.len() > MOST_LEVELS {
            self.levels.truncate(MOST_LEVELS);
            self.warnings.insert(0, format!("Only the first {MOST_LEVELS} levels were opened."));
        }
        for messages in [&mut self.errors, &mut self.warnings] {
            if messages.len() > MOST_MESSAGES {
                let more = messages.len() - MOST_MESSAGES;
                messages.truncate(MOST_MESSAGES);
                messages.push(format!("And {more} more."));
            }
        }
        self
    }
}
