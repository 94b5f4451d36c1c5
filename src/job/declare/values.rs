//! The types of options that are more than one parsed word: lists, groups, files and texts.

use std::ffi::OsString;
use std::path::PathBuf;

use lazy_regex::regex;

use super::declaration::{Declaration, Shape};
use super::given::{Content, Entry, Given, Place};
use super::reader::{Reader, Value};
use crate::source::one_line;

/// A value with its place, for a mistake that shows only later.
#[derive(Debug, Clone)]
pub(crate) struct Placed<T> {
    pub value: T,
    pub place: Place,
}

/// The name of a file, or of something built in that stands for one.
#[derive(Debug, Clone)]
pub(crate) struct FileName {
    pub name: OsString,
    pub place: Place,
}

/// One line of the author's words, such as a title.
#[derive(Debug, Clone)]
pub(crate) struct Line(pub String);

/// Names, each with one line of the author's words, as in `{f3: gap}` or `f3=gap`.
#[derive(Debug, Clone)]
pub(crate) struct Pairs(pub Vec<(Placed<String>, Line)>);

/// A text in Markdown, or the name of a file that holds one.
#[derive(Debug, Clone)]
pub(crate) struct Text {
    pub typed: FileName,
    /// Whether the option is usually a few words, as a dedication is, and not a file.
    pub is_usually_typed: bool,
}

/// A value for all editions of a book, or one for each language, as in `{en: Jams, de: Staus}`.
#[derive(Debug, Clone)]
pub(crate) enum Localised<T> {
    Same(T),
    /// There is at least one. Each has the tag of its language.
    ByLanguage(Vec<(String, T)>, Place),
}

/// The text of a single value, or else an error that says what is there instead.
pub(super) fn single<'a>(
    given: &'a Given,
    declaration: &Declaration,
    reader: &mut Reader,
) -> Option<&'a OsString> {
    let help = match (&given.content, declaration.shape.item()) {
        (Content::Text(text), _) => return Some(text),
        (Content::Empty, _) => "a value that starts with # needs quotes",
        (_, Shape::Words { .. }) => "a text that starts with [ or { needs quotes",
        (_, Shape::File) => {
            "only the names of files can stand here; if this is a level file, name it under \
             `levels` in a file of its own"
        }
        _ => "write the value without brackets or braces",
    };
    let cause = format!("`{}` must be text, but {}", declaration.key, given.describe());
    reader.fail(given.place.error(cause).with_help(help))
}

/// Reads every item, so that all mistakes are told, and then fails if any had one.
fn all<T>(items: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    items.collect::<Vec<_>>().into_iter().collect()
}

impl<T: Value> Value for Option<T> {
    fn shape() -> Shape {
        T::shape()
    }

    fn read(given: &Given, declaration: &Declaration, reader: &mut Reader) -> Option<Self> {
        T::read(given, declaration, reader).map(Some)
    }

    fn absent() -> Option<Self> {
        Some(None)
    }
}

impl<T: Value> Value for Vec<T> {
    fn shape() -> Shape {
        Shape::List(Box::new(T::shape()))
    }

    fn read(given: &Given, declaration: &Declaration, reader: &mut Reader) -> Option<Self> {
        let mut items = Vec::new();
        for item in given.one_or_more() {
            match item.as_str().filter(|text| declaration.has_commas && text.contains(',')) {
                Some(text) => {
                    let parts = text.split(',').filter(|part| !part.trim().is_empty());
                    items.extend(parts.map(|part| Given::text(part.trim(), &item.place)));
                }
                None => items.push(item.clone()),
            }
        }
        all(items.iter().map(|item| T::read(item, declaration, reader)))
    }

    fn absent() -> Option<Self> {
        Some(Vec::new())
    }
}

impl<T: Value> Value for Placed<T> {
    fn shape() -> Shape {
        T::shape()
    }

    fn read(given: &Given, declaration: &Declaration, reader: &mut Reader) -> Option<Self> {
        Some(Self { value: T::read(given, declaration, reader)?, place: given.place.clone() })
    }
}

impl<T: Value> Value for Localised<T> {
    fn shape() -> Shape {
        Shape::Localised(Box::new(T::shape()))
    }

