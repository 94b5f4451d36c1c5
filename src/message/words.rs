//! The wording of every phrase.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};
use serde::Deserialize;

use super::phrase::{Argument, Phrase};
use super::remedy::Remedy;

/// The default template, whose words are the English ones.
pub(crate) const DEFAULT_TEMPLATE: &str = include_str!("../../templates/default.yaml");

/// CLDR's plural categories.
pub(crate) const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Wordings in groups, as the template has them. A group may be the plural forms of one.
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

    fn text(&self) -> Option<&str> {
        match self {
            Self::Wording(wording) => Some(wording),
            Self::Group(_) => None,
        }
    }

    pub fn language(&self) -> &str {
        self.child("language").and_then(Self::text).unwrap_or("en")
    }

    /// A language that has no rules counts as English does.
    fn plural_form(&self, count: u64) -> &'static str {
        let locale = Locale::try_from_str(&self.language().replace('_', "-")).ok();
        let rules = locale.and_then(|locale| PluralRules::try_new_cardinal(locale.into()).ok());
        match rules.map(|rules| rules.category_for(count)) {
            _ if count == 1 => "one",
            Some(PluralCategory::Zero) => "zero",
            Some(PluralCategory::One) => "one",
            Some(PluralCategory::Two) => "two",
            Some(PluralCategory::Few) => "few",
            Some(PluralCategory::Many) => "many",
            Some(PluralCategory::Other) | None => "other",
        }
    }

    fn wording(&self, phrase: &Phrase) -> Option<&str> {
        let words = phrase.key.split('.').try_fold(self, Self::child)?;
        let form = |name: &str| words.child(name)?.text();
        let counted = phrase.count().filter(|_| words.text().is_none()).and_then(|count| {
            let name = self.plural_form(count);
            // "It is the only solution" is not for 21, which has the form of 1 in some languages.
            form(name).filter(|wording| name != "one" || count == 1 || wording.contains("{n}"))
        });
        words.text().or(counted).or_else(|| form("other"))
    }

    /// The key of the wording in a group that is this text.
    fn key_in(&self, group: &str, text: &str) -> Option<String> {
        let Self::Group(wordings) = self.child(group)? else { return None };
        let (key, _) = wordings.iter().find(|(_, wording)| wording.text() == Some(text))?;
        Some(format!("{group}.{key}"))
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

static ENGLISH: LazyLock<Words> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Template {
        words: Words,
    }
    let template = serde_yaml::from_str::<Template>(DEFAULT_TEMPLATE);
    template.expect("the default template is valid").words
});

impl Phrase {
    /// The phrase of a group that has this text as its English wording.
    pub(crate) fn worded(group: &str, text: &str) -> Option<Self> {
        ENGLISH.key_in(group, text).map(Self::new)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ENGLISH.say(self, Remedy::to_string))
    }
}

impl std::error::Error for Phrase {}
