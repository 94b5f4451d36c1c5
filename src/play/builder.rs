//! Building a level part by part.

use crate::message::Phrase;
use crate::puzzle::{Cell, Extent, Kind, Level, Part, Puzzle, Setup};
use crate::source::{Fields, LONGEST_SIDE};

/// A level that is being put together. It is valid after every edit, so it can always be drawn,
/// solved and saved. An edit that would spoil it is refused, and changes nothing. To undo, keep a
/// clone.
///
/// | kind | roles of its parts | settings |
/// |---|---|---|
/// | traffic | `car`, `target`, `wall` | `exit` |
/// | blocks | `block`, `wall`, `gate`, `goal` | |
/// | tiles | `tile`, which swaps with the one on its cell; the gap has the label 0 | `goal` |
/// | planks | `stump`, `plank`, `start`, `goal` | |
/// | edges | `piece`, which swaps with the one on its cell or, if new, replaces it, and `rim` | `match`, `turns` |
///
/// ```
/// use stepbook::{Cell, LevelBuilder, Part, Solver};
///
/// let mut builder = LevelBuilder::new("traffic".parse()?, None)?;
/// builder.place(Part::new("car", [Cell::new(1, 4), Cell::new(2, 4)]))?;
/// let refusal = builder.place(Part::new("wall", [Cell::new(2, 4)])).unwrap_err();
/// assert_eq!(refusal.to_string(), "there is something at row 3, column 5 already");
/// assert_eq!(Solver::default().solve(&builder.level("1"))?.length(), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct LevelBuilder {
    puzzle: Puzzle,
    setup: Setup,
}

