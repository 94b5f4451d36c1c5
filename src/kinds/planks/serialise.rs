//! Writes a position of a river crossing down: as a grid of text, as the keys of a level file, and
//! as a hash that is the same for a mirrored or turned river.

use super::canvas::stump_colour;
use super::model::{River, RiverState};
use super::{editor, walks};
use crate::puzzle::{
    BoardCell, CanonicalHash, Cell, Direction, Extent, Keys, Metric, Serialise, Setup,
};
use crate::scene::Theme;

impl Serialise for River {
    /// The grid has a cell between every two pegs, which gives the shortest planks room to show.
    fn board(&self, at: &RiverState, theme: &Theme) -> Vec<Vec<BoardCell>> {
        let Extent { rows, columns } = self.pegs.extent;
        let grid_extent = Extent { rows: 2 * rows - 1, columns: 2 * columns - 1 };
        let cell_of = |peg: Cell| Cell { row: 2 * peg.row, column: 2 * peg.column };

        let mut board = grid_extent.table(|cell| {
            let is_peg = cell.row % 2 == 0 && cell.column % 2 == 0;
            BoardCell::new(if is_peg { "." } else { "" }, None)
        });
        let mut put = |cell: Cell, text: &str, colour| {
            board[cell.row as usize][cell.column as usize] = BoardCell::new(text, Some(colour));
        };

        for &plank in &at.planks {
            let [first, second] = self.end_pegs(plank);
            let is_horizontal = first.row == second.row;
            let direction = if is_horizontal { Direction::Right } else { Direction::Up };
            let mark = if is_horizontal { "-" } else { "|" };
            for distance in 1..2 * self.gaps[plank].length as usize {
                put(cell_of(first).moved(direction, distance), mark, theme.kind_colour("plank"));
            }
        }
        for (stump, &peg) in self.stumps.iter().enumerate() {
            let colour = stump_colour(self, stump, Some(at.hiker), theme);
            put(cell_of(peg), &self.stump_name(stump), colour);
        }
        board
    }

    fn board_line(&self, at: &RiverState, _: &Theme) -> String {
        named_parts(self, at).map(|(key, names)| format!("{key} {names}")).join("/")
    }

    fn keys(&self, at: &RiverState) -> Result<Keys, &'static str> {
        if at.carried.is_some() {
            return Err("the hiker carries a plank");
        }

        let mut keys = Keys::new();
        if !self.pegs.is_toy {
            let Extent { rows, columns } = self.pegs.extent;
            keys.push(("size", vec![columns, rows].into()));
        }
        for (key, names) in named_parts(self, at) {
            keys.push((key, names.into()));
        }
        Ok(keys)
    }

    fn setup(&self, at: &RiverState) -> Setup {
        editor::setup(self, at)
    }

    fn canonical_hash(&self, at: &RiverState, metric: Metric) -> CanonicalHash {
        let mut hash = CanonicalHash::new(self.pegs.extent);
        hash.add("stumps", &self.stumps);
        for &plank in &at.planks {
            hash.add((), &self.end_pegs(plank));
        }

        // Where the moves are relocations, walking makes no new position. The hiker then counts as
        // standing on all the stumps that he can reach.
        let moves_by_steps = metric == Metric::Steps || at.carried.is_some();
        let hiker_stumps =
            if moves_by_steps { vec![at.hiker] } else { walks::reachable_stumps(self, at) };
        let hiker_pegs: Vec<_> = hiker_stumps.into_iter().map(|stump| self.stumps[stump]).collect();
        hash.add_bound(at.carried, &hiker_pegs, &[self.stumps[self.goal]]);
        hash
    }
}

/// The keys of a level that starts in this position, except `size`. Each value is a list of names
/// with spaces between them.
fn named_parts(river: &River, at: &RiverState) -> [(&'static str, String); 4] {
    let stumps: Vec<_> = (0..river.stumps.len()).map(|stump| river.stump_name(stump)).collect();
    let planks: Vec<_> = at.planks.iter().map(|plank| river.gap_name(*plank)).collect();
    [
        ("start", river.stump_name(at.hiker)),
        ("goal", river.stump_name(river.goal)),
        ("stumps", stumps.join(" ")),
        ("planks", planks.join(" ")),
    ]
}
