//! A book of puzzles, with its cover and its playset.

mod chapter;
mod cover;
mod kept_levels;
mod options;

use kurbo::Insets;

use super::cards::duplex_advice;
use std::collections::BTreeMap;

use crate::export::FileType;
use crate::host::with_suffix;
use crate::job::context::Context;
use crate::job::declare::{Localised, Text};
use crate::job::error::JobError;
use crate::job::loader::Loader;
use crate::job::shared::{
    Destination, LevelSource, LoadedLook, edition_name, is_translation, require_single_file,
};
use crate::job::task::Task;
use crate::layout::{BookOptions, Booklet, Isbn, Solutions};
use crate::observer::Event;
use crate::project::{BookDocuments, BookProject, ChapterLevels, ProjectError};
use crate::prose::Prose;
use crate::read::Entry;
use crate::template::Template;
use kept_levels::KeptLevels;
use options::Playset;

pub(crate) use kept_levels::{find_kept_levels, kept_path};
pub(crate) use options::Book;

/// The word for each picture that a listing can have.
const LISTING_PICTURES: [&str; 5] =
    ["front", "sample-rules", "sample-chapter", "sample-puzzles", "sample-solutions"];

impl Task for Book {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        let (mut project, look) = self.loaded(context)?;
        self.drop_isbn_of_other_edition(&mut project.options, &look, context);
        let designer = look.designer(context)?;
        let suffix = if self.solutions == Solutions::Only { "-key" } else { "-book" };
        let levels_name = self.source.name(&project.levels);
        let name = edition_name(&levels_name, project.options.title.as_deref(), &look, suffix);
        let destination = self.files.open(&name, &look, context)?;
        require_single_file(destination.path.as_deref())?;

        context.skips_bad = self.skipping.skip_bad;
        let solver = self.solving.solver(context)?;
        let mut kept = KeptLevels::new(context);
        let documents = project.build(&solver, &designer, |event| match event {
            Event::Keep { text, count } => kept.add(text, count, context),
            other => self.solving.pass_on(other, designer.template(), context),
        })?;

        let pages = documents.book.page_count();
        let has_bleed = documents.book.pages[0].bleed != Insets::ZERO;
        context.outputs.is_draft = !documents.faults.is_empty();
        deliver(documents, destination, context)?;
        self.note_unused_options(context);
        context.outputs.advice.extend(self.advice(pages, context.outputs.is_draft));
        if has_bleed {
            let advice =
                "The colour runs off these pages, so choose the service's setting for bleed.";
            context.outputs.advice.push(advice.to_owned());
        }
        Ok(())
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        let (mut project, _) = self.loaded(context)?;
        // A level without a solution is still one of the book's.
        project.levels.skip_bad = true;
        for chapter in &mut project.chapters {
            if let ChapterLevels::Chosen(levels) = &mut chapter.levels {
                levels.skip_bad = true;
            }
        }

        let mut entries = Vec::new();
        let solved = project.solve(&self.solving.solver(context)?, |event| {
            match event {
                Event::Answered(level, _) => entries.push(Ok(level.clone())),
                Event::Bad(bad) => entries.push(Err(bad.clone())),
                _ => {}
            }
            let is_enough = context.send(event).is_err() || entries.len() == most;
            if is_enough { Err(ProjectError::Cancelled) } else { Ok(()) }
        });
        context.require_running()?;
        // The bad entries say better than the error why a chapter has no level.
        if entries.len() < most && entries.iter().all(Result::is_ok) {
            solved?;
        }
        Ok(entries)
    }
}

impl Book {
    fn loaded(&self, context: &mut Context) -> Result<(BookProject, LoadedLook), JobError> {
        let (mut project, look) =
            context.load(self.source.answers.reading(), |loader| self.load(loader))?;
        if project.chapters.is_empty() && project.levels.inputs.is_empty() {
            return Err(LevelSource::missing());
        }
        if let Some(file) = &context.origin.file {
            find_kept_levels(&mut project, &file.path, &*context.world.storage);
        }
        Ok((project, look))
    }

    /// Loads all that the book names.
    pub fn load(&self, loader: &mut Loader) -> (BookProject, LoadedLook) {
        let look = self.look.load(Template::default(), loader);
        let mut usual = self.source.usual(look.template.notation());
        loader.notation = usual.choice.notation;
        let options = self.book_options(loader);

        usual.skip_bad = self.skipping.skip_bad;
        usual.choice.is_renumbered_later = self.renumber;
        let earlier = loader.inputs(&self.earlier);
        usual.choice.exclude.clone_from(&earlier);
        let chapters = self.chapters.iter().filter_map(|keys| keys.load(&usual, loader)).collect();
        let levels = match &self.source.levels {
            Some(levels) => levels.load(&usual, loader),
            None => usual,
        };

        let project = BookProject {
            levels,
            options,
            chapters,
            earlier,
            playset: self.playset == Some(Playset::Separate),
            screen: self.screen,
            listing: self.listing,
            draft: self.draft,
            ..BookProject::default()
        };
        (project, look)
    }

