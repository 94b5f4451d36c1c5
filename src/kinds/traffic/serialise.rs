//! A traffic position written down.

use super::model::{Car, Offsets, Traffic};
use super::{editor, picture};
use crate::puzzle::{BoardCell, CanonicalHash, Cell, Keys, Metric, Rules, Serialise, Setup, grid};
use crate::scene::Theme;

impl Traffic {
    fn mark(&self, at: &Offsets, cell: Cell) -> &str {
        match self.car_on(at, cell) {
            Some(car) => &self.cars[car].label,
            None if self.walls.contains(&cell) => "#",
            None => ".",
        }
    }
}

impl Serialise for Traffic {
    fn board(&self, at: &Offsets, theme: &Theme) -> Vec<Vec<BoardCell>> {
        let colour = |cell| picture::car_colour(self, self.car_on(at, cell)?, theme);
        self.extent.table(|cell| BoardCell::new(self.mark(at, cell), colour(cell)))
    }

    fn keys(&self, at: &Offsets) -> Result<Keys, &'static str> {
        if self.is_solved(at, Metric::Moves) {
            return Err("its target has left the board");
        }
        let mut keys = vec![("board", grid(&self.extent.table(|cell| self.mark(at, cell))))];
        let labels = |wanted: fn(&Car) -> bool| {
            self.parked(at)
                .filter(|(_, car, _)| wanted(car))
                .map(|(_, car, _)| car.label.as_str())
                .collect::<Vec<_>>()
        };
        let targets = labels(|car| car.is_target);
        // On the toy, y and z would be taken for targets.
        if targets != ["x"]
            || self.doubt(at).is_some()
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
