//! Two boards without headings, which may be two levels, or one level's start and its goal.

use super::listed::Listed;
use crate::message::{Message, Setting};
use crate::puzzle::Level;
use crate::source::InputError;

/// The one level that `first` and `second` may be, with the question whether they are. `joined` is
/// what their text reads as with `Goal:` between them, and `file` is its name.
pub(super) fn joined(
    first: &Listed,
    second: &Listed,
    joined: &Listed,
    file: &str,
) -> Option<Listed> {
    let start = first.level()?;
    let goal = second.level()?;
    let puzzle = joined.level()?.puzzle.clone();
    if puzzle.kind() != start.puzzle.kind() || puzzle.kind() != goal.puzzle.kind() {
        return None;
    }
    let help = "put the line `Goal:` between them, or give each a heading such as `1:`";
    let help = match start.puzzle.goal_name() {
        Some(usual) => Message::new(
            "{}, or name the goal of both, as in `{}`",
            [help.into(), Setting::Goal.set_to(&usual)],
        ),
        None => help.into(),
    };
    let cause = "this board may be a level of its own, or the goal of the board above";
    let question = InputError::on_line(file, second.line, cause).with_help(help);

    let mut listed = Listed::new(Ok(Level { puzzle, ..start.clone() }), first.line);
    // A doubt about the goal of either board alone is part of this question.
    let is_about_goal = |note: &InputError| note.remedies().any(|at| at.setting == Setting::Goal);
    let notes = first.notes.iter().chain(&second.notes).filter(|note| !is_about_goal(note));
    listed.notes = notes.cloned().chain([question.question("a start and its goal")]).collect();
    listed.rivals = vec![start.clone(), goal.clone()];
    Some(listed)
}
