//! The error that says why a file was not written.

use std::io;
use std::path::PathBuf;

use super::names::list_paths;
use crate::export::ExportError;
use crate::message::{Message, Setting};

/// Why a file was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The system refused.
    #[error("cannot write {}: {source}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
    /// The path is one of the files that were read.
    #[error("will not write {}, since it is one of the inputs", .0.display())]
    OverInput(PathBuf),
    /// The path holds a file that may be someone's work.
    #[error("{}", self.message())]
    OverWork(PathBuf),
    /// An earlier run has left these numbered files, which the new ones would not replace.
    #[error("{}", self.message())]
    LeftOver(Vec<PathBuf>),
    /// Two files of one set have the same path, or paths that the file system does not tell apart.
    #[error("two levels would both be written to {}; give them different ids", .0.display())]
    Twice(PathBuf),
    /// The path's extension is not that of a [`FileType`](crate::FileType).
    #[error("the name {} tells no file type that can be written", .0.display())]
    UnknownType(PathBuf),
    /// The pages could not be encoded.
    #[error(transparent)]
    Export(#[from] ExportError),
}

impl WriteError {
    /// The error and its remedy, for a front end to spell.
    pub(crate) fn message(&self) -> Message {
        let output = Setting::OUTPUT.named();
        let force = Setting::FORCE.named();
        match self {
            Self::OverWork(path) => Message::new(
                "{} exists already, and what it holds would be lost; choose another name with {}, \
                 or replace it with {}",
                [path.display().to_string().into(), output, force],
            ),
            Self::LeftOver(paths) => Message::new(
                "nothing was written, since an earlier run has left {}, which would pass for a \
                 part of this one; choose another name with {}, or remove what is left with {}",
                [list_paths(paths).into(), output, force],
            ),
            Self::Export(error) => error.message(),
            other => other.to_string().into(),
        }
    }
}
