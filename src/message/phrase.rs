//! Something to say, without its wording, which belongs to the template.

use super::remedy::Message;

/// A sentence as data: the key of a template's wording, and the arguments for its placeholders.
///
/// It displays in English. [`Template::say`](crate::Template::say) gives a template's own words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Phrase {
    pub(crate) key: String,
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Argument {
    Text(String),
    /// In the placeholder `n`, a count also chooses the plural form.
    Count(u64),
    Phrase(Phrase),
    Message(Message),
}

impl Phrase {
    /// Its place under `words` in a template, such as `traffic.blocked`.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The labels of the pieces that it names, for a front end to point at.
    pub fn pieces(&self) -> Vec<&str> {
        const PLACEHOLDERS: [&str; 5] = ["car", "blocker", "piece", "tile", "plank"];
        self.within()
            .into_iter()
            .flat_map(|phrase| PLACEHOLDERS.map(|name| phrase.text(name)))
            .flatten()
            .collect()
    }

    /// The row and the column, from 0, of each cell that it names.
    pub fn cells(&self) -> Vec<(i32, i32)> {
        let index = |phrase: &Self, name| phrase.text(name)?.parse::<i32>().ok()?.checked_sub(1);
        self.within()
            .into_iter()
            .filter_map(|cell| index(cell, "row").zip(index(cell, "column")))
            .collect()
    }

    fn text(&self, placeholder: &str) -> Option<&str> {
        self.arguments.iter().find_map(|argument| match argument {
            (name, Argument::Text(text)) if *name == placeholder => Some(text.as_str()),
            _ => None,
        })
    }

    /// Itself, and the phrases within it.
    fn within(&self) -> Vec<&Self> {
        let inner = self.arguments.iter().flat_map(|(_, argument)| match argument {
            Argument::Phrase(inner) => inner.within(),
            _ => Vec::new(),
        });
        [self].into_iter().chain(inner).collect()
    }

    pub(crate) fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    pub(crate) fn with(mut self, placeholder: &'static str, part: impl Into<Argument>) -> Self {
        self.arguments.push((placeholder, part.into()));
        self
    }

    pub(crate) fn counting(self, count: impl TryInto<u64>) -> Self {
        self.with("n", Argument::Count(count.try_into().unwrap_or(u64::MAX)))
    }

    pub(super) fn count(&self) -> Option<u64> {
        self.arguments.iter().find_map(|argument| match argument {
            ("n", Argument::Count(count)) => Some(*count),
            _ => None,
        })
    }

    /// Calls `visit` with its key, and with those of the phrases within it.
    pub(crate) fn visit_keys(&self, visit: &mut impl FnMut(&str)) {
        visit(&self.key);
        for (_, argument) in &self.arguments {
            if let Argument::Phrase(inner) = argument {
                inner.visit_keys(visit);
            }
        }
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
