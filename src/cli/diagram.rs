//! `stepbook diagram`

use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::RangeInclusive;
use std::path::Path;

use stepbook::{Answer, Designer, DiagramOptions, Document, FileType, Level};

use super::console::Console;
use super::failure::Failure;
use super::levels::LevelArgs;
use super::look::LookArgs;
use super::output::{Output, OutputArgs, Writes, default_path, with_suffix};
use super::solving::SolvingArgs;
use super::{sheet, snippet};

pub struct Web;

impl Writes for Web {
    const TYPES: &[FileType] =
        &[FileType::Svg, FileType::Png, FileType::Gif, FileType::Html, FileType::Pdf];
}

/// Draw a picture for the web: the start, steps, an animation, or a page with a player
#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("printed").multiple(true),
    after_help = "Examples:\n  stepbook diagram level.txt --animate -o solution.svg\n  stepbook diagram level.txt --each --url-prefix /images/ > steps.md\n  stepbook diagram level.txt -o player.html --embed"
)]
pub struct Args {
    /// Draw move N; 0 is the start, and `end` the solved position
    #[arg(long, value_name = "N", group = "figure", value_parser = step)]
    step: Option<Step>,

    /// Write a numbered file for every step, and print Markdown that shows them
    #[arg(long, groups = ["figure", "printed"])]
    each: bool,

    /// Draw all steps, or a range such as 5..12, in one picture
    #[arg(long, value_name = "RANGE", group = "figure", num_args = 0..=1, default_missing_value = "..", value_parser = range)]
    strip: Option<RangeInclusive<usize>>,

    /// Let the pieces slide; a .gif and a .html always do
    #[arg(long, group = "figure")]
    animate: bool,

    /// Add each move's reason and aim; by itself, draw the stages of the solution
    #[arg(long)]
    explain: bool,

    /// Draw these moves instead of solving
    #[arg(long, value_name = "MOVES")]
    solution: Option<String>,

    /// The width in pixels
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=100_000))]
    width: Option<u32>,

    /// The diagrams in a row of a strip
    #[arg(long, value_name = "N", requires = "strip")]
    columns: Option<NonZeroUsize>,

    /// How fast an animation runs, from 0.1 to 10; at 1 a move takes 0.8 s [default: 1]
    #[arg(long, value_parser = speed)]
    speed: Option<f64>,

    /// Let the web page show through around the board
    #[arg(long)]
    transparent: bool,

    /// Also print the HTML that shows the file in a web page
    #[arg(long, group = "printed")]
    embed: bool,

    /// What stands for the files' folder in the Markdown or HTML, such as /images/
    #[arg(long, value_name = "URL", requires = "printed")]
    url_prefix: Option<String>,

    #[command(flatten)]
    levels: LevelArgs,

    #[command(flatten)]
    output: OutputArgs<Web>,

    #[command(flatten)]
    look: LookArgs,

    #[command(flatten)]
    solving: SolvingArgs,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Number(usize),
    End,
}

fn step(text: &str) -> Result<Step, &'static str> {
    if text == "end" {
        Ok(Step::End)
    } else {
        text.parse().map(Step::Number).map_err(|_| "give a move's number, or end")
    }
}

fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let range = end(first, 1).zip(end(last, usize::MAX)).map(|(first, last)| first..=last);
    range
        .filter(|range| !range.is_empty() && *range.start() > 0)
        .ok_or("give steps from 1, such as 5..12; a level file goes before --strip")
}

fn speed(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|speed| (0.1..=10.0).contains(speed))
        .ok_or("give a number from 0.1 to 10")
}

