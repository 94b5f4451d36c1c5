//! Runs the job that the page has filled, and holds its documents for previews and downloads.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use serde_json::{Value as Json, json};
use stepbook::{
    Answer, Document, Event, FileType, Level, Output, Severity, Template, Warning, World, run,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::{FOR_ANY, FOR_PROOF, Progress, level_of, report, report_search, watched};

use crate::jobs::{job_of, world};

const RENUMBERED: &str = "Some levels have the same number, so all are numbered as in the list.";

#[wasm_bindgen]
pub struct Press {
    /// It lasts, since it remembers answers, and a setting changes more often than a level.
    world: World,
    /// What the last job has made.
    outputs: Vec<Output>,
}

/// What the page needs to show a job's outputs.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Proofs {
    documents: Vec<Proof>,
    warnings: Vec<String>,
    /// What to do with the documents, such as how to set the printer.
    advice: Vec<String>,
    /// Whether another font would be of use.
    lacks_glyphs: bool,
    /// Whether a press would refuse the book for some of the warnings.
    is_draft: bool,
}

#[derive(Serialize, Tsify)]
pub struct Proof {
    name: String,
    title: String,
    pages: usize,
    /// The extensions of the files that it can be, with the usual one first.
    types: Vec<&'static str>,
}

#[wasm_bindgen]
impl Press {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self { world: world(), outputs: Vec::new() }
    }

    /// Runs a job, given as JSON, on the levels of some links. `fonts` are for the characters that
    /// the built-in fonts lack.
    #[wasm_bindgen(js_name = layOut)]
    pub fn lay_out(
        &mut self,
        job: &str,
        links: Vec<String>,
        fonts: Vec<Uint8Array>,
        watcher: Function,
    ) -> Result<Ts<Proofs>, JsError> {
        let mut json: Json = serde_json::from_str(job)?;
        let mut listener = Listener { total: links.len(), done: 0, warnings: Vec::new() };
        if has_repeated_ids(&links)? {
            json["renumber"] = json!(true);
            listener.warnings.push(RENUMBERED.to_owned());
        }
        json["levels"] = json!(links);
        json["font"] = json!(self.add_fonts(&fonts)?);
        json["timeout"] = json!(FOR_PROOF.as_secs());
        json["then-any"] = json!(FOR_ANY.as_secs());
        // A draft is shown all the same, and the page asks before it is downloaded.
        if json["product"] == "book" {
            json["draft"] = json!(true);
        }

        let job = job_of(&json)?;
        let listener = Arc::new(Mutex::new(listener));
        let shared = listener.clone();
        let observer = move |event: Event| {
            shared.lock().unwrap_or_else(PoisonError::into_inner).hear(event);
            ControlFlow::Continue(())
        };
        let outcome = watched(watcher, || run(&job, &self.world, observer));
        let warnings = listener.lock().unwrap_or_else(PoisonError::into_inner).warnings.clone();
        let outputs = match outcome {
            Ok(outputs) if !outputs.held.is_empty() => outputs,
            Ok(_) => return Err(JsError::new(&warnings.join("\n"))),
            Err(error) => {
                return Err(JsError::new(&[warnings, vec![error.to_string()]].concat().join("\n")));
            }
        };

        self.outputs = outputs.held;
        let documents = || self.outputs.iter().filter_map(Output::document);
        let is_glyph = |warning: &Warning| matches!(warning, Warning::MissingGlyphs(_));
        let proofs = Proofs {
            documents: self.outputs.iter().filter_map(proof_of).collect(),
            lacks_glyphs: documents().flat_map(Document::warnings).any(is_glyph),
            warnings,
            advice: outputs.advice,
            is_draft: outputs.is_draft,
        };
        Ok(proofs.into_ts()?)
    }

    /// One page as SVG, if there is such a page.
    pub fn page(&self, document: usize, page: usize) -> Option<String> {
        self.outputs.get(document)?.document()?.svg(page)
    }

    /// One document as a file with this extension.
    pub fn file(&self, document: usize, extension: &str) -> Result<Vec<u8>, JsError> {
        let file_type: FileType = extension.parse()?;
        let document = self.outputs.get(document).and_then(Output::document);
        let first = document.and_then(|document| file_type.encode(document).next());
        Ok(first.ok_or_else(|| JsError::new("There is no such document."))??)
    }
}

impl Press {
    /// Puts the fonts into the world, and returns their names there.
    fn add_fonts(&self, fonts: &[Uint8Array]) -> Result<Vec<String>, JsError> {
        let mut names = Vec::new();
        for (font, number) in fonts.iter().zip(1..) {
            let name = format!("font {number}");
            self.world.add_file(&name, &font.to_vec())?;
            names.push(name);
        }
        Ok(names)
    }
}

fn has_repeated_ids(links: &[String]) -> Result<bool, JsError> {
    let mut ids = HashSet::new();
    for link in links {
        if !ids.insert(level_of(link)?.id) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn proof_of(output: &Output) -> Option<Proof> {
    let document = output.document()?;
    // Only a picture for the web has a description.
    let types = match (document.is_animation(), document.description()) {
        (true, _) => vec!["svg", "gif", "html"],
        (false, Some(_)) => vec!["png", "svg"],
        (false, None) => vec!["pdf"],
    };
    let title = document.title().to_owned();
    Some(Proof { name: output.name.clone(), title, pages: document.page_count(), types })
}

/// Passes a job's progress to the page, and gathers its warnings.
struct Listener {
    total: usize,
    /// How many levels have their answer.
    done: usize,
    warnings: Vec<String>,
}

impl Listener {
    fn hear(&mut self, event: Event) {
        match event {
            Event::Searching(progress) => report_search(progress),
            Event::Answered(level, answer) => {
                self.done += 1;
                report(&Progress::Levels { done: self.done, total: self.total });
                if answer.solution().is_none() || !answer.is_shortest() {
                    self.warnings.push(doubt(self.done, level, answer));
                }
            }
            Event::Diagnostic(told) if told.severity() >= Severity::Warning => {
                self.warnings.push(told.to_string());
            }
            _ => {}
        }
    }
}

/// Says that a level has no shortest solution. It names the level by its place in the page's list.
fn doubt(place: usize, level: &Level, answer: &Answer) -> String {
    let words = Template::default();
    let name = level.title.clone().unwrap_or_else(|| words.name_of(level));
    let unproved = if answer.solution().is_some() { " It is not proved shortest." } else { "" };
    format!("No. {place} in the list ({name}): {}{unproved}", words.summary(answer))
}
