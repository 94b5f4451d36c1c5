//! The signs that a board of tiles was meant for another goal than the default one.

use lazy_regex::regex;

use super::goals::{NAMED_GOALS, NamedGoal, obstacle};
use super::model::{GAP, Permutation, Tile, Tiles, places};
use crate::message::{Message, Setting};
use crate::puzzle::{Doubt, Extent};

/// The question about the goal, if the remarks around the board or the board itself point to
/// another goal than `goal`.
pub(super) fn about_goal(
    extent: Extent,
    order: &Permutation,
    goal: &Permutation,
    remarks: &str,
) -> Option<Doubt> {
    let reaches = |goal: &Permutation| obstacle(extent, order, goal).is_none();
    let others = NAMED_GOALS.iter().rev().map(|(name, usual)| (*name, *usual, usual.order(extent)));
    let others: Vec<_> = others.filter(|(.., other)| other != goal).collect();
    let claim = claims_a_solution(remarks);

    let named = others.iter().find(|(_, usual, _)| is_named(*usual, remarks));
    let named = named.map(|(name, ..)| (name, "its comment points to"));
    let fitting = || {
        let is_solvable = claim.filter(|is_solvable| *is_solvable != reaches(goal))?;
        let (name, ..) = others.iter().find(|(.., other)| reaches(other) == is_solvable)?;
        Some((name, "what its comment says holds only for"))
    };
    let nearer = || {
        let own = distance(extent, order, goal);
        let is_nearer = |other: &Permutation| match distance(extent, order, other) {
            0 => extent.area() > 4,
            near => 2 * near + 4 < own,
        };
        let (name, ..) = others.iter().find(|(.., other)| is_nearer(other) && reaches(other))?;
        Some((name, "this board is much nearer to"))
    };
    let listed = listed_goal(extent, remarks).filter(|listed| listed != order && listed != goal);
    let rows = listed.map(|listed| Tiles::grid_of(extent, &listed).trim_end().replace('\n', "/"));
    let usual = || named.or_else(fitting).or_else(nearer).map(|(name, sign)| (*name, sign));
    let (name, sign) = rows.as_deref().map(|rows| (rows, "its comment gives")).or_else(usual)?;
    let answers = [name, "ordered"].map(|goal| Setting::Goal.set_to(goal));
    Some(Doubt {
        settled_by: &["goal"],
        cause: format!("the usual goal is `ordered`, but {sign} `{name}`"),
        help: Message::new("say which, with `{}` or `{}`", answers),
        likeliest: Some(format!("`{name}`")),
    })
}

/// The tiles that follow the word "goal" in the remarks, if they are those of a whole board.
fn listed_goal(extent: Extent, remarks: &str) -> Option<Permutation> {
    let word = regex!(r"(?i)\b(goal|target)\b[^\d\n]{0,20}[\s#/]*\d").find(remarks)?;
    let numbers = regex!(r"\d+").find_iter(&remarks[word.start()..]).take(extent.area());
    let tiles: Permutation = numbers.filter_map(|number| number.as_str().parse().ok()).collect();
    (0..extent.area() as Tile).all(|tile| tiles.contains(&tile)).then_some(tiles)
}

fn is_named(goal: NamedGoal, remarks: &str) -> bool {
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

/// Whether the remarks say that there is a solution, or that there is none, if they say either.
fn claims_a_solution(remarks: &str) -> Option<bool> {
    let denies = regex!(r"(?i)unsolvable|not solvable|insoluble|no solution").is_match(remarks);
    (denies || regex!(r"(?i)solvable").is_match(remarks)).then_some(!denies)
}

/// The Manhattan distance: the cells between each tile and its place in the goal, in all.
fn distance(extent: Extent, order: &Permutation, goal: &Permutation) -> u32 {
    let places = places(order);
    let homes = extent.cells().zip(goal).filter(|(_, tile)| **tile != GAP);
    homes.map(|(home, tile)| home.distance(extent.cell(places[usize::from(*tile)]))).sum()
}
