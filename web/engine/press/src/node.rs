//! Runs any job for the npm package, which gives it files through a function.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use js_sys::{Function, Uint8Array};
use stepbook::{Event, Job, JobError, Severity, Status, World, run};
use wasm_bindgen::prelude::*;

/// The bytes that searches may hold. WebAssembly can address 4 GiB, and does not give any back.
const MEMORY: usize = 2 << 30;

thread_local! {
    /// The caller's function that reads a file. A world must be `Send`, and so cannot hold it.
    static READER: RefCell<Option<Function>> = const { RefCell::new(None) };
}

#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct MadeFile {
    pub path: String,
    pub bytes: Vec<u8>,
}

/// What a job has made, and what it had to say. Messages are as a terminal would show them.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Outcome {
    pub files: Vec<MadeFile>,
    pub warnings: Vec<String>,
    /// Why the job has failed, or has done only a part of its work.
    pub errors: Vec<String>,
    /// The exit status that the command would have.
    pub status: u8,
}

/// Runs a job that is given as JSON. `read` takes a path, and gives the file's bytes or nothing.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str, read: Function) -> Result<Outcome, JsError> {
    READER.set(Some(read));
    let told = Arc::new(Mutex::new(Vec::new()));
    let observer = {
        let told = told.clone();
        move |event: Event| {
            if let Event::Diagnostic(diagnostic) = event {
                told.lock().unwrap_or_else(PoisonError::into_inner).push(diagnostic.clone());
            }
            ControlFlow::Continue(())
        }
    };
    let world = World::reading(read_file).with_max_memory(MEMORY);
    let result = Job::from_json(job).and_then(|job| run(&job, &world, observer));
    READER.take();

    let mut diagnostics = told.lock().unwrap_or_else(PoisonError::into_inner).clone();
    let mut outcome = Outcome::default();
    let status = match result {
        Ok(outputs) => {
            for output in &outputs.held {
                for (path, bytes) in output.files()? {
                    outcome.files.push(MadeFile { path: path.display().to_string(), bytes });
                }
            }
            outputs.status
        }
        Err(JobError { diagnostics: errors, status, .. }) => {
            diagnostics.extend(errors);
            status
        }
    };
    outcome.status = status as u8;
    for diagnostic in diagnostics {
        match diagnostic.severity() {
            Severity::Warning => outcome.warnings.push(diagnostic.report(false)),
            // A note says why a level is unsolved.
            Severity::Note if status == Status::Done => {}
            _ => outcome.errors.push(diagnostic.report(false)),
        }
    }
    Ok(outcome)
}

fn read_file(path: &Path) -> Option<Vec<u8>> {
    let read = READER.with_borrow(Clone::clone)?;
    let bytes = read.call1(&JsValue::NULL, &path.display().to_string().into()).ok()?;
    Some(bytes.dyn_into::<Uint8Array>().ok()?.to_vec())
}
