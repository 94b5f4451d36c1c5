//! Messages that name a setting. The library knows no command line, so a setting stays data until
//! a front end spells it: as a flag, a key, or the label of a control.

use std::fmt;

use super::setting::Setting;

/// An option that a message names. It displays as `from=classic`.
///
/// ```
/// use stepbook::{Input, ReadOptions};
///
/// let oblong = Input::Board("..a../xxa../.....".into());
/// let bad = oblong.levels(&ReadOptions::default()).next().unwrap().unwrap_err();
/// let error = bad.errors[0].spelt(|remedy| format!("<{}>", remedy.setting.name()));
/// assert!(error.help().unwrap().contains("<guess>"));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remedy {
    /// The option to change. Its `name()` is that of its flag, such as `back-offset`.
    pub setting: Setting,
    /// What to change it to, if the message says.
    pub value: Option<String>,
}

/// English text in which the options that it names are still data.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Message(Vec<Segment>);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Segment {
    Text(String),
    Remedy(Remedy),
}

impl Setting {
    /// A message that is only this option, as in "use `renumber`".
    pub(crate) fn named(self) -> Message {
        Message(vec![Segment::Remedy(Remedy { setting: self, value: None })])
    }

    /// A message that is this option with a value, as in "use from=classic".
    pub(crate) fn set_to(self, value: &str) -> Message {
        Message(vec![Segment::Remedy(Remedy { setting: self, value: Some(value.to_owned()) })])
    }
}

impl Message {
    /// Makes a message of a pattern, with one of `parts` in place of each `{}`.
    pub(crate) fn new<const N: usize>(pattern: &'static str, parts: [Self; N]) -> Self {
        debug_assert_eq!(pattern.matches("{}").count(), N, "{pattern}");
        Self::filled(pattern, parts.into())
    }

    /// The body of [`new`](Self::new), which is kept apart so that it is compiled once for all `N`.
    fn filled(pattern: &str, parts: Vec<Self>) -> Self {
        let mut parts = parts.into_iter();
        let mut segments = Vec::new();
        for text in pattern.split("{}") {
            segments.push(Segment::Text(text.to_owned()));
            if let Some(part) = parts.next() {
                segments.extend(part.0);
            }
        }
        Self(segments)
    }

    /// Some messages one after another, with a separator such as " or " between them.
    pub(crate) fn joined(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut segments = Vec::new();
        for part in parts {
            if !segments.is_empty() {
                segments.push(Segment::Text(separator.to_owned()));
            }
            segments.extend(part.0);
        }
        Self(segments)
    }

    /// The settings that the message names, in their order.
    pub fn remedies(&self) -> impl Iterator<Item = &Remedy> {
        self.0.iter().filter_map(|segment| match segment {
            Segment::Text(_) => None,
            Segment::Remedy(remedy) => Some(remedy),
        })
    }

    /// The text, with each setting written by `spelling`.
    pub fn spelt(&self, spelling: impl Fn(&Remedy) -> String) -> String {
        let mut spelt = String::new();
        for segment in &self.0 {
            match segment {
                Segment::Text(text) => spelt += text,
                // The message has put this setting in backticks, so it needs none of its own.
                Segment::Remedy(remedy) if spelt.ends_with('`') => {
                    spelt += spelling(remedy).trim_matches('`');
                }
                Segment::Remedy(remedy) => spelt += &spelling(remedy),
            }
        }
        spelt
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(vec![Segment::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Some(value) => write!(f, "{}={value}", self.setting.name()),
            None => write!(f, "`{}`", self.setting.name()),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelt(Remedy::to_string))
    }
}
