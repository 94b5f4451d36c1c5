//! A [`Phrase`] is something to say, kept as data so that a template can word it in any language.
//!
//! A phrase has a *key*, such as `answer.shortest`, which names a *wording* in the template, such
//! as `Shortest solution: {length}.` The names in braces are *placeholders*, which the phrase's
//! *arguments* fill.

use std::ops::RangeInclusive;

use super::remedy::Message;

/// The placeholder for the count that chooses a wording's plural form.
const COUNT_PLACEHOLDER: &str = "n";
/// The placeholder for the noun of any piece.
const PIECE_NOUN_PLACEHOLDER: &str = "nouns.piece";
/// The placeholders that hold the label of a piece.
const PIECE_PLACEHOLDERS: [&str; 5] = ["car", "blocker", "piece", "tile", "plank"];
/// The most names that one sentence lists.
const MOST_LISTED: usize = 4;
/// The numbers that a template has words for.
const SPELT_NUMBERS: RangeInclusive<usize> = 2..=20;

/// A sentence as data: the key of a template's wording, and the arguments for its placeholders.
///
/// It displays in English. [`Template::say`](crate::Template::say) gives a template's own words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Phrase {
    pub(crate) key: String,
    /// The name of each placeholder, and what fills it.
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

/// What fills a placeholder.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Argument {
    Text(String),
    /// The label of a piece, in a phrase that is nothing but the name of that piece.
    Label {
        label: String,
        is_target: bool,
    },
    /// The name of a wording in the group `nouns`.
    Noun(&'static str),
    /// A number. In the placeholder `n`, it also chooses the plural form.
    Count(u64),
    /// Another phrase, which is worded by the same template.
    Phrase(Phrase),
    /// A message, which may name settings that each front end spells in its own way.
    Message(Message),
}

impl Phrase {
    /// The place of the phrase's wording under `words` in a template, such as `traffic.goal`.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The labels of the pieces that the phrase names, for a front end to point at.
    pub fn pieces(&self) -> Vec<&str> {
        let mut labels = Vec::new();
        for phrase in self.self_and_nested() {
            for placeholder in PIECE_PLACEHOLDERS {
                labels.extend(phrase.text(placeholder));
            }
        }
        labels
    }

    /// The row and the column of each cell that the phrase names, counted from 0.
    pub fn cells(&self) -> Vec<(i32, i32)> {
        let mut cells = Vec::new();
        for phrase in self.self_and_nested() {
            if let Some(row) = phrase.index("row")
                && let Some(column) = phrase.index("column")
            {
                cells.push((row, column));
            }
        }
        cells
    }

    /// The text that fills a placeholder, if a plain text does.
    fn text(&self, placeholder: &str) -> Option<&str> {
        self.arguments.iter().find_map(|argument| match argument {
            (name, Argument::Text(text) | Argument::Label { label: text, .. })
                if *name == placeholder =>
            {
                Some(text.as_str())
            }
            _ => None,
        })
    }

    /// Reads a placeholder's text as a number that counts from 1, and returns it counted from 0.
    fn index(&self, placeholder: &str) -> Option<i32> {
        let number: i32 = self.text(placeholder)?.parse().ok()?;
        number.checked_sub(1)
    }

    /// This phrase, and then all phrases among its arguments, however deep they are nested.
    fn self_and_nested(&self) -> Vec<&Self> {
        let mut phrases = vec![self];
        for (_, argument) in &self.arguments {
            if let Argument::Phrase(inner) = argument {
                phrases.extend(inner.self_and_nested());
            }
        }
        phrases
    }

    pub(crate) fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    /// The name of a piece, such as "car d". A page may print it as a badge with only the label.
    pub(crate) fn name(key: &str, placeholder: &'static str, label: &str, is_target: bool) -> Self {
        Self::new(key).with(placeholder, Argument::Label { label: label.to_owned(), is_target })
    }

    /// Joins phrases as in "a, b and c". Returns `None` if there are none.
    pub(crate) fn list(mut items: Vec<Self>) -> Option<Self> {
        let mut list = items.pop()?;
        let mut key = "lists.pair";
        while let Some(item) = items.pop() {
            list = Self::new(key).with("first", item).with("rest", list);
            key = "lists.more";
        }
        Some(list)
    }

    /// A sentence whose placeholder `pieces` lists some names, which also choose its plural form.
    /// Returns `None` if there are none, or more than a reader can keep in mind.
    pub(crate) fn listing(key: &str, names: Vec<Self>) -> Option<Self> {
        let count = names.len();
        let list = Self::list(names).filter(|_| count <= MOST_LISTED)?;
        Some(Self::new(key).with("pieces", list).counting(count))
    }

    /// Fills a placeholder with a number, which is a word if it is small.
    pub(crate) fn with_number(self, placeholder: &'static str, number: usize) -> Self {
        if SPELT_NUMBERS.contains(&number) {
            self.with(placeholder, Self::new(format!("numbers.{number}")))
        } else {
            self.with(placeholder, number.to_string())
        }
    }

    /// Says which noun, such as `long`, suits the piece that the phrase is about. In its wording,
    /// `{nouns.piece}` then stands for that one.
    pub(crate) fn with_noun(self, noun: &'static str) -> Self {
        self.with(PIECE_NOUN_PLACEHOLDER, Argument::Noun(noun))
    }

    /// Fills a placeholder.
    pub(crate) fn with(mut self, placeholder: &'static str, argument: impl Into<Argument>) -> Self {
        self.arguments.push((placeholder, argument.into()));
        self
    }

    /// Fills the placeholder `n` with a count, which also chooses the plural form.
    pub(crate) fn counting(self, count: impl TryInto<u64>) -> Self {
        self.with(COUNT_PLACEHOLDER, Argument::Count(count.try_into().unwrap_or(u64::MAX)))
    }

    /// The count that chooses the plural form, if the phrase has one.
    pub(super) fn count(&self) -> Option<u64> {
        self.arguments.iter().find_map(|argument| match argument {
            (COUNT_PLACEHOLDER, Argument::Count(count)) => Some(*count),
            _ => None,
        })
    }

    /// Calls `visit` with the phrase's key, and then with the keys of all phrases nested in it.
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
