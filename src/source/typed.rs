//! Gives a merged template its types through serde, and puts each error at its place in the file.
//!
//! serde tells a deserializer what went wrong through the constructors of its error type. This
//! file has its own deserializer over a YAML value so that it gets those facts, and can word them
//! for someone who writes YAML.

use std::fmt;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Expected, IntoDeserializer, Unexpected, Visitor};
use serde_path_to_error::{Path, Segment};
use serde_yaml::Value as Yaml;

use super::fields::unknown;
use super::problem::Problem;
use super::span::Span;
use super::yaml::Node;

/// The words for true and false.
pub(crate) const YES_OR_NO: [(&str, bool); 4] =
    [("true", true), ("false", false), ("yes", true), ("no", false)];

/// Whether a word means true or false, in either case.
pub(crate) fn yes_or_no(text: &str) -> Option<bool> {
    let found = YES_OR_NO.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
    found.map(|(_, is_on)| *is_on)
}

/// Reads a value as a `T`. `documents` are the layers that the value was merged from, lowest first.
pub(crate) fn typed<T: DeserializeOwned>(value: Yaml, documents: &[Node]) -> Result<T, Problem> {
    serde_path_to_error::deserialize(Typing(value)).map_err(|error| {
        let path = error.path();
        let span = span_at(path, documents).unwrap_or_default();
        match error.inner() {
            Mismatch::UnknownKey { key, known } => {
                unknown("key", key, &span, known.iter().copied())
            }
            Mismatch::Other(cause) if path.iter().len() == 0 => Problem::new(&span, cause),
            Mismatch::Other(cause) => Problem::new(&span, format!("{path}: {cause}")),
        }
    })
}

/// Where the uppermost layer that has a value at this path wrote it.
fn span_at(path: &Path, documents: &[Node]) -> Option<Span> {
    let mut layers = documents.iter().rev();
    let node = layers.find_map(|document| path.iter().try_fold(document, descend))?;
    Some(node.span.clone())
}

fn descend<'a>(node: &'a Node, segment: &Segment) -> Option<&'a Node> {
    match segment {
        Segment::Map { key } => node.child(key),
        Segment::Seq { index } => node.one_or_more().get(*index),
        Segment::Enum { .. } | Segment::Unknown => Some(node),
    }
}

/// Why a value is not of the type that was asked for.
#[derive(Debug, thiserror::Error)]
enum Mismatch {
    #[error("unknown key `{key}`")]
    UnknownKey { key: String, known: &'static [&'static str] },
    #[error("{0}")]
    Other(String),
}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::Other(cause.to_string())
    }

    fn invalid_type(found: Unexpected, wanted: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Map => "keys with values".to_owned(),
            Unexpected::Seq => "a list".to_owned(),
            Unexpected::Unit => "nothing".to_owned(),
            Unexpected::Str(text) => format!("`{text}`"),
            other => other.to_string(),
        };
        Self::Other(format!("found {found}, and expected {wanted}"))
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self::UnknownKey { key: key.to_owned(), known }
    }

    fn missing_field(key: &'static str) -> Self {
        Self::Other(format!("there is no key `{key}`"))
    }
}

/// A YAML value as a deserializer whose errors are [`Mismatch`]es.
struct Typing(Yaml);

impl<'de> de::Deserializer<'de> for Typing {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Yaml::Null => visitor.visit_unit(),
            Yaml::Bool(is_on) => visitor.visit_bool(is_on),
            Yaml::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (None, Some(negative)) => visitor.visit_i64(negative),
                (None, None) => visitor.visit_f64(number.as_f64().unwrap_or(f64::NAN)),
            },
            Yaml::String(text) => visitor.visit_string(text),
            Yaml::Sequence(items) => {
                visitor.visit_seq(SeqDeserializer::new(items.into_iter().map(Self)))
            }
            Yaml::Mapping(map) => {
                let entries = map.into_iter().map(|(key, value)| (Self(key), Self(value)));
                visitor.visit_map(MapDeserializer::new(entries))
            }
            Yaml::Tagged(tagged) => Self(tagged.value).deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_newtype_struct(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_, Mismatch> for Typing {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