impl LevelBuilder {
    /// The least that makes a level of this kind, on so many columns and rows, or on its toy's
    /// board.
    pub fn new(kind: &'static Kind, size: Option<(usize, usize)>) -> Result<Self, Phrase> {
        let extent =
            size.map_or(kind.editor.usual_size, |(columns, rows)| Extent { rows, columns });
        if ![extent.columns, extent.rows].iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
            return Err(Phrase::new("builder.size").with("most", LONGEST_SIDE.to_string()));
        }
        let setup = Setup::new(extent, (kind.editor.blank)(extent));
        setup.parts.iter().try_for_each(|part| require_on_board(&part.cells, extent))?;
        Self::checked(kind, &setup)
    }

    /// Starts from a puzzle. It fails for a position that no level file could hold.
    pub fn editing(puzzle: &Puzzle) -> Result<Self, Phrase> {
        puzzle
            .state
            .keys()
            .map_err(|cause| Phrase::new("builder.mid-game").with("cause", cause))?;
        Ok(Self { puzzle: puzzle.clone(), setup: puzzle.state.setup() })
    }

    /// The level as it stands.
    pub fn level(&self, id: impl Into<String>) -> Level {
        Level::new(id, self.puzzle.clone())
    }

    /// The columns and the rows.
    pub fn size(&self) -> (usize, usize) {
        (self.setup.extent.columns, self.setup.extent.rows)
    }

    /// All that is on the board.
    pub fn parts(&self) -> &[Part] {
        &self.setup.parts
    }

    /// The parts that cover a cell.
    pub fn parts_at(&self, cell: Cell) -> impl Iterator<Item = &Part> {
        self.parts().iter().filter(move |part| part.cells.contains(&cell))
    }

    /// Each setting that has a value, as a level file would have it.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let value = |key: &&'static str| Some((*key, self.setup.settings.get(key)?.as_str()));
        self.puzzle.kind.editor.settings.iter().filter_map(value)
    }

    /// Puts a part on the board. One that has its label is taken up first.
    pub fn place(&mut self, part: Part) -> Result<(), Phrase> {
        self.place_in(self.setup.clone(), part)
    }

    /// Takes one of the [`parts`](Self::parts) away.
    pub fn remove(&mut self, part: &Part) -> Result<(), Phrase> {
        *self = Self::checked(self.puzzle.kind, &self.without(part)?)?;
        Ok(())
    }

    /// Moves one of the [`parts`](Self::parts) as far as from one cell to another.
    pub fn drag(&mut self, part: &Part, from: Cell, to: Cell) -> Result<(), Phrase> {
        let rest = self.without(part)?;
        require_on_board(&[from, to], rest.extent)?;
        let cells = part.cells.iter().map(|cell| *cell + (to - from)).collect();
        // A labelled part is taken up by placing it, and a tile must be there to be swapped.
        let setup = if part.label.is_empty() { rest } else { self.setup.clone() };
        self.place_in(setup, Part { cells, ..part.clone() })
    }

    /// Gives a setting the value that a level file would have, or with `""` its default.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Phrase> {
        let (kind, mut setup) = (self.puzzle.kind, self.setup.clone());
        let unknown = || Phrase::new("builder.setting").with("kind", kind.name).with("key", key);
        let key = kind.editor.settings.iter().find(|known| **known == key).ok_or_else(unknown)?;
        setup.settings.insert(key, value.trim().to_owned());
        setup.settings.retain(|other, value| other != key || !value.is_empty());
        *self = Self::checked(kind, &setup)?;
        Ok(())
    }

    /// Gives the board another size, and returns the parts that it has no place for. Tiles
    /// start anew in their order, and those that were out of it are returned.
    pub fn resize(&mut self, columns: usize, rows: usize) -> Result<Vec<Part>, Phrase> {
        let (kind, mut blank) =
            (self.puzzle.kind, Self::new(self.puzzle.kind, Some((columns, rows)))?);
        if !kind.editor.keeps_parts {
            let usual = (kind.editor.blank)(self.setup.extent);
            let parts = std::mem::replace(self, blank).setup.parts;
            return Ok(parts.into_iter().filter(|part| !usual.contains(part)).collect());
        }
        let mut setup = Setup { extent: blank.setup.extent, ..self.setup.clone() };
        let is_off = |part: &mut Part| require_on_board(&part.cells, blank.setup.extent).is_err();
        let lost = Vec::from_iter(setup.parts.extract_if(.., is_off));
        if let Ok(cropped) = Self::checked(kind, &setup) {
            *self = cropped;
            return Ok(lost);
        }
        // The level needs a part that it has lost, or more of them, so the rest go on a blank one.
        self.settings().for_each(|(key, value)| _ = blank.set(key, value));
        self.parts().iter().for_each(|part| _ = blank.place(part.clone()));
        let lost =
            self.parts().iter().filter(|part| !blank.parts().contains(part)).cloned().collect();
        *self = blank;
        Ok(lost)
    }

    fn without(&self, part: &Part) -> Result<Setup, Phrase> {
        let mut setup = self.setup.clone();
        let index = setup.parts.iter().position(|other| other == part);
        setup.parts.remove(index.ok_or_else(|| Phrase::new("builder.missing"))?);
        Ok(setup)
    }

    fn place_in(&mut self, mut setup: Setup, mut part: Part) -> Result<(), Phrase> {
        let (kind, role) = (self.puzzle.kind, part.role.clone());
        if !kind.roles().contains(&role.as_str()) {
            let unknown = Phrase::new("builder.role").with("kind", kind.name).with("role", role);
            return Err(unknown.with("roles", kind.roles().join(", ")));
        }
        require_on_board(&part.cells, setup.extent)?;
        part.cells.sort_unstable();
        part.cells.dedup();
        (kind.editor.place)(&mut setup, part.clone())?;
        let next = Self::checked(kind, &setup)?;
        // The reader takes a label such as `#` for a wall, and sees nothing of a part without
        // cells.
        let covers = |cell: &Cell| next.parts_at(*cell).any(|other| other.role == role);
        let is_placeless = |other: &Part| other.role == role && other.cells.is_empty();
        if part.cells.is_empty() && !next.parts().iter().any(is_placeless) {
            return Err(Phrase::new("builder.no-cells").with("role", role));
        }
        if !part.cells.iter().all(covers) {
            return Err(Phrase::new("builder.unfit").with("role", role));
        }
        *self = next;
        Ok(())
    }

    /// Has the kind's reader judge the parts.
    fn checked(kind: &'static Kind, setup: &Setup) -> Result<Self, Phrase> {
        let mut fields = Fields::at(0..0);
        (kind.editor.keys)(setup).into_iter().for_each(|(key, node)| fields.supply(key, node));
        let puzzle = Puzzle::read(kind, &fields).map_err(|problems| {
            Phrase::new("builder.invalid").with("cause", problems.into_first_cause())
        })?;
        Self::editing(&puzzle)
    }
}

fn require_on_board(cells: &[Cell], extent: Extent) -> Result<(), Phrase> {
    match cells.iter().find(|cell| extent.index(**cell).is_none()) {
        Some(cell) => Err(Phrase::new("builder.off-board").with("cell", cell.phrase())),
        None => Ok(()),
    }
}
