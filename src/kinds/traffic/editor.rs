//! Setting up a traffic level, whose parts are cars, targets and walls.
//!
//! A target is a car that must drive out. A car of three cells or more is called a lorry.

use super::model::{Offsets, ParkedCar, Traffic};
use crate::message::Phrase;
use crate::puzzle::{
    Cell, Controls, Editor, Extent, Gesture, KeyNodes, OnPiece, Palette, Part, SettingField, Setup,
    Stock, Tool, list_node, text_node,
};

pub(super) const EDITOR: Editor = Editor {
    roles: &["car", "target", "wall"],
    usual_size: Extent { rows: 6, columns: 6 },
    keeps_parts: true,
    blank,
    place,
    after_removal: |_, _| Ok(()),
    keys,
    controls: Controls {
        tools: &[CAR_TOOL, TARGET_TOOL, Tool::WALL, Tool::ERASE],
        settings: &[SettingField {
            key: "exit",
            label: "Exit",
            choices: &[("", "Automatic"), ("left", "Left"), ("top", "Top")],
        }],
        palette: Some(Palette::Parts {
            label: "The toy's cars",
            role: "car",
            stock: TOY_CARS,
            display: toy_display,
        }),
        play_help: "Drag a car forwards or backwards along its lane. Bring the red car to the \
            exit.",
        ..Controls::NONE
    },
};

const CAR_TOOL: Tool = Tool {
    name: "Car",
    help: "Draw a car over empty cells. Drag one to move it, or tap to turn it.",
    gesture: Gesture::Line { role: "car", tap_role: "car", tap_length: CAR_LENGTH },
    on_piece: OnPiece::MoveOrSelect,
};

const TARGET_TOOL: Tool = Tool {
    name: "Red car",
    help: "Draw the car that must get out.",
    gesture: Gesture::Line { role: "target", tap_role: "target", tap_length: CAR_LENGTH },
    on_piece: OnPiece::MoveOrSelect,
};

/// The cells of the target, and of any car that is not a lorry.
const CAR_LENGTH: usize = 2;

/// What the box of Rush Hour holds beside the target.
const TOY_CARS: &[Stock] = &[
    Stock { name: "Car", length: CAR_LENGTH, count: 11 },
    Stock { name: "Lorry", length: 3, count: 4 },
];

/// The labels for new parts. Each list starts with the toy's own letters, which have its colours.
const CAR_LABELS: &str = "abcdefghijklmnstuvw";
const LORRY_LABELS: &str = "opqrlmnstuvw";
const TARGET_LABEL: &str = "x";

/// The target alone, at the left end of the middle row.
fn blank(extent: Extent) -> Vec<Part> {
    let row = (extent.rows - 1) / 2;
    let cells = (0..CAR_LENGTH).map(|column| Cell::new(row, column));
    vec![Part::new("target", cells).labelled(TARGET_LABEL)]
}

/// Each of the toy's cars on a row of its own, to the right of the target of a blank level.
fn toy_display() -> Setup {
    let mut cars = Vec::new();
    let mut columns = 0;
    for stock in TOY_CARS {
        let end = CAR_LENGTH + stock.length;
        columns = columns.max(end);
        for _ in 0..stock.count {
            let row = cars.len();
            cars.push(Part::new("car", (CAR_LENGTH..end).map(|column| Cell::new(row, column))));
        }
    }
    Setup::new(Extent { rows: cars.len(), columns }, cars)
}

fn place(setup: &mut Setup, part: Part) -> Result<(), Phrase> {
    let label = label_for(setup, &part);

    // All targets must share a lane, so a new one turns those in other lanes into plain cars.
    if part.role == "target" && setup.of_role("target").all(|old| old.label != label) {
        for old in &mut setup.parts {
            if old.role == "target" && !share_a_lane(old, &part) {
                old.role = "car".to_owned();
            }
        }
    }

    // When a target is turned, an exit at the left moves to the top or the other way round, just as
    // the default exit changes between the right and the bottom.
    if part.role == "target"
        && let [first, second, ..] = part.cells[..]
        && let Some(exit) = setup.settings.get_mut("exit")
    {
        *exit = if first.row == second.row { "left" } else { "top" }.to_owned();
    }
    setup.add_among(part.labelled(label), |_| true)
}

/// A target without a label gets that of the first target, and so replaces it.
fn label_for(setup: &Setup, part: &Part) -> String {
    if part.role == "wall" {
        String::new()
    } else if !part.label.is_empty() {
        part.label.clone()
    } else if part.role == "target" {
        setup.of_role("target").next().map_or(TARGET_LABEL, |old| &old.label).to_owned()
    } else if part.cells.len() == CAR_LENGTH {
        setup.free_label(CAR_LABELS)
    } else {
        setup.free_label(LORRY_LABELS)
    }
}

fn share_a_lane(one: &Part, other: &Part) -> bool {
    let pairs = || one.cells.iter().flat_map(|a| other.cells.iter().map(move |b| (a, b)));
    pairs().all(|(a, b)| a.row == b.row) || pairs().all(|(a, b)| a.column == b.column)
}

fn keys(setup: &Setup) -> KeyNodes {
    let board = setup.grid(|part| Some(if part.role == "wall" { "#" } else { &part.label }));
    let targets = list_node(setup.of_role("target").map(|target| text_node(&target.label)));
    let mut keys = vec![("board", board), ("target", targets)];
    keys.extend(setup.setting_nodes());
    keys
}

/// The parts of a position.
pub(super) fn setup(traffic: &Traffic, at: &Offsets) -> Setup {
    let cars = traffic.parked(at).map(|ParkedCar { car, offset, .. }| {
        let role = if car.is_target { "target" } else { "car" };
        Part::new(role, car.cells(offset)).labelled(&car.label)
    });
    let walls = traffic.walls.iter().map(|wall| Part::new("wall", [*wall]));
    // An exit on the right or at the bottom is the default, and needs no key.
    let exit = (!traffic.exit.is_forward()).then(|| traffic.exit.side());
    Setup::new(traffic.extent, cars.chain(walls)).with("exit", exit)
}
