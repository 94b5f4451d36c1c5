//! The browser app's small engine, which plays, edits and solves.
//!
//! It is the first download, so it must stay small. The linker leaves out what is never called, and
//! so this crate must call nothing that needs a font, a text shaper, an exporter other than that of
//! SVG, or the readers of files. Generating needs those readers too.
//!
//! A level passes between the page and the engine as its *link*, which is a text that encodes all
//! of it.

mod about;
mod advice;
mod editor;
mod game;
mod kinds;
mod look;
mod scene;
mod search;
