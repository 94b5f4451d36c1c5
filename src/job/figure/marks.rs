//! The options with which an author marks a position, and how their names are looked up on it.

use super::error::FigureError;
use crate::job::declare::{Line, Pairs, Place, Placed, options};
use crate::puzzle::{Arrow, Level, LineOfPlay, Marks, Puzzle, Verdict, split_moves};
use crate::solve::Solver;
use crate::source::{InputError, plain_moves};

/// The most marks of one sort on a position, and the most moves in a line of play.
const MOST_MARKS: usize = 200;
/// The most characters of a caption or a label.
const LONGEST_TEXT: usize = 1000;

/// The keys of the figures that show several positions, and so have no place for marks.
const SEVERAL: &[&str] = &["each", "stages", "strip", "animate", "player"];

options! {
    /// An author's marks on a position.
    pub struct MarkOptions under "Marks" {
        /// Mark these pieces or cells, as in o,p,f3
        #[option(aliases = &["highlights"], value_name = "NAMES", allows_hyphen, conflicts = SEVERAL)]
        #[option(rare = "Pieces or cells to mark")]
        highlight: Vec<Placed<String>>,

        /// Draw these moves as arrows, as in pu3; one that is not possible is dashed
        #[option(flag = "arrow", aliases = &["arrow"], value_name = "MOVES", conflicts = SEVERAL)]
        #[option(rare = "Moves as arrows")]
        arrows: Vec<Placed<String>>,

        /// Write on a cell or a piece, as in f3=gap
        #[option(flag = "label", aliases = &["label"], value_name = "NAME=TEXT", conflicts = SEVERAL)]
        labels: Vec<Pairs>,

        /// Show the names of the cells
        #[option(conflicts = SEVERAL)]
        #[option(rare = "Coordinates")]
        coordinates: bool,

        /// Draw these moves and what comes of them: what is in the way, or what they cost
        #[option(value_name = "MOVES")]
        #[option(conflicts = &["step", "each", "stages", "strip", "animate", "player", "explain", "solution"])]
        #[option(rare = "Moves to try")]
        r#try: Vec<Placed<String>>,

        /// Words under the picture
        #[option(value_name = "TEXT", allows_hyphen)]
        #[option(rare = "Caption")]
        caption: Option<Placed<Line>>,
    }
}

/// The move strings of a list as one, with the place of the first.
pub(super) fn joined(moves: &[Placed<String>]) -> Option<(String, &Place)> {
    let texts: Vec<_> = moves.iter().map(|moves| moves.value.as_str()).collect();
    Some((texts.join(" "), &moves.first()?.place))
}

impl MarkOptions {
    /// Whether anything is to be drawn on the board itself.
    pub fn marks_board(&self) -> bool {
        !self.highlight.is_empty()
            || !self.arrows.is_empty()
            || !self.labels.is_empty()
            || !self.r#try.is_empty()
            || self.coordinates
    }

    /// The caption, unless it is empty.
    pub fn caption(&self) -> Result<Option<String>, InputError> {
        let Some(Placed { value: Line(text), place }) = &self.caption else { return Ok(None) };
        require_short(text, place)?;
        Ok(Some(text.clone()).filter(|text| !text.is_empty()))
    }

