//! The options that say how to solve, and what the user is told of each answer.

use std::num::NonZeroUsize;

use crate::job::context::Context;
use crate::job::declare::{Bytes, Timeout, option, options};
use crate::job::error::JobError;
use crate::message::Message;
use crate::observer::Event;
use crate::project::Collection;
use crate::puzzle::{Answer, Heuristic, Level, Metric, Verdict};
use crate::search::{Limit, Strategy};
use crate::solve::{SolveOptions, Solver};
use crate::source::Diagnostic;
use crate::template::Template;

options! {
    /// What every search is held to, also those that `compare` makes.
    pub struct Resources under "Solving" {
        /// What the length of a solution counts
        #[option(default = "moves", for_build)]
        #[option(rare = "What a length counts")]
        metric: Metric,

        /// Give up when all searches together would hold more than this, as in 500M or 8G
        #[option(default = "4G", value_name = "SIZE", for_build)]
        max_memory: Bytes,

        /// How many threads to use; one for each core by default
        #[option(short = 'j', for_build)]
        jobs: Option<NonZeroUsize>,
    }
}

options! {
    /// How to solve.
    pub struct Solving under "Solving" {
        /// How to search
        #[option(default = "auto", value_name = "STRATEGY", for_build)]
        search: Strategy,

        /// What guides the search of sliding tiles
        #[option(default = "tables", for_build)]
        heuristic: Heuristic,

        /// The most moves that dfs, iddfs or idastar may go
        #[option(for_build)]
        depth_limit: Option<u32>,

        /// Accept a good solution where a proof would take long; for blocks, the best within `timeout`
        #[option(for_build)]
        any: bool,

        /// Count and show every solution of an edge-matching puzzle
        #[option(for_build)]
        all: bool,

        /// Report the work that each search did
        #[option(for_build)]
        stats: bool,

        /// Give up on a level after this long, as in 30, 500ms or 5m; 0 for never
        #[option(default = "300", value_name = "SECONDS", for_build)]
        #[option(rare = "Seconds to prove a solution")]
        timeout: Timeout,

        /// Where a limit ends the proof, look so much longer for any solution
        #[option(default = "0", value_name = "SECONDS", conflicts = &["any"], for_build)]
        #[option(rare = "Seconds to find any solution")]
        then_any: Timeout,

        #[flatten]
        resources: Resources,
    }
}

impl Resources {
    pub fn options(&self, Timeout(timeout): Timeout) -> SolveOptions {
        SolveOptions {
            metric: self.metric,
            max_memory: self.max_memory.0,
            jobs: self.jobs,
            timeout,
            ..SolveOptions::default()
        }
    }
}

impl Solving {
    pub fn solver(&self, context: &Context) -> Result<Solver, JobError> {
        if self.depth_limit.is_some() && !self.search.is_depth_first() {
            return Err(JobError::refused(Message::new(
                "{} needs {}, iddfs or idastar",
                [option!(Solving.depth_limit).named(), option!(Solving.search).set_to("dfs")],
            )));
        }
        Ok(context.solver(SolveOptions {
            strategy: self.search,
            heuristic: self.heuristic,
            depth_limit: self.depth_limit,
            any: self.any,
            all: self.all,
            then_any: self.then_any.0,
            ..self.resources.options(self.timeout)
        }))
    }

    /// Whether a search may end with a solution that is not proved shortest.
    fn settles_for_any(&self) -> bool {
        self.any || self.then_any.0.is_some()
    }

    /// Tells the user what a picture cannot show of an answer: why a level is unsolved, and the
    /// figures of the search.
    pub fn report(
        &self,
        level: &Level,
        answer: &Answer,
        words: &Template,
        context: &mut Context,
    ) -> Result<(), JobError> {
        self.explain_unsolved(level, answer, words, context);
        self.note_stats(level, answer, context);
        context.send(Event::Answered(level, answer))
    }

    pub fn note_stats(&self, level: &Level, answer: &Answer, context: &mut Context) {
        if self.stats {
            context.note(format!("Level {}: {}", level.id, answer.stats));
        }
    }

    /// Tells why a level has no moves to show, or why the count of its solutions is not whole.
    pub fn explain_unsolved(
        &self,
        level: &Level,
        answer: &Answer,
        words: &Template,
        context: &mut Context,
    ) {
        if answer.solution().is_some() && answer.count().is_none_or(|count| count.is_complete) {
            return;
        }
        let summary = format!("{}: {}", words.name_of(level), words.summary(answer));
        let remarks: String =
            words.remarks(answer).iter().map(|own| format!("\n  {own}")).collect();
        let parts = [summary.into(), self.remedy(level, answer), remarks.into()];
        context.tell_of_level(&Diagnostic::note(Message::new("{}{}{}", parts)).about_unsolved());
    }

    /// The sentence that says how to get past the limit that has ended a search, if one has.
    fn remedy(&self, level: &Level, answer: &Answer) -> Message {
        let Verdict::GaveUp { limit, .. } = answer.verdict else { return Message::default() };
        let setting = match limit {
            Limit::Time => option!(Solving.timeout),
            Limit::Memory => option!(Resources.max_memory),
            Limit::Depth => option!(Solving.depth_limit),
            Limit::Cancelled => return Message::default(),
        };
        let could_settle = limit != Limit::Depth
            && level.puzzle.kind().has_strategies()
            && !self.settles_for_any();
        if could_settle {
            Message::new(
                " Allow more with {}, or try {}.",
                [setting.named(), option!(Solving.any).named()],
            )
        } else {
            Message::new(" Allow more with {}.", [setting.named()])
        }
    }

    /// Solves every level of a worksheet or a deck.
    pub fn solve_collection(
        &self,
        collection: &Collection,
        words: &Template,
        context: &mut Context,
    ) -> Result<Vec<(Level, Answer)>, JobError> {
        context.skips_bad = collection.skip_bad;
        let solver = self.solver(context)?;
        collection.solve(&solver, |event| self.pass_on(event, words, context))
    }

    /// Tells the user of something that has happened while a collection was solved.
    pub fn pass_on(
        &self,
        event: Event,
        words: &Template,
        context: &mut Context,
    ) -> Result<(), JobError> {
        match event {
            Event::Answered(level, answer) => {
                self.warn_if_unrepeatable(level, answer, context);
                self.report(level, answer, words, context)
            }
            Event::Bad(bad) => context.report(bad),
            Event::Diagnostic(diagnostic) => {
                context.tell(diagnostic);
                context.require_running()
            }
            other => context.send(other),
        }
    }

    /// Warns if the time limit has decided which solution a level got, since a reprint or the key
    /// to a worksheet may then get another.
    fn warn_if_unrepeatable(&self, level: &Level, answer: &Answer, context: &mut Context) {
        let is_unproved = answer.solution().is_some() && !answer.is_shortest();
        if is_unproved && self.settles_for_any() && level.puzzle.kind().shortens_until_timeout() {
            context.warn(format!(
                "level {} has the best solution that was found in the time, so another run may \
                 print another",
                level.id
            ));
        }
    }
}
