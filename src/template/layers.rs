//! Merging the layers of a template: the default, the presses, the `colour` theme, the chosen theme,
//! the language, and then the user's own. Each changes only what it names.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_yaml::{Mapping, Value};

use super::language::{Language, primary_subtag};
use super::themes::ThemeName;
use crate::message::{DEFAULT_TEMPLATE, Token, tokens};

pub(super) const PRESSES: &str = include_str!("../../templates/presses.yaml");

/// The layers that every template has. They are also the schema of a user's.
pub(super) static BASE: LazyLock<Value> = LazyLock::new(|| {
    let mut base = parse(DEFAULT_TEMPLATE);
    merge(&mut base, &parse(PRESSES));
    merge(&mut base, &parse(ThemeName::Colour.text()));
    base
});

fn parse(text: &str) -> Value {
    serde_yaml::from_str(text).expect("the built-in templates are YAML")
}

/// What the user has said, lowest first. A layer holds only the keys that its file names.
#[derive(Debug, Clone, Default)]
pub(super) struct Layers {
    pub own: Vec<Value>,
    /// In place of the layers' own.
    pub language: Option<Language>,
}

impl Layers {
    /// The topmost value under some keys.
    pub fn named(&self, keys: &[&str]) -> Option<&Value> {
        self.own.iter().rev().find_map(|layer| keys.iter().try_fold(layer, |map, key| map.get(key)))
    }

    /// All layers as one, and the keys of the wordings that a translation leaves in English.
    pub fn merged(&self) -> (Value, BTreeSet<String>) {
        let mut merged = BASE.clone();
        // The user's theme lies under the user's colours.
        if let Some(Ok(theme)) = self.named(&["theme"]).map(ThemeName::deserialize) {
            merge(&mut merged, &parse(theme.text()));
        }
        let own_tag = self.named(&["words", "language"]).and_then(Value::as_str);
        let tag = self.language.map(Language::tag).or(own_tag).unwrap_or("en");
        let translation = tag.parse().ok().map(|language: Language| parse(language.text()));
        let mut given = Value::Mapping(Mapping::new());
        for layer in translation.iter().chain(&self.own) {
            for (key, value) in layer.as_mapping().into_iter().flatten() {
                if key != "words" {
                    merge(&mut merged[key], value);
                } else if value["language"].as_str().is_none_or(|own| is_same_language(own, tag)) {
                    merge(&mut merged[key], value);
                    merge(&mut given, value);
                }
            }
        }
        merged["words"]["language"] = tag.into();
        let mut untranslated = BTreeSet::new();
        if !is_same_language(tag, "en") {
            note_untranslated(&BASE["words"], &given, "", &mut untranslated);
        }
        (merged, untranslated)
    }
}

fn is_same_language(a: &str, b: &str) -> bool {
    primary_subtag(a) == primary_subtag(b)
}

fn merge(below: &mut Value, above: &Value) {
    let Value::Mapping(entries) = above else { return below.clone_from(above) };
    match below {
        // Plural forms over a single wording, which stays as the last resort.
        Value::String(_) => *below = Mapping::from_iter([("other".into(), below.clone())]).into(),
        Value::Mapping(forms) if entries.contains_key("other") && forms.contains_key("few") => {
            forms.retain(|form, _| form == "one");
        }
        Value::Mapping(_) => {}
        _ => *below = Mapping::new().into(),
    }
    entries.iter().for_each(|(key, value)| merge(&mut below[key], value));
}

/// Whether a group of words is the plural forms of one wording.
pub(super) fn is_plural(group: &Mapping) -> bool {
    group.contains_key("one") && group.contains_key("other")
}

fn note_untranslated(english: &Value, given: &Value, key: &str, lacking: &mut BTreeSet<String>) {
    let has_letters = |wording: &str| {
        let is_wordy =
            |token| matches!(token, Token::Text(text) if text.contains(char::is_alphabetic));
        tokens(wording).into_iter().any(is_wordy)
    };
    match english {
        Value::Mapping(group) if !is_plural(group) => {
            for (name, words) in group {
                let key = format!("{key}.{}", name.as_str().unwrap_or_default());
                note_untranslated(words, &given[name], key.trim_start_matches('.'), lacking);
            }
        }
        Value::String(wording) if !has_letters(wording) => {}
        _ if given.is_null() => drop(lacking.insert(key.to_owned())),
        _ => {}
    }
}