    /// The ISBN that is given for the edition's language. That of another language would be wrong.
    fn own_isbn(&self, loader: &Loader) -> Option<Isbn> {
        match self.isbn.as_ref()? {
            Localised::Same(isbn) => Some(isbn.clone()),
            Localised::ByLanguage(editions, _) => loader.of_this_language(editions).cloned(),
        }
    }

    /// Leaves a file's only ISBN out of a translation, and says so if the edition then has none.
    fn drop_isbn_of_other_edition(
        &self,
        options: &mut BookOptions,
        look: &LoadedLook,
        context: &mut Context,
    ) {
        let is_translated =
            context.origin.file.as_ref().is_some_and(|file| is_translation(file, look));
        if is_translated && matches!(self.isbn, Some(Localised::Same(_))) {
            options.isbn = None;
        }
        if self.isbn.is_some() && options.isbn.is_none() {
            let language = look.template.language();
            context.warn(format!(
                "the edition in `{language}` needs an ISBN of its own, and is printed without one; \
                 give one for each language, as in `isbn: {{{language}: …}}`"
            ));
        }
    }

    fn booklet(&self) -> Option<Booklet> {
        self.impose.map(|_| Booklet {
            flip: self.flip,
            creep: self.creep,
            signature: self.signature,
        })
    }

    fn book_options(&self, loader: &mut Loader) -> BookOptions {
        BookOptions {
            title: loader.line(&self.title),
            subtitle: loader.line(&self.subtitle),
            author: loader.line(&self.author),
            series: loader.line(&self.series),
            volume: self.volume,
            publisher: loader.line(&self.publisher),
            isbn: self.own_isbn(loader),
            copyright: loader.optional_prose(&self.copyright),
            dedication: loader.optional_prose(&self.dedication),
            front: load_texts(&self.front, loader),
            back: load_texts(&self.back, loader),
            cover: self.cover.as_ref().map(|cover| cover.load(loader)),
            booklet: self.booklet(),
            binds_playset: self.playset == Some(Playset::Bound),
            hints: self.hints,
            solutions: self.solutions,
            explain: self.explain,
            per_page: self.per_page,
            renumber: self.renumber,
            right_hand: self.right_hand,
            lines: self.lines.unwrap_or(0),
            solved_in: self.solved_in,
            chapters: Vec::new(),
        }
    }

    fn note_unused_options(&self, context: &mut Context) {
        if self.explain && self.solutions == Solutions::None {
            context.note("Nothing is explained, since this book has no solutions.");
        }
        if self.hints.is_some() && self.solutions == Solutions::Only {
            context.note("The hints are left out, since this key has no puzzles.");
        }
    }

    /// What to do with a book whose document has so many pages.
    fn advice(&self, pages: usize, is_draft: bool) -> Vec<String> {
        let mut advice = Vec::new();
        if let Some(booklet) = self.booklet() {
            advice.push(format!("{} pages on {}", pages * 2, duplex_advice(pages, self.flip)));
            advice.push(binding_advice(booklet, pages / 2));
        }
        if is_draft {
            advice.push("This is a draft, and not fit for the press.".to_owned());
        } else if let Some(cover) = &self.cover {
            advice.push(cover.advice(pages));
        }
        advice
    }
}

/// How to fold and bind a booklet of so many sheets.
fn binding_advice(booklet: Booklet, sheets: usize) -> String {
    let per_signature = booklet.sheets_per_signature(sheets);
    if per_signature == sheets {
        return "Fold the stack in the middle, and staple it there.".to_owned();
    }
    let of_last = match sheets % per_signature {
        0 => String::new(),
        rest => format!(" (the last has {rest})"),
    };
    format!(
        "Fold it as {} signatures of {per_signature} sheet{}{of_last}, each by itself. Stack them \
         in the order that their folds show, and sew or glue them together.",
        sheets.div_ceil(per_signature),
        if per_signature == 1 { "" } else { "s" },
    )
}

fn load_texts(texts: &Localised<Vec<Localised<Text>>>, loader: &mut Loader) -> Vec<Prose> {
    loader.localise_list(texts).into_iter().filter_map(|text| loader.prose(text)).collect()
}

/// Delivers the book's pages to the destination, and its other documents beside them.
fn deliver(
    documents: BookDocuments,
    mut destination: Destination,
    context: &mut Context,
) -> Result<(), JobError> {
    destination.add("Book", Destination::NO_ID, documents.book)?;
    let interior = destination.path_beside(Destination::NO_ID);
    for (name, suffix, document) in [
        ("Cover", "-cover", documents.cover),
        ("Proof", "-cover-proof", documents.proof),
        ("Playset", "-playset", documents.playset),
        ("For the screen", "-screen", documents.screen),
    ] {
        destination.add_companion(name, &with_suffix(&interior, suffix), document, context)?;
    }
    let mut listing: BTreeMap<_, _> = documents.listing.into_iter().collect();
    for word in LISTING_PICTURES {
        let path =
            with_suffix(&interior, &format!("-{word}")).with_extension(FileType::Jpg.extension());
        destination.add_jpeg("Listing", &path, listing.remove(word), context)?;
    }
    destination.finish(context)
}
