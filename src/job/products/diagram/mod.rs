//! The product `diagram`, which draws pictures of a level and its solution for the web.
//!
//! A *step* is the picture of one move, and steps are numbered from 1. After the last move comes a
//! step that shows the end position, and then one for the end of each further solution. The start
//! position counts as step 0.
//!
//! A *strip* is several steps in one picture. A *stage* is a run of moves that have one aim.

mod snippet;

use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::RangeInclusive;
use std::path::Path;

use super::sheet::{Heading, answer_of_moves};
use crate::choose::InputCache;
use crate::export::FileType;
use crate::host::with_suffix;
use crate::job::context::Context;
use crate::job::declare::{Scalar, option, options};
use crate::job::error::JobError;
use crate::job::shared::{
    Destination, Files, Levels, Look, MOST_LEVELS, Solving, take_all, take_only,
};
use crate::job::task::{Task, chosen_levels};
use crate::layout::DiagramOptions;
use crate::message::Message;
use crate::project::Designer;
use crate::puzzle::{Answer, Level};
use crate::read::Entry;
use crate::scene::Document;

/// The file types of a diagram. The first is the usual one.
const TYPES: &[FileType] =
    &[FileType::Svg, FileType::Png, FileType::Gif, FileType::Html, FileType::Pdf];

/// The last step of a range that has no end. [`Designer::steps`] takes it for the last that exists.
const OPEN_END: usize = usize::MAX;

/// The number in the name of a step's file is padded with zeros to at least this many digits.
const LEAST_DIGITS: usize = 2;

options! {
    /// The options of `diagram`.
    pub struct Diagram {
        /// Draw move N; 0 is the start, and end the solved position
        #[option(value_name = "N", conflicts = &["each", "stages", "strip", "animate"])]
        step: Option<Step>,

        /// Write a numbered file for every step, and print Markdown that shows them
        #[option(conflicts = &["stages", "strip", "animate"])]
        each: bool,

        /// Draw the stages of the solution, each with its aim
        #[option(conflicts = &["strip", "animate"])]
        #[option(label = "Shows", offers = &[("true", "The stages")], unset = "The start")]
        stages: bool,

        /// Draw all steps, or a range such as 5..12, in one picture
        #[option(value_name = "RANGE", bare = "..", conflicts = &["animate"])]
        #[option(label = "Shows", offers = &[("..", "Every step")])]
        strip: Option<StepRange>,

        /// Let the pieces slide; a .gif and a .html always do
        #[option(label = "Shows", offers = &[("true", "An animation")])]
        animate: bool,

        /// Add each move's reason and aim; by itself, draw the `stages` with them
        #[option(label = "Give the reasons", shown_with = &["stages", "strip", "animate"])]
        explain: bool,

        /// Draw these moves instead of solving
        #[option(value_name = "MOVES")]
        solution: Option<String>,

        /// The width in pixels
        #[option(value_name = "PIXELS", range = 16..=100_000)]
        #[option(label = "Width in pixels", unset = "As fits")]
        width: Option<NonZeroU32>,

        /// The diagrams in a row of a `strip`
        #[option(needs = &["strip"])]
        columns: Option<NonZeroUsize>,

        /// How fast an animation runs, from 0.1 to 10; at 1, the default, a move takes 0.8 s
        #[option(range = 0.1..=10.0)]
        speed: Option<f64>,

        /// Let the web page show through around the board
        #[option(label = "Transparent")]
        transparent: bool,

        /// Also print the HTML that shows the file in a web page
        embed: bool,

        /// What stands for the files' folder in the Markdown or HTML, such as /images/
        #[option(value_name = "URL", needs = &["each", "embed"])]
        url_prefix: Option<String>,

        /// The file type, where the path does not tell it
        #[option(only = TYPES, value_name = "TYPE", for_build)]
        format: Option<FileType>,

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

/// One step of a solution.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Step {
    /// The move with this number, from 1. The start is 0.
    Number(usize),
    /// The end position, together with those of any further solutions.
    End,
}

/// Some steps of a solution, counted from 1.
#[derive(Debug, Clone)]
pub(crate) struct StepRange(RangeInclusive<usize>);

impl Scalar for Step {
    fn parse(text: &str) -> Result<Self, String> {
        match text.trim() {
            "end" => Ok(Self::End),
            number => {
                number.parse().map(Self::Number).or(Err("give a move's number, or end".into()))
            }
        }
    }
}

impl Scalar for StepRange {
    fn parse(text: &str) -> Result<Self, String> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let parse_bound = |text: &str, if_omitted| match text.trim() {
            "" => Some(if_omitted),
            number => number.parse().ok(),
        };
        match (parse_bound(first, 1), parse_bound(last, OPEN_END)) {
            (Some(first @ 1..), Some(last)) if first <= last => Ok(Self(first..=last)),
            _ => Err("give steps from 1, such as 5..12".to_owned()),
        }
    }
}

