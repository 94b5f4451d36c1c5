//! Giving YAML its types through serde, with each error at its place.

use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;

use super::fields::unknown;
use super::problem::Problem;
use super::yaml::{Node, Value};

pub(crate) const YES_OR_NO: [(&str, bool); 4] =
    [("true", true), ("false", false), ("yes", true), ("no", false)];

/// `documents` are what the value was made from, lowest first.
pub(crate) fn typed<T: DeserializeOwned>(
    value: serde_yaml::Value,
    documents: &[Node],
) -> Result<T, Problem> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let (path, cause) = (error.path(), error.inner().to_string());
        let node = documents.iter().rev().find_map(|node| path.iter().try_fold(node, descend));
        let span = node.map_or(0..0, |node| node.span.clone());
        // serde names the wrong word and then all the right ones, each in backticks.
        let words: Vec<_> = cause.split('`').skip(1).step_by(2).collect();
        match &words[..] {
            [key, known @ ..] if cause.starts_with("unknown field") => {
                let parents = path.iter().take(path.iter().len().saturating_sub(1));
                let parent =
                    documents.last().and_then(|node| parents.into_iter().try_fold(node, descend));
                let span = parent.and_then(|parent| parent.key_span(key)).unwrap_or(span);
                unknown("key", key, &span, known.iter().copied())
            }
            _ if path.iter().len() == 0 => Problem::new(&span, plainly(cause.clone())),
            _ => Problem::new(&span, format!("{path}: {}", plainly(cause.clone()))),
        }
    })
}

/// In the words of someone who writes YAML.
fn plainly(cause: String) -> String {
    let words = [
        ("unknown variant", "unknown name"),
        ("missing field", "there is no key"),
        ("invalid type: map", "found keys with values"),
        ("invalid type: sequence", "found a list"),
        ("invalid type: string", "found"),
        ("invalid type: unit value", "found nothing"),
        ("expected a string", "expected one value"),
    ];
    words.into_iter().fold(cause, |cause, (serde, plain)| cause.replace(serde, plain))
}

fn descend<'a>(node: &'a Node, segment: &Segment) -> Option<&'a Node> {
    match segment {
        Segment::Map { key } => node.child(key),
        Segment::Seq { index } => node.one_or_more().get(*index),
        Segment::Enum { .. } | Segment::Unknown => Some(node),
    }
}

impl Node {
    fn key_span(&self, key: &str) -> Option<super::span::Span> {
        let Value::Map(entries) = &self.value else { return None };
        entries.iter().find(|(name, _)| name.text() == key).map(|(name, _)| name.span().clone())
    }
}
