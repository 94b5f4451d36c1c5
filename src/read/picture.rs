//! Makes a level of the board that a picture shows.
//!
//! The scanner gives the keys of our YAML, as every format does. A reading is a guess, so whatever
//! the scanner doubts becomes a question.

use std::io::Read;

use serde_yaml::Mapping;

use super::check::{Unchecked, check};
use super::entry::BadLevel;
use super::listed::{Entries, Listed, failed};
use super::options::ReadOptions;
use crate::message::{Message, Setting};
use crate::puzzle::{Cell, Doubted, Extent, Keys, Kind, Level, ScanDoubt};
use crate::scan::{Hints, Photo, Quad, SIDES, sight};
use crate::source::{InputError, Problems, Source, parse_yaml};

/// A board that was read from a picture.
///
/// ```
/// use stepbook::{Photo, ReadOptions};
///
/// let photo = Photo::read("toy.jpg", std::fs::File::open("tests/photos/toy.jpg")?)?;
/// let scan = photo.scan(None, &ReadOptions::default())?;
/// assert!(scan.is_sure());
/// assert_eq!(scan.level.puzzle.kind().name(), "traffic");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Scan {
    /// The likeliest level, as it stands in the picture. Its notes word the doubts as questions.
    pub level: Level,
    /// Where the board lies in the picture.
    pub corners: Quad,
    /// What the picture leaves open.
    pub doubts: Vec<ScanDoubt>,
}

impl Scan {
    /// Whether the picture leaves nothing open.
    pub fn is_sure(&self) -> bool {
        self.doubts.is_empty()
    }

    /// The cells of all doubts, in reading order.
    pub fn doubtful_cells(&self) -> Vec<Cell> {
        let cells = self.doubts.iter().flat_map(|doubt| doubt.cells.iter().copied());
        ScanDoubt::new(Doubted::Cells, cells.collect()).cells
    }
}

impl Photo {
    /// Finds the board and reads it. `corners` say where it lies, and the options may give its kind,
    /// its size, its target and its goal. It fails with "no board" if the picture shows none.
    pub fn scan(&self, corners: Option<Quad>, options: &ReadOptions) -> Result<Scan, BadLevel> {
        let extent = options.size.map(|(columns, rows)| Extent { rows, columns });
        let hints = Hints { corners, extent, kind: options.kind };
        self.require_sound(hints)?;
        let mut sighting = sight(self, hints).ok_or_else(|| self.no_board(hints))?;

        for (given, key, about) in
            [(&options.target, "target", Doubted::Target), (&options.goal, "goal", Doubted::Goal)]
        {
            if given.is_some() && sighting.kind.keys.contains(&key) {
                sighting.keys.retain(|(own, _)| *own != key);
                sighting.doubts.retain(|doubt| doubt.about != about);
            }
        }
        // The numbers of a board that lies on its side turn it, so its size may be swapped by now.
        let options = ReadOptions { size: None, ..options.clone() };
        let mut level = self.checked(sighting.kind, sighting.keys, &options)?;

        // A picture has no comments, so the only question that a kind can raise is about its goal.
        let is_goal_open = level.notes.iter().any(InputError::is_question);
        level.notes.splice(..0, sighting.doubts.iter().map(|doubt| self.question(doubt)));
        sighting.doubts.extend(is_goal_open.then(|| ScanDoubt::new(Doubted::Goal, Vec::new())));
        Ok(Scan { level, corners: sighting.quad, doubts: sighting.doubts })
    }

    /// Fails if the user has asked for a board that cannot be read, or that lies elsewhere.
    fn require_sound(&self, hints: Hints) -> Result<(), InputError> {
        let fault = |cause: Message| Err(InputError::whole(&self.name, cause));
        if let Some(kind) = hints.kind
            && Kind::scannable().all(|own| own != kind)
        {
            let cause = format!(
                "only {} can be read from a picture, and not {}",
                kinds_read(),
                kind.name()
            );
            return fault(cause.into());
        }
        if let Some(Extent { rows, columns }) = hints.extent
            && !(SIDES.contains(&rows) && SIDES.contains(&columns))
        {
            let (fewest, most) = (SIDES.start(), SIDES.end());
            return fault(
                format!("a board in a picture must have {fewest} to {most} rows and columns")
                    .into(),
            );
        }

        let (width, height) = self.dimensions();
        let around = self.size().to_rect().inset(self.size().max_side() / 4.0);
        if hints.corners.is_some_and(|quad| !quad.0.iter().all(|corner| around.contains(*corner))) {
            let size = format!("{width}×{height}").into();
            return fault(Message::new(
                "the {} lie outside the picture, which has {} pixels",
                [Setting::CORNERS.named(), size],
            ));
        }
        Ok(())
    }

