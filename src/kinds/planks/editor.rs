//! A river crossing as stumps and planks to put on pegs.

use super::model::{GapId, River, RiverState};
use super::pegs::Pegs;
use crate::message::Phrase;
use crate::puzzle::{Cell, Direction, Editor, Extent, KeyNodes, Part, Setup, list_node, text_node};

pub(super) const EDITOR: Editor = Editor {
    roles: &["stump", "plank", "start", "goal"],
    settings: &[],
    usual_size: Pegs::TOY.extent,
    keeps_parts: true,
    blank,
    place,
    keys,
};

/// Marks a board of the toy's size whose pegs go by column and row all the same.
const BY_COORDINATES: &str = "coordinates";

fn blank(Extent { rows, columns }: Extent) -> Vec<Part> {
    let ends = [("start", Cell::new(rows - 1, 0)), ("goal", Cell::new(0, columns - 1))];
    ends.into_iter()
        .flat_map(|(role, peg)| [role, "stump"].map(|role| Part::new(role, [peg])))
        .collect()
}

/// A plank, the start and the goal bring their stumps with them.
fn place(setup: &mut Setup, part: Part) -> Result<(), Phrase> {
    match &*part.role {
        "start" | "goal" if part.cells.len() != 1 => {
            return Err(Phrase::new("builder.one-cell").with("role", part.role));
        }
        "start" | "goal" => setup.parts.retain(|other| other.role != part.role),
        _ => {
            // The reader would make one of two that are in the same place.
            let is_twin = |other: &&Part| ends(other).eq(ends(&part));
            if let Some(twin) = setup.of_role(&part.role).find(is_twin) {
                return Err(Phrase::new("builder.taken").with("cell", twin.cells[0].phrase()));
            }
        }
    }
    setup.parts.extend([Part::new("stump", ends(&part)), part]);
    Ok(())
}

fn ends(part: &Part) -> impl Iterator<Item = Cell> + use<> {
    [part.cells.first().copied(), part.cells.last().copied()].into_iter().flatten()
}

fn keys(setup: &Setup) -> KeyNodes {
    let is_toy = setup.extent == Pegs::TOY.extent && !setup.settings.contains_key(BY_COORDINATES);
    let pegs = Pegs { extent: setup.extent, is_toy };
    let names = |role| {
        setup.of_role(role).flat_map(|part| &part.cells).map(|peg| text_node(pegs.name(*peg)))
    };
    let planks = setup
        .of_role("plank")
        .map(|plank| text_node(String::from_iter(ends(plank).map(|end| pegs.name(end)))));
    let mut keys = vec![
        ("size", setup.size_node()),
        ("stumps", list_node(names("stump"))),
        ("planks", list_node(planks)),
    ];
    keys.extend(["start", "goal"].into_iter().filter_map(|role| Some((role, names(role).next()?))));
    keys
}

pub(super) fn setup(river: &River, at: &RiverState) -> Setup {
    let plank = |gap: &GapId| {
        let [first, second] = river.gaps[*gap].ends.map(|end| river.stumps[end]);
        let direction = Direction::of(second.centre() - first.centre());
        let mut pegs: Vec<_> = (0..=first.distance(second) as usize)
            .map(|along| first.moved(direction, along))
            .collect();
        pegs.sort_unstable();
        Part::new("plank", pegs)
    };
    let stumps = river.stumps.iter().map(|peg| Part::new("stump", [*peg]));
    let ends = [("start", at.hiker), ("goal", river.goal)]
        .map(|(role, stump)| Part::new(role, [river.stumps[stump]]));
    let parts = stumps.chain(at.planks.iter().map(plank)).chain(ends);
    Setup::new(river.pegs.extent, parts).with(BY_COORDINATES, (!river.pegs.is_toy).then_some(""))
}
