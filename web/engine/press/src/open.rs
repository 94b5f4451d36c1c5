//! Opens files: finds those that describe jobs, and lists the levels of the others.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use stepbook::{BadLevel, Event, InputError, Job, Level, Severity, Template, World};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::{Entry, report_search, watched};

use crate::jobs::{Message, set_files, spelling, world};

/// A longer list would be too slow to show and to edit.
const MOST_LEVELS: usize = 5000;

/// A file that describes a job, or that was meant to.
#[derive(Serialize, Tsify)]
pub struct JobFile {
    path: String,
    /// The job as plain YAML, unless it has a mistake.
    yaml: Option<String>,
    errors: Vec<Message>,
}

/// A level that could be more than one puzzle.
#[derive(Serialize, Tsify)]
pub struct Question {
    /// What is unclear, with a message for each doubt.
    doubts: Vec<Message>,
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
#[serde(rename_all = "camelCase")]
pub struct Opened {
    levels: Vec<Entry>,
    /// Whether there are more levels than these, which are too many.
    is_cut_short: bool,
    errors: Vec<Message>,
    questions: Vec<Question>,
    warnings: Vec<Message>,
}

/// Those among some files that describe jobs.
#[wasm_bindgen(js_name = findJobs)]
pub fn find_jobs(
    paths: Vec<String>,
    contents: Vec<Uint8Array>,
) -> Result<Vec<Ts<JobFile>>, JsError> {
    let world = world();
    set_files(&world, &paths, &contents)?;
    let mut jobs = Vec::new();
    for path in paths {
        let file = match Job::from_file(&path, &[], &world) {
            Ok(job) => JobFile { path, yaml: Some(job.to_yaml()), errors: Vec::new() },
            Err(error) if is_meant_as_job(&path, &world) => {
                JobFile { path, yaml: None, errors: Message::all_of(&error) }
            }
            Err(_) => continue,
        };
        jobs.push(file.into_ts()?);
    }
    Ok(jobs)
}

/// Whether a file that cannot be read as a job was meant as one.
fn is_meant_as_job(path: &str, world: &World) -> bool {
    let bytes = world.file(path).unwrap_or_default();
    let is_telling = |line: &[u8]| line.starts_with(b"product:") || line.starts_with(b"chapters:");
    let is_yaml = path.ends_with(".yaml") || path.ends_with(".yml");
    path.rsplit('/').next() == Some("book.yaml")
        || (is_yaml && bytes.split(|byte| *byte == b'\n').any(is_telling))
}

/// The levels of the job in one of some files. `language` is that of the readings' tasks.
#[wasm_bindgen]
pub fn open(
    paths: Vec<String>,
    contents: Vec<Uint8Array>,
    job: &str,
    language: &str,
    watcher: Function,
) -> Result<Ts<Opened>, JsError> {
    let world = world();
    set_files(&world, &paths, &contents)?;
    let words = Template::default().with_language(language.parse()?);

    let warnings = Arc::new(Mutex::new(Vec::new()));
    let shared = warnings.clone();
    let observer = move |event: Event| {
        match event {
            Event::Searching(progress) => report_search(progress),
            Event::Diagnostic(told) if told.severity() == Severity::Warning => {
                shared.lock().unwrap_or_else(PoisonError::into_inner).push(Message::of(told));
            }
            _ => {}
        }
        ControlFlow::Continue(())
    };
    let entries = watched(watcher, || {
        let job = Job::from_file(job, &[], &world)?.with_spelling(spelling);
        job.levels(MOST_LEVELS + 1, &world, observer)
    });

    let mut opened = Opened::default();
    opened.warnings.append(&mut warnings.lock().unwrap_or_else(PoisonError::into_inner));
    match entries {
        Ok(entries) => {
            opened.is_cut_short = entries.len() > MOST_LEVELS;
            entries.into_iter().take(MOST_LEVELS).for_each(|entry| opened.add(entry, &words));
        }
        Err(error) => opened.errors = Message::all_of(&error),
    }
    Ok(opened.into_ts()?)
}

impl Opened {
    fn add(&mut self, entry: Result<Level, BadLevel>, words: &Template) {
        let bad = match entry.and_then(|level| Entry::of(&level)) {
            Ok(entry) => return self.levels.push(entry),
            Err(bad) => bad,
        };
        let messages = bad.errors.iter().map(|error| Message::of(&error.clone().into()));
        if !bad.errors.iter().all(InputError::is_question) {
            return self.errors.extend(messages);
        }

        let reading = |level: &Level| {
            let task = level.puzzle.goal_sentence().or(level.puzzle.task().into_iter().next())?;
            Some(Reading { level: Entry::of(level).ok()?, task: words.say(&task) })
        };
        self.questions.push(Question {
            doubts: messages.collect(),
            readings: bad.readings().iter().filter_map(reading).collect(),
            position: self.levels.len(),
        });
    }
}
