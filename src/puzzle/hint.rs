//! Hints as a ladder: each tells more than the one before, and none tells the solution.

use super::answer::Answer;
use super::explain::both;
use super::fact::Fact;
use super::method::Metric;
use super::playthrough::Playthrough;
use super::position::Puzzle;
use crate::message::Phrase;

// For each hint, the fewest moves that a solution must have so that the hint does not give it away.
const FEWEST_MOVES_FOR_NUDGE: usize = 2;
const FEWEST_MOVES_FOR_AIM: usize = 4;
const FEWEST_MOVES_FOR_HALFWAY: usize = 6;

/// One rung of the ladder of hints.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Hint {
    /// The hint in a sentence or two.
    pub text: Phrase,
    /// The position that the sentence is about, if it needs a picture.
    pub position: Option<Puzzle>,
}

impl Answer {
    /// Up to three hints: a nudge, which is the most telling of the puzzle's [facts](Self::facts),
    /// then the first aim, then the position to reach halfway. A short solution has fewer, so that
    /// they never give it away.
    ///
    /// ```
    /// use stepbook::{Input, Solver};
    ///
    /// let (_, answer) = Solver::default().solve_input(&Input::Pack("classics".into()))?.remove(0);
    /// let nudge = answer.hints()[0].text.to_string().replace('\u{a0}', " ");
    /// assert_eq!(nudge, "It gets worse first: car b and lorry p must both enter your lane.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hints(&self) -> Vec<Hint> {
        let in_words = |text| Hint { text, position: None };
        let nudge = self.possible_facts().into_iter().find(Fact::is_proved).map(|fact| fact.text);
        let ladder = [nudge.map(in_words), self.aim_hint().map(in_words), self.halfway_hint()];
        ladder.into_iter().map_while(|rung| rung).collect()
    }

    /// All that is known to be special to this puzzle, with the most telling first. A fact says
    /// "must" only if a search has proved that there is no solution otherwise. The others describe
    /// this answer's solution.
    pub fn facts(&self) -> Vec<Phrase> {
        self.possible_facts().into_iter().filter(Fact::is_proved).map(|fact| fact.text).collect()
    }

    /// The [facts](Self::facts) without those that every solution has.
    pub(crate) fn telling_facts(&self) -> Vec<Phrase> {
        let telling = self.possible_facts().into_iter().filter(|fact| !fact.is_plain);
        telling.filter(Fact::is_proved).map(|fact| fact.text).collect()
    }

    /// The second rung of the ladder: the aim of the solution's first stage.
    pub fn aim_hint(&self) -> Option<Phrase> {
        let solution = self.solution_of_at_least(FEWEST_MOVES_FOR_AIM)?;
        let stages = solution.explain(self.metric).stages;
        // The aim of a stage that ends the solution would give that away.
        (stages.len() > 1).then(|| stages[0].aim.clone())
    }

    /// The third rung of the ladder: the position after half of the moves.
    pub fn halfway_hint(&self) -> Option<Hint> {
        let solution = self.solution_of_at_least(FEWEST_MOVES_FOR_HALFWAY)?;
        let half = solution.as_slice().len() / 2;
        let position = solution.as_slice()[half - 1].after();

        // If a terminal cannot show the board, the sentence itself must say what is on it.
        let kind = position.kind();
        let mut text = if kind.has_text_board() {
            Phrase::new("explain.halfway")
        } else {
            kind.phrase("halfway").with("moves", solution.moves()[..half].join(" "))
        };
        if let Some(aside) = position.state.aside() {
            text = both(text, aside);
        }
        Some(Hint { text, position: Some(position) })
    }

    /// The facts that the solution suggests, of which some have yet to be proved.
    pub(super) fn possible_facts(&self) -> Vec<Fact<'_>> {
        let Some(solution) = self.solution_of_at_least(FEWEST_MOVES_FOR_NUDGE) else {
            return Vec::new();
        };
        let has_par = self.is_shortest() && self.metric == Metric::Moves;
        let mut facts = solution.start().state.facts(&solution.transitions(), self.metric);
        facts.retain(|fact| has_par || !fact.is_about_par);
        facts
    }

    fn solution_of_at_least(&self, moves: usize) -> Option<&Playthrough> {
        self.solution().filter(|solution| solution.as_slice().len() >= moves)
    }
}
