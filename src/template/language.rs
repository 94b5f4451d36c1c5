//! The built-in translations.

use std::fmt;
use std::str::FromStr;

use crate::source::BadValue;

/// A language whose words are built in. All but the first are model-translated.
///
/// It is read from a tag such as `de` or `de-AT`, or from its English name.
///
/// ```
/// use stepbook::{Language, Template};
///
/// let german = Template::default().with_language("de".parse::<Language>()?);
/// assert_eq!(german.language(), "de");
/// # Ok::<(), stepbook::BadValue>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `en-US`
    AmericanEnglish,
    /// `de`
    German,
    /// `es`
    Spanish,
    /// `fr`
    French,
    /// `pl`
    Polish,
    /// `zh`, in simplified characters
    Chinese,
}

/// In the order of [`Language`]: the tag, the name, and the words that differ from the default's.
const LANGUAGES: [(&str, &str, &str); 7] = [
    ("en", "english", "words: {language: en}\n"),
    ("en-US", "american", include_str!("../../templates/languages/en-US.yaml")),
    ("de", "german", include_str!("../../templates/languages/de.yaml")),
    ("es", "spanish", include_str!("../../templates/languages/es.yaml")),
    ("fr", "french", include_str!("../../templates/languages/fr.yaml")),
    ("pl", "polish", include_str!("../../templates/languages/pl.yaml")),
    ("zh", "chinese", include_str!("../../templates/languages/zh.yaml")),
];

impl Language {
    /// All that are built in.
    pub const ALL: &[Self] = &[
        Self::English,
        Self::AmericanEnglish,
        Self::German,
        Self::Spanish,
        Self::French,
        Self::Polish,
        Self::Chinese,
    ];

    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        LANGUAGES[self as usize].0
    }

    /// A template with its words.
    pub(super) fn text(self) -> &'static str {
        LANGUAGES[self as usize].2
    }
}

/// The `de` of `de-AT`.
pub(crate) fn primary_subtag(tag: &str) -> String {
    tag.trim().split(['-', '_', '.']).next().unwrap_or_default().to_lowercase()
}

/// The `de-AT` of `DE_AT.UTF-8`, as shapers and file types want it.
pub(crate) fn bcp47(tag: &str) -> String {
    let others = tag.trim().split('.').next().unwrap_or_default().split(['-', '_']).skip(1);
    others.fold(primary_subtag(tag), |tag, subtag| tag + "-" + subtag)
}

impl FromStr for Language {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let (lower, primary) = (text.to_lowercase(), primary_subtag(text));
        let has = |subtag: &&str| lower.trim().split(['-', '_', '.']).any(|own| own == *subtag);
        let is_named = |language: &&Self| {
            let (tag, name, _) = LANGUAGES[**language as usize];
            primary == tag || primary == name
        };
        match Self::ALL.iter().find(is_named) {
            Some(Self::English) if has(&"us") => Ok(Self::AmericanEnglish),
            // Readers of traditional characters would not want the simplified ones.
            Some(language) if !["hant", "tw", "hk", "mo"].iter().any(has) || primary != "zh" => {
                Ok(*language)
            }
            _ => Err(BadValue(format!(
                "`{text}` is not a built-in language; use {}, or a template with its words",
                LANGUAGES.map(|(tag, ..)| tag).join(", ")
            ))),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
