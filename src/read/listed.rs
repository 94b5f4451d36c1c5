//! A level as its file lists it, before it is known whether anyone wants it.
//!
//! A [`Listed`] level has its id and its notes at hand. Most are checked already, but the line of a
//! database is *deferred*: it is read only when [`Listed::check`] asks for it. That makes it fast
//! to choose a few levels out of millions.

use std::collections::HashMap;
use std::mem::take;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use super::entry::{BadLevel, Entry};
use crate::message::{Message, Setting};
use crate::puzzle::{Kind, Level, Measure};
use crate::source::InputError;

/// How many ids of a file are remembered. The limit keeps a streamed file's memory within bounds.
const MOST_IDS: usize = 1 << 18;

/// The levels of one file, in order.
pub(crate) type Entries = Box<dyn Iterator<Item = Listed>>;

/// A level of a file, with what the reader has to say about it.
#[derive(Clone)]
pub(crate) struct Listed {
    content: Content,
    /// The number of the line that names the level, or else of its first line.
    pub line: usize,
    /// The warning that an earlier level of the file has this id, where that is allowed.
    pub repeat: Option<InputError>,
    /// What the reader has assumed or passed over. Until the level is [settled](Self::settled),
    /// its questions are among these notes.
    pub notes: Vec<InputError>,
    /// The other levels that the text may mean, if there is a question.
    pub(super) alternatives: Vec<Level>,
    /// What the first search of this level has shown, if several chapters choose from its file.
    pub measure: Option<Arc<OnceLock<Measure>>>,
}

#[derive(Clone)]
enum Content {
    Checked(Rc<Entry>),
    Deferred(Deferred),
}

/// A level that is not read yet.
#[derive(Clone)]
pub(super) struct Deferred {
    /// The level's position in its file, from 1, which is also its id.
    pub position: usize,
    /// The level's kind and the length of its shortest solution, if the file states that length.
    pub stated_moves: Option<(&'static Kind, u32)>,
    /// The function that reads the level.
    pub read: Rc<dyn Fn() -> Listed>,
}

impl Listed {
    fn with_content(content: Content, line: usize) -> Self {
        Self {
            content,
            line,
            repeat: None,
            notes: Vec::new(),
            alternatives: Vec::new(),
            measure: None,
        }
    }

    pub(super) fn new(entry: Entry, line: usize) -> Self {
        Self::with_content(Content::Checked(Rc::new(entry)), line)
    }

    /// Makes a bad level with one error. Without an id, it counts as a fault of the whole file.
    pub(super) fn refused(error: InputError, id: Option<String>) -> Self {
        let line = error.place().map_or(1, |(line, _column)| line);
        Self::new(Err(BadLevel { id, ..error.into() }), line)
    }

    pub(super) fn deferred(deferred: Deferred, line: usize) -> Self {
        Self::with_content(Content::Deferred(deferred), line)
    }

    /// The outcome of reading the level, unless that is deferred.
    fn entry(&self) -> Option<&Entry> {
        match &self.content {
            Content::Checked(entry) => Some(entry),
            Content::Deferred(_) => None,
        }
    }

    /// The level, if it has been checked and is valid.
    pub(super) fn level(&self) -> Option<&Level> {
        self.entry()?.as_ref().ok()
    }

    pub(super) fn has_question(&self) -> bool {
        self.notes.iter().any(InputError::is_question)
    }

    /// Decides the open questions. If the reader may guess, they become notes that say which
    /// reading was taken. Otherwise they become the errors of a bad level.
    pub(super) fn settled(mut self, may_guess: bool) -> Self {
        if may_guess || !self.has_question() {
            self.notes = self.notes.into_iter().map(InputError::guessed).collect();
            return self;
        }

        let questions = take(&mut self.notes).into_iter().filter(InputError::is_question);
        let mut errors: Vec<_> = questions.map(InputError::asked).collect();
        errors.sort_by_key(InputError::place);

        let line = self.line;
        let alternatives = take(&mut self.alternatives);
        let bad = match self.check() {
            Ok(likeliest) => {
                let bad = BadLevel::of(&likeliest, errors);
                let mut readings = vec![likeliest];
                readings.extend(alternatives);
                bad.with_readings(readings)
            }
            // The questions replace the level's mistakes, since those may come from a wrong guess.
            Err(bad) => BadLevel { errors, ..bad },
        };
        Self::new(Err(bad), line)
    }

    /// The level's id. A fault of the whole file has none.
    pub fn id(&self) -> Option<String> {
        match &self.content {
            Content::Checked(entry) => id_of(entry).map(str::to_owned),
            Content::Deferred(deferred) => Some(deferred.position.to_string()),
        }
    }

    /// The level's kind and the length of its shortest solution, if a database states that length.
    pub fn stated_moves(&self) -> Option<(&'static Kind, u32)> {
        match &self.content {
            Content::Checked(_) => None,
            Content::Deferred(deferred) => deferred.stated_moves,
        }
    }

    /// How many mistakes are known. A deferred level has none so far.
    pub fn errors(&self) -> usize {
        match self.entry() {
            Some(Err(bad)) => bad.errors.len(),
            Some(Ok(_)) | None => 0,
        }
    }

    /// Reads the level if that was deferred, and gives it its notes.
    pub fn check(self) -> Entry {
        let mut level = match self.content {
            Content::Checked(entry) => Rc::unwrap_or_clone(entry)?,
            Content::Deferred(deferred) => (deferred.read)().check()?,
        };
        level.notes.extend(self.repeat);
        level.notes.extend(self.notes);
        Ok(level)
    }
}

fn id_of(entry: &Entry) -> Option<&str> {
    match entry {
        Ok(level) => Some(&level.id),
        Err(bad) => bad.id.as_deref(),
    }
}

/// Reports each level whose id an earlier level of the file has. That is a warning if repeats are
/// allowed, and otherwise an error. Deferred levels are not compared.
pub(super) fn report_repeated_ids(entries: Entries, file: String, is_allowed: bool) -> Entries {
    let mut line_by_id: HashMap<String, usize> = HashMap::new();
    Box::new(entries.map(move |mut listed| {
        let Content::Checked(entry) = &mut listed.content else { return listed };
        let Some(id) = id_of(entry) else { return listed };
        let Some(first_line) = line_by_id.get(id) else {
            if line_by_id.len() < MOST_IDS {
                line_by_id.insert(id.to_owned(), listed.line);
            }
            return listed;
        };

        let cause = format!("the id {id} is repeated: the level on line {first_line} has it too");
        let help = Message::new("give each its own id, or use {}", [Setting::RENUMBER.named()]);
        let error = InputError::on_line(&file, listed.line, cause).with_help(help);
        if is_allowed {
            listed.repeat = Some(error);
        } else {
            add_first_error(Rc::make_mut(entry), error);
        }
        listed
    }))
}

fn add_first_error(entry: &mut Entry, error: InputError) {
    match entry {
        Ok(level) => *entry = Err(BadLevel::of(level, vec![error])),
        Err(bad) => bad.errors.insert(0, error),
    }
}

/// The entries of a file that cannot be read at all, which are just this error.
pub(crate) fn failed(error: impl Into<BadLevel>) -> Entries {
    Box::new(std::iter::once(Listed::new(Err(error.into()), 1)))
}
