//! Runs the job of a project from its files, as `stepbook build` does, and holds what it makes for
//! previews and downloads.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use stepbook::{
    BookFile, Document, Event, FileType, Job, JobError, Output, Outputs, Severity, Warning, World,
    run,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::{Entry, Progress, report, report_search, watched};

use crate::jobs::{Message, set_files, spelling, world};
use crate::node::MadeFile;

/// The bytes that the pages of a large book take. They cost nothing until they are used.
const FIRST_HEAP: usize = 112 << 20;
/// A preview shows so many characters of an output that is text.
const LONGEST_EXCERPT: usize = 20_000;

#[wasm_bindgen]
pub struct Press {
    /// It lasts, since it remembers answers, and a setting changes more often than a level.
    world: Arc<World>,
    /// What the last job has made.
    outputs: Vec<Output>,
}

/// What the page needs to show a job's outputs, or why there are none.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Proofs {
    outputs: Vec<Proof>,
    messages: Vec<Message>,
    /// The levels that have no solution.
    unsolved: Vec<Entry>,
    /// The levels whose solution is not proved shortest.
    unproved: Vec<Entry>,
    /// What to do with the documents, such as how to set the printer.
    advice: Vec<String>,
    /// The characters that no font has.
    missing_glyphs: String,
    /// The causes of those messages that make a book unfit for its press.
    unfit: Vec<String>,
    /// Whether the command would make this book only as a draft.
    is_draft: bool,
}

#[derive(Serialize, Tsify)]
pub struct Proof {
    name: String,
    /// Where the command would write it.
    path: String,
    pages: usize,
    /// The start of an output that is text.
    excerpt: Option<String>,
    /// The extensions of the files that it can be, with the one of its path first.
    types: Vec<String>,
}

#[wasm_bindgen]
impl Press {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        // The heap grows by small steps, each of which makes the browser collect its garbage.
        drop(std::hint::black_box(Vec::<u8>::with_capacity(FIRST_HEAP)));
        Self { world: Arc::new(world()), outputs: Vec::new() }
    }

    /// Runs the job in one of some files.
    #[wasm_bindgen(js_name = layOut)]
    pub fn lay_out(
        &mut self,
        paths: Vec<String>,
        contents: Vec<Uint8Array>,
        job: &str,
        watcher: Function,
    ) -> Result<Ts<Proofs>, JsError> {
        set_files(&self.world, &paths, &contents)?;
        self.outputs.clear();
        let (mut proofs, outcome) = watched(watcher, || self.run_or_draft(job));
        match outcome {
            Err(error) => proofs.messages.extend(Message::all_of(&error)),
            Ok(outputs) => {
                proofs.outputs = outputs.held.iter().map(proof_of).collect();
                proofs.missing_glyphs = missing_glyphs(&outputs.held);
                proofs.unfit = unfit_causes(&outputs.held);
                proofs.advice = outputs.advice;
                proofs.is_draft |= outputs.is_draft;
                self.outputs = outputs.held;
            }
        }
        Ok(proofs.into_ts()?)
    }

    /// One page as SVG, if there is such a page.
    pub fn page(&self, output: usize, page: usize) -> Option<String> {
        self.outputs.get(output)?.document()?.svg(page)
    }

    /// The files of one output, with one of its types. Pages of SVG or PNG make a file each.
    pub fn files(&self, output: usize, extension: &str) -> Result<Vec<MadeFile>, JsError> {
        let output = self.outputs.get(output).ok_or_else(|| JsError::new("no such output"))?;
        let mut files = Vec::new();
        match output.document() {
            Some(document) if extension != extension_of(&output.path) => {
                let file_type: FileType = extension.parse()?;
                for bytes in file_type.encode(document) {
                    files.push((output.path.with_extension(extension), bytes?));
                }
            }
            _ => files = output.files()?,
        }
        let made =
            |(path, bytes): (PathBuf, _)| MadeFile { path: path.display().to_string(), bytes };
        Ok(files.into_iter().map(made).collect())
    }
}

impl Press {
    /// Runs a job. A book is made as a draft, so that the page can show it even if the command would
    /// stop to ask. The page then asks before it is downloaded.
    fn run_or_draft(&self, path: &str) -> (Proofs, Result<Outputs, JobError>) {
        let read = |flags| Ok(Job::from_file(path, flags, &self.world)?.with_spelling(spelling));
        let job: Job = match read(&[]) {
            Ok(job) => job,
            Err(error) => return (Proofs::default(), Err(error)),
        };
        let as_draft = [("draft", "true".into())];
        // Only a book takes that flag.
        let Ok(draft) = read(&as_draft) else { return self.run(&job, path) };

        let (mut proofs, outcome) = self.run(&draft, path);
        // A draft passes in silence over kept levels that are no longer what the book asks for.
        let has_kept_levels = self.world.file(BookFile::kept_path(Path::new(path))).is_some();
        if outcome.is_ok()
            && has_kept_levels
            && let Err(questions) = job.levels(usize::MAX, &self.world, ())
        {
            proofs.messages.extend(Message::all_of(&questions));
            proofs.is_draft = true;
        }
        (proofs, outcome)
    }

