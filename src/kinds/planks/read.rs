//! Turns the keys `size`, `start`, `goal`, `stumps` and `planks` into a river crossing, or says
//! what is wrong with them. Every file format fills these keys, so this is the one place where a
//! level is checked.

use std::collections::BTreeSet;

use super::model::{GapId, River, RiverState};
use super::pegs::Pegs;
use crate::message::Phrase;
use crate::puzzle::{AnyState, Cell, Extent};
use crate::source::{Fields, Problem, Problems, Span};

pub(super) fn read(fields: &Fields) -> Result<AnyState, Problems> {
    let stump_names = fields.require("stumps")?.words("`stumps`")?;
    let pegs = read_pegs(fields, &stump_names)?;

    let mut problems = Problems::default();
    // A stump that is named twice is still one stump.
    let mut stumps = BTreeSet::new();
    for (name, span) in stump_names {
        match pegs.read_one(name) {
            Ok(peg) => {
                stumps.insert(peg);
            }
            Err(refusal) => problems.push(problem_at(&span, &refusal)),
        }
    }

    let start = problems.record(read_peg(fields, "start", pegs));
    let goal = problems.record(read_peg(fields, "goal", pegs));
    let (Some(start), Some(goal)) = (start, goal) else { return Err(problems) };
    problems.or(())?;
    stumps.extend([start, goal]);

    let river = River::new(pegs, stumps.into_iter().collect(), start, goal);
    let planks = read_planks(fields, &river)?;
    let state = RiverState { hiker: river.start, planks, carried: None };
    Ok(AnyState::new(river, state))
}

/// Decides on the board. It is the toy's if every stump has a name of one character, and `size` is
/// either left out or is the toy's.
fn read_pegs(fields: &Fields, stump_names: &[(&str, Span)]) -> Result<Pegs, Problem> {
    let long_name = stump_names.iter().find(|(name, _)| name.chars().count() > 1);

    if let Some(size) = fields.get("size") {
        let extent = Extent::read(size)?;
        let is_toy = extent == Pegs::TOY.extent && long_name.is_none();
        return Ok(Pegs { extent, is_toy });
    }

    let Some((name, span)) = long_name else { return Ok(Pegs::TOY) };
    let cause = format!("`{name}` is not one of the toy's pegs, and this level has no `size`");
    let help = "for pegs such as a1, add `size: [columns, rows]`; part the toy's names with spaces";
    Err(Problem::new(span, cause).help(help))
}

/// Reads a key whose value is the name of one peg.
fn read_peg(fields: &Fields, key: &str, pegs: Pegs) -> Result<Cell, Problem> {
    let refusal = Phrase::new("planks.refused.marker-needed");
    let node = fields.require(key).map_err(|problem| problem.refusal(refusal))?;
    let name = node.text(&format!("`{key}`"))?.text().trim();
    pegs.read_one(name).map_err(|refusal| problem_at(&node.span, &refusal))
}

/// Reads the gaps that planks lie in, and sorts them.
fn read_planks(fields: &Fields, river: &River) -> Result<Vec<GapId>, Problems> {
    let mut problems = Problems::default();
    let mut planks: Vec<(GapId, Span)> = Vec::new();
    for (name, span) in fields.require("planks")?.words("`planks`")? {
        let Some(gap) = problems.record(read_gap(river, name, &span)) else { continue };

        // A plank that is named twice is still one plank.
        if planks.iter().any(|(earlier, _)| *earlier == gap) {
            continue;
        }
        let crossed = planks.iter().find(|(earlier, _)| river.gaps[gap].crosses.contains(earlier));
        if let Some((earlier, earlier_span)) = crossed {
            let other = format!("plank {}", river.gap_name(*earlier));
            let problem = Problem::new(&span, format!("plank {name} crosses {other}"));
            let crossing = Phrase::new("planks.refused.crossing")
                .with("plank", name)
                .with("other", river.gap_name(*earlier));
            problems.push(problem.related(earlier_span, other).refusal(with_advice(crossing)));
        } else {
            planks.push((gap, span));
        }
    }

    let mut gaps: Vec<_> = planks.into_iter().map(|(gap, _)| gap).collect();
    gaps.sort_unstable();
    problems.or(gaps)
}

/// Reads a plank's name, which is its two ends, with or without a hyphen between them.
fn read_gap(river: &River, name: &str, span: &Span) -> Result<GapId, Problem> {
    let ends = river.pegs.read_pair(&name.replacen('-', "", 1));
    let gap = ends.and_then(|ends| river.gap_between(ends));
    gap.map_err(|refusal| problem_at(span, &refusal).refusal(with_advice(refusal)))
}

/// Adds to the reason why a plank cannot lie somewhere what the user who sets it up can do instead.
fn with_advice(cause: Phrase) -> Phrase {
    Phrase::new("planks.refused.misplaced").with("cause", cause)
}

/// Reports a mistake in a file in the words that would refuse it in a move.
fn problem_at(span: &Span, refusal: &Phrase) -> Problem {
    Problem::new(span, refusal.to_string())
}