/// What a picture shows.
#[derive(Debug, Clone, PartialEq)]
enum Figure {
    Start,
    Step(Step),
    /// Every step, each in a file of its own.
    Each,
    Strip(RangeInclusive<usize>),
    Stages,
    Animation,
}

impl Task for Diagram {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        let look = self.look.loaded(context)?;
        let designer = look.designer(context)?;
        let collection = self.levels.load_for(&look.template, context)?;
        let mut name = self.levels.source.name(&collection).into_os_string();
        let mut asked = self.asked_figure();
        if asked == Figure::Stages && self.format.is_some_and(always_moves) {
            asked = Figure::Animation;
        }
        name.push(asked.suffix());
        let mut destination =
            self.files.open(Path::new(&name), &look, TYPES, self.format, context)?;
        let figure = self.figure_for(&destination)?;

        let solver = self.solving.solver(context)?;
        let chosen = collection.chosen(&solver, &mut InputCache::default());
        let levels = match self.solution {
            Some(_) => vec![take_only(chosen, &collection, context)?],
            None => take_all(chosen, MOST_LEVELS, &collection, context)?,
        };
        destination.require_file_for_each(levels.len(), context)?;

        let mut drawing = Drawing {
            job: self,
            designer: &designer,
            options: self.diagram_options(),
            destination,
            snippets: String::new(),
        };
        for mut level in levels {
            self.heading.retitle(&mut level);
            // The start position is drawn without solving the level.
            if matches!(figure, Figure::Start | Figure::Step(Step::Number(0))) {
                drawing.add(&level, designer.diagram(&level, &drawing.options))?;
                continue;
            }
            let answer = match &self.solution {
                Some(moves) => answer_of_moves(&level, moves, &solver, context)?,
                None => solver.solve(&level)?,
            };
            self.solving.report(&level, &answer, designer.template(), context)?;
            drawing.add_solved(&figure, &level, &answer)?;
        }
        drawing.destination.finish(context)?;
        context.print(drawing.snippets)
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        chosen_levels(&self.levels, &self.solving, most, context)
    }
}

/// Whether a file of this type can only be an animation.
fn always_moves(file_type: FileType) -> bool {
    matches!(file_type, FileType::Gif | FileType::Html)
}

impl Diagram {
    /// What the options ask for, whatever the file type.
    fn asked_figure(&self) -> Figure {
        if let Some(step) = self.step {
            Figure::Step(step)
        } else if let Some(StepRange(range)) = &self.strip {
            Figure::Strip(range.clone())
        } else if self.each {
            Figure::Each
        } else if self.animate {
            Figure::Animation
        } else if self.stages || self.explain {
            Figure::Stages
        } else {
            Figure::Start
        }
    }

    /// What to draw for a destination. It fails where the options do not suit the file type.
    fn figure_for(&self, destination: &Destination) -> Result<Figure, JobError> {
        let refuse = |message| Err(JobError::refused(message));
        let output = option!(Files.output).named();
        let animate = option!(Diagram.animate).named();
        let ending = Message::from(destination.file_type.extension());

        let mut figure = self.asked_figure();
        if always_moves(destination.file_type) {
            // `Figure::Stages` is not tested for, since `explain` alone gives that too, and an
            // animation can be explained.
            if self.stages || matches!(figure, Figure::Step(_) | Figure::Each | Figure::Strip(_)) {
                return refuse(Message::new(
                    "a .{} plays the whole solution; for steps that stand still, use .svg or .png",
                    [ending],
                ));
            }
            figure = Figure::Animation;
        } else if self.animate && destination.file_type != FileType::Svg {
            let pattern = "a .{} cannot move; for {}, use .svg, .gif or .html";
            return refuse(Message::new(pattern, [ending, animate]));
        }

        if self.speed.is_some() && figure != Figure::Animation {
            return refuse(Message::new(
                "{} is for an animation; add {}, or give {} a .gif or .html",
                [option!(Diagram.speed).named(), animate, output],
            ));
        }
        if self.each && destination.path.is_none() {
            return refuse(Message::new(
                "{} makes many files, and standard output takes one; give {} a path",
                [option!(Diagram.each).named(), output],
            ));
        }
        if self.embed && (destination.path.is_none() || destination.file_type == FileType::Pdf) {
            return refuse(Message::new(
                "{} shows a file in a web page; give {} a .html, .svg, .png or .gif",
                [option!(Diagram.embed).named(), output],
            ));
        }
        if self.solution.is_some() && figure == Figure::Start {
            return refuse(Message::new(
                "the start position shows no moves; add {}, {}, {} or {}",
                [
                    option!(Diagram.step).named(),
                    option!(Diagram.each).named(),
                    option!(Diagram.strip).named(),
                    animate,
                ],
            ));
        }
        Ok(figure)
    }

