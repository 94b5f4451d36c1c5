//! Setting up a sliding-block level, whose parts are blocks, walls, gates and goals.
//!
//! A goal is the place where the block with its label must end. A level may have several
//! *alternatives*, which are sets of goals of which any one solves it. The detail of a goal is the
//! number of its alternative, from 1, except that it is empty for the first.

use indexmap::IndexSet;

use super::model::{Anchors, Blocks, Ground};
use crate::message::Phrase;
use crate::puzzle::{
    Cell, Controls, Editor, Extent, Gesture, KeyNodes, OnPiece, Part, Setup, Switch, Tool,
    list_node, text_node,
};
use crate::source::Node;

pub(super) const EDITOR: Editor = Editor {
    roles: &["block", "wall", "gate", "goal"],
    usual_size: Extent { rows: 5, columns: 4 },
    keeps_parts: true,
    blank,
    place,
    after_removal,
    keys,
    controls: Controls {
        tools: TOOLS,
        switches: &[Switch {
            role: "block",
            word: BY_SHAPE,
            label: "Any block of this shape will do",
        }],
        play_help: "Drag a block over free cells, also round corners. Or tap it, and then tap \
            where it should go.",
        ..Controls::NONE
    },
};

const TOOLS: &[Tool] = &[
    Tool {
        name: "Block",
        help: "Draw a block from corner to corner, or drag one elsewhere.",
        gesture: Gesture::Rectangle { role: "block" },
        on_piece: OnPiece::MoveOrSelect,
    },
    Tool {
        name: "Shape",
        help: "Draw over each cell of a block that has another shape.",
        gesture: Gesture::Freehand { role: "block" },
        on_piece: OnPiece::Draw,
    },
    Tool {
        name: "Join",
        help: "Drag from a block to an empty cell, near or far, to make that a part of it.",
        gesture: Gesture::Extend,
        on_piece: OnPiece::Draw,
    },
    Tool {
        name: "Goal",
        help: "Drag a block to where it must end.",
        gesture: Gesture::Outline { role: "goal", detail: "" },
        on_piece: OnPiece::Draw,
    },
    Tool {
        name: "Second goal",
        help: "Drag a block to where it may end instead. Either goal solves the puzzle.",
        gesture: Gesture::Outline { role: "goal", detail: "2" },
        on_piece: OnPiece::Draw,
    },
    Tool::WALL,
    Tool {
        name: "Gate",
        help: "Draw over the cells that only a block with a goal may cross.",
        gesture: Gesture::Freehand { role: "gate" },
        on_piece: OnPiece::Draw,
    },
    Tool::ERASE,
];

/// The key, and the word in a block's detail, by which any block of its shape may fill its goals.
const BY_SHAPE: &str = "by-shape";

/// The labels for new blocks. `x` comes last, since it usually names the main block.
const BLOCK_LABELS: &str = "abcdefghijklmnopqrstuvwyzx";

/// Klotski's square, which must get from the middle of the top to the middle of the bottom.
fn blank(Extent { rows, columns }: Extent) -> Vec<Part> {
    let side = rows.min(columns).min(2);
    let square_from = |top_row| {
        let corner = Cell::new(top_row, (columns - side) / 2);
        Extent { rows: side, columns: side }.cells().map(move |cell| cell + corner)
    };
    vec![
        Part::new("block", square_from(0)).labelled("x"),
        Part::new("goal", square_from(rows - side)).labelled("x"),
    ]
}

fn place(setup: &mut Setup, mut part: Part) -> Result<(), Phrase> {
    if part.role == "goal" {
        part.detail = detail_of(alternative_of(setup, &part)?);
    }
    part.label = label_for(setup, &part)?;
    if part.role == "block" && asks_for_shape(&part) {
        require_effect_of_by_shape(setup, &part)?;
    }

    // If a block changes its shape, its goals take the new shape and start again from where it is.
    let mut reshaped_goals = Vec::new();
    if part.role == "block" {
        for goal in setup.of_role("goal") {
            if goal.label == part.label && goal.shape() != part.shape() {
                reshaped_goals.push(Part { cells: part.cells.clone(), ..goal.clone() });
            }
        }
    }

    add_to_layer(setup, part)?;
    for goal in reshaped_goals {
        add_to_layer(setup, goal)?;
    }
    Ok(())
}

/// Refuses an edit that only turns `by-shape` on for the one block of its shape. The reader would
/// drop the word, and the user would not learn why.
fn require_effect_of_by_shape(setup: &Setup, block: &Part) -> Result<(), Phrase> {
    let mut of_same_shape = setup.of_role("block").filter(|other| other.shape() == block.shape());
    match (of_same_shape.next(), of_same_shape.next()) {
        (Some(only), None) if only.cells == block.cells => {
            Err(Phrase::new("blocks.refused.only-shape").with("piece", block.label.as_str()))
        }
        _ => Ok(()),
    }
}

/// The goals of a block go with it. If they were the last, the reader refuses the level.
fn after_removal(setup: &mut Setup, part: &Part) -> Result<(), Phrase> {
    if part.role == "block" {
        setup.parts.retain(|other| other.role != "goal" || other.label != part.label);
    }
    Ok(())
}

