//! Reads puzzle levels, finds the shortest solution, and prints it.
//!
//! The short way is to describe a [`Job`] and to [`run`] it, as the command and the browser app do.
//!
//! Below that, data goes one way. An [`Input`] gives [`Level`]s, a [`Solver`] gives each an
//! [`Answer`], a [`Designer`] lays them out as a [`Document`], and that is saved or
//! [encoded](FileType::encode).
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
//!
//! A field whose type is not listed here, such as a card's size or a notation, is parsed from the
//! words that its flag takes: `options.size = Some("tarot".parse()?)`.

#![forbid(unsafe_code)]

mod choose;
mod export;
mod generate;
mod host;
mod job;
mod kinds;
mod layout;
mod message;
mod observer;
mod play;
mod project;
mod prose;
mod puzzle;
mod read;
#[cfg(feature = "scan")]
mod scan;
// Some of what a document holds is only for PDF.
#[cfg_attr(not(feature = "pdf"), allow(dead_code))]
mod scene;
mod search;
mod solve;
mod source;
mod template;

// A job, and what it tells and makes.
pub use host::Output;
pub use job::{Declaration, Job, JobError, Outputs, Product, World, run};
pub use message::{Message, Remedy};
pub use observer::{Event, Observer};
pub use source::{Diagnostic, InputError, Severity, Status};

// Reading and making levels.
pub use choose::Exclusion;
pub use generate::{Recipe, generate};
pub use host::Input;
pub use puzzle::{Grade, Kind, Level, Puzzle};
pub use read::{BadLevel, ReadOptions, from_game_link, from_link, to_game_link, to_link, to_yaml};

// Reading a board from a picture.
#[cfg(feature = "scan")]
pub use puzzle::{Doubted, ScanDoubt};
#[cfg(feature = "scan")]
pub use read::Scan;
#[cfg(feature = "scan")]
pub use scan::{Photo, Quad};

// Solving.
pub use puzzle::{Answer, Explanation, Metric, Stage, Verdict, chapter_facts, choose_nudges};
pub use search::{Limit, Monitor, Progress};
pub use solve::{SolveOptions, Solver};

// Laying out and writing.
pub use export::FileType;
#[cfg(feature = "system")]
pub use host::FileSet;
pub use job::BookFile;
pub use layout::{BookOptions, Booklet, CardOptions, DiagramOptions, Solutions, WorksheetOptions};
pub use message::{Phrase, Warning};
pub use project::{BookProject, Collection, Designer, ProjectError};
pub use prose::Prose;
pub use scene::Document;
pub use template::{Art, Language, Template};

// Playing, and building a level part by part.
pub use play::{LevelBuilder, Piece, PlaySession, Response, Route};
pub use puzzle::{Cell, Controls, Move, Part};
