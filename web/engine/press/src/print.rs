//! The collection to documents, their pages and their files.

use std::collections::HashMap;
use std::path::Path;

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use stepbook::{
    Answer, BookFile, CardLayout, CardOptions, Designer, DiagramOptions, Document, FileType,
    LayoutError, Level, Notation, Warning, WorksheetOptions, to_link,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::{Progress, report, solve, spelling, watched};

use crate::save::collection;
use crate::settings::{Figure, Product, Settings};

const RENUMBERED: &str = "Some levels have the same number, so all are numbered as in the list.";

type Solved = [(Level, Answer)];

/// Holds the documents that it last laid out.
#[wasm_bindgen]
#[derive(Default)]
pub struct Press {
    /// By the puzzle's link and the notation, since a setting changes more often than a level.
    answers: HashMap<(String, String), Answer>,
    documents: Vec<(String, Document)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Proofs {
    documents: Vec<Proof>,
    warnings: Vec<String>,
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
    /// The extensions of the files that it can be.
    types: Vec<&'static str>,
}

fn failure(error: LayoutError) -> JsError {
    JsError::new(&error.message().spelt(spelling))
}

#[wasm_bindgen]
impl Press {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// `fonts` are for the characters that the built-in ones lack.
    #[wasm_bindgen(js_name = layOut)]
    pub fn lay_out(
        &mut self,
        links: Vec<String>,
        settings: Ts<Settings>,
        fonts: Vec<Uint8Array>,
        watcher: Function,
    ) -> Result<Ts<Proofs>, JsError> {
        let settings = settings.to_rust()?;
        let file =
            BookFile::from_bytes("", settings.book_file().as_bytes(), None, |_| Some(Vec::new()));
        let mut file = file.map_err(|bad| JsError::new(bad.errors[0].cause()))?;
        // A draft is shown all the same, and the page asks before it is downloaded.
        file.project.draft = true;
        let mut designer = file.designer(file.template.clone())?;
        fonts.iter().try_for_each(|font| designer.add_font_bytes("the font", font.to_vec()))?;

        let (levels, renumbered) = collection(&links)?;
        let notation = file.project.levels.choice.notation;
        let needs_answers =
            settings.product != Product::Picture || settings.figure != Figure::Start;
        let mut warnings = Vec::from_iter(renumbered.then(|| RENUMBERED.to_owned()));
        self.documents = if needs_answers {
            let mut solved = watched(watcher, || self.solve(levels, notation))?;
            warnings.extend(doubts(&mut solved, settings.product, &designer)?);
            documents(&solved, &settings, &file, &designer)?
        } else {
            let options = diagram_options(&settings)?;
            let start = |level: Level| {
                (designer.template().name_of(&level), designer.diagram(&level, &options))
            };
            levels.into_iter().map(|level| start(in_notation(level, notation))).collect()
        };

        let all = Warning::merged(
            self.documents.iter().flat_map(|(_, document)| document.warnings().to_vec()),
        );
        let lacks_glyphs = all.iter().any(|warning| matches!(warning, Warning::MissingGlyphs(_)));
        warnings.extend(all.iter().map(|warning| warning.message().spelt(spelling)));
        let is_for_press =
            settings.product == Product::Book && file.project.options.cover.is_some();
        let is_draft = is_for_press && all.iter().any(Warning::is_unfit_for_press);
        let types = match (settings.product, settings.figure) {
            (Product::Picture, Figure::Animation) => vec!["svg", "gif", "html"],
            (Product::Picture, _) => vec!["png", "svg"],
            _ => vec!["pdf"],
        };
        let proof = |(name, document): &(String, Document)| Proof {
            name: name.clone(),
            title: document.title().to_owned(),
            pages: document.page_count(),
            types: types.clone(),
        };
        Ok(Proofs {
            documents: self.documents.iter().map(proof).collect(),
            warnings,
            lacks_glyphs,
            is_draft,
        }
        .into_ts()?)
    }

    /// One page as SVG, if there is such a page.
    pub fn page(&self, document: usize, page: usize) -> Option<String> {
        self.documents.get(document)?.1.svg(page)
    }

    pub fn file(&self, document: usize, extension: &str) -> Result<Vec<u8>, JsError> {
        let file_type = FileType::of(&Path::new("file").with_extension(extension));
        let files = file_type.zip(self.documents.get(document));
        let first = files.and_then(|(file_type, (_, document))| file_type.encode(document).next());
        Ok(first.ok_or_else(|| JsError::new("There is no such document."))??)
    }
}

fn in_notation(mut level: Level, notation: Notation) -> Level {
    level.puzzle = level.puzzle.in_notation(notation);
    level
}

impl Press {
    fn solve(
        &mut self,
        levels: Vec<Level>,
        notation: Notation,
    ) -> Result<Vec<(Level, Answer)>, JsError> {
        let (total, mut solved) = (levels.len(), Vec::new());
        for level in levels {
            let key = (to_link(&Level::new("", level.puzzle.clone()))?, format!("{notation:?}"));
            let level = in_notation(level, notation);
            if !self.answers.contains_key(&key) {
                report(&Progress::Levels { done: solved.len(), total });
                self.answers.insert(key.clone(), solve(&level, false)?.0);
            }
            solved.push((level, self.answers[&key].clone()));
        }
        Ok(solved)
    }
}

/// Tells of each solution that is not proved shortest, and leaves out each level without one,
/// which only a sheet can show.
fn doubts(
    solved: &mut Vec<(Level, Answer)>,
    product: Product,
    designer: &Designer,
) -> Result<Vec<String>, JsError> {
    let (words, mut doubts) = (designer.template(), Vec::new());
    let mut places = 1_usize..;
    solved.retain(|(level, answer)| {
        let (place, summary) = (places.next().unwrap_or_default(), words.summary(answer));
        let name = format!(
            "No. {place} in the list ({})",
            level.title.clone().unwrap_or_else(|| words.name_of(level))
        );
        let is_kept = answer.solution().is_some() || product == Product::Sheet;
        if !is_kept {
            doubts.push(format!("{name} is left out. {summary}"));
        } else if answer.solution().is_some() && !answer.is_shortest() {
            doubts.push(format!("{name}: {summary} It is not proved shortest."));
        }
        is_kept
    });
    if solved.is_empty() { Err(JsError::new(&doubts.join("\n"))) } else { Ok(doubts) }
}

fn diagram_options(settings: &Settings) -> Result<DiagramOptions, JsError> {
    let width = Some(settings.width.trim()).filter(|width| !width.is_empty());
    let pixels = |width: &str| {
        width.parse().ok().filter(|pixels| (16..=10_000).contains(&u32::from(*pixels)))
    };
    let unfit = || JsError::new("The width is a number of pixels from 16 to 10000.");
    let mut options = DiagramOptions::default();
    options.width = width.map(|width| pixels(width).ok_or_else(unfit)).transpose()?;
    (options.transparent, options.explain) = (settings.transparent, settings.explain);
    Ok(options)
}

fn documents(
    solved: &Solved,
    settings: &Settings,
    file: &BookFile,
    designer: &Designer,
) -> Result<Vec<(String, Document)>, JsError> {
    let book = &file.project.options;
    let named = |name: &str, document: Result<Document, LayoutError>| {
        Ok::<_, JsError>((name.to_owned(), document.map_err(failure)?))
    };
    match settings.product {
        Product::Sheet if settings.explain => {
            Ok(vec![named("Sheet", designer.explained_sheets(solved))?])
        }
        Product::Sheet => Ok(vec![named("Sheet", designer.sheets(solved))?]),
        Product::Worksheet => {
            let part = |(name, key)| {
                let mut options = WorksheetOptions::default();
                (options.title, options.per_page, options.key) =
                    (book.title.clone(), book.per_page, key);
                named(name, designer.worksheet(solved, &options))
            };
            [("Worksheet", false), ("Answers", true)].into_iter().map(part).collect()
        }
        Product::Book => {
            let made = file.project.lay_out(solved, designer).map_err(failure)?;
            let parts =
                [("Book", Some(made.book)), ("Cover", made.cover), ("Playset", made.playset)];
            Ok(parts
                .into_iter()
                .filter_map(|(name, part)| Some((name.to_owned(), part?)))
                .collect())
        }
        Product::Cards => {
            let mut options = CardOptions::default();
            options.size = Some(&settings.card)
                .filter(|size| !size.is_empty())
                .map(|size| size.parse())
                .transpose()?;
            options.layout =
                if settings.folds_cards { CardLayout::Fold } else { CardLayout::Duplex };
            (options.title, options.rules) = (book.title.clone(), true);
            Ok(vec![named("Cards", designer.cards(solved, &options))?])
        }
        Product::Picture => {
            let options = diagram_options(settings)?;
            let picture = |(level, answer): &(Level, Answer)| {
                let picture = match settings.figure {
                    Figure::Start => Ok(designer.diagram(level, &options)),
                    Figure::Stages => designer.stages(level, answer, &options),
                    Figure::Strip => designer.steps(level, answer, .., &options),
                    Figure::Animation => designer.animation(level, answer, &options),
                };
                named(&designer.template().name_of(level), picture)
            };
            solved.iter().map(picture).collect()
        }
    }
}
