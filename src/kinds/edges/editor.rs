//! An edge-matching level as pieces to write edges on. A piece's cell is its place in the list.

use super::model::{Edges, Piece};
use super::read::{FITS, TURNS, word_for};
use crate::message::Phrase;
use crate::puzzle::{Cell, Direction, Editor, Extent, KeyNodes, Part, Setup, list_node, text_node};
use crate::source::{Node, SpannedString, Value, column_name};

pub(super) const EDITOR: Editor = Editor {
    roles: &["piece", "rim"],
    settings: &["match", "turns"],
    usual_size: Extent { rows: 3, columns: 3 },
    keeps_parts: true,
    blank,
    place,
    keys,
};

fn blank(extent: Extent) -> Vec<Part> {
    let piece = |(nth, cell)| {
        Part::new("piece", [cell]).labelled(column_name(nth).to_uppercase()).with_detail("0 0 0 0")
    };
    extent.cells().enumerate().map(piece).collect()
}

/// A piece changes places with the one on its cell, or replaces it if it is new. A rim is labelled
/// with its side, or else lies all round.
fn place(setup: &mut Setup, part: Part) -> Result<(), Phrase> {
    if part.role == "rim" {
        let sides = if part.label.is_empty() {
            Direction::ALL.map(Direction::side).to_vec()
        } else {
            vec![&*part.label]
        };
        setup.parts.retain(|other| other.role != "rim" || !sides.contains(&&*other.label));
        setup.parts.extend(sides.into_iter().map(|side| part.clone().labelled(side)));
        return Ok(());
    }
    let old = setup.parts.iter().position(|old| old.role == "piece" && old.cells == part.cells);
    let old = old.ok_or_else(|| Phrase::new("builder.one-cell").with("role", "piece"))?;
    let displaced = setup.parts[old].clone();
    let label = if part.label.is_empty() { displaced.label.clone() } else { part.label.clone() };
    if let Some(own) = setup.parts.iter_mut().find(|own| own.role == "piece" && own.label == label)
    {
        *own = Part { cells: own.cells.clone(), ..displaced };
    }
    setup.parts[old] = part.labelled(label);
    Ok(())
}

fn keys(setup: &Setup) -> KeyNodes {
    // A blank edge is `-` among knobs and `0` among opposites, and neither can hold the other.
    let (foreign, own) = match setup.settings.get("match").map(|fit| fit.to_lowercase()).as_deref()
    {
        Some("tabs") => ("0", "-"),
        Some("opposite") => ("-", "0"),
        _ => ("", ""),
    };
    let map = |role| {
        let entry = |part: &Part| {
            let edges = part
                .detail
                .split_whitespace()
                .map(|edge| text_node(if edge == foreign { own } else { edge }));
            (SpannedString::standing_for(&part.label, 0..0), list_node(edges))
        };
        Node { span: 0..0, value: Value::Map(setup.of_role(role).map(entry).collect()) }
    };
    let parts = [("size", setup.size_node()), ("pieces", map("piece")), ("rim", map("rim"))];
    let has_halves = own == "0";
    setup.setting_nodes().filter(|(key, _)| *key != "halves" || has_halves).chain(parts).collect()
}

pub(super) fn setup(edges: &Edges) -> Setup {
    let piece = |(cell, piece): (Cell, &Piece)| {
        Part::new("piece", [cell]).labelled(&piece.label).with_detail(edges.spelt(&piece.face))
    };
    let rim = Direction::ALL.into_iter().zip(&edges.rim).filter_map(|(side, rim)| {
        Some(Part::new("rim", []).labelled(side.side()).with_detail(edges.spelt(rim.as_ref()?)))
    });
    Setup::new(edges.extent, edges.extent.cells().zip(&edges.pieces).map(piece).chain(rim))
        .with("match", Some(word_for(&FITS, edges.fit)))
        .with("turns", Some(word_for(&TURNS, edges.turns)))
        .with("halves", edges.halves.as_ref().map(|halves| halves.join(" ")))
}
