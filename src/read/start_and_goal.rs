//! Two boards in a row without numbers above them may be two levels, or one level's start and goal.
//!
//! Where there is a sign of the latter, the scanner reads the two again with `Goal:` between them.
//! If that is a valid level, it replaces them, with a question about which was meant.

use lazy_regex::regex;

use super::found::FoundLevel;
use super::listed::Listed;
use super::options::ReadOptions;
use super::window::View;
use crate::message::{Message, Setting};
use crate::puzzle::{Level, Metric};
use crate::source::InputError;

/// The text of a valid grid that could be a start or a goal.
pub(super) struct BareGrid {
    /// The grid's lines, with line breaks between them.
    rows: String,
    /// Whether a heading names it as a level of its own.
    pub is_named: bool,
}

impl BareGrid {
    /// The grid of a level, if its kind takes a goal and neither the text nor the user has given
    /// one.
    pub fn of(view: &View, found: &FoundLevel, options: &ReadOptions) -> Option<Self> {
        if !found.is_bare_grid || options.goal.is_some() {
            return None;
        }
        let kind = found.listed.level()?.puzzle.kind();
        if !kind.keys.contains(&"goal") {
            return None;
        }

        let rows: Vec<_> = view.lines[found.lines.clone()].iter().map(|row| row.text).collect();
        Some(Self { rows: rows.join("\n"), is_named: found.is_named })
    }

    /// The text of the level that has this grid as its start, and the other as its goal.
    pub fn text_with_goal(&self, goal: &Self) -> String {
        format!("{}\nGoal:\n{}\n", self.rows, goal.rows)
    }
}

/// Whether a board is solved already, or lies on a sheet with a name such as `Goal`. The name of a
/// sheet's text has the form `file.xlsx[Goal]`.
pub(super) fn looks_like_goal(board: &Listed, text_name: &str) -> bool {
    regex!(r"(?i)\[(goal|target|end|final)\b.*\]$").is_match(text_name)
        || board.level().is_some_and(|level| level.puzzle.is_solved(Metric::Moves))
}

/// Makes the one level that `first` and `second` may be, with the question whether they are.
///
/// `both` is what their text reads as with `Goal:` between them. The result is `None` unless all
/// three are valid and of one kind.
pub(super) fn join(
    first: &Listed,
    second: &Listed,
    both: &Listed,
    text_name: &str,
) -> Option<Listed> {
    let start = first.level()?;
    let goal = second.level()?;
    let puzzle = both.level()?.puzzle.clone();
    if puzzle.kind() != start.puzzle.kind() || puzzle.kind() != goal.puzzle.kind() {
        return None;
    }

    let mut listed = Listed::new(Ok(Level { puzzle, ..start.clone() }), first.line);
    for note in first.notes.iter().chain(&second.notes) {
        // A doubt about the goal of either board alone is a part of the new question.
        let is_about_goal = note.remedies().any(|remedy| remedy.setting == Setting::GOAL);
        if !is_about_goal {
            listed.notes.push(note.clone());
        }
    }
    listed.notes.push(question(start, text_name, second.line));
    listed.alternatives = vec![start.clone(), goal.clone()];
    Some(listed)
}

/// The question about the second board, which begins on the line with this number.
fn question(start: &Level, text_name: &str, line: usize) -> InputError {
    let mut help =
        Message::from("put the line `Goal:` between them, or give each a heading such as `1:`");
    if let Some(usual_goal) = start.puzzle.goal_name() {
        let option = Setting::GOAL.set_to(&usual_goal);
        help = Message::new("{}, or name the goal of both, as in `{}`", [help, option]);
    }
    let cause = "this board may be a level of its own, or the goal of the board above";
    InputError::on_line(text_name, line, cause).with_help(help).question("a start and its goal")
}