/// One level's pictures on their way to the output.
struct Job<'a> {
    args: &'a Args,
    designer: &'a Designer,
    options: DiagramOptions,
    output: Output,
    /// Whether the picture is an animation.
    moves: bool,
    /// The Markdown or HTML that shows the files.
    snippets: String,
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    let suffix = match (args.step, &args.strip) {
        (Some(Step::Number(number)), _) => format!("-step{number}"),
        (Some(Step::End), _) => "-end".to_owned(),
        (_, Some(_)) => "-strip".to_owned(),
        _ if args.animate => "-animated".to_owned(),
        _ if args.explain && !args.each => "-stages".to_owned(),
        _ => String::new(),
    };
    let designer = args.look.designer()?;
    let output = args.output.open(
        &default_path(&args.levels.name(), &suffix, FileType::Svg),
        &args.levels.all_read(),
        designer.files(),
    )?;
    let (extension, is_still) =
        (output.file_type.extension(), args.step.is_some() || args.each || args.strip.is_some());
    let always_moves = matches!(output.file_type, FileType::Gif | FileType::Html);
    if always_moves && is_still {
        return Err(Failure::refused(format!(
            "a .{extension} plays the whole solution; for steps that stand still, use .svg or .png"
        )));
    }
    if args.animate && !always_moves && output.file_type != FileType::Svg {
        return Err(Failure::refused(format!(
            "a .{extension} cannot move; for --animate, use .svg, .gif or .html"
        )));
    }
    if args.speed.is_some() && !args.animate && !always_moves {
        return Err(Failure::refused(
            "--speed is for an animation; add --animate, or give -o a .gif or .html",
        ));
    }
    if args.each && output.path.is_none() {
        return Err(Failure::refused(
            "--each makes many files, and standard output takes one; give -o a path",
        ));
    }
    if args.embed && (output.path.is_none() || output.file_type == FileType::Pdf) {
        return Err(Failure::refused(
            "--embed shows a file in a web page; give -o a .html, .svg, .png or .gif",
        ));
    }
    let mut options = DiagramOptions::default();
    (options.width, options.columns) = (args.width.and_then(NonZeroU32::new), args.columns);
    options.transparent = args.transparent;
    options.speed = args.speed.unwrap_or(options.speed);
    options.explain = args.explain;

    let solver = args.solving.solver(console)?;
    let chosen = args.levels.chosen(&solver);
    let levels = if args.solution.is_none() {
        chosen.one_to_a_file(&output, console)?
    } else {
        vec![chosen.only(console)?]
    };
    let moves = always_moves || args.animate;
    let is_start = (!moves && !is_still && !args.explain) || args.step == Some(Step::Number(0));
    if is_start && args.solution.is_some() && args.step.is_none() {
        return Err(Failure::refused(
            "the start position shows no moves; add --step, --each, --strip or --animate",
        ));
    }
    let mut job =
        Job { args, designer: &designer, options, output, moves, snippets: String::new() };
    for level in levels.into_iter().map(|level| args.look.retitled(level)) {
        if is_start {
            job.write(&level, designer.diagram(&level, &job.options))?;
            continue;
        }
        let answer = match &args.solution {
            Some(moves) => sheet::given(&level, moves, &solver, args.solving.metric(), console)?,
            None => solver.solve(&level)?,
        };
        console.explain_unsolved(&level, &answer, designer.template());
        args.solving.note_stats(&level, &answer, console);
        if let Some(solution) = answer.solution() {
            job.add(&level, &answer, solution.moves().len() + 1)?;
        }
    }
    job.output.finish(console)?;
    console.print(job.snippets)
}

impl Job<'_> {
    /// `end` is the number of the step after the last move.
    fn add(&mut self, level: &Level, answer: &Answer, end: usize) -> Result<(), Failure> {
        let (designer, options) = (self.designer, &self.options.clone());
        let step = |number: usize| designer.steps(level, answer, number..=number, options);
        let last = end + answer.others().len();
        if let Some(path) = self.output.path_for(&level.id).filter(|_| self.args.each) {
            let digits = last.to_string().len().max(2);
            self.output.expect_series(&path, 0);
            for (number, document) in designer.each_step(level, answer, options)?.enumerate() {
                let document = document?;
                let path = with_suffix(&path, &format!("-{number:0digits$}"));
                self.add_snippet(&document, &path);
                self.output.add_as(&path, self.output.file_type, document)?;
            }
            return Ok(());
        }
        let document = match (self.args.step, self.args.strip.clone()) {
            (Some(Step::Number(number)), _) => step(number.min(usize::MAX - 1))?,
            (Some(Step::End), _) => designer.steps(level, answer, end..=last, options)?,
            (None, Some(range)) => designer.steps(level, answer, range, options)?,
            (None, None) if self.moves => designer.animation(level, answer, options)?,
            (None, None) => designer.stages(level, answer, options)?,
        };
        self.write(level, document)
    }

    fn write(&mut self, level: &Level, document: Document) -> Result<(), Failure> {
        if let Some(path) = self.output.path_for(&level.id).filter(|_| self.args.embed) {
            self.add_snippet(&document, &path);
        }
        self.output.add(&level.id, document)
    }

    fn add_snippet(&mut self, document: &Document, path: &Path) {
        let pattern = self.output.path.as_deref().unwrap_or(path);
        let address = snippet::address(path, pattern, self.args.url_prefix.as_deref());
        self.snippets += &match self.args.embed {
            true => snippet::html(document, self.output.file_type, &address),
            false => snippet::markdown(document, &address),
        };
    }
}