    /// Tries any line of play from the level's position, and puts the other marks on the position
    /// that it leads to.
    pub fn with_line(&self, level: &Level, solver: &Solver) -> Result<Marks, FigureError> {
        let Some((moves, place)) = joined(&self.r#try) else { return Ok(self.on(&level.puzzle)?) };
        let line = line_of_play(level, &moves, place, solver)?;
        let marks = self.on(&line.end)?;
        Ok(Marks { line: Some(line), ..marks })
    }

    /// Looks up the highlights, arrows and labels on a position. It fails with all that it lacks.
    pub fn on(&self, puzzle: &Puzzle) -> Result<Marks, Vec<InputError>> {
        let mut marks = Marks { has_coordinates: self.coordinates, ..Marks::default() };
        let mut errors = Vec::new();
        let spot = |name: &str, place: &Place| {
            puzzle.spot(name).map_err(|unknown| place.error(unknown.cause).with_help(unknown.help))
        };

        for (name, place) in words_of(&self.highlight, str::to_owned)? {
            match spot(&name, place) {
                Ok(spot) => marks.highlights.push(spot),
                Err(error) => errors.push(error),
            }
        }

        let moves = words_of(&self.arrows, plain_moves)?;
        let texts: Vec<_> = moves.iter().map(|(text, _)| text.as_str()).collect();
        for (arrow, (text, place)) in puzzle.arrows(&texts).into_iter().zip(&moves) {
            match arrow {
                Ok(arrow) => marks.arrows.push(arrow),
                Err(cause) => {
                    errors.push(place.error(format!("`{text}` cannot be drawn: {cause}")))
                }
            }
        }

        let labels: Vec<_> = self.labels.iter().flat_map(|Pairs(pairs)| pairs).collect();
        require_few(labels.iter().map(|(name, _)| &name.place))?;
        for (Placed { value: name, place }, Line(text)) in labels {
            match require_short(text, place).and_then(|()| spot(name, place)) {
                Ok(_) if text.is_empty() => {
                    errors.push(place.error(format!("`{name}` has no words")))
                }
                Ok(spot) => marks.labels.push((spot, text.clone())),
                Err(error) => errors.push(error),
            }
        }
        if errors.is_empty() { Ok(marks) } else { Err(errors) }
    }
}

/// Each word of some values, with the place of its value. `tidy` prepares a value to be split.
fn words_of(
    values: &[Placed<String>],
    tidy: fn(&str) -> String,
) -> Result<Vec<(String, &Place)>, Vec<InputError>> {
    let mut words = Vec::new();
    for Placed { value, place } in values {
        words.extend(split_moves(&tidy(value)).into_iter().map(|word| (word.to_owned(), place)));
    }
    require_few(words.iter().map(|(_, place)| *place))?;
    Ok(words)
}

/// Fails at the place of the first mark that is one too many.
fn require_few<'a>(mut places: impl Iterator<Item = &'a Place>) -> Result<(), Vec<InputError>> {
    match places.nth(MOST_MARKS) {
        Some(place) => {
            Err(vec![place.error(format!("these are more than {MOST_MARKS}, which is the limit"))])
        }
        None => Ok(()),
    }
}

fn require_short(text: &str, place: &Place) -> Result<(), InputError> {
    if text.chars().nth(LONGEST_TEXT).is_none() {
        return Ok(());
    }
    Err(place
        .error(format!("these words have more than {LONGEST_TEXT} characters, which is the limit")))
}

/// Plays some moves, and has the solver judge them unless the rules have stopped them.
fn line_of_play(
    level: &Level,
    moves: &str,
    place: &Place,
    solver: &Solver,
) -> Result<LineOfPlay, FigureError> {
    require_few(split_moves(&plain_moves(moves)).into_iter().map(|_| place))?;
    let (moves, made) = level.puzzle.tried(moves).map_err(|bad| place.error(bad.to_string()))?;
    let end = made.end();
    let verdict = match moves.last() {
        None => return Err(place.error("there is no move to try").into()),
        Some(Arrow { text, ruling: Err(cause), .. }) => Arrow::refusal(text, cause),
        Some(_) => {
            let solve = |puzzle: &Puzzle| {
                let answer = solver.solve(&Level { puzzle: puzzle.clone(), ..level.clone() })?;
                if matches!(answer.verdict, Verdict::GaveUp { .. }) {
                    let cause =
                        format!("it is not known what these moves cost. {}", answer.summary());
                    return Err(FigureError::Unsolved(place.error(cause)));
                }
                Ok(answer)
            };
            LineOfPlay::verdict_on(&made, &solve(&level.puzzle)?, &solve(&end)?)
        }
    };
    Ok(LineOfPlay { moves, end, verdict })
}
