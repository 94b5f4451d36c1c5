//! This file merges the layers of a template. A *layer* is a YAML mapping that changes only the
//! keys that it names. From the bottom to the top, the layers are:
//!
//! 1. the default template, the presses' figures and the `colour` theme, which form the *base*;
//! 2. the built-in theme that the user has chosen, if any;
//! 3. the built-in translation for the template's language, if there is one;
//! 4. the *variants* of the words: the art's neutral words, the simple words if they are asked for,
//!    and the art's own words;
//! 5. the user's own layers.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_yaml::{Mapping, Value};

use super::language::{Language, primary_subtag};
use super::settings::Wording;
use super::themes::ThemeName;
use crate::message::{DEFAULT_TEMPLATE, Segment, segments};
use crate::scene::Shared;

pub(super) const PRESSES: &str = include_str!("../../templates/presses.yaml");

/// The key under which the words of an art folder have those for `wording: simple`.
pub(super) const SIMPLE_KEY: &str = "simple";

/// The layers that every template has, merged. They are also the schema for a user's layers.
pub(super) static BASE: LazyLock<Value> = LazyLock::new(|| {
    let mut base = parse_built_in(DEFAULT_TEMPLATE);
    merge(&mut base, &parse_built_in(PRESSES));
    merge(&mut base, &parse_built_in(ThemeName::Colour.text()));
    base
});

pub(super) fn parse_built_in(text: &str) -> Value {
    serde_yaml::from_str(text).expect("the built-in templates are YAML")
}

/// All that the user has said about a template.
#[derive(Debug, Clone, Default)]
pub(super) struct Layers {
    /// The user's layers, the lowest first. Each holds only the keys that its file names.
    pub user: Vec<Value>,
    /// A language that replaces the one that the layers name.
    pub language: Option<Language>,
    /// The built-in words of that language, for a program that has no vocabulary.
    pub translation: Shared<Value>,
    /// The words of the art.
    pub art: Option<Shared<ArtLayers>>,
    /// It must be set along with anything that can choose a language or a wording.
    pub vocabulary: Option<&'static Vocabulary>,
}

/// The words that come with a set of art. Each is a mapping from the tags of languages to words, or
/// is null. `art/words.rs` reads them.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct ArtLayers {
    /// The words that replace those about cars.
    pub neutral: Value,
    pub own: Value,
}

/// The built-in words other than the usual English ones. They are reached through a pointer, so the
/// linker leaves them out of a program that cannot ask for them, such as the app's small engine.
#[derive(Debug)]
pub(super) struct Vocabulary {
    translation: fn(Language) -> &'static str,
    /// The words for `wording: simple`, by language.
    simple: &'static str,
}

pub(super) static VOCABULARY: Vocabulary = Vocabulary {
    translation: Language::text,
    simple: include_str!("../../templates/wordings/simple.yaml"),
};

/// The result of merging all layers.
pub(super) struct Merged {
    pub yaml: Value,
    /// The keys of the wordings that are left in English in a template for another language.
    pub untranslated: BTreeSet<String>,
}

impl Layers {
    /// The value at a path of keys, such as `["page", "paper"]`, in the topmost of the user's layers
    /// that has one.
    pub fn named(&self, path: &[&str]) -> Option<&Value> {
        self.user.iter().rev().find_map(|layer| value_at(layer, path))
    }

    /// Merges the built-in layers and the user's into one.
    pub fn merged(&self) -> Merged {
        let mut yaml = BASE.clone();
        // A name that is no theme is skipped here. It is reported when the result gets its types.
        if let Some(Ok(theme)) = self.named(&["theme"]).map(ThemeName::deserialize) {
            merge(&mut yaml, &parse_built_in(theme.text()));
        }

        let tag = self.language_tag();
        let built_in_language = tag.parse::<Language>().ok();
        let translation = match (self.vocabulary, built_in_language) {
            (Some(vocabulary), Some(language)) => {
                parse_built_in((vocabulary.translation)(language))
            }
            _ => Value::clone(&self.translation),
        };

        // The words from above the base are also merged by themselves, to see which are missing.
        let mut translated = Value::Mapping(Mapping::new());
        let mut add_words = |yaml: &mut Value, words: &Value, is_translated: bool| {
            if !words.is_null() {
                merge(&mut yaml["words"], words);
                if is_translated {
                    merge(&mut translated, words);
                }
            }
        };
        add_words(&mut yaml, &translation["words"], true);

        // A language that is not built in starts from English, and so do its variants.
        let mut varied = Value::Null;
        let fallback = built_in_language.map_or("en", Language::tag);
        for (language, words) in self.variants([fallback, tag]) {
            add_words(&mut yaml, &words, is_same_language(&language, tag));
            merge(&mut varied, &words);
        }

        let built_in = [&BASE["words"], &translation["words"]];
        for (name, section) in self.user.iter().filter_map(Value::as_mapping).flatten() {
            if name != "words" {
                merge(&mut yaml[name], section);
            } else if words_suit_language(section, tag) {
                add_words(&mut yaml, &without_copies(section, &varied, built_in), true);
            }
        }
        yaml["words"]["language"] = tag.into();

        let mut untranslated = BTreeSet::new();
        if !is_same_language(tag, "en") {
            find_untranslated(&BASE["words"], &translated, "", &mut untranslated);
        }
        Merged { yaml, untranslated }
    }

