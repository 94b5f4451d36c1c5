//! The product `diagram`, which draws pictures of a level and its solution for the web.

use std::path::Path;

use super::sheet::answer_of_moves;
use crate::choose::InputCache;
use crate::export::FileType;
use crate::host::with_suffix;
use crate::job::context::Context;
use crate::job::declare::{option, options};
use crate::job::error::JobError;
use crate::job::figure::snippet::{self, Embedding};
use crate::job::figure::{FigureOptions, Shows, Step};
use crate::job::shared::{
    Destination, Files, Heading, Levels, Look, MOST_LEVELS, Solving, take_all, take_only,
};
use crate::job::task::{Task, chosen_levels};
use crate::layout::DiagramOptions;
use crate::message::Message;
use crate::project::Designer;
use crate::puzzle::{Answer, Illustration, Level};
use crate::read::Entry;

/// The file types of a diagram. The first is the usual one.
const TYPES: &[FileType] =
    &[FileType::Svg, FileType::Png, FileType::Gif, FileType::Html, FileType::Pdf];
/// The same for a social picture, which the networks do not take as SVG.
const SOCIAL_TYPES: &[FileType] =
    &[FileType::Png, FileType::Svg, FileType::Gif, FileType::Html, FileType::Pdf];

/// The number in the name of a step's file is padded with zeros to at least this many digits.
const LEAST_DIGITS: usize = 2;

options! {
    /// The options of `diagram`.
    pub struct Diagram {
        /// Write a numbered file for every step, and print Markdown that shows them
        #[option(conflicts = &["stages", "strip", "animate"])]
        #[option(label = "Shows", offers = &[("true", "A picture for each step")])]
        each: bool,

        /// The file type, where the path does not tell it
        #[option(only = TYPES, value_name = "TYPE", for_build)]
        format: Option<FileType>,

        #[flatten]
        figure: FigureOptions,
        #[flatten]
        embedding: Embedding,
        #[flatten]
        levels: Levels,
        #[flatten]
        files: Files,
        #[flatten]
        heading: Heading,
        #[flatten]
        look: Look,
        #[flatten]
        solving: Solving,
    }
}

impl Task for Diagram {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        let look = self.look.loaded(context)?;
        let designer = look.designer(context)?;
        let collection = self.levels.load_for(&look.template, context)?;
        let mut name = self.levels.source.name(&collection).into_os_string();
        name.push(self.suffix());
        let types = if self.figure.social { SOCIAL_TYPES } else { TYPES };
        let mut destination =
            self.files.open(Path::new(&name), &look, types, self.format, context)?;
        let shows = self.shown_at(&destination).map_err(JobError::refused)?;

        let solver = self.solving.solver(context)?;
        let chosen = collection.chosen(&solver, &mut InputCache::default());
        let levels = match self.figure.solution {
            Some(_) => vec![take_only(chosen, &collection, context)?],
            None => take_all(chosen, MOST_LEVELS, &collection, context)?,
        };
        destination.require_file_for_each(levels.len(), context)?;

        let mut drawing = Drawing {
            job: self,
            designer: &designer,
            options: self.figure.diagram_options(),
            destination,
            snippets: String::new(),
        };
        for mut level in levels {
            self.heading.retitle(&mut level);
            if !self.each && !shows.needs_solution() {
                drawing.add(&self.figure.of_position(level, &solver)?)?;
                continue;
            }
            let answer = match &self.figure.solution {
                Some(moves) => answer_of_moves(&level, moves, &solver, context)?,
                None => solver.solve(&level)?,
            };
            self.solving.report(&level, &answer, designer.template(), context)?;
            match answer.solution() {
                None => {}
                Some(_) if self.each => drawing.add_each_step(&level, &answer)?,
                Some(_) => drawing.add(&self.figure.of_solution(&shows, level, answer)?)?,
            }
        }
        drawing.destination.finish(context)?;
        context.print(drawing.snippets)
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        chosen_levels(&self.levels, &self.solving, most, context)
    }
}

impl Diagram {
    /// What the figure adds to the default name of its file.
    fn suffix(&self) -> String {
        match self.figure.asked() {
            _ if self.each => String::new(),
            Shows::Start => String::new(),
            Shows::Social => "-social".to_owned(),
            Shows::Step(Step::Number(number)) => format!("-step{number}"),
            Shows::Step(Step::End) => "-end".to_owned(),
            Shows::Strip(_) => "-strip".to_owned(),
            Shows::Stages if !self.format.is_some_and(FileType::always_moves) => {
                "-stages".to_owned()
            }
            Shows::Stages | Shows::Animation => "-animated".to_owned(),
        }
    }

    /// What to draw for a destination. It fails where the options do not suit that.
    fn shown_at(&self, destination: &Destination) -> Result<Shows, Message> {
        let output = option!(Files.output).named();
        let shows = self.figure.shown_as(destination.file_type, output.clone())?;
        self.embedding.require_web_file(destination)?;
        if !self.each {
            self.figure.require_use_of_moves(&shows)?;
        } else if destination.file_type.always_moves() {
            return Err(FigureOptions::must_move(destination.file_type));
        } else if destination.path.is_none() {
            return Err(Message::new(
                "{} makes many files, and standard output takes one; give {} a path",
                [option!(Diagram.each).named(), output],
            ));
        }
        Ok(shows)
    }
}

/// The pictures of one job on their way to their destination.
struct Drawing<'a> {
    job: &'a Diagram,
    designer: &'a Designer,
    options: DiagramOptions,
    destination: Destination,
    /// The Markdown or HTML that shows the files.
    snippets: String,
}

impl Drawing<'_> {
    /// Adds a level's one picture, and with the option `embed` the HTML that shows it.
    fn add(&mut self, illustration: &Illustration) -> Result<(), JobError> {
        let level = &illustration.level;
        let document = self.designer.illustration(illustration, &self.options)?;
        let path = self.destination.path_beside(&level.id);
        self.snippets.extend(self.job.embedding.html(&document, &path, &self.destination));
        self.destination.add(&self.designer.template().name_of(level), &level.id, document)
    }

    /// Adds a numbered file for the start and for each step, and the text that shows it: HTML with
    /// the option `embed`, or else Markdown.
    fn add_each_step(&mut self, level: &Level, answer: &Answer) -> Result<(), JobError> {
        let Diagram { figure, embedding, .. } = self.job;
        let options = DiagramOptions {
            explain: figure.explain,
            caption: figure.marks.caption()?,
            ..self.options.clone()
        };
        let documents = self.designer.each_step(level, answer, &options)?;
        let digits = (documents.len() - 1).to_string().len().max(LEAST_DIGITS);

        let destination = &mut self.destination;
        let unnumbered_path = destination.path_beside(&level.id);
        let first_step = 0;
        destination.expect_series(&unnumbered_path, first_step);
        for (number, document) in documents.enumerate() {
            let document = document?;
            let path = with_suffix(&unnumbered_path, &format!("-{number:0digits$}"));
            self.snippets += &embedding.html(&document, &path, destination).unwrap_or_else(|| {
                snippet::markdown(&document, &embedding.address(&path, destination)) + "\n\n"
            });
            destination.add_at(
                &format!("Step {number}"),
                &path,
                destination.file_type,
                document,
            )?;
        }
        Ok(())
    }
}
