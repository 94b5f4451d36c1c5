//! Builds a level part by part.
//!
//! Each edit is made on a copy of the parts. Those are written as the keys of a level file and
//! given to the kind's reader, and only what that accepts becomes the new level. For each mistake
//! that a drawing tool can make, the reader supplies a refusal that speaks of the board.

use crate::message::Phrase;
use crate::puzzle::{Cell, Extent, Kind, Level, Palette, Part, Puzzle, Setup};
use crate::source::{Fields, LONGEST_SIDE, Problems};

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
    /// The parts of `puzzle`, as its kind lists them.
    setup: Setup,
}

impl LevelBuilder {
    /// Starts with the fewest parts that make a level of this kind. `size` gives the columns and
    /// the rows, which are by default those of the kind's toy.
    pub fn new(kind: &'static Kind, size: Option<(usize, usize)>) -> Result<Self, Phrase> {
        let extent = match size {
            Some((columns, rows)) => Extent { rows, columns },
            None => kind.editor.usual_size,
        };
        let allowed = 1..=LONGEST_SIDE;
        if !allowed.contains(&extent.columns) || !allowed.contains(&extent.rows) {
            return Err(Phrase::new("builder.size").with("most", LONGEST_SIDE.to_string()));
        }

        let setup = Setup::new(extent, (kind.editor.blank)(extent));
        for part in &setup.parts {
            require_on_board(&part.cells, extent).map_err(|_| Phrase::new("builder.too-small"))?;
        }
        Self::checked(kind, &setup)
    }

    /// A level that holds every part in the kind's palette, such as the cars of its toy, so that a
    /// front end can draw them. It is a blank level if the kind's palette has no parts.
    pub fn palette(kind: &'static Kind) -> Result<Self, Phrase> {
        let Some(Palette::Parts { display, .. }) = &kind.controls().palette else {
            return Self::new(kind, None);
        };
        let Setup { extent, parts, .. } = display();
        let mut builder = Self::new(kind, Some((extent.columns, extent.rows)))?;
        for part in parts {
            builder.place(part)?;
        }
        Ok(builder)
    }

    /// Starts from a puzzle. It fails for a position that no level file could hold.
    pub fn editing(puzzle: &Puzzle) -> Result<Self, Phrase> {
        if let Err(cause) = puzzle.state.keys() {
            return Err(Phrase::new("builder.mid-game").with("cause", cause));
        }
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
        let keys = self.puzzle.kind.controls().settings.iter().map(|field| field.key);
        keys.filter_map(|key| Some((key, self.setup.settings.get(key)?.as_str())))
    }

    /// Puts a part on the board. If a part has its label already, that is taken up first.
    pub fn place(&mut self, part: Part) -> Result<(), Phrase> {
        self.place_in(self.setup.clone(), part)
    }

    /// Takes one of the [`parts`](Self::parts) away, and what belongs to it, such as the goals of a
    /// block.
    pub fn remove(&mut self, part: &Part) -> Result<(), Phrase> {
        *self = Self::checked(self.puzzle.kind, &self.setup_without(part)?)?;
        Ok(())
    }

    /// Moves one of the [`parts`](Self::parts) by the offset from one cell to another.
    pub fn drag(&mut self, part: &Part, from: Cell, to: Cell) -> Result<(), Phrase> {
        self.index_of(part)?;
        require_on_board(&[from, to], self.setup.extent)?;
        let cells = part.cells.iter().map(|cell| *cell + (to - from)).collect();

        // A labelled part stays on the board, since placing it takes it up anyway, and since a tile
        // must be there to be swapped.
        let setup =
            if part.label.is_empty() { self.setup_without(part)? } else { self.setup.clone() };
        self.place_in(setup, Part { cells, ..part.clone() })
    }

    /// Gives a setting the value that a level file would have. The value `""` restores its default.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Phrase> {
        let kind = self.puzzle.kind;
        let Some(field) = kind.controls().settings.iter().find(|field| field.key == key) else {
            return Err(Phrase::new("builder.setting").with("kind", kind.name).with("key", key));
        };

