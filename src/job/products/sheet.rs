//! A sheet with every step of a solution.

use crate::choose::InputCache;
use crate::job::context::Context;
use crate::job::declare::{option, options};
use crate::job::error::JobError;
use crate::job::shared::{
    Destination, Heading, Levels, MOST_LEVELS, PageFiles, PageLook, Solving, take_all, take_only,
};
use crate::job::task::{Task, chosen_levels};
use crate::layout::LayoutError;
use crate::message::Message;
use crate::project::Designer;
use crate::puzzle::{Answer, Level};
use crate::read::Entry;
use crate::scene::Document;
use crate::solve::Solver;
use crate::template::Template;

options! {
    /// The options of `sheet`.
    pub struct Sheet {
        /// Draw these moves instead of solving
        #[option(value_name = "MOVES")]
        #[option(rare = "Your own moves")]
        solution: Option<String>,

        /// Make slides of 16:9 for a projector: the puzzle alone, and then one move to a slide
        #[option(conflicts = &["paper"])]
        #[option(label = "Slides for a projector")]
        slides: bool,

        #[flatten]
        pages: SheetPages,
    }
}

options! {
    /// The options that `sheet` shares with the program's quick form.
    pub struct SheetPages {
        /// Cut the solution into stages with their aims, and give each move its reason
        #[option(label = "Give the reasons")]
        explain: bool,

        #[flatten]
        heading: Heading,
        #[flatten]
        levels: Levels,
        #[flatten]
        files: PageFiles,
        #[flatten]
        look: PageLook,
        #[flatten]
        solving: Solving,
    }
}

impl Task for Sheet {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        let SheetPages { levels, files, look, solving, .. } = &self.pages;
        let look = look.loaded(Template::default(), context)?;
        let designer = look.designer(context)?;
        let collection = levels.load_for(&look.template, context)?;
        let suffix = if self.slides { "-slides" } else { "" };
        let mut name = levels.source.name(&collection).into_os_string();
        name.push(suffix);
        let mut destination = files.open(name.as_ref(), &look, context)?;

        let solver = solving.solver(context)?;
        let chosen = collection.chosen(&solver, &mut InputCache::default());
        let mut solved = Vec::new();
        if let Some(moves) = &self.solution {
            let level = take_only(chosen, &collection, context)?;
            let answer = answer_of_moves(&level, moves, &solver, context)?;
            solved.push((level, answer));
        } else {
            let levels = take_all(chosen, MOST_LEVELS, &collection, context)?;
            solver.solve_all(levels.into_iter().map(Ok), |result| {
                let (level, answer) = result?;
                solving.report(&level, &answer, designer.template(), context)?;
                solved.push((level, answer));
                Ok::<_, JobError>(())
            })?;
        }

        if self.slides {
            let lay_out = |part: &[(Level, Answer)]| designer.slides(part, self.pages.explain);
            self.pages.add_laid_out("Slides", solved, lay_out, &mut destination)?;
        } else {
            self.pages.add(solved, &designer, &mut destination)?;
        }
        destination.finish(context)
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        chosen_levels(&self.pages.levels, &self.pages.solving, most, context)
    }
}

impl SheetPages {
    /// Adds the sheets as one document, or as one for each level.
    pub fn add(
        &self,
        solved: Vec<(Level, Answer)>,
        designer: &Designer,
        destination: &mut Destination,
    ) -> Result<(), JobError> {
        let lay_out = |part: &[(Level, Answer)]| {
            if self.explain { designer.explained_sheets(part) } else { designer.sheets(part) }
        };
        self.add_laid_out("Sheet", solved, lay_out, destination)
    }

    /// Adds what `lay_out` makes of all levels or of each, under a name for the list of outputs.
    fn add_laid_out(
        &self,
        name: &str,
        mut solved: Vec<(Level, Answer)>,
        lay_out: impl Fn(&[(Level, Answer)]) -> Result<Document, LayoutError>,
        destination: &mut Destination,
    ) -> Result<(), JobError> {
        for (level, _) in &mut solved {
            self.heading.retitle(level);
        }
        for (id, part) in destination.parts(&solved) {
            destination.add(name, id, lay_out(part)?)?;
        }
        Ok(())
    }
}

/// The user's own moves as an answer, to be drawn in place of a solution.
pub(super) fn answer_of_moves(
    level: &Level,
    moves: &str,
    solver: &Solver,
    context: &mut Context,
) -> Result<Answer, JobError> {
    solver.suits(level)?;
    let played = level.puzzle.replay(moves).map_err(|illegal| {
        let parts = [option!(Sheet.solution).named(), illegal.to_string().into()];
        JobError::unsolved(Message::new("in {}, {}", parts))
    })?;
    let metric = solver.options.metric;
    if !played.end().is_solved(metric) {
        context.warn("these moves do not solve the level");
    }
    Ok(Answer::given(played, metric))
}
