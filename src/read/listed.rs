//! A level as its file lists it, which may not have been checked yet.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use super::entry::{BadLevel, Entry};

use crate::message::{Message, Setting};
use crate::puzzle::{Kind, Level, Measure};
use crate::source::InputError;

/// So many ids of a file are remembered, to keep the memory of a streamed file within bounds.
const MOST_IDS: usize = 1 << 18;

/// A level of a file, with what the reader has to say about it.
#[derive(Clone)]
pub(crate) struct Listed {
    content: Content,
    pub line: usize,
    /// Says that an earlier level of the file has this id, where that is allowed.
    pub repeat: Option<InputError>,
    /// What the reader has assumed or passed over. Until the level is [settled](Self::settled),
    /// its questions are among them.
    pub notes: Vec<InputError>,
    /// The other levels that the text may mean, if there is a question.
    pub(super) rivals: Vec<Level>,
    /// For a level that several chapters choose from, what the first search of it has shown.
    pub measure: Option<Arc<OnceLock<Measure>>>,
}

#[derive(Clone)]
enum Content {
    Checked(Rc<Entry>),
    /// Its position in the file, what the file states, and how to read it.
    Deferred(usize, Stated, Reader),
}

type Reader = Rc<dyn Fn() -> Listed>;

/// The kind, and the moves of the shortest solution by the word of a database.
type Stated = Option<(&'static Kind, u32)>;

impl Listed {
    fn of(content: Content, line: usize) -> Self {
        Self { content, line, repeat: None, notes: Vec::new(), rivals: Vec::new(), measure: None }
    }

    pub(super) fn new(entry: Entry, line: usize) -> Self {
        Self::of(Content::Checked(Rc::new(entry)), line)
    }

    pub(super) fn refused(error: InputError, id: Option<String>) -> Self {
        let line = error.place().map_or(1, |(line, _)| line);
        Self::new(Err(BadLevel { id, ..error.into() }), line)
    }

    pub(super) fn deferred(position: usize, line: usize, stated: Stated, read: Reader) -> Self {
        Self::of(Content::Deferred(position, stated, read), line)
    }

    fn entry(&self) -> Option<&Entry> {
        if let Content::Checked(entry) = &self.content { Some(entry) } else { None }
    }

    pub(super) fn level(&self) -> Option<&Level> {
        self.entry()?.as_ref().ok()
    }

    /// Decides the open questions. With a guess they become notes on the likeliest reading, and
    /// without one they are the errors of a bad level.
    pub(super) fn settled(mut self, guesses: bool) -> Self {
        if guesses || !self.notes.iter().any(InputError::is_question) {
            self.notes = self.notes.into_iter().map(InputError::guessed).collect();
            return self;
        }
        let questions = std::mem::take(&mut self.notes).into_iter().filter(InputError::is_question);
        let mut errors: Vec<_> = questions.map(InputError::asked).collect();
        errors.sort_by_key(InputError::place);
        let line = self.line;
        let rivals = std::mem::take(&mut self.rivals);
        let bad = match self.check() {
            Ok(level) => BadLevel::of(&level, errors).with_readings([vec![level], rivals].concat()),
            Err(bad) => {
                // Its mistakes may be those of the guess.
                BadLevel { errors, ..bad }
            }
        };
        Self::new(Err(bad), line)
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
            Content::Checked(entry) => Rc::unwrap_or_clone(entry)?,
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
        let entry = Rc::make_mut(entry);
        match entry {
            _ if is_allowed => listed.repeat = Some(error),
            Err(bad) => bad.errors.insert(0, error),
            Ok(level) => *entry = Err(BadLevel::of(level, vec![error])),
        }
        listed
    }))
}

pub(crate) type Entries = Box<dyn Iterator<Item = Listed>>;

pub(crate) fn failed(error: impl Into<BadLevel>) -> Entries {
    Box::new(std::iter::once(Listed::new(Err(error.into()), 1)))
}
