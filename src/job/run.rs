//! Runs a job.

use std::sync::Arc;

use super::context::{Context, Outputs};
use super::description::Job;
use super::error::JobError;
use super::spelling::as_key;
use super::world::World;
use crate::message::Remedy;
use crate::observer::Observer;
use crate::read::Entry;
use crate::source::Diagnostic;

/// Does a job: reads its files from the world, solves its levels, and makes its product.
///
/// The observer hears of progress, notes and warnings as they come. On a disk the outputs are
/// written together or not at all, and in memory they are returned.
///
/// ```
/// use stepbook::{Job, World, run};
///
/// let world = World::in_memory();
/// world.add_file("card.txt", b"...a../...a../xx.a../....../....../......")?;
///
/// let job = Job::from_json(r#"{"product": "solve", "levels": "card.txt", "format": "moves"}"#)?;
/// let (_, results) = run(&job, &world, ())?.held[0].files()?.remove(0);
/// assert_eq!(results, b"ad3 xr5\n");
///
/// let job = Job::from_json(r#"{"product": "worksheet", "levels": "card.txt", "with-key": true}"#)?;
/// let names: Vec<_> = run(&job, &world, ())?.held.into_iter().map(|output| output.name).collect();
/// assert_eq!(names, ["Worksheet", "Answers"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn run(
    job: &Job,
    world: &World,
    observer: impl Observer + 'static,
) -> Result<Outputs, JobError> {
    let mut context = job.context(world, Arc::new(observer));
    let ended = job.task.run(&mut context);
    context.finish(ended.map_err(|error| job.in_terms_of_file(error)))
}

impl Job {
    /// The first `most` levels that the job would work on, without making its product. A bad level
    /// is in its place among the others. For `generate` they are the new levels.
    pub fn levels(
        &self,
        most: usize,
        world: &World,
        observer: impl Observer + 'static,
    ) -> Result<Vec<Entry>, JobError> {
        let mut context = self.context(world, Arc::new(observer));
        let levels = self.task.levels(most, &mut context);
        levels.map_err(|error| self.in_terms_of_file(error).spelt(self.origin.spelling))
    }

    /// Makes an error speak of the job's file, if it has one. A message that names an option of the
    /// file gets that option's place, and calls it by its key even if it has a flag too.
    fn in_terms_of_file(&self, mut error: JobError) -> JobError {
        let Some(file) = &self.origin.file else { return error };
        let place_of = |remedy: &Remedy| file.places.get(remedy.setting.name());
        let spelling = |remedy: &Remedy| match place_of(remedy) {
            Some(_) => as_key(remedy),
            None => (self.origin.spelling)(remedy),
        };
        for diagnostic in &mut error.diagnostics {
            let place = diagnostic.remedies().find_map(place_of);
            if let Some(place) = place {
                *diagnostic = diagnostic.spelt(spelling).at(place);
            }
        }
        error
    }

    fn context<'a>(&'a self, world: &'a World, observer: Arc<dyn Observer>) -> Context<'a> {
        let mut context = Context::new(&self.origin, world, observer);
        for warning in &self.warnings {
            context.tell(&Diagnostic::assumption(warning.clone()));
        }
        context
    }
}
