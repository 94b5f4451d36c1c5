//! Whether levels are valid, or how good a player's solution is.

use serde_json::json;

use crate::choose::InputCache;
use crate::job::context::Context;
use crate::job::declare::options;
use crate::job::error::JobError;
use crate::job::results::ResultFormat;
use crate::job::shared::{Levels, Solving, Wording, finish_choosing, take_only};
use crate::job::task::{Task, chosen_levels};
use crate::message::Phrase;
use crate::puzzle::Level;
use crate::read::Entry;
use crate::source::Status;
use crate::template::Template;

options! {
    /// The options of `check`.
    pub struct Check {
        /// The moves to replay, in any notation
        #[option(value_name = "MOVES")]
        #[option(label = "Your own moves")]
        solution: Option<String>,

        /// How to write the verdicts
        #[option(only = &[ResultFormat::Text, ResultFormat::Json], default = "text", for_build)]
        format: ResultFormat,

        #[flatten]
        levels: Levels,
        #[flatten]
        wording: Wording,
        #[flatten]
        solving: Solving,
    }
}

/// What is said of one level.
struct Finding {
    /// The word for it in JSON.
    verdict: &'static str,
    /// The length of the player's moves.
    length: Option<u32>,
    sentences: Vec<Phrase>,
}

impl Task for Check {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        let words = self.wording.words(context);
        let mut collection = self.levels.load(context)?;
        let solver = self.solving.solver(context)?;

        if let Some(moves) = &self.solution {
            let chosen = collection.chosen(&solver, &mut InputCache::default());
            let level = take_only(chosen, &collection, context)?;
            let judgement = solver.judge(&level, moves)?;
            if !judgement.is_settled() {
                context.raise(Status::Unsolved);
            }
            let finding = Finding {
                verdict: judgement.name(),
                length: judgement.length(),
                sentences: judgement.phrases(solver.options.metric),
            };
            return context.print(self.line(&level, &finding, &words));
        }

        // Other products only warn of a repeated id, but finding mistakes is this one's purpose.
        collection.reading.allow_repeated_ids = self.levels.renumber;
        let mut chosen = collection.chosen(&solver, &mut InputCache::default());
        for entry in chosen.by_ref() {
            match entry {
                Ok(level) => {
                    let valid = Phrase::new("check.valid").with("kind", level.puzzle.kind().name());
                    let finding =
                        Finding { verdict: "valid", length: None, sentences: vec![valid] };
                    context.print(self.line(&level, &finding, &words))?;
                }
                Err(bad) => context.report(&bad)?,
            }
        }
        finish_choosing(chosen, &collection, context)
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        chosen_levels(&self.levels, &self.solving, most, context)
    }
}

impl Check {
    fn line(&self, level: &Level, finding: &Finding, words: &Template) -> String {
        let sentences: Vec<_> = finding.sentences.iter().map(|phrase| words.say(phrase)).collect();
        // An illegal move is quoted as it was typed, and a terminal would obey its control characters.
        let text = sentences.join(" ").replace(char::is_control, " ");
        if self.format != ResultFormat::Json {
            return format!("{}: {text}\n", words.name_of(level));
        }
        let object = json!({
            "id": level.id,
            "kind": level.puzzle.kind().name(),
            "verdict": finding.verdict,
            "length": finding.length,
            "text": text.replace('\u{a0}', " "),
        });
        format!("{object}\n")
    }
}
