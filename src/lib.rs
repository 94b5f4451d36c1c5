//! Reads puzzle levels, finds the shortest solution, and prints it.
//!
//! Data goes one way: an [`Input`] gives [`Level`]s, a [`Solver`] gives each an [`Answer`],
//! [`Sheets`] lays them out as a [`Document`], and a [`FileType`] turns that into bytes.
//!
//! ```
//! use stepbook::{FileType, Input, ReadOptions, Sheets, Solver, Template};
//!
//! let input = Input::Board("...a../...a../xx.a../....../....../......".into());
//! let solver = Solver::default();
//! let mut sheets = Sheets::new(Template::default());
//! for level in input.levels(&ReadOptions::default()) {
//!     let level = level?;
//!     let answer = solver.solve(&level)?;
//!     assert_eq!(answer.solution().unwrap().moves(), ["ad3", "xr5"]);
//!     sheets.add(&level, &answer)?;
//! }
//! let pdf = FileType::Pdf.encode(&sheets.take_document(), 300).next().unwrap()?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod export;
mod job;
mod layout;
mod level;
mod puzzle;
mod scene;
mod search;
mod source;
mod template;

pub use export::{ExportError, FileType};
pub use job::{
    FileSet, IdFilter, Sheets, SolveOptions, Solver, Trial, Warning, WriteError, path_for_level,
};
pub use layout::LayoutError;
pub use level::{BadLevel, Entry, Input, LevelFormat, ReadOptions, to_yaml};
pub use puzzle::{
    Answer, BoardCell, Count, Grade, Heuristic, IllegalMove, Kind, Level, Metric, Notation,
    Playthrough, Proof, Puzzle, Verdict,
};
pub use scene::{Colour, Document, Paper, Theme};
pub use search::{Limit, Stats, Strategy};
pub use source::InputError;
pub use template::{BadTemplate, Template, ThemeName};
