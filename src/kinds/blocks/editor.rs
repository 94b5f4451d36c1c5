//! A sliding-block level as pieces, walls, gates and goals to put in a tray.

use indexmap::IndexSet;

use super::model::{Anchors, Blocks, Ground};
use crate::message::Phrase;
use crate::puzzle::{Cell, Editor, Extent, KeyNodes, Part, Setup, list_node, text_node};

pub(super) const EDITOR: Editor = Editor {
    roles: &["block", "wall", "gate", "goal"],
    settings: &[],
    usual_size: Extent { rows: 5, columns: 4 },
    keeps_parts: true,
    blank,
    place,
    keys,
};

/// Klotski's square, which must get from the middle of the top to that of the bottom.
fn blank(Extent { rows, columns }: Extent) -> Vec<Part> {
    let side = rows.min(columns).min(2);
    let square = |top| {
        Extent { rows: side, columns: side }
            .cells()
            .map(move |cell| cell + Cell::new(top, (columns - side) / 2))
    };
    vec![
        Part::new("block", square(0)).labelled("x"),
        Part::new("goal", square(rows - side)).labelled("x"),
    ]
}

fn place(setup: &mut Setup, mut part: Part) -> Result<(), Phrase> {
    if part.role == "goal" {
        let next = alternatives(setup).len() + 1;
        let number = if part.detail.is_empty() { Ok(1) } else { part.detail.parse() };
        let number = number.ok().filter(|number| (1..=next).contains(number));
        let unknown = || Phrase::new("builder.alternative").with("most", next.to_string());
        part.detail = detail_of(number.ok_or_else(unknown)?);
    }
    let label = match &*part.role {
        "wall" | "gate" => String::new(),
        _ if !part.label.is_empty() => part.label.clone(),
        "block" => setup.free_label("abcdefghijklmnopqrstuvwyzx"),
        _ => block_for(setup, &part).ok_or_else(|| Phrase::new("blocks.refused.no-such-shape"))?,
    };
    let part = part.labelled(label);
    // A block that changes its shape takes its goals along, to be put in their places anew.
    let is_outdated = |goal: &&Part| goal.label == part.label && shape(goal) != shape(&part);
    let outdated = setup.of_role("goal").filter(is_outdated).filter(|_| part.role == "block");
    let goals: Vec<_> =
        outdated.map(|goal| Part { cells: part.cells.clone(), ..goal.clone() }).collect();
    let layer = |part: &Part| (part.role == "goal").then(|| part.detail.clone());
    [part].into_iter().chain(goals).try_for_each(|part| {
        let own = layer(&part);
        setup.add_among(part, |other| layer(other) == own)
    })
}

fn shape(part: &Part) -> Vec<Cell> {
    part.cells.iter().map(|cell| *cell - part.cells[0]).collect()
}

/// The label of a block that has a goal's shape. One that has a goal already comes first.
fn block_for(setup: &Setup, goal: &Part) -> Option<String> {
    let mut blocks = setup.of_role("goal").chain(setup.of_role("block"));
    blocks.find(|block| shape(block) == shape(goal)).map(|block| block.label.clone())
}

/// The details of the goals, each once.
fn alternatives(setup: &Setup) -> IndexSet<&str> {
    setup.of_role("goal").map(|goal| goal.detail.as_str()).collect()
}

fn detail_of(alternative: usize) -> String {
    if alternative == 1 { String::new() } else { alternative.to_string() }
}

fn keys(setup: &Setup) -> KeyNodes {
    let board = setup.grid(|part| match &*part.role {
        "wall" => Some("#"),
        "gate" => Some("-"),
        "block" => Some(&part.label),
        _ => None,
    });
    let mut alternatives = alternatives(setup);
    alternatives.sort_by_key(|detail| (detail.len(), *detail));
    // An empty grid has the reader say that the goal names no piece.
    alternatives.extend(alternatives.is_empty().then_some(""));
    let goal = |alternative: &str| {
        setup.grid(|part| {
            (part.role == "goal" && part.detail == alternative).then_some(&*part.label)
        })
    };
    let mut keys = vec![("board", board), ("goal", list_node(alternatives.into_iter().map(goal)))];
    for key in ["by-shape", "linked"] {
        let says = |block: &&Part| block.detail.split(' ').any(|word| word == key);
        let matters = |block: &&Part| match key {
            "linked" => Cell::components(&block.cells).len() > 1,
            _ => setup.of_role("goal").any(|goal| goal.label == block.label),
        };
        let blocks = setup.of_role("block").filter(says).filter(matters);
        keys.push((key, list_node(blocks.map(|block| text_node(&block.label)))));
    }
    keys
}

pub(super) fn setup(blocks: &Blocks, at: &Anchors) -> Setup {
    let part = |role, piece: usize, anchor| {
        Part::new(role, blocks.pieces[piece].cells(anchor)).labelled(&blocks.pieces[piece].label)
    };
    let models = blocks.models();
    let block = |(piece, anchor): (usize, &Cell)| {
        let keys =
            [("by-shape", models.contains(&piece)), ("linked", blocks.pieces[piece].is_linked())];
        let keys = Vec::from_iter(keys.iter().filter_map(|(key, is)| is.then_some(*key)));
        part("block", piece, *anchor).with_detail(keys.join(" "))
    };
    let mut parts: Vec<_> = at.iter().enumerate().map(block).collect();
    for (role, ground) in [("wall", Ground::Wall), ("gate", Ground::Gate)] {
        parts.extend(blocks.cells_of(ground).into_iter().map(|cell| Part::new(role, [cell])));
    }
    for (goal, number) in blocks.goals.iter().zip(1_usize..) {
        let detail = detail_of(number);
        parts.extend(
            goal.iter().map(|(piece, anchor)| part("goal", *piece, *anchor).with_detail(&detail)),
        );
    }
    Setup::new(blocks.extent, parts)
}
