//! Hints as a ladder: each rung tells more than the last, and none tells the solution.

use super::answer::Answer;
use super::explain::both;
use super::position::Puzzle;
use crate::message::Phrase;

/// The fewest moves of a solution that each rung does not give away.
const FEWEST_MOVES: [usize; 3] = [2, 4, 6];

/// One rung of the ladder of hints.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Hint {
    /// In a sentence.
    pub text: Phrase,
    /// The position that the sentence is about, if it needs a picture.
    pub position: Option<Puzzle>,
}

impl Answer {
    /// The piece that matters most, then the first aim, then the position to reach halfway. A
    /// short solution has fewer, so that they never give it away.
    ///
    /// ```
    /// use stepbook::{Input, Solver};
    ///
    /// let (_, answer) = Solver::default().solve_input(&Input::Pack("classics".into()))?.remove(0);
    /// assert_eq!(answer.hints()[0].text.to_string(), "Keep an eye on lorry\u{a0}o: it makes 5 moves.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hints(&self) -> Vec<Hint> {
        let Some((solution, why)) = self.solution().zip(self.explain()) else { return Vec::new() };
        let moves = solution.as_slice();
        let in_words = |text| Hint { text, position: None };
        let first_aim = why.stages.first().filter(|stage| stage.to < moves.len());
        let half = &moves[..moves.len() / 2];
        let text = match solution.start().kind() {
            kind if kind.has_moves => Phrase::new("explain.halfway"),
            kind => kind.phrase("halfway").with("moves", solution.moves()[..half.len()].join(" ")),
        };
        let text = why.aside.into_iter().fold(text, both);
        let halfway = half.last().map(|last| Hint { text, position: Some(last.after()) });
        let rungs = [
            why.key_piece.map(in_words),
            first_aim.map(|stage| in_words(stage.aim.clone())),
            halfway,
        ];
        let rungs = rungs.into_iter().zip(FEWEST_MOVES);
        rungs.map_while(|(hint, fewest)| hint.filter(|_| moves.len() >= fewest)).collect()
    }
}
