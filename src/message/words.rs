//! This file turns a [`Phrase`] into text, using the `words` section of a template.
//!
//! That section is a tree. Its leaves are *wordings*, such as `Level {id}`, in which the names in
//! braces are *placeholders*. A phrase's key, such as `book.hints`, is a path through the tree. It
//! leads either to one wording or to a group of plural forms, from which the phrase's count chooses
//! by the rules of the Unicode CLDR.
//!
//! A placeholder such as `{nouns.piece}` needs no argument, since it stands for a wording of the
//! group `nouns`. A placeholder that starts with a capital, such as `{Piece}`, gives a capital to
//! the words that fill it.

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

/// The group of wordings that other wordings may use as placeholders.
pub(crate) const NOUNS: &str = "nouns";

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
#[derive(Debug, Clone, PartialEq, Eq)]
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
        let mut speaker = Speaker::new(self, spelling, None);
        speaker.say(phrase);
        speaker.text
    }

    /// Like [`say`](Self::say), but the name of each piece is a part of its own.
    pub fn say_in_parts(&self, phrase: &Phrase, spelling: fn(&Remedy) -> String) -> Vec<Said> {
        let mut speaker = Speaker::new(self, spelling, Some(Vec::new()));
        speaker.say(phrase);
        speaker.end_text();
        speaker.parts.unwrap_or_default()
    }
}

/// The name of the noun that a placeholder such as `nouns.piece` stands for.
pub(crate) fn noun_of(placeholder: &str) -> Option<&str> {
    let (group, noun) = placeholder.split_once('.')?;
    group.eq_ignore_ascii_case(NOUNS).then_some(noun)
}

/// Words one phrase, from left to right.
struct Speaker<'a> {
    words: &'a Words,
    spelling: fn(&Remedy) -> String,
    /// The finished parts, or `None` if the names of pieces are to be worded like all else.
    parts: Option<Vec<Said>>,
    /// The text since the last finished part.
    text: String,
    /// Whether the next letter of a wording becomes a capital. A label keeps its case.
    needs_capital: bool,
}

impl<'a> Speaker<'a> {
    fn new(words: &'a Words, spelling: fn(&Remedy) -> String, parts: Option<Vec<Said>>) -> Self {
        Self { words, spelling, parts, text: String::new(), needs_capital: false }
    }

    fn say(&mut self, phrase: &Phrase) {
        if self.parts.is_some()
            && let [(_, Argument::Label { label, is_target }), ..] = &phrase.arguments[..]
        {
            self.end_text();
            self.add_part(Said::Piece { label: label.clone(), is_target: *is_target });
            return;
        }

        let wording = self.words.wording(phrase);
        debug_assert!(wording.is_some(), "the default template lacks `{}`", phrase.key);
        self.say_wording(wording.unwrap_or(&phrase.key), phrase);
    }

    fn say_wording(&mut self, wording: &str, phrase: &Phrase) {
        for segment in segments(wording) {
            match segment {
                Segment::Text(text) => self.add_words(text),
                Segment::Placeholder(name) => {
                    self.needs_capital |= name.starts_with(char::is_uppercase);
                    self.fill(name, phrase);
                    self.needs_capital = false;
                }
            }
        }
    }

    /// Fills one placeholder with its argument, or else with the noun that it names.
    fn fill(&mut self, placeholder: &str, phrase: &Phrase) {
        let mut arguments = phrase.arguments.iter();
        match arguments.find(|(name, _)| name.eq_ignore_ascii_case(placeholder)) {
            Some((_, Argument::Text(text) | Argument::Label { label: text, .. })) => {
                self.text.push_str(text);
            }
            Some((_, Argument::Count(count))) => self.text.push_str(&count.to_string()),
            Some((_, Argument::Phrase(inner))) => self.say(inner),
            Some((_, Argument::Message(message))) => {
                self.text.push_str(&message.spelt(self.spelling));
            }
            Some((_, Argument::Noun(noun))) => self.say_noun(Some(noun), placeholder),
            None => self.say_noun(noun_of(placeholder), placeholder),
        }
    }

    /// Fills a placeholder with a noun, or leaves it in its braces if there is no such noun.
    fn say_noun(&mut self, noun: Option<&str>, placeholder: &str) {
        let words = self.words;
        match noun.and_then(|noun| words.child(NOUNS)?.child_wording(noun)) {
            // A noun may use other nouns, but has no arguments.
            Some(wording) => self.say_wording(wording, &Phrase::new("")),
            None => self.text.push_str(&format!("{{{placeholder}}}")),
        }
    }

    fn add_words(&mut self, words: &str) {
        let mut letters = words.chars();
        if self.needs_capital
            && let Some(first) = letters.next()
        {
            self.text.extend(first.to_uppercase());
            self.needs_capital = false;
        }
        self.text.push_str(letters.as_str());
    }

    /// Makes a part of the text so far, if there is any.
    fn end_text(&mut self) {
        if !self.text.is_empty() {
            let text = std::mem::take(&mut self.text);
            self.add_part(Said::Text(text));
        }
    }

    fn add_part(&mut self, part: Said) {
        if let Some(parts) = &mut self.parts {
            parts.push(part);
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
