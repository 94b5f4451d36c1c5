//! `stepbook sheet`

use std::path::Path;

use stepbook::{Answer, Designer, FileType, Level, Metric, Solver};

use super::console::Console;
use super::failure::{Failure, Status};
use super::levels::LevelArgs;
use super::look::PageArgs;
use super::output::{MOST_LEVELS, Output, OutputArgs, Pages, default_path};
use super::solving::SolvingArgs;

/// Draw every step of the shortest solution, as PDF, PostScript, SVG or PNG
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  stepbook sheet level.txt --theme mono --paper letter -o sheet.pdf"
)]
pub struct Args {
    /// Draw these moves instead of solving
    #[arg(long, value_name = "MOVES")]
    solution: Option<String>,

    /// Cut the solution into stages with their aims, and give each move its reason
    #[arg(long)]
    explain: bool,

    #[command(flatten)]
    sheet: SheetArgs,
}

/// What the short ways, books and cards have too.
#[derive(clap::Args)]
pub struct SheetArgs {
    #[command(flatten)]
    pub levels: LevelArgs,

    #[command(flatten)]
    pub output: OutputArgs<Pages>,

    #[command(flatten)]
    pub pages: PageArgs,

    #[command(flatten)]
    pub solving: SolvingArgs,
}

impl SheetArgs {
    pub fn open(&self) -> Result<(Output, Designer), Failure> {
        self.open_at(&default_path(&self.levels.name(), "", FileType::Pdf), &self.levels.all_read())
    }

    pub fn open_at(
        &self,
        default: &Path,
        inputs: &[stepbook::Input],
    ) -> Result<(Output, Designer), Failure> {
        let designer = self.pages.designer()?;
        Ok((self.output.open(default, inputs, designer.files())?, designer))
    }

    /// Adds the sheets to the output, as one file or as one for each level.
    pub fn add(
        &self,
        solved: Vec<(Level, Answer)>,
        explains: bool,
        designer: &Designer,
        output: &mut Output,
    ) -> Result<(), Failure> {
        let solved: Vec<_> = solved
            .into_iter()
            .map(|(level, answer)| (self.pages.look.retitled(level), answer))
            .collect();
        let sheets = if explains { Designer::explained_sheets } else { Designer::sheets };
        output
            .parts(&solved)
            .into_iter()
            .try_for_each(|(id, part)| output.add(id, sheets(designer, part)?))
    }
}

/// The user's own moves in place of a solution.
pub fn given(
    level: &Level,
    moves: &str,
    solver: &Solver,
    metric: Metric,
    console: &mut Console,
) -> Result<Answer, Failure> {
    solver.suits(level)?;
    let illegal = |illegal| Failure::Message(Status::Unsolved, format!("in --solution, {illegal}"));
    let moves = level.puzzle.replay(moves).map_err(illegal)?;
    if !moves.end().is_solved(metric) {
        console.warn("these moves do not solve the level");
    }
    Ok(Answer::given(moves, metric))
}

pub fn run(
    Args { solution, explain, sheet: args }: &Args,
    console: &mut Console,
) -> Result<(), Failure> {
    let (mut output, designer) = args.open()?;
    let solver = args.solving.solver(console)?;
    let mut solved = Vec::new();
    if let Some(moves) = solution {
        let level = args.levels.chosen(&solver).only(console)?;
        let answer = given(&level, moves, &solver, args.solving.metric(), console)?;
        solved.push((level, answer));
    } else {
        let levels = args.levels.chosen(&solver).all(MOST_LEVELS, console)?;
        solver.solve_all(levels.into_iter().map(Ok), |result| {
            let (level, answer) = result?;
            console.progress.count_level();
            console.explain_unsolved(&level, &answer, designer.template());
            args.solving.note_stats(&level, &answer, console);
            solved.push((level, answer));
            Ok::<_, Failure>(())
        })?;
    }
    args.add(solved, *explain, &designer, &mut output)?;
    output.finish(console)
}