    /// The variants of the words, the lowest first, each with its language. That is one of `tags`,
    /// or one of them without its region.
    fn variants(&self, tags: [&str; 2]) -> Vec<(String, Value)> {
        let is_simple =
            matches!(self.named(&["wording"]).map(Wording::deserialize), Some(Ok(Wording::Simple)));
        let simple = match self.vocabulary {
            Some(vocabulary) if is_simple => parse_built_in(vocabulary.simple),
            _ => Value::Null,
        };
        let no_art = ArtLayers::default();
        let art = self.art.as_deref().unwrap_or(&no_art);

        let mut languages = Vec::new();
        for language in tags.into_iter().flat_map(|tag| [primary_subtag(tag), tag.to_owned()]) {
            if !languages.contains(&language) {
                languages.push(language);
            }
        }

        let mut variants = Vec::new();
        for by_language in [&art.neutral, &simple, &art.own] {
            for language in &languages {
                let Some(mut words) = by_language[language].as_mapping().cloned() else { continue };
                let simple_words = words.remove(SIMPLE_KEY).filter(|_| is_simple);
                variants.push((language.clone(), words.into()));
                variants.extend(simple_words.map(|words| (language.clone(), words)));
            }
        }
        variants
    }

    /// The tag of the language that the template is to be in.
    fn language_tag(&self) -> &str {
        match self.language {
            Some(language) => language.tag(),
            None => self.named(&["words", "language"]).and_then(Value::as_str).unwrap_or("en"),
        }
    }
}

fn value_at<'a>(layer: &'a Value, path: &[&str]) -> Option<&'a Value> {
    path.iter().try_fold(layer, |mapping, key| mapping.get(key))
}

/// Whether a layer's `words` are used in a template for the language `tag`. They are unless they
/// say that they are in another language.
fn words_suit_language(words: &Value, tag: &str) -> bool {
    words["language"].as_str().is_none_or(|stated| is_same_language(stated, tag))
}

/// A user's words without those that merely repeat a `built_in` wording which is `varied`. So a copy
/// of the default template does not turn boats back into cars. All are the parts of their trees that
/// lie at one path.
fn without_copies(own: &Value, varied: &Value, built_in: [&Value; 2]) -> Value {
    match own {
        _ if varied.is_null() => own.clone(),
        _ if built_in.contains(&own) => Value::Null,
        Value::Mapping(group) if !is_plural(group) => {
            let mut kept = Mapping::new();
            for (name, child) in group {
                let child =
                    without_copies(child, &varied[name], built_in.map(|words| &words[name]));
                if !child.is_null() {
                    kept.insert(name.clone(), child);
                }
            }
            kept.into()
        }
        _ => own.clone(),
    }
}

/// Whether two tags name the same language, whatever their regions are, as `en` and `en-US` do.
fn is_same_language(a: &str, b: &str) -> bool {
    primary_subtag(a) == primary_subtag(b)
}

/// Lays `above` over `below`. Mappings are merged key by key, and any other value replaces what is
/// below it.
pub(super) fn merge(below: &mut Value, above: &Value) {
    let Value::Mapping(entries) = above else {
        below.clone_from(above);
        return;
    };

    match below {
        // Plural forms are laid over a single wording, which stays as the form of last resort.
        Value::String(_) => *below = Mapping::from_iter([("other".into(), below.clone())]).into(),
        // A new form `other` also replaces forms such as `few` and `many`, which would otherwise
        // keep the old wording for some counts.
        Value::Mapping(forms) if entries.contains_key("other") && forms.contains_key("few") => {
            forms.retain(|form, _| form == "one");
        }
        Value::Mapping(_) => {}
        _ => *below = Mapping::new().into(),
    }
    for (key, value) in entries {
        merge(&mut below[key], value);
    }
}

/// Whether a group of words holds the plural forms of one wording.
pub(super) fn is_plural(group: &Mapping) -> bool {
    group.contains_key("one") && group.contains_key("other")
}

/// The dotted path of the key `name` under the path `parent`, which is empty at the top.
pub(super) fn child_path(parent: &str, name: &str) -> String {
    format!("{parent}.{name}").trim_start_matches('.').to_owned()
}

/// Adds to `missing` the path of each wording in `english` that `translated` lacks. Both are the
/// parts of their trees that lie at `path`.
fn find_untranslated(
    english: &Value,
    translated: &Value,
    path: &str,
    missing: &mut BTreeSet<String>,
) {
    match english {
        Value::Mapping(group) if !is_plural(group) => {
            for (name, english_child) in group {
                let path = child_path(path, name.as_str().unwrap_or_default());
                find_untranslated(english_child, &translated[name], &path, missing);
            }
        }
        Value::String(wording) if !needs_translation(wording) => {}
        _ => {
            if translated.is_null() {
                missing.insert(path.to_owned());
            }
        }
    }
}

/// Whether a wording has letters outside its placeholders. `{page} / {pages}` has none.
fn needs_translation(wording: &str) -> bool {
    segments(wording).into_iter().any(|segment| match segment {
        Segment::Text(text) => text.contains(char::is_alphabetic),
        Segment::Placeholder(_) => false,
    })
}