        let mut setup = self.setup.clone();
        match value.trim() {
            "" => setup.settings.remove(field.key),
            value => setup.settings.insert(field.key, value.to_owned()),
        };
        *self = Self::checked(kind, &setup)?;
        Ok(())
    }

    /// Gives the board another size, and returns the parts that it has no place for. Tiles
    /// start anew in their order, and those that were out of it are returned. A level that is still
    /// blank becomes the blank level of the new size, so that what stood in a corner still does.
    pub fn resize(&mut self, columns: usize, rows: usize) -> Result<Vec<Part>, Phrase> {
        let blank = Self::new(self.puzzle.kind, Some((columns, rows)))?;
        let edited = self.edited_parts();
        let (resized, lost) = if !self.puzzle.kind.editor.keeps_parts {
            (blank, edited)
        } else if edited.is_empty() {
            (self.settings_copied_onto(blank), edited)
        } else {
            self.cropped_to(blank.setup.extent).unwrap_or_else(|| self.copied_onto(blank))
        };
        *self = resized;
        Ok(lost)
    }

    /// The level on a board of another size, and the parts that are off that board. There is none
    /// if the other parts do not make a valid level.
    fn cropped_to(&self, extent: Extent) -> Option<(Self, Vec<Part>)> {
        let mut setup = Setup { extent, ..self.setup.clone() };
        let is_off_board = |part: &mut Part| require_on_board(&part.cells, extent).is_err();
        let lost = setup.parts.extract_if(.., is_off_board).collect();
        Some((Self::checked(self.puzzle.kind, &setup).ok()?, lost))
    }

    /// A blank level with every setting and part of this one that it accepts, and the parts that it
    /// lacks. The blank level supplies what cropping would lose, such as the target.
    fn copied_onto(&self, blank: Self) -> (Self, Vec<Part>) {
        let mut copy = self.settings_copied_onto(blank);
        let mut lost = self.parts().to_vec();
        // A part of the blank level may be in the way at first, or take another along when it is
        // replaced, so what is lost in the first round gets a second try.
        for _ in 0..2 {
            for part in lost {
                _ = copy.place(part);
            }
            lost = self.parts_not_among(copy.parts());
        }
        (copy, lost)
    }

    /// A blank level with every setting of this one that it accepts.
    fn settings_copied_onto(&self, mut blank: Self) -> Self {
        for (key, value) in self.settings() {
            _ = blank.set(key, value);
        }
        blank
    }

    /// The parts that a blank level of this size does not have.
    fn edited_parts(&self) -> Vec<Part> {
        self.parts_not_among(&(self.puzzle.kind.editor.blank)(self.setup.extent))
    }

    fn parts_not_among(&self, others: &[Part]) -> Vec<Part> {
        self.parts().iter().filter(|part| !others.contains(part)).cloned().collect()
    }

    fn index_of(&self, part: &Part) -> Result<usize, Phrase> {
        let index = self.parts().iter().position(|other| other == part);
        index.ok_or_else(|| Phrase::new("builder.missing"))
    }

    fn setup_without(&self, part: &Part) -> Result<Setup, Phrase> {
        let mut setup = self.setup.clone();
        setup.parts.remove(self.index_of(part)?);
        (self.puzzle.kind.editor.after_removal)(&mut setup, part)?;
        Ok(setup)
    }

    /// Adds a part to `setup`, and makes that the level if it is valid.
    fn place_in(&mut self, mut setup: Setup, mut part: Part) -> Result<(), Phrase> {
        let kind = self.puzzle.kind;
        require_known_role(kind, &part.role)?;
        require_on_board(&part.cells, setup.extent)?;
        part.cells.sort_unstable();
        part.cells.dedup();

        (kind.editor.place)(&mut setup, part.clone())?;
        let next = Self::checked(kind, &setup)?;
        next.require_present(&part)?;
        *self = next;
        Ok(())
    }

    /// Fails if a part that was just placed did not survive being written and read. The reader
    /// takes a label such as `#` for a wall, and a grid does not show a part without cells.
    fn require_present(&self, part: &Part) -> Result<(), Phrase> {
        let role = part.role.as_str();
        let peers = || self.setup.of_role(role);
        if part.cells.is_empty() && !peers().any(|peer| peer.cells.is_empty()) {
            return Err(Phrase::new("builder.no-cells").with("role", role));
        }
        if !part.cells.iter().all(|cell| peers().any(|peer| peer.cells.contains(cell))) {
            return Err(Phrase::new("builder.unfit").with("role", role));
        }
        Ok(())
    }

    /// Writes the parts as the keys of a level, and has the kind's reader judge those.
    fn checked(kind: &'static Kind, setup: &Setup) -> Result<Self, Phrase> {
        let mut fields = Fields::at(0..0);
        for (key, node) in (kind.editor.keys)(setup) {
            fields.supply(key, node);
        }
        let puzzle = Puzzle::read(kind, &fields).map_err(Problems::into_refusal)?;
        Self::editing(&puzzle)
    }
}

fn require_known_role(kind: &Kind, role: &str) -> Result<(), Phrase> {
    if kind.roles().contains(&role) {
        return Ok(());
    }
    let unknown = Phrase::new("builder.role").with("kind", kind.name).with("role", role);
    Err(unknown.with("roles", kind.roles().join(", ")))
}

fn require_on_board(cells: &[Cell], extent: Extent) -> Result<(), Phrase> {
    match cells.iter().find(|cell| extent.index(**cell).is_none()) {
        Some(cell) => Err(Phrase::new("builder.off-board").with("cell", cell.phrase())),
        None => Ok(()),
    }
}
