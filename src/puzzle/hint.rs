//! Hints as a ladder: each tells more than the one before, and none tells the solution.

use super::answer::Answer;
use super::explain::both;
use super::playthrough::Playthrough;
use super::position::Puzzle;
use crate::message::Phrase;

/// For each hint, the fewest moves that a solution must have so that the hint does not give it
/// away.
const FEWEST_MOVES: [usize; 3] = [2, 4, 6];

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
    /// Up to three hints: the piece that matters most, then the first aim, then the position to
    /// reach halfway. A short solution has fewer, so that they never give it away.
    ///
    /// ```
    /// use stepbook::{Input, Solver};
    ///
    /// let (_, answer) = Solver::default().solve_input(&Input::Pack("classics".into()))?.remove(0);
    /// assert_eq!(answer.hints()[0].text.to_string(), "Keep an eye on lorry\u{a0}o: it makes 5 moves.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hints(&self) -> Vec<Hint> {
        let Some(solution) = self.solution() else { return Vec::new() };
        let explanation = solution.explain(self.metric);
        let move_count = solution.as_slice().len();

        // The aim of a stage that ends the solution would only repeat the goal.
        let first_stage = explanation.stages.first().filter(|stage| stage.to < move_count);
        let ladder = [
            explanation.key_piece.map(Hint::in_words),
            first_stage.map(|stage| Hint::in_words(stage.aim.clone())),
            Hint::halfway(solution, explanation.halfway_aside),
        ];

        let mut hints = Vec::new();
        for (hint, fewest_moves) in ladder.into_iter().zip(FEWEST_MOVES) {
            match hint {
                Some(hint) if move_count >= fewest_moves => hints.push(hint),
                _ => break,
            }
        }
        hints
    }
}

impl Hint {
    fn in_words(text: Phrase) -> Self {
        Self { text, position: None }
    }

    /// The position after half of the moves. `aside` is a sentence on what its board does not show.
    fn halfway(solution: &Playthrough, aside: Option<Phrase>) -> Option<Self> {
        let half = solution.as_slice().len() / 2;
        let position = solution.as_slice()[..half].last()?.after();

        // If a terminal cannot show the board, the sentence itself must say what is on it.
        let kind = position.kind();
        let mut text = if kind.has_text_board() {
            Phrase::new("explain.halfway")
        } else {
            kind.phrase("halfway").with("moves", solution.moves()[..half].join(" "))
        };
        if let Some(aside) = aside {
            text = both(text, aside);
        }
        Some(Self { text, position: Some(position) })
    }
}

/// Chooses the first hint of each puzzle of a book, which is given chapter by chapter.
pub(crate) fn choose_nudges(chapters: &[Vec<&Answer>]) -> Vec<Vec<Option<Phrase>>> {
    let first = |answer: &&Answer| answer.hints().into_iter().next().map(|hint| hint.text);
    chapters.iter().map(|answers| answers.iter().map(first).collect()).collect()
}

/// A few sentences that describe the puzzles of a chapter.
pub(crate) fn chapter_facts(_answers: &[&Answer]) -> Vec<Phrase> {
    Vec::new()
}
