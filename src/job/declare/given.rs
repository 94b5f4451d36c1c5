//! What a user has given for a job, as a tree of text in which each value knows its place.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::message::Message;
use crate::source::{InputError, Source, Span};

/// A value as it was typed, whether after a flag, in a YAML file or in JSON.
#[derive(Debug, Clone)]
pub(crate) struct Given {
    pub content: Content,
    pub place: Place,
}

#[derive(Debug, Clone)]
pub(crate) enum Content {
    /// A key with nothing after it.
    Empty,
    /// Any single value. It is not Unicode only if it is a path from a command line.
    Text(OsString),
    List(Vec<Given>),
    Keys(Vec<Entry>),
}

/// A key and its value.
#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub key: String,
    pub key_place: Place,
    pub value: Given,
}

/// Where a value was typed.
#[derive(Debug, Clone)]
pub(crate) enum Place {
    File(Arc<SourceFile>, Span),
    /// After this flag, as the command line spells it.
    Flag(String),
    /// In JSON, under these keys, as in `cover.stock`.
    Json(String),
}

/// The text of a job's file, and the folder in which its paths start.
#[derive(Debug)]
pub(crate) struct SourceFile {
    pub source: Source,
    pub folder: PathBuf,
}

impl Place {
    /// An error at this place.
    pub fn error(&self, cause: impl Into<Message>) -> InputError {
        match self {
            Self::File(file, span) => InputError::at(&file.source, span, cause),
            Self::Flag(name) | Self::Json(name) => InputError::whole(name, cause),
        }
    }

    /// The place as a message names it, such as `book.yaml:4:11`.
    pub fn name(&self) -> String {
        match self {
            Self::File(file, span) => file.source.place(span.start),
            Self::Flag(name) | Self::Json(name) => name.clone(),
        }
    }

    /// The folder in which a path that was typed here starts.
    pub fn folder(&self) -> &Path {
        match self {
            Self::File(file, _) => &file.folder,
            Self::Flag(_) | Self::Json(_) => Path::new(""),
        }
    }

    pub fn is_flag(&self) -> bool {
        matches!(self, Self::Flag(_))
    }

    pub fn is_in_file(&self) -> bool {
        matches!(self, Self::File(..))
    }

    /// Whether the value was typed in the job's file, and `path` names that file.
    pub fn was_typed_in(&self, path: &Path) -> bool {
        let Self::File(file, _) = self else { return false };
        // `Path` tells `./book.yaml` from `book.yaml`, so both get the same start.
        let here = Path::new(".");
        here.join(&file.source.name) == here.join(path)
    }
}

impl Given {
    pub fn text(text: impl Into<OsString>, place: &Place) -> Self {
        Self { content: Content::Text(text.into()), place: place.clone() }
    }

    pub fn keys(entries: Vec<Entry>, place: &Place) -> Self {
        Self { content: Content::Keys(entries), place: place.clone() }
    }

    /// Its text, if it is a single value in Unicode.
    pub fn as_str(&self) -> Option<&str> {
        match &self.content {
            Content::Text(text) => text.to_str(),
            _ => None,
        }
    }

    /// Its keys and their values. Any other content has none.
    pub fn entries(&self) -> &[Entry] {
        match &self.content {
            Content::Keys(entries) => entries,
            _ => &[],
        }
    }

    /// The value of one of its keys.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entries().iter().find(|entry| entry.key == key).map(|entry| &entry.value)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Content::Keys(entries) = &mut self.content else { return None };
        entries.iter_mut().find(|entry| entry.key == key).map(|entry| &mut entry.value)
    }

    /// Gives a key this value, in place of any that it has.
    pub fn set(&mut self, key: &str, value: Self) {
        if let Content::Keys(entries) = &mut self.content {
            entries.retain(|entry| entry.key != key);
            entries.push(Entry::new(key, value));
        }
    }

    /// The items of a list, or else the one value.
    pub fn one_or_more(&self) -> &[Self] {
        match &self.content {
            Content::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// What sort of value it is, to end the sentence "this must be text, but …".
    pub fn describe(&self) -> &'static str {
        match self.content {
            Content::Empty => "is empty",
            Content::Text(_) => "is a single value",
            Content::List(_) => "is a list",
            Content::Keys(_) => "has keys and values",
        }
    }
}

impl Entry {
    /// An entry whose key has no place of its own.
    pub fn new(key: &str, value: Given) -> Self {
        Self { key: key.to_owned(), key_place: value.place.clone(), value }
    }
}
