//! Something to say, without its wording, which belongs to the template.

/// The name of a template's wording, and what to put in its gaps.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Phrase {
    pub key: String,
    pub gaps: Vec<(&'static str, Part)>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Part {
    Text(String),
    /// In the gap `n`, a count also chooses between singular and plural.
    Count(u64),
    Phrase(Phrase),
}

impl Phrase {
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), gaps: Vec::new() }
    }

    pub fn with(mut self, gap: &'static str, part: impl Into<Part>) -> Self {
        self.gaps.push((gap, part.into()));
        self
    }

    pub fn counting(self, count: impl TryInto<u64>) -> Self {
        self.with("n", Part::Count(count.try_into().unwrap_or(u64::MAX)))
    }
}

impl From<&str> for Part {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Part {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Phrase> for Part {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}
