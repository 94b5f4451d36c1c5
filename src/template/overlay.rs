//! Reading a user's template as a layer, with the built-in one as its schema.

use serde_yaml::{Mapping, Value};

use super::layers::{BASE, is_plural};
use crate::message::{PLURAL_FORMS, Token, tokens};
use crate::scene::Colour;
use crate::source::{self, Node, Problem, Problems, SpannedString, unknown};

/// The keys that a document names, without those that have a mistake.
pub(super) fn layer_of(document: &Node, problems: &mut Problems) -> Option<Value> {
    value_of(&BASE, document, "", problems)
}

/// `path` is the keys that lead here, as in `page.margin`.
fn value_of(schema: &Value, node: &Node, path: &str, problems: &mut Problems) -> Option<Value> {
    let what = if path.is_empty() { "a template".to_owned() } else { format!("`{path}`") };
    match (schema, &node.value) {
        // A heading with all its lines commented out.
        (Value::Mapping(_), source::Value::Empty) => None,
        (Value::Mapping(forms), source::Value::Text(_)) if is_plural(forms) => {
            value_of(&forms["other"], node, path, problems)
        }
        (Value::Mapping(schema), _) => {
            let mut map = Mapping::new();
            for (key, node) in problems.record(node.fields(&what))?.entries() {
                let Some(schema) = problems.record(schema_of(key, schema, path)) else { continue };
                let path = format!("{path}.{}", key.text());
                let value = value_of(&schema, node, path.trim_start_matches('.'), problems);
                map.extend(value.map(|value| (key.text().into(), value)));
            }
            Some(map.into())
        }
        _ => problems.record(leaf(schema, node, path, &what)),
    }
}

/// A value of the sort that a key takes.
fn schema_of(key: &SpannedString, map: &Mapping, path: &str) -> Result<Value, Problem> {
    let (name, span) = (key.text(), key.span());
    match map.get(name) {
        // The keys of these three are the user's own.
        _ if path == "colours.by-label" => Ok("white".into()),
        _ if path.ends_with(".gutter-from") => Ok("0in".into()),
        _ if path.ends_with(".most-pages-at") => Ok(0.into()),
        // Each form may use every placeholder that the plural has.
        _ if is_plural(map) => match PLURAL_FORMS.contains(&name) {
            true => Ok(map["other"].clone()),
            false => Err(unknown("key", name, span, PLURAL_FORMS.into_iter())),
        },
        Some(schema) => Ok(schema.clone()),
        None => {
            let known: Vec<_> = map.keys().filter_map(Value::as_str).collect();
            Err(unknown("key", name, span, known.into_iter()))
        }
    }
}

fn leaf(schema: &Value, node: &Node, path: &str, what: &str) -> Result<Value, Problem> {
    match schema {
        Value::Sequence(_) => {
            let items = node.one_or_more().iter().map(|item| Ok(item.text(what)?.text().into()));
            items.collect::<Result<_, _>>().map(Value::Sequence)
        }
        Value::Bool(_) => node.choice(what, &source::YES_OR_NO).map(Value::from),
        Value::Number(_) => {
            let number = node.text(what)?.text().parse().map(Value::Number);
            number.map_err(|_| Problem::new(&node.span, format!("{what} must be a number")))
        }
        _ => {
            let text = node.text(what)?;
            if path.starts_with("words.") {
                check_placeholders(text, schema)?;
            } else if path.starts_with("colours.") {
                // Here and not by serde, which loses the path to a key of a flattened map.
                let colour = Colour::try_from(text.text().to_owned());
                colour.map_err(|cause| Problem::new(&node.span, format!("{path}: {cause}")))?;
            }
            Ok(text.text().into())
        }
    }
}

fn placeholders(wording: &str) -> Vec<&str> {
    tokens(wording)
        .into_iter()
        .filter_map(|token| {
            if let Token::Placeholder(placeholder) = token { Some(placeholder) } else { None }
        })
        .collect()
}

/// A wording may use only the placeholders of the built-in one, since nothing would fill others.
fn check_placeholders(wording: &SpannedString, built_in: &Value) -> Result<(), Problem> {
    let known = placeholders(built_in.as_str().unwrap_or_default());
    let Some(placeholder) =
        placeholders(wording.text()).into_iter().find(|placeholder| !known.contains(placeholder))
    else {
        return Ok(());
    };
    let help = match known.is_empty() {
        true => "this wording has nothing to fill in".to_owned(),
        false => format!("this wording can have {{{}}}", known.join("}, {")),
    };
    Err(Problem::new(
        &wording.span_of(placeholder),
        format!("nothing fills {{{placeholder}}} here"),
    )
    .help(help))
}
