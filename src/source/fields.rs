//! Reading the values of a YAML tree as what they are meant to be.

use std::collections::HashMap;

use super::problem::{Problem, Problems, problem};
use super::span::Span;
use super::spanned::SpannedString;
use super::yaml::{Node, Value};

/// The keys and values of one map, each key once.
#[derive(Debug, Clone, Default)]
pub(crate) struct Fields {
    span: Span,
    entries: Vec<(SpannedString, Node)>,
}

impl Node {
    fn mismatch(&self, what: &str, wanted: &str) -> Problem {
        let found = match self.value {
            Value::Empty => "is empty",
            Value::Text(_) => "is a single value",
            Value::List(_) => "is a list",
            Value::Map(_) => "has keys and values",
        };
        Problem::new(&self.span, format!("{what} must be {wanted}, but {found}"))
    }

    /// `what` names the value in an error, as in "`board`" or "a level".
    pub fn text(&self, what: &str) -> Result<&SpannedString, Problem> {
        let mismatch = || self.mismatch(what, "text");
        match &self.value {
            Value::Text(spanned) => Ok(spanned),
            Value::Empty => Err(mismatch().help("a value that starts with # needs quotes")),
            _ => Err(mismatch().help("a text that starts with [ or { needs quotes")),
        }
    }

    pub fn list(&self, what: &str) -> Result<&[Node], Problem> {
        match &self.value {
            Value::List(items) => Ok(items),
            _ => Err(self.mismatch(what, "a list").help("start each item with `- `")),
        }
    }

    /// The value of a key, if this is a map that has it.
    pub fn child(&self, key: &str) -> Option<&Node> {
        let Value::Map(entries) = &self.value else { return None };
        entries.iter().find(|(name, _)| name.text() == key).map(|(_, node)| node)
    }

    /// The items of a list, or else the one value.
    pub fn one_or_more(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// Words parted by spaces, or by being items of a list, each with its place.
    pub fn words(&self, what: &str) -> Result<Vec<(&str, Span)>, Problem> {
        let mut words = Vec::new();
        for item in self.one_or_more() {
            let spanned = item.text(what)?;
            spanned.require_visible()?;
            let parts = spanned.text().split_whitespace().flat_map(|part| part.split(','));
            let parts = parts.filter(|word| !word.is_empty());
            words.extend(parts.map(|word| (word, spanned.span_of(word))));
        }
        Ok(words)
    }

    /// The meaning of one of a few fixed words, in either case.
    pub fn choice<T: Copy>(&self, what: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
        let word = self.text(what)?.text().trim();
        let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        let names = choices.iter().map(|(name, _)| *name);
        chosen.map(|(_, meaning)| *meaning).ok_or_else(|| unknown(what, word, &self.span, names))
    }

    pub fn fields(&self, what: &str) -> Result<Fields, Problems> {
        let mut problems = Problems::default();
        let fields = self.fields_despite_repeats(what, &mut problems)?;
        problems.or(fields)
    }

    /// A repeated key is noted, and its first value counts, so that the rest can be checked too.
    pub fn fields_despite_repeats(
        &self,
        what: &str,
        problems: &mut Problems,
    ) -> Result<Fields, Problem> {
        let Value::Map(entries) = &self.value else {
            let help = "write each as `key: value`, on a line of its own";
            return Err(self.mismatch(what, "keys with values").help(help));
        };
        let mut seen = HashMap::new();
        for (key, _) in entries.iter() {
            if let Some(first) = seen.insert(key.text(), key.span()) {
                let problem = problem!(key, "the key `{}` appears twice", key.text();
                    "remove or rename one of them");
                problems.push(problem.related(first, "first here"));
            }
        }
        let span = entries.first().map_or(&self.span, |(key, _)| key.span()).clone();
        Ok(Fields { span, entries: entries.to_vec() })
    }
}

impl Fields {
    /// No fields yet, for a format that is not YAML to fill.
    pub fn at(span: Span) -> Self {
        Self { span, entries: Vec::new() }
    }

    /// Where the map begins.
    pub fn span(&self) -> &Span {
        &self.span
    }

    pub fn entries(&self) -> &[(SpannedString, Node)] {
        &self.entries
    }

    /// The value of a key. A key with nothing after it counts as left out.
    pub fn get(&self, key: &str) -> Option<&Node> {
        let entry = self.entries.iter().find(|(name, _)| name.text() == key);
        entry.map(|(_, node)| node).filter(|node| !matches!(node.value, Value::Empty))
    }

    pub fn require(&self, key: &str) -> Result<&Node, Problem> {
        let missing = || Problem::new(&self.span, format!("this level has no `{key}`")).omission();
        self.get(key).ok_or_else(|| missing().help(format!("add a line that starts with `{key}:`")))
    }

    /// Gives a key a value, unless it has one.
    pub fn supply(&mut self, key: &str, value: impl Into<Node>) {
        if self.get(key).is_none() {
            self.entries.retain(|(name, _)| name.text() != key);
            self.entries.push((SpannedString::standing_for(key, self.span.clone()), value.into()));
        }
    }

    /// The same fields with another value for one key.
    pub fn with(&self, key: &str, value: impl Into<Node>) -> Self {
        let mut changed = self.clone();
        changed.entries.retain(|(name, _)| name.text() != key);
        changed.supply(key, value);
        changed
    }

    /// Reports each key that is not among the known ones.
    pub fn allow_only(&self, known: &[&str]) -> Result<(), Problems> {
        let mut problems = Problems::default();
        for (key, _) in self.entries.iter().filter(|(key, _)| !known.contains(&key.text())) {
            problems.push(unknown("key", key.text(), key.span(), known.iter().copied()));
        }
        problems.or(())
    }
}

/// The known word that a mistyped one most likely meant.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(64).collect();
    let distances = known.into_iter().map(|name| (strsim::damerau_levenshtein(&word, name), name));
    let close = distances.filter(|(distance, name)| {
        *distance <= name.len().div_ceil(3) || (word.len() > 2 && name.starts_with(&word))
    });
    close.min_by_key(|(distance, name)| (*distance, !name.starts_with(&word))).map(|(_, name)| name)
}

/// A word that is none of the known ones, with the nearest or else all of them as the mend.
pub(crate) fn unknown<'a>(
    what: &str,
    word: &str,
    span: &Span,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Problem {
    let help = match nearest(word, known.clone()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("use one of: {}", known.collect::<Vec<_>>().join(", ")),
    };
    Problem::new(span, format!("unknown {} `{word}`", what.trim_matches('`'))).help(help)
}