    /// Runs the job that was read from the file at `path`.
    fn run(&self, job: &Job, path: &str) -> (Proofs, Result<Outputs, JobError>) {
        let kept_path = BookFile::kept_path(Path::new(path));
        let listener = Arc::new(Mutex::new(Listener {
            world: self.world.clone(),
            kept: self.world.file(&kept_path),
            kept_path,
            proofs: Proofs::default(),
        }));
        let shared = listener.clone();
        let observer = move |event: Event| {
            shared.lock().unwrap_or_else(PoisonError::into_inner).hear(event);
            ControlFlow::Continue(())
        };
        let outcome = run(job, &self.world, observer);

        let mut listener = listener.lock().unwrap_or_else(PoisonError::into_inner);
        listener.report_kept_levels();
        (std::mem::take(&mut listener.proofs), outcome)
    }
}

fn extension_of(path: &Path) -> String {
    // Standard output has no extension.
    path.extension().map_or("txt".into(), |extension| extension.display().to_string())
}

fn proof_of(output: &Output) -> Proof {
    let document = output.document();
    let own_type = extension_of(&output.path);
    // Only a picture for the web has a description.
    let other_types: &[&str] = match document {
        Some(document) if document.is_animation() => &["svg", "gif", "html"],
        Some(document) if document.description().is_some() => &["svg", "png"],
        _ => &[],
    };
    let mut types = vec![own_type.clone()];
    types.extend(other_types.iter().filter(|other| **other != own_type).map(ToString::to_string));

    Proof {
        name: output.name.clone(),
        path: output.path.display().to_string(),
        pages: document.map_or(0, Document::page_count),
        excerpt: if document.is_none() { excerpt_of(output) } else { None },
        types,
    }
}

fn excerpt_of(output: &Output) -> Option<String> {
    let (_, bytes) = output.files().ok()?.pop()?;
    Some(str::from_utf8(&bytes).ok()?.chars().take(LONGEST_EXCERPT).collect())
}

fn warnings_of(outputs: &[Output]) -> impl Iterator<Item = &Warning> {
    outputs.iter().filter_map(Output::document).flat_map(Document::warnings)
}

fn unfit_causes(outputs: &[Output]) -> Vec<String> {
    let unfit = warnings_of(outputs).filter(|warning| warning.is_unfit_for_press()).cloned();
    Warning::merged(unfit).iter().map(|warning| warning.message().spelt(spelling)).collect()
}

fn missing_glyphs(outputs: &[Output]) -> String {
    let mut missing = String::new();
    for warning in warnings_of(outputs) {
        if let Warning::MissingGlyphs(characters) = warning {
            missing.extend(characters);
        }
    }
    missing
}

/// Passes a job's progress to the page, and gathers what the job has to say.
struct Listener {
    world: Arc<World>,
    /// The file in which a book keeps its generated levels, and its bytes as the page has them.
    kept_path: PathBuf,
    kept: Option<Vec<u8>>,
    proofs: Proofs,
}

impl Listener {
    fn hear(&mut self, event: Event) {
        match event {
            Event::Searching(progress) => report_search(progress),
            Event::Generating { done, total, .. } => {
                self.report_kept_levels();
                report(&Progress::Levels { done, total });
            }
            Event::Answered(level, answer) if !answer.is_shortest() => {
                let list = match answer.solution() {
                    None => &mut self.proofs.unsolved,
                    Some(_) => &mut self.proofs.unproved,
                };
                list.extend(Entry::of(level));
            }
            Event::Answered(..) => self.report_kept_levels(),
            Event::Diagnostic(told) if told.severity() >= Severity::Warning => {
                self.proofs.messages.push(Message::of(told));
            }
            _ => {}
        }
    }

    /// Hands newly generated levels to the page at once, since the work may yet be stopped.
    fn report_kept_levels(&mut self) {
        let now = self.world.file(&self.kept_path);
        if now == self.kept {
            return;
        }
        self.kept = now;
        report(&Progress::Kept {
            path: self.kept_path.display().to_string(),
            text: String::from_utf8_lossy(self.kept.as_deref().unwrap_or_default()).into_owned(),
        });
    }
}
