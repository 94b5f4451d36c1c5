//! Reads the values of a YAML tree as the texts, lists, choices and maps that they should be.
//!
//! Many functions here take a parameter `what`. It names the value in an error, as in "`board`" or
//! "a level".

use std::collections::HashMap;

use super::problem::{Problem, Problems, problem};
use super::span::Span;
use super::spanned::SpannedString;
use super::yaml::{Node, Value};

/// How many characters of a mistyped word are compared with the known words.
const LONGEST_COMPARED: usize = 64;

/// The keys and values of one map, such as a level.
#[derive(Debug, Clone, Default)]
pub(crate) struct Fields {
    /// Where the map begins.
    span: Span,
    /// The entries in the file's order. Of a repeated key, the first counts.
    entries: Vec<(SpannedString, Node)>,
}

impl Node {
    /// The error for a value that is not of the `wanted` type.
    fn type_error(&self, what: &str, wanted: &str) -> Problem {
        let found = match self.value {
            Value::Empty => "is empty",
            Value::Text(_) => "is a single value",
            Value::List(_) => "is a list",
            Value::Map(_) => "has keys and values",
        };
        Problem::new(&self.span, format!("{what} must be {wanted}, but {found}"))
    }

    /// Reads the value as a text.
    pub fn text(&self, what: &str) -> Result<&SpannedString, Problem> {
        let help = match &self.value {
            Value::Text(string) => return Ok(string),
            Value::Empty => "a value that starts with # needs quotes",
            Value::List(_) | Value::Map(_) => "a text that starts with [ or { needs quotes",
        };
        Err(self.type_error(what, "text").help(help))
    }

    /// Reads the value as a list.
    pub fn list(&self, what: &str) -> Result<&[Node], Problem> {
        match &self.value {
            Value::List(items) => Ok(items),
            _ => Err(self.type_error(what, "a list").help("start each item with `- `")),
        }
    }

    /// The value of a key, if this is a map that has the key.
    pub fn child(&self, key: &str) -> Option<&Node> {
        let Value::Map(entries) = &self.value else { return None };
        value_of(entries, key)
    }

    /// The items of a list. Any other value counts as a list of one item.
    pub fn one_or_more(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// Reads the value as words, each with its place. `a b`, `a,b` and `[a, b]` are all the same.
    pub fn words(&self, what: &str) -> Result<Vec<(&str, Span)>, Problem> {
        let mut words = Vec::new();
        for item in self.one_or_more() {
            let string = item.text(what)?;
            string.require_visible()?;
            for word in string.text().split(|c: char| c.is_whitespace() || c == ',') {
                if !word.is_empty() {
                    words.push((word, string.span_of(word)));
                }
            }
        }
        Ok(words)
    }

    /// Reads the value as one of a few fixed words, in upper or lower case, and gives its meaning.
    pub fn choice<T: Copy>(&self, what: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
        let word = self.text(what)?.text().trim();
        match choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
            Some((_, meaning)) => Ok(*meaning),
            None => Err(unknown(what, word, &self.span, choices.iter().map(|(name, _)| *name))),
        }
    }

    /// Reads the value as a map in which no key is repeated.
    pub fn fields(&self, what: &str) -> Result<Fields, Problems> {
        let mut problems = Problems::default();
        let fields = self.fields_despite_repeats(what, &mut problems)?;
        problems.or(fields)
    }

    /// Reads the value as a map. A repeated key is added to `problems` and its first value counts,
    /// so that the rest of the map can be checked too.
    pub fn fields_despite_repeats(
        &self,
        what: &str,
        problems: &mut Problems,
    ) -> Result<Fields, Problem> {
        let Value::Map(entries) = &self.value else {
            let help = "write each as `key: value`, on a line of its own";
            return Err(self.type_error(what, "keys with values").help(help));
        };

        let mut seen = HashMap::new();
        for (key, _) in entries.iter() {
            if let Some(earlier) = seen.insert(key.text(), key.span()) {
                let problem = problem!(key, "the key `{}` appears twice", key.text();
                    "remove or rename one of them");
                problems.push(problem.related(earlier, "first here"));
            }
        }

        let span = match entries.first() {
            Some((first_key, _)) => first_key.span(),
            None => &self.span,
        };
        Ok(Fields { span: span.clone(), entries: entries.to_vec() })
    }
}

fn value_of<'a>(entries: &'a [(SpannedString, Node)], key: &str) -> Option<&'a Node> {
    let (_, value) = entries.iter().find(|(name, _)| name.text() == key)?;
    Some(value)
}

impl Fields {
    /// Makes an empty map at a place, for a format that is not YAML to fill.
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
        value_of(&self.entries, key).filter(|node| !matches!(node.value, Value::Empty))
    }

    /// The value of a key that a level must have.
    pub fn require(&self, key: &str) -> Result<&Node, Problem> {
        self.get(key).ok_or_else(|| {
            Problem::new(&self.span, format!("this level has no `{key}`"))
                .omission()
                .help(format!("add a line that starts with `{key}:`"))
        })
    }

    /// Gives a key a value, unless it has one.
    pub fn supply(&mut self, key: &str, value: impl Into<Node>) {
        if self.get(key).is_none() {
            self.replace(key, value.into());
        }
    }

    /// Makes a copy in which one key has another value.
    pub fn with(&self, key: &str, value: impl Into<Node>) -> Self {
        let mut changed = self.clone();
        changed.replace(key, value.into());
        changed
    }

    fn replace(&mut self, key: &str, value: Node) {
        self.entries.retain(|(name, _)| name.text() != key);
        self.entries.push((SpannedString::standing_for(key, self.span.clone()), value));
    }

    /// Reports each key that is not among the known ones.
    pub fn allow_only(&self, known: &[&str]) -> Result<(), Problems> {
        let mut problems = Problems::default();
        for (key, _) in &self.entries {
            if !known.contains(&key.text()) {
                problems.push(unknown("key", key.text(), key.span(), known.iter().copied()));
            }
        }
        problems.or(())
    }
}

/// The known word that a mistyped one most likely meant.
///
/// A known word is close enough if its Damerau-Levenshtein distance is at most a third of its
/// length, rounded up, or if the typed word abbreviates it to three or more bytes. The smallest
/// distance wins, and of equal ones a word that starts with the typed one.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(LONGEST_COMPARED).collect();

    let mut close = Vec::new();
    for name in known {
        let distance = strsim::damerau_levenshtein(&word, name);
        let is_abbreviated = word.len() > 2 && name.starts_with(&word);
        if distance <= name.len().div_ceil(3) || is_abbreviated {
            close.push((distance, name));
        }
    }

    let rank = |(distance, name): &(usize, &str)| (*distance, !name.starts_with(&word));
    let (_, name) = close.into_iter().min_by_key(rank)?;
    Some(name)
}

/// The error for a word that is none of the known ones.
pub(crate) fn unknown<'a>(
    what: &str,
    word: &str,
    span: &Span,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Problem {
    let cause = format!("unknown {} `{word}`", what.trim_matches('`'));
    Problem::new(span, cause).help(nearest_or_all(word, known))
}

/// The help for an unknown word, which suggests the nearest known one or lists them all.
pub(crate) fn nearest_or_all<'a>(
    word: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> String {
    match nearest(word, known.clone()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("use one of: {}", known.collect::<Vec<_>>().join(", ")),
    }
}
