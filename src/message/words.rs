//! The wording of every phrase.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use serde::Deserialize;

use super::phrase::{Argument, Phrase};
use super::remedy::Remedy;

/// The default template, whose words are the English ones.
pub(crate) const DEFAULT_TEMPLATE: &str = include_str!("../../templates/default.yaml");

/// Wordings in groups, as the template has them. A group of `one` and `other` is a plural.
#[derive(Debug, Clone, Deserialize)]
#[serde(untagged)]
pub(crate) enum Words {
    Wording(String),
    Group(BTreeMap<String, Words>),
}

/// A wording is text and placeholders by turns.
pub(crate) enum Token<'a> {
    Text(&'a str),
    Placeholder(&'a str),
}

pub(crate) fn tokens(wording: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = wording;
    while let Some((before, (placeholder, after))) =
        rest.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?)))
    {
        tokens.extend([Token::Text(before), Token::Placeholder(placeholder)]);
        rest = after;
    }
    tokens.push(Token::Text(rest));
    tokens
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
        let is_one = phrase.arguments.contains(&("n", Argument::Count(1)));
        match words.child(if is_one { "one" } else { "other" }).unwrap_or(words) {
            Self::Wording(wording) => Some(wording),
            Self::Group(_) => None,
        }
    }

    /// The phrase in these words. What fills a placeholder is never searched for placeholders
    /// itself.
    pub fn say(&self, phrase: &Phrase, spelling: fn(&Remedy) -> String) -> String {
        let wording = self.wording(phrase);
        debug_assert!(wording.is_some(), "the default template lacks `{}`", phrase.key);
        let fill = |placeholder: &str| match phrase
            .arguments
            .iter()
            .find(|(name, _)| *name == placeholder)
        {
            Some((_, Argument::Text(text))) => text.clone(),
            Some((_, Argument::Count(count))) => count.to_string(),
            Some((_, Argument::Phrase(inner))) => self.say(inner, spelling),
            Some((_, Argument::Message(message))) => message.spelt(spelling),
            None => format!("{{{placeholder}}}"),
        };
        let said = tokens(wording.unwrap_or(&phrase.key)).into_iter().map(|token| match token {
            Token::Text(text) => text.to_owned(),
            Token::Placeholder(placeholder) => fill(placeholder),
        });
        said.collect()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[derive(Deserialize)]
        struct Template {
            words: Words,
        }
        static ENGLISH: LazyLock<Template> = LazyLock::new(|| {
            serde_yaml::from_str(DEFAULT_TEMPLATE).expect("the default template is valid")
        });
        f.write_str(&ENGLISH.words.say(self, Remedy::to_string))
    }
}

impl std::error::Error for Phrase {}
