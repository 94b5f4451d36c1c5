//! A river crossing written down.

use super::drawing::stump_colour;
use super::model::{River, RiverState};
use super::{editor, hiking};
use crate::puzzle::{
    BoardCell, CanonicalHash, Cell, Direction, Extent, Keys, Metric, Serialise, Setup,
};
use crate::scene::Theme;

impl River {
    /// The start, the goal, the stumps and the planks, each as its names.
    fn lists(&self, at: &RiverState) -> [(&'static str, String); 4] {
        let stumps: Vec<_> = (0..self.stumps.len()).map(|stump| self.name(stump)).collect();
        let planks: Vec<_> = at.planks.iter().map(|plank| self.gap_name(*plank)).collect();
        [
            ("start", self.name(at.hiker)),
            ("goal", self.name(self.goal)),
            ("stumps", stumps.join(" ")),
            ("planks", planks.join(" ")),
        ]
    }
}

impl Serialise for River {
    /// A cell between every two pegs gives the shortest planks room to show.
    fn board(&self, at: &RiverState, theme: &Theme) -> Vec<Vec<BoardCell>> {
        let Extent { rows, columns } = self.pegs.extent;
        let mut board = Extent { rows: 2 * rows - 1, columns: 2 * columns - 1 }.table(|cell| {
            BoardCell::new(if cell.row % 2 == 0 && cell.column % 2 == 0 { "." } else { "" }, None)
        });
        let mut put = |cell: Cell, text: &str, colour| {
            board[cell.row as usize][cell.column as usize] = BoardCell::new(text, Some(colour))
        };
        for gap in at.planks.iter().map(|plank| &self.gaps[*plank]) {
            let [first, second] = gap.ends.map(|end| self.stumps[end]);
            let (direction, mark) = if first.row == second.row {
                (Direction::Right, "-")
            } else {
                (Direction::Up, "|")
            };
            (1..2 * gap.length as usize).for_each(|along| {
                put((first + first).moved(direction, along), mark, theme.own("plank"))
            });
        }
        for (stump, cell) in self.stumps.iter().enumerate() {
            put(*cell + *cell, &self.name(stump), stump_colour(self, stump, Some(at.hiker), theme));
        }
        board
    }

    fn board_line(&self, at: &RiverState, _: &Theme) -> String {
        self.lists(at).map(|(key, names)| format!("{key} {names}")).join("/")
    }

    fn keys(&self, at: &RiverState) -> Result<Keys, &'static str> {
        if at.carried.is_some() {
            return Err("the hiker carries a plank");
        }
        let size = (!self.pegs.is_toy)
            .then(|| ("size", vec![self.pegs.extent.columns, self.pegs.extent.rows].into()));
        Ok(size.into_iter().chain(self.lists(at).map(|(key, names)| (key, names.into()))).collect())
    }

    fn setup(&self, at: &RiverState) -> Setup {
        editor::setup(self, at)
    }

    fn canonical_hash(&self, at: &RiverState, metric: Metric) -> CanonicalHash {
        let mut hash = CanonicalHash::new(self.pegs.extent);
        hash.add("stumps", &self.stumps);
        at.planks
            .iter()
            .for_each(|plank| hash.add((), &self.gaps[*plank].ends.map(|end| self.stumps[end])));
        // Where walking is free, it makes no new position.
        let hiker = if metric == Metric::Steps || at.carried.is_some() {
            vec![at.hiker]
        } else {
            hiking::reach(self, at)
        };
        hash.add_bound(
            at.carried,
            &hiker.into_iter().map(|stump| self.stumps[stump]).collect::<Vec<_>>(),
            &[self.stumps[self.goal]],
        );
        hash
    }
}
