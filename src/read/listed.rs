//! A level as its file lists it, which may not have been checked yet.

use std::collections::HashMap;

use super::entry::{BadLevel, Entry};

use crate::message::{Message, Setting};
use crate::puzzle::{Kind, Level};
use crate::source::InputError;

/// So many ids of a file are remembered, to keep the memory of a streamed file within bounds.
const MOST_IDS: usize = 1 << 18;

/// A level of a file, with what the reader has to say about it.
pub(crate) struct Listed {
    content: Content,
    pub line: usize,
    /// Says that an earlier level of the file has this id, where that is allowed.
    pub repeat: Option<InputError>,
    /// What the reader took in a way that the writer may not have meant.
    pub notes: Vec<InputError>,
}

enum Content {
    Checked(Box<Entry>),
    /// Its position in the file, what the file states, and how to read it.
    Deferred(usize, Stated, Reader),
}

type Reader = Box<dyn FnOnce() -> Listed>;

/// The kind, and the moves of the shortest solution by the word of a database.
type Stated = Option<(&'static Kind, u32)>;

impl Listed {
    pub(super) fn new(mut entry: Entry, line: usize) -> Self {
        let notes = entry.iter_mut().flat_map(|level| level.notes.drain(..)).collect();
        Self { content: Content::Checked(Box::new(entry)), line, repeat: None, notes }
    }

    pub(super) fn refused(error: InputError, id: Option<String>) -> Self {
        let line = error.place().map_or(1, |(line, _)| line);
        Self::new(Err(BadLevel { id, ..error.into() }), line)
    }

    pub(super) fn deferred(position: usize, line: usize, stated: Stated, read: Reader) -> Self {
        let content = Content::Deferred(position, stated, read);
        Self { content, line, repeat: None, notes: Vec::new() }
    }

    fn entry(&self) -> Option<&Entry> {
        if let Content::Checked(entry) = &self.content { Some(entry) } else { None }
    }

    pub(super) fn level(&self) -> Option<&Level> {
        self.entry()?.as_ref().ok()
    }

    /// The first of its words that is not ASCII.
    pub(super) fn foreign_word(&self) -> Option<&str> {
        let Level { id, title, author, difficulty, comment, pack, .. } = self.level()?;
        let texts = [title, author, difficulty, comment, pack].into_iter().flatten().chain([id]);
        texts.flat_map(|text| text.split_whitespace()).find(|word| !word.is_ascii())
    }

    /// A fault of the whole file has none.
    pub fn id(&self) -> Option<String> {
        match &self.content {
            Content::Checked(entry) => id_of(entry).cloned(),
            Content::Deferred(position, ..) => Some(position.to_string()),
        }
    }

    pub fn stated_moves(&self) -> Stated {
        if let Content::Deferred(_, stated, _) = self.content { stated } else { None }
    }

    /// How many mistakes are known.
    pub fn errors(&self) -> usize {
        self.entry().and_then(|entry| entry.as_ref().err()).map_or(0, |bad| bad.errors.len())
    }

    /// The level, with its notes.
    pub fn check(self) -> Entry {
        let mut level = match self.content {
            Content::Checked(entry) => (*entry)?,
            Content::Deferred(.., read) => read().check()?,
        };
        level.notes.extend(self.repeat.into_iter().chain(self.notes));
        Ok(level)
    }
}

fn id_of(entry: &Entry) -> Option<&String> {
    entry.as_ref().map_or_else(|bad| bad.id.as_ref(), |level| Some(&level.id))
}

/// Notes on each level whose id an earlier one of the file has.
pub(super) fn with_repeats(entries: Entries, file: String, is_allowed: bool) -> Entries {
    let mut lines = HashMap::new();
    Box::new(entries.map(move |mut listed| {
        let Content::Checked(entry) = &mut listed.content else { return listed };
        let Some(id) = id_of(entry) else { return listed };
        let Some(first) = lines.get(id) else {
            if lines.len() < MOST_IDS {
                lines.insert(id.clone(), listed.line);
            }
            return listed;
        };
        let cause = format!("the id {id} is repeated: the level on line {first} has it too");
        let help = Message::new("give each its own id, or use {}", [Setting::Renumber.named()]);
        let error = InputError::on_line(&file, listed.line, cause).with_help(help);
        match &mut **entry {
            _ if is_allowed => listed.repeat = Some(error),
            Err(bad) => bad.errors.insert(0, error),
            Ok(level) => {
                let (id, kind) = (Some(level.id.clone()), Some(level.puzzle.kind().name()));
                **entry = Err(BadLevel { id, kind, errors: vec![error] });
            }
        }
        listed
    }))
}

pub(crate) type Entries = Box<dyn Iterator<Item = Listed>>;

pub(crate) fn failed(error: impl Into<BadLevel>) -> Entries {
    Box::new(std::iter::once(Listed::new(Err(error.into()), 1)))
}
