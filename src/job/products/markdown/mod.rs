//! The product `markdown`, which copies posts with a picture in place of each level block.
//!
//! This file has the options, and takes each file from its source to its place. `places.rs` decides
//! where that is, and `figures.rs` draws the blocks of a post.

mod figures;
mod places;

use std::path::Path;

use crate::export::FileType;
use crate::host::{Output, has_extension};
use crate::job::context::Context;
use crate::job::declare::{FileName, options};
use crate::job::error::JobError;
use crate::job::figure::BlockReader;
use crate::job::shared::{Answers, Look, Replacing, Solving};
use crate::job::task::Task;
use crate::prose::Post;
use crate::puzzle::Notation;
use crate::read::Entry;
use crate::solve::Solver;
use crate::source::InputError;
use figures::{Figures, Markup};
use places::{FileCopy, Places};

/// The most bytes of a post.
const LARGEST_POST: usize = 32 << 20;

options! {
    /// The options of `markdown`.
    pub struct Markdown {
        /// A post, or a folder whose posts are converted and whose other files are copied
        #[option(positional, value_name = "POST")]
        from: Option<FileName>,

        /// The folder for the pictures; by default that of each post
        #[option(value_name = "FOLDER", for_build, not_in_files)]
        assets: Option<FileName>,

        /// What stands for that folder in the pictures' addresses, such as /boards/
        #[option(value_name = "URL")]
        url_prefix: Option<String>,

        /// Put the pictures into the post itself, as HTML
        #[option(conflicts = &["assets", "url-prefix", "mdx"])]
        inline: bool,

        /// Write for MDX, as a post whose name ends in .mdx has it anyway
        mdx: bool,

        /// The file type of a picture whose block names none
        #[option(only = &[FileType::Svg, FileType::Png], value_name = "TYPE", default = "svg", for_build)]
        format: FileType,

        /// How moves are written; by default classic, or as suits the template and its language
        notation: Option<Notation>,

        /// The file or folder to write to, or - for standard output; by default in ./output/
        #[option(short = 'o', value_name = "PATH", for_build, not_in_files)]
        output: Option<FileName>,

        #[flatten]
        replacing: Replacing,
        #[flatten]
        answers: Answers,
        #[flatten]
        look: Look,
        #[flatten]
        solving: Solving,
    }
}

impl Task for Markdown {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        let places = self.places(context)?;
        let look = self.look.loaded(context)?;
        let solver = self.solver(context)?;
        let mut figures = Figures::new(look, self.notation, self.url_prefix.as_deref());

        // Every post is converted before anything is written, so that all mistakes are told at once.
        let mut texts = Vec::new();
        let mut diagnostics = Vec::new();
        for copy in places.copies.iter().filter(|copy| copy.is_post) {
            let markup = self.markup_for(&copy.source);
            let converted = self.with_post(copy, &solver, context, |post, reader, context| {
                figures.convert(post, reader, markup, &places.pictures_of(copy), context)
            });
            match converted {
                Ok(text) => texts.push(text),
                Err(error) => diagnostics.extend(error.diagnostics),
            }
            context.require_running()?;
        }
        if !diagnostics.is_empty() {
            return Err(JobError::new(diagnostics));
        }
        self.deliver(&places, texts, figures, context)
    }

    /// The levels are those of the figures, each in the position that its block starts from.
    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        let places = self.places(context)?;
        let solver = self.solver(context)?;
        let mut levels = Vec::new();
        for copy in places.copies.iter().filter(|copy| copy.is_post) {
            self.with_post(copy, &solver, context, |post, reader, _| {
                for block in post.blocks().iter().take(most - levels.len()) {
                    let figure = reader.read(block, |_| self.notation.unwrap_or_default())?;
                    levels.push(Ok(figure.illustration.level));
                }
                Ok(())
            })?;
        }
        Ok(levels)
    }
}

