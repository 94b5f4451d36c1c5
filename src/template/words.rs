//! The wording of every phrase.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::puzzle::{Part, Phrase};

/// Wordings in groups, as the template has them. A group of `one` and `other` is a plural.
#[derive(Debug, Clone, Deserialize)]
#[serde(untagged)]
pub(crate) enum Words {
    Wording(String),
    Group(BTreeMap<String, Words>),
}

/// A wording is text and gaps by turns.
pub(super) enum Piece<'a> {
    Text(&'a str),
    Gap(&'a str),
}

pub(super) fn pieces(wording: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut rest = wording;
    while let Some((before, (gap, after))) =
        rest.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?)))
    {
        pieces.extend([Piece::Text(before), Piece::Gap(gap)]);
        rest = after;
    }
    pieces.push(Piece::Text(rest));
    pieces
}

impl Words {
    fn child(&self, key: &str) -> Option<&Self> {
        match self {
            Self::Group(group) => group.get(key),
            Self::Wording(_) => None,
        }
    }

    fn wording(&self, phrase: &Phrase) -> Option<&str> {
        let words = phrase.key.split('.').try_fold(self, Self::child)?;
        let is_one = phrase.gaps.contains(&("n", Part::Count(1)));
        match words.child(if is_one { "one" } else { "other" }).unwrap_or(words) {
            Self::Wording(wording) => Some(wording),
            Self::Group(_) => None,
        }
    }

    /// The phrase in these words. What fills a gap is never searched for gaps itself.
    pub fn say(&self, phrase: &Phrase) -> String {
        let wording = self.wording(phrase);
        debug_assert!(wording.is_some(), "the default template lacks `{}`", phrase.key);
        let fill = |gap: &str| match phrase.gaps.iter().find(|(name, _)| *name == gap) {
            Some((_, Part::Text(text))) => text.clone(),
            Some((_, Part::Count(count))) => count.to_string(),
            Some((_, Part::Phrase(inner))) => self.say(inner),
            None => format!("{{{gap}}}"),
        };
        let said = pieces(wording.unwrap_or(&phrase.key)).into_iter().map(|piece| match piece {
            Piece::Text(text) => text.to_owned(),
            Piece::Gap(gap) => fill(gap),
        });
        said.collect()
    }
}
