//! Writes a traffic position down: as a grid of text, as the keys of a level file, and as a hash
//! that ignores labels.

use super::model::{Offsets, ParkedCar, Traffic};
use super::{colours, editor};
use crate::puzzle::{BoardCell, CanonicalHash, Keys, Metric, Rules, Serialise, Setup, grid};
use crate::scene::Theme;

impl Serialise for Traffic {
    fn board(&self, at: &Offsets, theme: &Theme) -> Vec<Vec<BoardCell>> {
        let mut board: Vec<Vec<BoardCell>> = Vec::new();
        for row in marks(self, at) {
            board.push(row.into_iter().map(|mark| BoardCell::new(mark, None)).collect());
        }

        for ParkedCar { index, car, offset } in self.parked(at) {
            let colour = colours::car_colour(&self.cars, index, theme);
            for cell in car.cells(offset) {
                board[cell.row as usize][cell.column as usize].colour = colour;
            }
        }
        board
    }

    fn keys(&self, at: &Offsets) -> Result<Keys, &'static str> {
        if self.is_solved(at, Metric::Moves) {
            return Err("its target has left the board");
        }
        let mut keys = vec![("board", grid(&marks(self, at)))];

        let parked_targets = self.parked(at).filter(|parked| parked.car.is_target);
        let targets: Vec<_> = parked_targets.map(|parked| parked.car.label.as_str()).collect();
        if !targets_are_implied(self, at, &targets) {
            let value = if let [only] = targets[..] { only.into() } else { targets.into() };
            keys.push(("target", value));
        }
        if !self.exit.is_forward() {
            keys.push(("exit", self.exit.side().into()));
        }
        Ok(keys)
    }

    fn setup(&self, at: &Offsets) -> Setup {
        editor::setup(self, at)
    }

    fn canonical_hash(&self, at: &Offsets, _: Metric) -> CanonicalHash {
        let mut hash = CanonicalHash::new(self.extent);
        hash.add("walls", &self.walls);
        for ParkedCar { car, offset, .. } in self.parked(at) {
            let cells: Vec<_> = car.cells(offset).collect();
            // A target's goal is the cell just outside the exit, which is mirrored with the board.
            let goal = car.is_target.then(|| {
                let to_edge = self.cells_to_edge(car, offset, self.exit);
                car.nose(offset, self.exit).moved(self.exit, to_edge + 1)
            });
            hash.add_bound((), &cells, goal.as_slice());
        }
        hash
    }
}

/// The mark of each cell, row by row: a car's label, `#` for a wall, or `.` for an empty cell.
fn marks<'a>(traffic: &'a Traffic, at: &'a Offsets) -> Vec<Vec<&'a str>> {
    let mut marks = traffic.extent.table(|_| ".");
    for wall in &traffic.walls {
        marks[wall.row as usize][wall.column as usize] = "#";
    }
    for ParkedCar { car, offset, .. } in traffic.parked(at) {
        for cell in car.cells(offset) {
            marks[cell.row as usize][cell.column as usize] = &car.label;
        }
    }
    marks
}

/// Whether a file without the key `target` is sure to be read with these targets, and without a
/// question. Any other of the toy's target labels on the board could be taken for a target too.
fn targets_are_implied(traffic: &Traffic, at: &Offsets, targets: &[&str]) -> bool {
    let could_pass_for_target =
        |parked: ParkedCar| parked.car.has_toy_target_label() && parked.car.label != "x";
    targets == ["x"]
        && traffic.doubt(at, "").is_none()
        && !traffic.parked(at).any(could_pass_for_target)
}