impl Markdown {
    fn places(&self, context: &Context) -> Result<Places, JobError> {
        let missing =
            || JobError::refused("there is no post; give a Markdown file, or a folder of them");
        let source = self.from.as_ref().ok_or_else(missing)?.path();
        let [output, assets] =
            [&self.output, &self.assets].map(|name| name.as_ref().map(FileName::path));
        Places::new(source, output, assets, &*context.world.storage)
    }

    fn markup_for(&self, post: &Path) -> Markup {
        if self.inline {
            Markup::Inline
        } else if self.mdx || has_extension(post, &["mdx"]) {
            Markup::Mdx
        } else {
            Markup::Linked
        }
    }

    /// A solver that remembers its answers, since the blocks of a post often share a level.
    fn solver(&self, context: &Context) -> Result<Solver, JobError> {
        let known = context.world.known_answers.clone().unwrap_or_default();
        Ok(self.solving.solver(context)?.sharing(Some(known)))
    }

    /// Reads a post, and hands it to `work` with a reader for its blocks.
    fn with_post<T>(
        &self,
        copy: &FileCopy,
        solver: &Solver,
        context: &mut Context,
        work: impl FnOnce(&Post, &mut BlockReader, &mut Context) -> Result<T, JobError>,
    ) -> Result<T, JobError> {
        let files = &*context.world.storage;
        let name = copy.source.to_string_lossy();
        let bytes = copy.read(LARGEST_POST + 1, files)?;
        let post = Post::new(&name, decoded(&name, &bytes)?);

        let folder = copy.source.parent().unwrap_or(Path::new(""));
        let mut reader = BlockReader::new(files, folder, &self.answers.reading(), solver);
        reader.usual_type = self.format;
        let result = work(&post, &mut reader, context);
        context.spare(reader.into_files_read());
        result
    }

    /// Writes the converted `texts`, the other files of a folder, and the pictures.
    fn deliver(
        &self,
        places: &Places,
        texts: Vec<String>,
        figures: Figures,
        context: &mut Context,
    ) -> Result<(), JobError> {
        context.spare(places.copies.iter().map(|copy| copy.source.clone()).collect());
        let mut sink = context.sink(self.replacing.force);
        let is_device =
            |copy: &FileCopy| copy.target.as_ref().is_some_and(|path| sink.is_device(path));
        if let Some(ledger) =
            places.ledger.as_ref().filter(|_| !places.copies.iter().all(is_device))
        {
            sink.keep_ledger(ledger, places.is_folder);
        }

        let mut printed = None;
        let mut texts = texts.into_iter();
        for copy in &places.copies {
            let bytes = match copy.is_post {
                true => texts.next().unwrap_or_default().into_bytes(),
                false => copy.read(usize::MAX, &*context.world.storage)?,
            };
            match &copy.target {
                Some(target) => sink.add(Output::of_bytes("Post", target, bytes))?,
                None => printed = Some(bytes),
            }
        }
        for picture in figures.finish(context) {
            sink.add(picture)?;
        }

        context.commit(sink)?;
        if let Some(bytes) = printed {
            return context.print(bytes);
        }
        if context.outputs.written.is_empty() && context.outputs.held.is_empty() {
            context.note("Nothing has changed");
        }
        Ok(())
    }
}

/// The text of a post. It must be UTF-8, since its bytes are copied and the figures are added to them.
fn decoded<'a>(name: &str, bytes: &'a [u8]) -> Result<&'a str, InputError> {
    if bytes.len() > LARGEST_POST {
        return Err(InputError::whole(name, "is larger than 32 MiB, the limit for a post"));
    }
    // UTF-16 without a byte-order mark is valid UTF-8, with a zero after each letter.
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let text = valid.split('\0').next().unwrap_or_default();
    if text.len() == bytes.len() {
        return Ok(text);
    }
    let line = text.matches('\n').count() + 1;
    Err(InputError::on_line(name, line, "this line is not UTF-8")
        .with_help("save the file as UTF-8"))
}
