//! A traffic position written down.

use super::model::{Car, Offsets, Traffic};
use super::{editor, picture};
use crate::puzzle::{BoardCell, CanonicalHash, Keys, Metric, Rules, Serialise, Setup, grid};
use crate::scene::Theme;

impl Traffic {
    /// For each cell, the label of the car on it, or else its sign.
    fn marks<'a>(&'a self, at: &'a Offsets) -> Vec<Vec<&'a str>> {
        let mut marks = self.extent.table(|_| ".");
        let cars = self
            .parked(at)
            .flat_map(|(_, car, offset)| car.cells(offset).map(|cell| (cell, &*car.label)));
        for (cell, mark) in self.walls.iter().map(|wall| (*wall, "#")).chain(cars) {
            marks[cell.row as usize][cell.column as usize] = mark;
        }
        marks
    }
}

impl Serialise for Traffic {
    fn board(&self, at: &Offsets, theme: &Theme) -> Vec<Vec<BoardCell>> {
        let row = |marks: Vec<&str>| {
            Vec::from_iter(marks.into_iter().map(|mark| BoardCell::new(mark, None)))
        };
        let mut board = Vec::from_iter(self.marks(at).into_iter().map(row));
        for (index, car, offset) in self.parked(at) {
            let colour = picture::car_colour(self, index, theme);
            car.cells(offset)
                .for_each(|cell| board[cell.row as usize][cell.column as usize].colour = colour);
        }
        board
    }

    fn keys(&self, at: &Offsets) -> Result<Keys, &'static str> {
        if self.is_solved(at, Metric::Moves) {
            return Err("its target has left the board");
        }
        let mut keys = vec![("board", grid(&self.marks(at)))];
        let labels = |wanted: fn(&Car) -> bool| {
            self.parked(at)
                .filter(|(_, car, _)| wanted(car))
                .map(|(_, car, _)| car.label.as_str())
                .collect::<Vec<_>>()
        };
        let targets = labels(|car| car.is_target);
        // On the toy, y and z would be taken for targets.
        if targets != ["x"]
            || self.doubt(at, "").is_some()
            || labels(|car| matches!(&*car.label, "X" | "y" | "Y" | "z" | "Z")) != [""; 0]
        {
            keys.push((
                "target",
                if let [only] = targets[..] { only.into() } else { targets.into() },
            ));
        }
        keys.extend((!self.exit.is_forward()).then(|| ("exit", self.exit.side().into())));
        Ok(keys)
    }

    fn setup(&self, at: &Offsets) -> Setup {
        editor::setup(self, at)
    }

    fn canonical_hash(&self, at: &Offsets, _: Metric) -> CanonicalHash {
        let mut hash = CanonicalHash::new(self.extent);
        hash.add("walls", &self.walls);
        for (_, car, offset) in self.parked(at) {
            let door =
                car.nose(offset, self.exit).moved(self.exit, self.room(car, offset, self.exit) + 1);
            hash.add_bound(
                (),
                &car.cells(offset).collect::<Vec<_>>(),
                car.is_target.then_some(door).as_slice(),
            );
        }
        hash
    }
}
