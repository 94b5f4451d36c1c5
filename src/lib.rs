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

#![forbid(unsafe_code)]

mod choose;
mod export;
mod generate;
mod host;
mod kinds;
mod layout;
mod message;
mod play;
mod project;
mod prose;
mod puzzle;
mod read;
// Some of what a document holds is only for PDF.
#[cfg_attr(not(feature = "pdf"), allow(dead_code))]
mod scene;
mod search;
mod solve;
mod source;
mod template;

pub use choose::{Choice, Chosen, Exclusion, IdFilter, SortKey, Tally};
pub use export::{ExportError, FileType};
pub use generate::{
    BadRecipe, Band, GenerateEvent, Generated, Recipe, Shortfall, generate, generate_observed,
};
pub use host::Input;
pub use layout::{
    BookOptions, Booklet, CardLayout, CardOptions, ChapterOptions, CoverDesign, CoverOptions,
    CoverPicture, DiagramOptions, LayoutError, Solutions, WorksheetOptions,
};
pub use message::{Message, Phrase, Remedy, Setting, Warning};
pub use play::{Layer, LevelBuilder, Piece, Pixel, PlaySession, Response, Route};
pub use project::{
    BoardSize, BookDocuments, BookFile, BookProject, Chapter, ChapterLevels, Collection, Designer,
    Event, ProjectError,
};
pub use prose::{BadBook, Prose};
pub use puzzle::{
    Answer, BoardCell, Cell, Count, Explanation, Grade, Heuristic, Hint, IllegalMove, Kind, Level,
    LevelFormat, Metric, Move, Notation, Part, PieceSet, Playthrough, Proof, Puzzle, Reason, Stage,
    Verdict,
};
pub use read::{BadLevel, Entry, ReadOptions, from_link, to_classic, to_link, to_yaml};
pub use scene::{CardSize, Colour, Document, Flip, Length, Offset, Paper, Theme};
pub use search::{Limit, Monitor, Progress, Stats, Strategy};
pub use solve::{GraphOptions, SearchGraph, SolveOptions, Solver, Trial};
pub use source::{BadValue, Encoding, InputError};
pub use template::{BadTemplate, Language, PlayUrl, Press, Stock, Template, ThemeName};

#[cfg(feature = "system")]
pub use host::{FileSet, WriteError, numbered_beside, path_for_level, read_text};

#[cfg(feature = "cli")]
mod value_enums;