    fn read(given: &Given, declaration: &Declaration, reader: &mut Reader) -> Option<Self> {
        let editions = given.entries();
        if editions.is_empty() {
            return T::read(given, declaration, reader).map(Self::Same);
        }
        let is_tag = |tag: &str| regex!(r"^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]+)*$").is_match(tag);
        if let Some(stray) = editions.iter().find(|edition| !is_tag(&edition.key)) {
            let error = stray.key_place.error(format!("`{}` is not a language", stray.key));
            return reader.fail(error.with_help("a text with a colon in it needs quotes"));
        }
        // A translation that is still to be written counts as missing.
        let is_written = |edition: &&Entry| !matches!(edition.value.content, Content::Empty);
        if !editions.iter().any(|edition| is_written(&edition)) {
            return T::read(&editions[0].value, declaration, reader).map(Self::Same);
        }
        let values = editions.iter().filter(is_written).map(|edition| {
            Some((edition.key.clone(), T::read(&edition.value, declaration, reader)?))
        });
        Some(Self::ByLanguage(all(values)?, given.place.clone()))
    }

    fn absent() -> Option<Self> {
        T::absent().map(Self::Same)
    }
}

impl<T> Localised<T> {
    /// Its value in each language, in the order in which they were typed.
    pub fn all(&self) -> Vec<&T> {
        match self {
            Self::Same(value) => vec![value],
            Self::ByLanguage(editions, _) => editions.iter().map(|(_, value)| value).collect(),
        }
    }
}

impl Value for FileName {
    fn shape() -> Shape {
        Shape::File
    }

    fn read(given: &Given, declaration: &Declaration, reader: &mut Reader) -> Option<Self> {
        Some(Self { name: single(given, declaration, reader)?.clone(), place: given.place.clone() })
    }
}

impl FileName {
    /// The name without the white space that YAML may leave around it. A flag's is exact.
    pub fn trimmed(&self) -> OsString {
        match self.name.to_str() {
            Some(name) if !self.place.is_flag() => name.trim().into(),
            _ => self.name.clone(),
        }
    }

    /// The path that it names, from the working folder.
    pub fn path(&self) -> PathBuf {
        self.place.folder().join(self.trimmed())
    }
}

impl Value for Line {
    fn shape() -> Shape {
        Shape::Words { is_long: false }
    }

    fn read(given: &Given, declaration: &Declaration, reader: &mut Reader) -> Option<Self> {
        Some(Self(one_line(&single(given, declaration, reader)?.to_string_lossy())))
    }
}

impl Value for Pairs {
    fn shape() -> Shape {
        Shape::Pairs
    }

    fn read(given: &Given, declaration: &Declaration, reader: &mut Reader) -> Option<Self> {
        let name =
            |name: &str, place: &Place| Placed { value: name.trim().into(), place: place.clone() };
        if let Content::Keys(entries) = &given.content {
            let pairs = entries.iter().map(|Entry { key, key_place, value }| {
                if matches!(value.content, Content::Empty) {
                    let error = key_place.error(format!("`{key}` has no words"));
                    return reader.fail(error.with_help("words with a comma or a # need quotes"));
                }
                Some((name(key, key_place), Line::read(value, declaration, reader)?))
            });
            return all(pairs).map(Self);
        }

        let text = single(given, declaration, reader)?.to_string_lossy();
        // The name may itself be an equals sign.
        let Some((at, _)) = text.match_indices('=').find(|(at, _)| *at > 0) else {
            let cause = format!("`{text}` is not a name with words, such as f3=gap");
            return reader.fail(given.place.error(cause));
        };
        Some(Self(vec![(name(&text[..at], &given.place), Line(one_line(&text[at + 1..])))]))
    }
}

impl Value for Text {
    fn shape() -> Shape {
        Shape::Words { is_long: true }
    }

    fn read(given: &Given, declaration: &Declaration, reader: &mut Reader) -> Option<Self> {
        let typed = FileName::read(given, declaration, reader)?;
        Some(Self { typed, is_usually_typed: declaration.value_name == Some("TEXT") })
    }
}
