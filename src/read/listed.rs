//! A level as its file lists it, which may not have been checked yet.

use std::collections::HashMap;
use std::rc::Rc;

use super::check::{Pack, Unchecked};
use super::entry::{BadLevel, Entry};
use super::options::ReadOptions;
use crate::message::{Message, Setting};
use crate::puzzle::Kind;
use crate::source::{Deferred, Draft, InputError};

/// So many ids of a file are remembered, to keep the memory of a streamed file within bounds.
const MOST_IDS: usize = 1 << 18;

/// A level of a file, with what the reader has to say about it.
pub(crate) struct Listed {
    content: Content,
    line: usize,
    /// Says that an earlier level of the file has this id, where that is allowed.
    pub repeat: Option<InputError>,
    /// What the reader took in a way that the writer may not have meant.
    pub notes: Vec<InputError>,
}

enum Content {
    Checked(Box<Entry>),
    Deferred(Deferred, &'static Kind, Rc<ReadOptions>),
}

impl Listed {
    pub(super) fn new(entry: Entry, line: usize) -> Self {
        Self { content: Content::Checked(Box::new(entry)), line, repeat: None, notes: Vec::new() }
    }

    pub(super) fn drafted(draft: Draft, options: &ReadOptions) -> Self {
        let Draft { source, position, line, id, fields, notes } = draft;
        let entry = match fields {
            Ok(fields) => {
                Unchecked { fields, position, pack: Pack::default() }.check(&source, options)
            }
            Err(errors) => Err(BadLevel { id, ..errors.into() }),
        };
        Self { notes, ..Self::new(entry, line) }
    }

    pub(super) fn deferred(level: Deferred, kind: &'static Kind, options: Rc<ReadOptions>) -> Self {
        Self {
            line: level.line,
            content: Content::Deferred(level, kind, options),
            repeat: None,
            notes: Vec::new(),
        }
    }

    /// A fault of the whole file has none.
    pub fn id(&self) -> Option<String> {
        match &self.content {
            Content::Checked(entry) => match &**entry {
                Ok(level) => Some(level.id.clone()),
                Err(bad) => bad.id.clone(),
            },
            Content::Deferred(level, ..) => Some(level.position.to_string()),
        }
    }

    /// The kind, and the moves of the shortest solution by the word of a database.
    pub fn stated_moves(&self) -> Option<(&'static Kind, u32)> {
        match &self.content {
            Content::Checked(_) => None,
            Content::Deferred(level, kind, _) => Some((kind, level.moves?)),
        }
    }

    pub fn is_known_bad(&self) -> bool {
        matches!(&self.content, Content::Checked(entry) if entry.is_err())
    }

    /// The level, with its notes.
    pub fn check(self) -> Entry {
        let mut level = match self.content {
            Content::Checked(entry) => (*entry)?,
            Content::Deferred(level, _, options) => {
                Self::drafted((level.draft)(), &options).check()?
            }
        };
        level.notes.extend(self.repeat.into_iter().chain(self.notes));
        Ok(level)
    }
}

/// Notes on each level whose id an earlier one of the file has.
pub(super) fn with_repeats(entries: Entries, file: String, is_allowed: bool) -> Entries {
    let mut lines = HashMap::new();
    Box::new(entries.map(move |mut listed| {
        let Content::Checked(entry) = &mut listed.content else { return listed };
        let id =
            entry.as_ref().as_ref().map_or_else(|bad| bad.id.as_ref(), |level| Some(&level.id));
        let Some(id) = id else { return listed };
        let Some(first) = lines.get(id) else {
            if lines.len() < MOST_IDS {
                lines.insert(id.clone(), listed.line);
            }
            return listed;
        };
        let cause = format!("the id {id} is repeated: the level on line {first} has it too");
        let error = InputError::on_line(&file, listed.line, cause).with_help(Message::new(
            "give each level its own id, or use {}",
            [Setting::Renumber.named()],
        ));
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