    fn no_board(&self, hints: Hints) -> InputError {
        let help = match hints.corners {
            Some(_) => Message::new(
                "give the corners of the cells, without the frame, and their {}",
                [Setting::SIZE.named()],
            ),
            None => Message::new(
                "show the whole board from above, or give `scan` its {}; the kinds that are read are {}",
                [Setting::CORNERS.named(), kinds_read().into()],
            ),
        };
        InputError::whole(&self.name, "no board was found in this picture").with_help(help)
    }

    /// The level with these keys. Its notes and errors name the picture, and no place in it.
    fn checked(&self, kind: &Kind, keys: Keys, options: &ReadOptions) -> Result<Level, BadLevel> {
        let keys = [("kind", kind.name().into())].into_iter().chain(keys);
        let map: Mapping = keys.map(|(key, value)| (key.into(), value)).collect();
        let source =
            Source::new(&self.name, 1, serde_yaml::to_string(&map).expect("keys are YAML"));
        let documents = parse_yaml(&source).map_err(|problem| problem.locate(&source))?;
        let fields =
            documents[0].fields("a level").map_err(|faults: Problems| faults.locate(&source))?;

        let unplaced =
            |errors: Vec<InputError>| errors.into_iter().map(InputError::without_place).collect();
        let unchecked = Unchecked { fields, position: 1, line: 1, ..Unchecked::default() };
        match check(unchecked, &source, options).check() {
            Ok(level) => Ok(Level { notes: unplaced(level.notes), ..level }),
            Err(bad) => Err(BadLevel { errors: unplaced(bad.errors), ..bad }),
        }
    }

    fn question(&self, doubt: &ScanDoubt) -> InputError {
        let cells: Vec<_> = doubt.cells.iter().map(|cell| cell.name()).collect();
        let cells = cells.join(", ");
        let mend = "write the level to a file with `scan`, and mend it there";
        let (cause, help) = match doubt.about {
            Doubted::Board => (
                "the picture shows several boards".to_owned(),
                Message::new("crop it to one, or give `scan` its {}", [Setting::CORNERS.named()]),
            ),
            Doubted::Grid => (
                "the edges, the size or the kind of the board are unclear".to_owned(),
                Message::new(
                    "give its {} or its {}, or give `scan` its {}",
                    [Setting::SIZE.named(), Setting::KIND.named(), Setting::CORNERS.named()],
                ),
            ),
            Doubted::Cells => (format!("the cells {cells} are unclear"), mend.into()),
            Doubted::Target => {
                (format!("it is unclear which piece must get out: see {cells}"), mend.into())
            }
            Doubted::Goal => {
                ("the picture does not show the exit or the goal clearly".to_owned(), mend.into())
            }
        };
        InputError::whole(&self.name, cause).with_help(help).question("the likeliest reading")
    }
}

fn kinds_read() -> String {
    let names: Vec<_> = Kind::scannable().map(Kind::name).collect();
    names.join(", ")
}

/// Reads a picture as a level file. The questions of its one level are not yet settled.
pub(super) fn read(name: &str, bytes: impl Read, options: &ReadOptions) -> Entries {
    let photo = Photo::read(name, bytes).map_err(BadLevel::from);
    match photo.and_then(|photo| photo.scan(None, options)) {
        Ok(Scan { mut level, .. }) => {
            let notes = std::mem::take(&mut level.notes);
            let mut listed = Listed::new(Ok(level), 1);
            listed.notes = notes;
            Box::new(std::iter::once(listed))
        }
        Err(bad) => failed(bad),
    }
}