/// Parts may overlap only if they are in different layers. The goals of each alternative are one
/// layer, and all other parts are another.
fn add_to_layer(setup: &mut Setup, part: Part) -> Result<(), Phrase> {
    let layer_of = |part: &Part| (part.role == "goal").then(|| part.detail.clone());
    let layer = layer_of(&part);
    setup.add_among(part, |other| layer_of(other) == layer)
}

/// The number of a new goal's alternative, which must be one that exists or the next after those.
fn alternative_of(setup: &Setup, goal: &Part) -> Result<usize, Phrase> {
    let next = alternatives(setup).len() + 1;
    let number = if goal.detail.is_empty() { Ok(1) } else { goal.detail.parse() };
    match number {
        Ok(number) if (1..=next).contains(&number) => Ok(number),
        _ => Err(Phrase::new("builder.alternative").with("most", next.to_string())),
    }
}

/// A goal without a label gets that of a block with its shape, preferably one that has a goal
/// already.
fn label_for(setup: &Setup, part: &Part) -> Result<String, Phrase> {
    if part.role == "wall" || part.role == "gate" {
        return Ok(String::new());
    }
    if !part.label.is_empty() {
        return Ok(part.label.clone());
    }
    if part.role == "block" {
        return Ok(setup.free_label(BLOCK_LABELS));
    }
    let mut candidates = setup.of_role("goal").chain(setup.of_role("block"));
    match candidates.find(|other| other.shape() == part.shape()) {
        Some(other) => Ok(other.label.clone()),
        None => Err(Phrase::new("blocks.refused.no-such-shape")),
    }
}

/// The details of the goals, each once.
fn alternatives(setup: &Setup) -> IndexSet<&str> {
    setup.of_role("goal").map(|goal| goal.detail.as_str()).collect()
}

fn detail_of(alternative: usize) -> String {
    if alternative == 1 { String::new() } else { alternative.to_string() }
}

fn keys(setup: &Setup) -> KeyNodes {
    let board = setup.grid(|part| match part.role.as_str() {
        "wall" => Some("#"),
        "gate" => Some("-"),
        "block" => Some(&part.label),
        _ => None,
    });
    let has_goal = |block: &Part| setup.of_role("goal").any(|goal| goal.label == block.label);
    let is_by_shape = |block: &Part| asks_for_shape(block) && has_goal(block);
    let is_disconnected = |block: &Part| Cell::components(&block.cells).len() > 1;
    vec![
        ("board", board),
        ("goal", goal_grids(setup)),
        (BY_SHAPE, listed_blocks(setup, &is_by_shape)),
        ("linked", listed_blocks(setup, &is_disconnected)),
    ]
}

/// A grid for each alternative, in the order of their numbers.
fn goal_grids(setup: &Setup) -> Node {
    let mut alternatives = alternatives(setup);
    alternatives.sort_by_key(|detail| (detail.len(), *detail));
    if alternatives.is_empty() {
        // Given an empty grid, the reader says that the goal names no piece.
        alternatives.insert("");
    }
    let grid = |alternative: &str| {
        setup.grid(|part| {
            (part.role == "goal" && part.detail == alternative).then_some(part.label.as_str())
        })
    };
    list_node(alternatives.into_iter().map(grid))
}

fn asks_for_shape(block: &Part) -> bool {
    block.detail.split(' ').any(|word| word == BY_SHAPE)
}

/// The labels of the blocks that pass a test.
fn listed_blocks(setup: &Setup, is_listed: &dyn Fn(&Part) -> bool) -> Node {
    let blocks = setup.of_role("block").filter(|block| is_listed(block));
    list_node(blocks.map(|block| text_node(&block.label)))
}

/// The parts of a position.
pub(super) fn setup(blocks: &Blocks, at: &Anchors) -> Setup {
    let part_of = |role, piece: usize, anchor: Cell| {
        Part::new(role, blocks.pieces[piece].cells(anchor)).labelled(&blocks.pieces[piece].label)
    };
    let mut parts = Vec::new();

    let by_shape = blocks.shape_representatives();
    for (piece, anchor) in at.iter().enumerate() {
        let mut keys = Vec::new();
        if by_shape.contains(&piece) {
            keys.push(BY_SHAPE);
        }
        if blocks.pieces[piece].is_linked() {
            keys.push("linked");
        }
        parts.push(part_of("block", piece, *anchor).with_detail(keys.join(" ")));
    }

    for (role, ground) in [("wall", Ground::Wall), ("gate", Ground::Gate)] {
        parts.extend(blocks.cells_of(ground).into_iter().map(|cell| Part::new(role, [cell])));
    }

    for (alternative, number) in blocks.goals.iter().zip(1_usize..) {
        for (piece, anchor) in alternative.iter() {
            parts.push(part_of("goal", *piece, *anchor).with_detail(detail_of(number)));
        }
    }
    Setup::new(blocks.extent, parts)
}
