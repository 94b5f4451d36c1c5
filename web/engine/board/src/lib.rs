//! The browser app's small engine, which plays, edits and solves.
//!
//! It is the first download. So it must name nothing of the library that links a font or a shaper,
//! the readers of files, which generating does too, or an exporter other than that of SVG.

mod editor;
mod game;
mod look;
mod scene;
mod search;
