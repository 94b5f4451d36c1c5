//! A traffic level as cars and walls to put on a board.

use super::model::{Offsets, Traffic};
use crate::message::Phrase;
use crate::puzzle::{Cell, Editor, Extent, KeyNodes, Part, Setup, list_node, text_node};

pub(super) const EDITOR: Editor = Editor {
    roles: &["car", "target", "wall"],
    settings: &["exit"],
    usual_size: Extent { rows: 6, columns: 6 },
    blank,
    place,
    keys,
};

fn blank(extent: Extent) -> Vec<Part> {
    vec![
        Part::new("target", (0..2).map(|column| Cell::new((extent.rows - 1) / 2, column)))
            .labelled("x"),
    ]
}

/// Cars and lorries get the letters that the toy has for them, and so its colours.
fn place(setup: &mut Setup, part: Part) -> Result<(), Phrase> {
    let label = match &*part.role {
        "wall" => String::new(),
        _ if !part.label.is_empty() => part.label.clone(),
        "target" => "x".to_owned(),
        _ if part.cells.len() == 2 => setup.free_label("abcdefghijklmnstuvw"),
        _ => setup.free_label("opqrlmnstuvw"),
    };
    setup.add_among(part.labelled(label), |_| true)
}

fn keys(setup: &Setup) -> KeyNodes {
    let board = setup.grid(|part| Some(if part.role == "wall" { "#" } else { &part.label }));
    let targets = list_node(setup.of_role("target").map(|target| text_node(&target.label)));
    [("board", board), ("target", targets)].into_iter().chain(setup.setting_nodes()).collect()
}

pub(super) fn setup(traffic: &Traffic, at: &Offsets) -> Setup {
    let cars = traffic.parked(at).map(|(_, car, offset)| {
        Part::new(if car.is_target { "target" } else { "car" }, car.cells(offset))
            .labelled(&car.label)
    });
    let walls = traffic.walls.iter().map(|wall| Part::new("wall", [*wall]));
    let exit = (!traffic.exit.is_forward()).then(|| traffic.exit.side());
    Setup::new(traffic.extent, cars.chain(walls)).with("exit", exit)
}
