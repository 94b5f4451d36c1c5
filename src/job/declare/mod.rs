//! How an option is declared, and how what a user has given is read by that declaration.
//!
//! Flags, a YAML file and JSON all become one tree of text, a [`Given`]. The [`options!`] macro
//! declares a struct together with a [`Declaration`] for each of its fields, and a [`Reader`] fills
//! that struct from the tree.

mod canonical;
mod declaration;
mod given;
mod options;
mod reader;
mod scalars;
mod unknown_key;
mod values;

pub(super) use canonical::{canonical, to_json};
pub use declaration::Declaration;
pub(super) use declaration::{Preset, Shape};
pub(super) use given::{Content, Entry, Given, Place, SourceFile};
pub(super) use options::{option, options};
pub(super) use reader::{Keys, Options, Reader, Value};
pub(super) use scalars::{BoardSize, Bytes, Lengths, Scalar, Timeout};
pub(super) use unknown_key::OtherKeys;
pub(super) use values::{FileName, Line, Localised, Pairs, Placed, Text};
