//! Reads puzzle levels, finds the shortest solution, and prints it.
//!
//! Data goes one way: an [`Input`] gives [`Level`]s, a [`Solver`] gives each an [`Answer`],
//! a [`Designer`] lays them out as a [`Document`], and that is saved or [encoded](FileType::encode).
//!
//! ```
//! use stepbook::{Designer, FileType, Input, Solver};
//!
//! let input = Input::Board("...a../...a../xx.a../....../....../......".into());
//! let solved = Solver::default().solve_input(&input)?;
//! assert_eq!(solved[0].1.solution().unwrap().moves(), ["ad3", "xr5"]);
//! let sheet = Designer::default().sheets(&solved)?;
//! assert!(FileType::Pdf.encode(&sheet).next().unwrap()?.starts_with(b"%PDF"));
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
pub use job::{BadRecipe, Band, Generated, Recipe, Shortfall, generate};
pub use job::{Choice, Chosen, IdFilter, SortKey, Tally};
pub use job::{
    Designer, FileSet, GraphOptions, SearchGraph, SolveOptions, Solver, Trial, WriteError,
    path_for_level, read_text,
};
pub use layout::{
    BookOptions, Booklet, CardLayout, CardOptions, DiagramOptions, Flip, LayoutError, Solutions,
    Warning,
};
pub use level::{BadLevel, Entry, Input, LevelFormat, ReadOptions, to_classic, to_yaml};
pub use puzzle::{
    Answer, BoardCell, Count, Grade, Heuristic, IllegalMove, Kind, Level, Metric, Notation,
    Playthrough, Proof, Puzzle, Verdict,
};
pub use scene::{CardSize, Colour, Document, Length, Offset, Paper, Theme};
pub use search::{Limit, Stats, Strategy};
pub use source::{BadValue, InputError};
pub use template::{BadTemplate, Template, ThemeName};
