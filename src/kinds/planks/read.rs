//! From lists of stumps and planks to a river, or to what is wrong with them.

use std::collections::BTreeSet;

use super::model::{River, RiverState};
use super::pegs::Pegs;
use crate::puzzle::{AnyState, Cell, Extent};
use crate::source::{Fields, Problem, Problems, Span};

pub(super) fn read(fields: &Fields) -> Result<AnyState, Problems> {
    let named = fields.require("stumps")?.words("`stumps`")?;
    let pegs = read_pegs(fields, &named)?;
    let mut problems = Problems::default();
    let peg = |(word, span): (&str, Span)| {
        problems.record(pegs.one(word).map_err(|cause| Problem::new(&span, cause.to_string())))
    };
    // A stump that is named twice is still one stump, and the same holds for a plank.
    let mut stumps: BTreeSet<_> = named.into_iter().filter_map(peg).collect();
    let [start, goal] = ["start", "goal"].map(|key| problems.record(read_end(fields, key, pegs)));
    let (Some(start), Some(goal)) = (start, goal) else { return Err(problems) };
    problems.or(())?;
    stumps.extend([start, goal]);
    let river = River::new(pegs, stumps.into_iter().collect(), start, goal);
    let state =
        RiverState { hiker: river.start, planks: read_planks(fields, &river)?, carried: None };
    Ok(AnyState::new(river, state))
}

fn read_pegs(fields: &Fields, stumps: &[(&str, Span)]) -> Result<Pegs, Problem> {
    let longer = stumps.iter().find(|(word, _)| word.chars().count() > 1);
    match (fields.get("size").map(Extent::read).transpose()?, longer) {
        (None | Some(Extent { rows: 7, columns: 5 }), None) => Ok(Pegs::TOY),
        (Some(extent), _) => Ok(Pegs { extent, is_toy: false }),
        (None, Some((word, span))) => Err(Problem::new(
            span,
            format!("`{word}` is not one of the toy's pegs, and this level has no `size`"),
        )
        .help(
            "for pegs such as a1, add `size: [columns, rows]`; part the toy's names with spaces",
        )),
    }
}

fn read_end(fields: &Fields, key: &str, pegs: Pegs) -> Result<Cell, Problem> {
    let node = fields.require(key)?;
    let word = node.text(&format!("`{key}`"))?.text().trim();
    pegs.one(word).map_err(|cause| Problem::new(&node.span, cause.to_string()))
}

fn read_planks(fields: &Fields, river: &River) -> Result<Vec<usize>, Problems> {
    let mut problems = Problems::default();
    let mut planks: Vec<(usize, Span)> = Vec::new();
    for (word, span) in fields.require("planks")?.words("`planks`")? {
        // A dash between the ends is a natural way to write a plank.
        let gap =
            river.pegs.two(&word.replacen('-', "", 1)).and_then(|ends| river.gap_between(ends));
        let Some(gap) =
            problems.record(gap.map_err(|cause| Problem::new(&span, cause.to_string())))
        else {
            continue;
        };
        match planks
            .iter()
            .find(|(other, _)| *other == gap || river.gaps[gap].crosses.contains(other))
        {
            Some((other, _)) if *other == gap => {}
            Some((other, first)) => {
                let other = format!("plank {}", river.gap_name(*other));
                problems.push(
                    Problem::new(&span, format!("plank {word} crosses {other}"))
                        .related(first, other),
                );
            }
            None => planks.push((gap, span)),
        }
    }
    let mut planks: Vec<_> = planks.into_iter().map(|(gap, _)| gap).collect();
    planks.sort_unstable();
    problems.or(planks)
}
