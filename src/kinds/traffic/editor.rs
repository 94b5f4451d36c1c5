//! A traffic level as cars and walls to put on a board.

use super::model::{Offsets, Traffic};
use crate::message::Phrase;
use crate::puzzle::{Cell, Editor, Extent, KeyNodes, Part, Setup, list_node, text_node};

pub(super) const EDITOR: Editor = Editor {
    roles: &["car", "target", "wall"],
    settings: &["exit"],
    usual_size: Extent { rows: 6, columns: 6 },
    keeps_parts: true,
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

/// Cars and lorries get the letters that the toy has for them, and so its colours. Targets share a
/// lane, so a new one in another lane makes cars of the others.
fn place(setup: &mut Setup, part: Part) -> Result<(), Phrase> {
    let label = match &*part.role {
        "wall" => String::new(),
        _ if !part.label.is_empty() => part.label.clone(),
        "target" => setup.of_role("target").next().map_or("x", |old| &old.label).to_owned(),
        _ if part.cells.len() == 2 => setup.free_label("abcdefghijklmnstuvw"),
        _ => setup.free_label("opqrlmnstuvw"),
    };
    if part.role == "target" && setup.of_role("target").all(|old| old.label != label) {
        let strays =
            setup.parts.iter_mut().filter(|old| old.role == "target" && !share_a_lane(old, &part));
        strays.for_each(|old| old.role = "car".to_owned());
    }
    setup.add_among(part.labelled(label), |_| true)
}

fn share_a_lane(one: &Part, other: &Part) -> bool {
    let pairs = || one.cells.iter().flat_map(|a| other.cells.iter().map(move |b| (a, b)));
    pairs().all(|(a, b)| a.row == b.row) || pairs().all(|(a, b)| a.column == b.column)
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
