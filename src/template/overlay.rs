//! This file reads a user's template as a *layer*: a YAML mapping with only the keys that the file
//! names.
//!
//! The built-in template serves as the *schema*. A key is allowed if the schema has it, and its
//! value must be of the same type as the schema's. A *path* is the keys that lead to a value, joined
//! by dots, as in `page.margin`.

use serde_yaml::{Mapping, Value};

use super::layers::{BASE, child_path, is_plural};
use crate::message::{NOUNS, PLURAL_FORMS, Segment, noun_of, segments};
use crate::scene::Colour;
use crate::source::{self, Node, Problem, Problems, SpannedString, unknown};

/// The keys that a release had and that nothing prints any more. A copy of its template may name them.
const RETIRED_KEYS: [&str; 2] = ["words.explain.aim.back", "words.tiles.aim.all"];

/// Reads one YAML document as a layer. A key with a mistake is added to `problems` and left out.
pub(super) fn read_layer(document: &Node, problems: &mut Problems) -> Option<Value> {
    read_value(&BASE, document, "", problems)
}

/// Reads the node at `path`, for which `schema` is the built-in value. Returns `None` if the node
/// is faulty, or is a heading with nothing under it.
pub(super) fn read_value(
    schema: &Value,
    node: &Node,
    path: &str,
    problems: &mut Problems,
) -> Option<Value> {
    // A key that the built-in template leaves empty may stay so in a copy.
    if schema.is_null() && matches!(node.value, source::Value::Empty) {
        return None;
    }
    let Value::Mapping(schema_entries) = schema else {
        return problems.record(read_leaf(schema, node, path));
    };
    match &node.value {
        // All the lines under the heading may have been commented out.
        source::Value::Empty => None,
        // A single wording may replace all plural forms.
        source::Value::Text(_) if is_plural(schema_entries) => {
            read_value(&schema_entries["other"], node, path, problems)
        }
        _ => read_mapping(schema_entries, node, path, problems),
    }
}

fn read_mapping(
    schema: &Mapping,
    node: &Node,
    path: &str,
    problems: &mut Problems,
) -> Option<Value> {
    let what = name_in_messages(path);
    let fields = problems.record(node.fields(&what))?;

    let mut mapping = Mapping::new();
    for (key, child) in fields.entries() {
        let own_path = child_path(path, key.text());
        if RETIRED_KEYS.contains(&own_path.as_str()) {
            continue;
        }
        let Some(child_schema) = problems.record(schema_for(key, schema, path)) else { continue };
        if let Some(value) = read_value(&child_schema, child, &own_path, problems) {
            mapping.insert(key.text().into(), value);
        }
    }
    Some(mapping.into())
}

/// What an error message calls the value at a path.
fn name_in_messages(path: &str) -> String {
    if path.is_empty() { "a template".to_owned() } else { format!("`{path}`") }
}

/// The schema for the value of `key` in the mapping at `path`, whose own schema is `parent`. Fails
/// if the mapping may not have that key.
fn schema_for(key: &SpannedString, parent: &Mapping, path: &str) -> Result<Value, Problem> {
    // In these three mappings the user chooses the keys, so a sample value stands for them all.
    if path == "colours.by-label" {
        return Ok("white".into());
    }
    if path.ends_with(".gutter-from") {
        return Ok("0in".into());
    }
    if path.ends_with(".most-pages-at") {
        return Ok(0.into());
    }

    // A translation may have plural forms that English lacks. Each form may use the placeholders
    // of the English form `other`.
    let name = key.text();
    if is_plural(parent) {
        if !PLURAL_FORMS.contains(&name) {
            return Err(unknown("key", name, key.span(), PLURAL_FORMS.into_iter()));
        }
        return Ok(parent["other"].clone());
    }

    match parent.get(name) {
        Some(schema) => Ok(schema.clone()),
        None => {
            let known: Vec<_> = parent.keys().filter_map(Value::as_str).collect();
            Err(unknown("key", name, key.span(), known.into_iter()))
        }
    }
}

/// Reads a value whose schema is not a mapping: a list of texts, a yes or no, a number or a text.
fn read_leaf(schema: &Value, node: &Node, path: &str) -> Result<Value, Problem> {
    let what = &name_in_messages(path);
    match schema {
        Value::Sequence(_) => {
            let mut items = Vec::new();
            for item in node.one_or_more() {
                items.push(item.text(what)?.text().into());
            }
            Ok(Value::Sequence(items))
        }
        Value::Bool(_) => node.choice(what, &source::YES_OR_NO).map(Value::from),
        Value::Number(_) => match node.text(what)?.text().parse() {
            Ok(number) => Ok(Value::Number(number)),
            Err(_) => Err(Problem::new(&node.span, format!("{what} must be a number"))),
        },
        _ => {
            let text = node.text(what)?;
            if path.starts_with("words.") {
                check_placeholders(text, schema, path)?;
            } else if path.starts_with("colours.") {
                // Colours are checked here because serde loses the path to a key of a flattened map.
                let colour = Colour::try_from(text.text().to_owned());
                colour.map_err(|cause| Problem::new(&node.span, format!("{path}: {cause}")))?;
            }
            Ok(text.text().into())
        }
    }
}

/// The names of a wording's placeholders, in order.
fn placeholders(wording: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for segment in segments(wording) {
        if let Segment::Placeholder(name) = segment {
            names.push(name);
        }
    }
    names
}

/// Fails if the wording at `path` has a placeholder that the built-in one lacks, since nothing
/// would fill it. Any wording may use the nouns, except a noun, which might then contain itself.
fn check_placeholders(
    wording: &SpannedString,
    built_in: &Value,
    path: &str,
) -> Result<(), Problem> {
    let known = placeholders(built_in.as_str().unwrap_or_default());
    let is_noun = path.split('.').any(|key| key == NOUNS);
    let is_filled = |name: &&str| match noun_of(name) {
        Some(noun) => !is_noun && BASE["words"][NOUNS].get(noun).is_some(),
        None => known.iter().any(|known| known.eq_ignore_ascii_case(name)),
    };
    let Some(unfilled) = placeholders(wording.text()).into_iter().find(|name| !is_filled(name))
    else {
        return Ok(());
    };

    let help = if known.is_empty() {
        "this wording has nothing to fill in".to_owned()
    } else {
        format!("this wording can have {{{}}}", known.join("}, {"))
    };
    let message = format!("nothing fills {{{unfilled}}} here");
    Err(Problem::new(&wording.span_of(unfilled), message).help(help))
}