    fn diagram_options(&self) -> DiagramOptions {
        let usual = DiagramOptions::default();
        DiagramOptions {
            width: self.width,
            columns: self.columns,
            transparent: self.transparent,
            speed: self.speed.unwrap_or(usual.speed),
            explain: self.explain,
            ..usual
        }
    }
}

impl Figure {
    /// What it adds to the default name of its file.
    fn suffix(&self) -> String {
        match self {
            Self::Start | Self::Each => String::new(),
            Self::Step(Step::Number(number)) => format!("-step{number}"),
            Self::Step(Step::End) => "-end".to_owned(),
            Self::Strip(_) => "-strip".to_owned(),
            Self::Stages => "-stages".to_owned(),
            Self::Animation => "-animated".to_owned(),
        }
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
    /// Adds the figure of a level's solution. Nothing is added if the answer has no solution.
    fn add_solved(
        &mut self,
        figure: &Figure,
        level: &Level,
        answer: &Answer,
    ) -> Result<(), JobError> {
        let Some(solution) = answer.solution() else { return Ok(()) };
        // After the last move comes the end, and then the end of each further solution.
        let end_step = solution.as_slice().len() + 1;
        let last_step = end_step + answer.others().len();

        let (designer, options) = (self.designer, &self.options);
        let document = match figure {
            Figure::Each => return self.add_each_step(level, answer, last_step),
            Figure::Start => designer.diagram(level, options),
            Figure::Step(Step::Number(number)) => {
                // The user's number must not be mistaken for the end of an open range.
                let number = (*number).min(OPEN_END - 1);
                designer.steps(level, answer, number..=number, options)?
            }
            Figure::Step(Step::End) => {
                designer.steps(level, answer, end_step..=last_step, options)?
            }
            Figure::Strip(range) => designer.steps(level, answer, range.clone(), options)?,
            Figure::Stages => designer.stages(level, answer, options)?,
            Figure::Animation => designer.animation(level, answer, options)?,
        };
        self.add(level, document)
    }

    /// Adds a numbered file for the start and for each step. `last_step` is the highest number,
    /// which decides how many digits all the numbers have.
    fn add_each_step(
        &mut self,
        level: &Level,
        answer: &Answer,
        last_step: usize,
    ) -> Result<(), JobError> {
        let unnumbered_path = self.destination.path_beside(&level.id);
        let first_step = 0;
        self.destination.expect_series(&unnumbered_path, first_step);
        let digits = last_step.to_string().len().max(LEAST_DIGITS);
        let options = self.options.clone();
        for (number, document) in self.designer.each_step(level, answer, &options)?.enumerate() {
            let document = document?;
            let path = with_suffix(&unnumbered_path, &format!("-{number:0digits$}"));
            self.add_snippet(&document, &path);
            let name = format!("Step {number}");
            self.destination.add_at(&name, &path, self.destination.file_type, document)?;
        }
        Ok(())
    }

    /// Adds a level's one picture, and with the option `embed` the HTML that shows it.
    fn add(&mut self, level: &Level, document: Document) -> Result<(), JobError> {
        if self.job.embed {
            self.add_snippet(&document, &self.destination.path_beside(&level.id));
        }
        self.destination.add(&self.designer.template().name_of(level), &level.id, document)
    }

    /// Adds the text that shows the file at `path`: HTML with the option `embed`, or else Markdown.
    fn add_snippet(&mut self, document: &Document, path: &Path) {
        // The pattern is the job's path with any `{id}` still in it. It tells which folders the
        // option `url-prefix` stands for.
        let pattern = self.destination.path.as_deref().unwrap_or(path);
        let address = snippet::address(path, pattern, self.job.url_prefix.as_deref());
        self.snippets += &if self.job.embed {
            snippet::html(document, self.destination.file_type, &address)
        } else {
            snippet::markdown(document, &address)
        };
    }
}
