//! Looks for signs that a board was meant for another goal than the default one.
//!
//! Most files of sliding tiles do not state their goal, and programs disagree on it. Solving for
//! the wrong goal gives a wrong answer without any error. So if the board, or the *remarks* (the
//! comments around it), point to another goal, the user is asked which is meant.

use lazy_regex::regex;

use super::goals::{NAMED_GOALS, NamedGoal, grid_text, obstacle, on_one_line};
use super::model::{Permutation, Tile, manhattan_distance};
use crate::message::{Message, Setting};
use crate::puzzle::{Doubt, Extent};

/// A board is much nearer to another goal if twice its distance from that, plus this margin, is
/// less than its distance from its own goal.
const NEARER_MARGIN: u32 = 4;

/// A board of at most this many cells has so few orders that it may equal another goal by chance.
const TINY_BOARD: usize = 4;

/// A goal that the board may have been meant for.
struct Suspicion {
    /// The goal as the user would give it: its name, or its rows on one line.
    goal: String,
    /// The sign that points to the goal, in words that the goal can follow in a sentence.
    sign: &'static str,
}

/// A named goal that differs from the board's own.
struct OtherGoal {
    name: &'static str,
    named: NamedGoal,
    order: Permutation,
}

/// Returns a question for the user, if the `remarks` or the board's `order` point to another goal
/// than `goal`.
pub(super) fn about_goal(
    extent: Extent,
    order: &Permutation,
    goal: &Permutation,
    remarks: &str,
) -> Option<Doubt> {
    let Suspicion { goal: suspected, sign } = suspicion(extent, order, goal, remarks)?;
    let answers = [suspected.as_str(), "ordered"].map(|goal| Setting::GOAL.set_to(goal));
    Some(Doubt {
        settled_by: &["goal"],
        cause: format!("the usual goal is `ordered`, but {sign} `{suspected}`"),
        help: Message::new("say which, with `{}` or `{}`", answers),
        likeliest: Some(format!("`{suspected}`")),
    })
}

/// Tests the signs from the strongest to the weakest, and returns the first that is there.
fn suspicion(
    extent: Extent,
    order: &Permutation,
    goal: &Permutation,
    remarks: &str,
) -> Option<Suspicion> {
    // The remarks list the tiles of a goal.
    if let Some(listed) = listed_goal(extent, remarks)
        && listed != *order
        && listed != *goal
    {
        let goal = on_one_line(&grid_text(extent, &listed));
        return Some(Suspicion { goal, sign: "its comment gives" });
    }

    let others = other_goals(extent, goal);
    let suspect = |other: &OtherGoal, sign| Some(Suspicion { goal: other.name.to_owned(), sign });
    let can_reach = |goal: &Permutation| obstacle(extent, order, goal).is_none();

    // The remarks mention a named goal.
    if let Some(other) = others.iter().find(|other| is_mentioned(other.named, remarks)) {
        return suspect(other, "its comment points to");
    }

    // The remarks say whether the board can be solved, and are right only for another goal.
    if let Some(is_solvable) = claimed_solvability(remarks)
        && is_solvable != can_reach(goal)
        && let Some(other) = others.iter().find(|other| can_reach(&other.order) == is_solvable)
    {
        return suspect(other, "what its comment says holds only for");
    }

    // The board looks like a light shuffle of another goal.
    let own_distance = manhattan_distance(extent, order, goal);
    let is_much_nearer = |other: &Permutation| match manhattan_distance(extent, order, other) {
        0 => extent.area() > TINY_BOARD,
        distance => 2 * distance + NEARER_MARGIN < own_distance,
    };
    let other =
        others.iter().find(|other| is_much_nearer(&other.order) && can_reach(&other.order))?;
    suspect(other, "this board is much nearer to")
}

/// Returns the named goals that differ from `goal`, in the order in which they are suspected.
fn other_goals(extent: Extent, goal: &Permutation) -> Vec<OtherGoal> {
    let mut others = Vec::new();
    for (name, named) in NAMED_GOALS.into_iter().rev() {
        let order = named.order(extent);
        if order != *goal {
            others.push(OtherGoal { name, named, order });
        }
    }
    others
}

/// Returns the numbers that follow the word "goal" or "target" in the remarks, if they are the
/// tiles of a whole board.
fn listed_goal(extent: Extent, remarks: &str) -> Option<Permutation> {
    let word = regex!(r"(?i)\b(goal|target)\b[^\d\n]{0,20}[\s#/]*\d").find(remarks)?;
    let numbers = regex!(r"\d+").find_iter(&remarks[word.start()..]).take(extent.area());
    let tiles: Permutation = numbers.filter_map(|number| number.as_str().parse().ok()).collect();
    let has_every_tile = (0..extent.area() as Tile).all(|tile| tiles.contains(&tile));
    has_every_tile.then_some(tiles)
}

/// Whether the remarks have words that describe this goal. The default goal is never looked for.
fn is_mentioned(goal: NamedGoal, remarks: &str) -> bool {
    match goal {
        NamedGoal::Ordered => false,
        NamedGoal::BlankFirst => {
            regex!(r"(?i)\b(blank|gap|zero|0)[ -](is |comes )?first\b").is_match(remarks)
        }
        // The generator of the school 42 starts its files with this sentence, and means the spiral.
        NamedGoal::Spiral => {
            regex!(r"(?i:spiral|snail)|# This puzzle is (un)?solvable").is_match(remarks)
        }
    }
}

/// Returns whether the remarks call the board solvable, or `None` if they do not say.
fn claimed_solvability(remarks: &str) -> Option<bool> {
    if regex!(r"(?i)unsolvable|not solvable|insoluble|no solution").is_match(remarks) {
        Some(false)
    } else if regex!(r"(?i)solvable").is_match(remarks) {
        Some(true)
    } else {
        None
    }
}
