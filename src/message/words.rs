//! This file turns a [`Phrase`] into text, using the `words` section of a template.
//!
//! That section is a tree. Its leaves are *wordings*, such as `Level {id}`, in which the names in
//! braces are *placeholders*. A phrase's key, such as `book.hints`, is a path through the tree. It
//! leads either to one wording or to a group of plural forms, from which the phrase's count chooses
//! by the rules of the Unicode CLDR.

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

/// The names of the plural forms, which are CLDR's plural categories.
pub(crate) const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// A template's tree of wordings, or any part of that tree.
#[derive(Debug, Clone, Deserialize)]
#[serde(untagged)]
pub(crate) enum Words {
    Wording(String),
    /// Either the parts under a heading, or the plural forms of one wording.
    Group(BTreeMap<String, Words>),
}

/// A part of a wording.
pub(crate) enum Segment<'a> {
    /// Text that is printed as it stands. It may be empty.
    Text(&'a str),
    /// The name of a placeholder, without its braces.
    Placeholder(&'a str),
}

/// A part of a worded phrase, for a page that prints the pieces as badges.
pub(crate) enum Said {
    Text(String),
    /// The name of a piece, such as "car d", of which only the label is printed.
    Piece {
        label: String,
        is_target: bool,
    },
}

/// Splits a wording into text and placeholders by turns. A brace that is never closed is text.
pub(crate) fn segments(wording: &str) -> Vec<Segment<'_>> {
    let mut segments = Vec::new();
    let mut rest = wording;
    while let Some((text, after_brace)) = rest.split_once('{')
        && let Some((placeholder, after_placeholder)) = after_brace.split_once('}')
    {
        segments.push(Segment::Text(text));
        segments.push(Segment::Placeholder(placeholder));
        rest = after_placeholder;
    }
    segments.push(Segment::Text(rest));
    segments
}

impl Words {
    fn child(&self, name: &str) -> Option<&Self> {
        match self {
            Self::Group(group) => group.get(name),
            Self::Wording(_) => None,
        }
    }

    fn as_wording(&self) -> Option<&str> {
        match self {
            Self::Wording(wording) => Some(wording),
            Self::Group(_) => None,
        }
    }

    /// The wording that lies directly in this group under a name.
    fn child_wording(&self, name: &str) -> Option<&str> {
        self.child(name)?.as_wording()
    }

    /// The tag of the language that the wordings are in, such as `de`.
    pub fn language(&self) -> &str {
        self.child_wording("language").unwrap_or("en")
    }

    /// The name of the plural form for a count. A count of 1 has the form `one` in every language.
    /// In a language without known rules, every other count has the form `other`, as in English.
    fn plural_form(&self, count: u64) -> &'static str {
        if count == 1 {
            return "one";
        }
        let locale = Locale::try_from_str(&self.language().replace('_', "-")).ok();
        let rules = locale.and_then(|locale| PluralRules::try_new_cardinal(locale.into()).ok());
        match rules.map(|rules| rules.category_for(count)) {
            Some(PluralCategory::Zero) => "zero",
            Some(PluralCategory::One) => "one",
            Some(PluralCategory::Two) => "two",
            Some(PluralCategory::Few) => "few",
            Some(PluralCategory::Many) => "many",
            Some(PluralCategory::Other) | None => "other",
        }
    }

    /// Finds the wording for a phrase. Among plural forms, `other` stands in for any that is missing.
    fn wording(&self, phrase: &Phrase) -> Option<&str> {
        let entry = phrase.key.split('.').try_fold(self, Self::child)?;
        if let Self::Wording(wording) = entry {
            return Some(wording);
        }

        if let Some(count) = phrase.count() {
            let form = self.plural_form(count);
            if let Some(wording) = entry.child_wording(form) {
                // Some languages give 21 the form `one`. A wording that does not show its count,
                // such as "It is the only solution", would then be false.
                let is_misleading = form == "one" && count != 1 && !wording.contains("{n}");
                if !is_misleading {
                    return Some(wording);
                }
            }
        }
        entry.child_wording("other")
    }

    /// The full key of the wording in a top-level group that equals `text`.
    fn key_of(&self, group: &str, text: &str) -> Option<String> {
        let Self::Group(wordings) = self.child(group)? else { return None };
        let (name, _) = wordings.iter().find(|(_, wording)| wording.as_wording() == Some(text))?;
        Some(format!("{group}.{name}"))
    }

    /// Words a phrase. `spelling` gives the text for any setting that an argument names.
    ///
    /// What fills a placeholder is never searched for placeholders itself, so a title may safely
    /// contain braces.
    pub fn say(&self, phrase: &Phrase, spelling: fn(&Remedy) -> String) -> String {
        let wording = self.wording(phrase);
        debug_assert!(wording.is_some(), "the default template lacks `{}`", phrase.key);

        let mut said = String::new();
        for segment in segments(wording.unwrap_or(&phrase.key)) {
            match segment {
                Segment::Text(text) => said.push_str(text),
                Segment::Placeholder(name) => said.push_str(&self.fill(name, phrase, spelling)),
            }
        }
        said
    }

    /// The text for one placeholder. One that the phrase has no argument for stays in its braces.
    fn fill(&self, placeholder: &str, phrase: &Phrase, spelling: fn(&Remedy) -> String) -> String {
        let Some((_, argument)) = phrase.arguments.iter().find(|(name, _)| *name == placeholder)
        else {
            return format!("{{{placeholder}}}");
        };
        match argument {
            Argument::Text(text) => text.clone(),
            Argument::Count(count) => count.to_string(),
            Argument::Phrase(inner) => self.say(inner, spelling),
            Argument::Message(message) => message.spelt(spelling),
        }
    }
}

/// The words of the default template, with which a phrase is displayed.
static ENGLISH: LazyLock<Words> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Template {
        words: Words,
    }
    let template = serde_yaml::from_str::<Template>(DEFAULT_TEMPLATE);
    template.expect("the default template is valid").words
});

impl Phrase {
    /// Finds the phrase in a group whose English wording is `text`. For example, the text
    /// "Starter pack" in the group `packs` gives the phrase `packs.starter`.
    pub(crate) fn worded(group: &str, text: &str) -> Option<Self> {
        ENGLISH.key_of(group, text).map(Self::new)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ENGLISH.say(self, Remedy::to_string))
    }
}

impl std::error::Error for Phrase {}
