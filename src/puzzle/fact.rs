//! A *fact* is something that is special to one puzzle, and can serve as its first hint.
//!
//! A kind finds facts cheaply, by looking at a solution. Most only describe that solution, and so
//! are true as they stand. A fact that speaks of every solution, such as "car c must enter your
//! lane", comes with a *proof*: a search that is run only if the fact is wanted.

use crate::message::Phrase;

/// A search that returns whether a fact is true, or `None` if it reached its limit.
type Search<'a> = Box<dyn Fn() -> Option<bool> + 'a>;

pub(crate) struct Fact<'a> {
    /// The fact in a sentence or two. Its key is the fact's *sort*.
    pub text: Phrase,
    proof: Option<Search<'a>>,
    /// Whether every solution has such a fact, so that it is only a last resort.
    pub is_plain: bool,
    /// Whether it holds only if the solution is proved to have the fewest moves.
    pub is_about_par: bool,
    /// The key of a sentence that counts the puzzles of a chapter which have this fact.
    pub tally: Option<&'static str>,
}

impl<'a> Fact<'a> {
    /// A fact that describes the solution.
    pub fn shown(text: Phrase) -> Self {
        Self { text, proof: None, is_plain: false, is_about_par: false, tally: None }
    }

    /// A fact that describes the solution, and is only a last resort.
    pub fn plain(text: Phrase) -> Self {
        Self { is_plain: true, ..Self::shown(text) }
    }

    /// A fact that is told only if a search proves it.
    pub fn claimed(text: Phrase, proof: impl Fn() -> Option<bool> + 'a) -> Self {
        Self { proof: Some(Box::new(proof)), ..Self::shown(text) }
    }

    pub fn about_par(self) -> Self {
        Self { is_about_par: true, ..self }
    }

    pub fn tallied_as(self, key: &'static str) -> Self {
        Self { tally: Some(key), ..self }
    }

    pub fn sort(&self) -> &str {
        self.text.key()
    }

    /// Runs the proof, if there is one. Returns `None` if that could not decide.
    pub fn truth(&self) -> Option<bool> {
        self.proof.as_ref().map_or(Some(true), |proof| proof())
    }

    pub fn is_proved(&self) -> bool {
        self.truth() == Some(true)
    }
}
