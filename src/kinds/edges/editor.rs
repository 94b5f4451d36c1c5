//! Setting up an edge-matching level, whose parts are pieces and rims.
//!
//! The detail of a part lists its edges. The pieces lie loose, so the cell of one only gives its
//! place in their order. A rim covers no cells, and has the name of its side as its label.

use super::model::Edges;
use super::read::{FITS, TURNS, word_for};
use crate::message::Phrase;
use crate::puzzle::{
    ArrowKeys, Controls, DetailField, DetailFieldGroup, Direction, Editor, Extent, Gesture,
    KeyNodes, LoosePieces, OnPiece, Palette, Part, SettingField, Setup, Tool, list_node, text_node,
};
use crate::source::{Node, SpannedString, Value, column_name};

pub(super) const EDITOR: Editor = Editor {
    roles: &["piece", "rim"],
    usual_size: Extent { rows: 3, columns: 3 },
    keeps_parts: true,
    blank,
    place,
    after_removal,
    keys,
    controls: Controls {
        tools: &[Tool {
            name: "Paint",
            help: "Choose an edge, and tap the sides that have it.",
            gesture: Gesture::PaintSide,
            on_piece: OnPiece::Move,
        }],
        settings: SETTINGS,
        detail_fields: Some(EDGE_FIELDS),
        palette: Some(PAINTS),
        loose_pieces: Some(LoosePieces {
            detail_name: "edges",
            place_label: "Place it in the next cell",
        }),
        play_help: "Drag a piece to the dashed cell, or out of the frame to take it back. If \
            pieces may turn, a second tap turns one.",
        arrows: ArrowKeys::ChoosePiece,
        ..Controls::NONE
    },
};

const SETTINGS: &[SettingField] = &[
    SettingField {
        key: "match",
        label: "Edges fit if",
        choices: &[("same", "Equal"), ("opposite", "Opposite"), ("tabs", "Knob and hole")],
    },
    SettingField {
        key: "turns",
        label: "Pieces turn",
        choices: &[("none", "Never"), ("together", "All together"), ("free", "Freely")],
    },
];

const EDGE_FIELDS: DetailFieldGroup = DetailFieldGroup {
    legend: "Edges: top, right, bottom, left",
    fields: &[
        DetailField::EachPart { role: "piece", caption: "Piece" },
        rim_field("top", "Rim, top"),
        rim_field("right", "Rim, right"),
        rim_field("bottom", "Rim, bottom"),
        rim_field("left", "Rim, left"),
    ],
};

const fn rim_field(side: &'static str, caption: &'static str) -> DetailField {
    DetailField::OptionalPart { role: "rim", label: side, caption, placeholder: "any" }
}

const PAINTS: Palette = Palette::Paints {
    label: "The edge to paint",
    initial: "1",
    setting: "match",
    paints: &[
        ("same", &["0", "1", "2", "3", "4", "5"]),
        ("opposite", &["1", "-1", "2", "-2", "3", "-3", "4", "-4"]),
        ("tabs", &["-", "o", "i", "oi", "io"]),
    ],
};

/// Pieces called A, B, C and so on, all of whose edges are blank.
fn blank(extent: Extent) -> Vec<Part> {
    let piece = |(nth, cell)| {
        Part::new("piece", [cell]).labelled(column_name(nth).to_uppercase()).with_detail("0 0 0 0")
    };
    extent.cells().enumerate().map(piece).collect()
}

fn place(setup: &mut Setup, part: Part) -> Result<(), Phrase> {
    if part.role == "rim" {
        place_rim(setup, &part);
        Ok(())
    } else {
        place_piece(setup, part)
    }
}

/// Replaces the rim on the side that the label names, or without a label on all four sides.
fn place_rim(setup: &mut Setup, rim: &Part) {
    let sides = if rim.label.is_empty() {
        Direction::ALL.map(Direction::side).to_vec()
    } else {
        vec![rim.label.as_str()]
    };
    setup.parts.retain(|other| other.role != "rim" || !sides.contains(&other.label.as_str()));
    setup.parts.extend(sides.into_iter().map(|side| rim.clone().labelled(side)));
}

/// Puts a piece on its cell. The piece that was there moves to the cell that this one has left. If
/// this one is new, or has no label, it replaces that piece instead.
fn place_piece(setup: &mut Setup, piece: Part) -> Result<(), Phrase> {
    let is_on_cell = |other: &Part| other.role == "piece" && other.cells == piece.cells;
    let Some(index) = setup.parts.iter().position(is_on_cell) else {
        return Err(Phrase::new("builder.one-cell").with("role", "piece"));
    };
    let displaced = setup.parts[index].clone();
    let label = if piece.label.is_empty() { displaced.label.clone() } else { piece.label.clone() };

    let has_label = |other: &&mut Part| other.role == "piece" && other.label == label;
    if let Some(vacated) = setup.parts.iter_mut().find(has_label) {
        *vacated = Part { cells: vacated.cells.clone(), ..displaced };
    }
    setup.parts[index] = piece.labelled(label);
    Ok(())
}

/// A rim may go, but the frame needs a piece for each of its cells.
fn after_removal(_: &mut Setup, part: &Part) -> Result<(), Phrase> {
    if part.role == "rim" { Ok(()) } else { Err(Phrase::new("builder.needed")) }
}

fn keys(setup: &Setup) -> KeyNodes {
    let fit = setup.settings.get("match").map(|fit| fit.to_lowercase()).unwrap_or_default();
    // Only edges that are opposites can be the halves of pictures.
    let applies = |key: &str| key != "halves" || fit == "opposite";

    let mut keys: KeyNodes = setup.setting_nodes().filter(|(key, _)| applies(key)).collect();
    keys.push(("size", setup.size_node()));
    keys.push(("pieces", edges_by_label(setup, "piece", &fit)));
    keys.push(("rim", edges_by_label(setup, "rim", &fit)));
    keys
}

/// A map from the label of each part that has a role to the list of its edges.
fn edges_by_label(setup: &Setup, role: &str, fit: &str) -> Node {
    let entry = |part: &Part| {
        let edges = part.detail.split_whitespace().map(|edge| text_node(respelt(edge, fit)));
        (SpannedString::standing_for(&part.label, 0..0), list_node(edges))
    };
    Node { span: 0..0, value: Value::Map(setup.of_role(role).map(entry).collect()) }
}

/// A blank edge is `-` among tabs and `0` among opposites, and neither way to fit accepts the other
/// spelling. Translating it lets the user switch between them.
fn respelt<'a>(edge: &'a str, fit: &str) -> &'a str {
    match (fit, edge) {
        ("tabs", "0") => "-",
        ("opposite", "-") => "0",
        _ => edge,
    }
}

/// The parts of a level.
pub(super) fn setup(edges: &Edges) -> Setup {
    let mut parts = Vec::new();
    for (cell, piece) in edges.extent.cells().zip(&edges.pieces) {
        let detail = edges.spelt(&piece.face);
        parts.push(Part::new("piece", [cell]).labelled(&piece.label).with_detail(detail));
    }
    for (side, rim) in Direction::ALL.into_iter().zip(&edges.rim) {
        if let Some(rim) = rim {
            parts.push(Part::new("rim", []).labelled(side.side()).with_detail(edges.spelt(rim)));
        }
    }
    Setup::new(edges.extent, parts)
        .with("match", Some(word_for(&FITS, edges.fit)))
        .with("turns", Some(word_for(&TURNS, edges.turns)))
        .with("halves", edges.halves.as_ref().map(|halves| halves.join(" ")))
}
