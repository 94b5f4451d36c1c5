//! Setting up a river crossing, whose parts are stumps, planks, the start and the goal.
//!
//! The cells of the board are pegs. A plank covers every peg from one of its ends to the other.

use super::model::{GapId, River, RiverState};
use super::pegs::Pegs;
use crate::message::Phrase;
use crate::puzzle::{
    ArrowKeys, Cell, Controls, Direction, Editor, Extent, Gesture, KeyNodes, OnPiece, Part, Setup,
    Tool, list_node, text_node,
};

pub(super) const EDITOR: Editor = Editor {
    roles: &["stump", "plank", "start", "goal"],
    usual_size: Pegs::TOY.extent,
    keeps_parts: true,
    blank,
    place,
    after_removal,
    keys,
    controls: Controls {
        tools: TOOLS,
        play_help: "Drag a plank to two stumps that it fits between. The hiker walks and fetches \
            it by himself.",
        arrows: ArrowKeys::ChoosePlace,
        ..Controls::NONE
    },
};

const TOOLS: &[Tool] = &[
    Tool {
        name: "Plank",
        help: "Draw a plank from peg to peg, or tap a peg for a stump.",
        gesture: Gesture::Line { role: "plank", tap_role: "stump", tap_length: 1 },
        on_piece: OnPiece::Move,
    },
    Tool {
        name: "Hiker",
        help: "Tap the peg where the hiker starts.",
        gesture: Gesture::Cell { role: "start" },
        on_piece: OnPiece::Draw,
    },
    Tool {
        name: "Flag",
        help: "Tap the peg that he must reach.",
        gesture: Gesture::Cell { role: "goal" },
        on_piece: OnPiece::Draw,
    },
    Tool::ERASE,
];

/// A setting that users never see. It marks a level whose pegs are named by column and row, so that
/// it keeps those names even on a board of the toy's size.
const BY_COORDINATES: &str = "coordinates";

/// The start at the bottom left and the goal at the top right, each on its stump.
fn blank(Extent { rows, columns }: Extent) -> Vec<Part> {
    let start = Cell::new(rows - 1, 0);
    let goal = Cell::new(0, columns - 1);
    vec![
        Part::new("start", [start]),
        Part::new("stump", [start]),
        Part::new("goal", [goal]),
        Part::new("stump", [goal]),
    ]
}

/// Adds a part, and with it the stumps that it rests on.
fn place(setup: &mut Setup, part: Part) -> Result<(), Phrase> {
    if part.role == "start" || part.role == "goal" {
        if part.cells.len() != 1 {
            return Err(Phrase::new("builder.one-cell").with("role", part.role));
        }
        if let Some(index) = setup.parts.iter().position(|other| other.role == part.role) {
            let old = setup.parts.remove(index);
            after_removal(setup, &old)?;
        }
    } else {
        // The reader would silently make one part of two that are in the same place.
        let is_twin = |other: &&Part| ends(other).eq(ends(&part));
        if let Some(twin) = setup.of_role(&part.role).find(is_twin) {
            return Err(Phrase::new("builder.taken").with("cell", twin.cells[0].phrase()));
        }
    }
    setup.parts.push(Part::new("stump", ends(&part)));
    setup.parts.push(part);
    Ok(())
}

/// Refuses to take a stump from under another part.
///
/// The start and the goal of a blank level have stumps that the user never asked for, and that
/// would make the puzzle easier if they were overlooked. So when one of the two leaves its corner,
/// its stump goes too, unless something else rests on it.
fn after_removal(setup: &mut Setup, part: &Part) -> Result<(), Phrase> {
    let [peg] = part.cells[..] else { return Ok(()) };
    let rests_on_peg = |other: &Part| other.role != "stump" && ends(other).any(|end| end == peg);
    let is_in_use = setup.parts.iter().any(rests_on_peg);

    if part.role == "stump" && is_in_use {
        return Err(Phrase::new("planks.refused.stump-in-use").with("cell", peg.phrase()));
    }
    if !is_in_use && blank(setup.extent).contains(part) {
        setup.parts.retain(|other| other.cells != [peg]);
    }
    Ok(())
}

/// The first and the last peg of a part. For a part on one peg, that is the same peg twice.
fn ends(part: &Part) -> impl Iterator<Item = Cell> + use<> {
    [part.cells.first().copied(), part.cells.last().copied()].into_iter().flatten()
}

fn keys(setup: &Setup) -> KeyNodes {
    let is_toy = setup.extent == Pegs::TOY.extent && !setup.settings.contains_key(BY_COORDINATES);
    let pegs = Pegs { extent: setup.extent, is_toy };
    let peg_names = |role| {
        setup.of_role(role).flat_map(|part| &part.cells).map(|peg| text_node(pegs.name(*peg)))
    };
    let plank_name =
        |plank: &Part| text_node(ends(plank).map(|end| pegs.name(end)).collect::<String>());

    let mut keys = vec![
        ("size", setup.size_node()),
        ("stumps", list_node(peg_names("stump"))),
        ("planks", list_node(setup.of_role("plank").map(plank_name))),
    ];
    for role in ["start", "goal"] {
        if let Some(name) = peg_names(role).next() {
            keys.push((role, name));
        }
    }
    keys
}

/// The parts of a position.
pub(super) fn setup(river: &River, at: &RiverState) -> Setup {
    let mut parts: Vec<_> = river.stumps.iter().map(|peg| Part::new("stump", [*peg])).collect();
    parts.extend(at.planks.iter().map(|gap| plank_across(river, *gap)));
    parts.push(Part::new("start", [river.stumps[at.hiker]]));
    parts.push(Part::new("goal", [river.stumps[river.goal]]));
    Setup::new(river.pegs.extent, parts).with(BY_COORDINATES, (!river.pegs.is_toy).then_some(""))
}

fn plank_across(river: &River, gap: GapId) -> Part {
    let [first, second] = river.gaps[gap].ends.map(|end| river.stumps[end]);
    let direction = Direction::of(second.centre() - first.centre());
    let length = first.distance(second) as usize;
    let mut pegs: Vec<_> = (0..=length).map(|along| first.moved(direction, along)).collect();
    pegs.sort_unstable();
    Part::new("plank", pegs)
}
