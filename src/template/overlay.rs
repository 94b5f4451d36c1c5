//! Laying a user's template over the built-in one, which also serves as its schema.

use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use serde_yaml::{Mapping, Value};

use crate::message::{Token, tokens};
use crate::scene::Colour;
use crate::source::{self, Node, Problem, Problems, SpannedString, unknown};

/// The one map whose keys are the user's own.
const OPEN_MAP: &str = "colours.by-label";

pub(super) fn apply<T: DeserializeOwned>(
    mut base: Value,
    documents: &[Node],
) -> Result<T, Problems> {
    let mut problems = Problems::default();
    for document in documents {
        problems.record(lay(&mut base, document, ""));
    }
    match serde_path_to_error::deserialize(base) {
        Ok(template) => problems.or(template),
        Err(error) => {
            let node = documents
                .iter()
                .rev()
                .find_map(|document| error.path().iter().try_fold(document, descend));
            let span = node.map_or(0..0, |node| node.span.clone());
            let cause = error.inner().to_string().replace("unknown variant", "unknown name");
            problems.push(Problem::new(&span, format!("{}: {cause}", error.path())));
            Err(problems)
        }
    }
}

fn descend<'a>(node: &'a Node, segment: &Segment) -> Option<&'a Node> {
    match segment {
        Segment::Map { key } => node.child(key),
        Segment::Seq { index } => node.one_or_more().get(*index),
        Segment::Enum { .. } | Segment::Unknown => Some(node),
    }
}

/// `path` is the keys that lead here, as in `page.margin`.
fn lay(base: &mut Value, node: &Node, path: &str) -> Result<(), Problems> {
    let what = if path.is_empty() { "a template".to_owned() } else { format!("`{path}`") };
    match (&mut *base, &node.value) {
        // A heading with all its lines commented out.
        (Value::Mapping(_), source::Value::Empty) => {}
        (Value::Mapping(forms), source::Value::Text(wording)) if forms.contains_key("other") => {
            check_placeholders(wording, &forms["other"])?;
            *base = wording.text().into();
        }
        (Value::Mapping(map), _) => lay_map(map, node, path, &what)?,
        (Value::Sequence(_), _) => {
            let items = node.one_or_more().iter().map(|item| Ok(item.text(&what)?.text().into()));
            *base = Value::Sequence(items.collect::<Result<_, Problem>>()?);
        }
        (Value::Bool(_), _) => {
            let choices = [("true", true), ("false", false), ("yes", true), ("no", false)];
            *base = node.choice(&what, &choices)?.into();
        }
        (Value::Number(_), _) => {
            let text = node.text(&what)?.text();
            let number = text
                .parse()
                .map_err(|_| Problem::new(&node.span, format!("{what} must be a number")))?;
            *base = Value::Number(number);
        }
        _ => {
            let text = node.text(&what)?;
            if path.starts_with("words.") {
                check_placeholders(text, base)?;
            } else if path.starts_with("colours.") {
                // Here and not by serde, which loses the path to a key of a flattened map.
                let colour = Colour::try_from(text.text().to_owned());
                colour.map_err(|cause| Problem::new(&node.span, format!("{path}: {cause}")))?;
            }
            *base = text.text().into();
        }
    }
    Ok(())
}

fn lay_map(map: &mut Mapping, node: &Node, path: &str, what: &str) -> Result<(), Problems> {
    let mut problems = Problems::default();
    // The singular of a phrase may use every placeholder that its plural has.
    let plural = map.get("other").cloned();
    for (key, value) in node.fields(what)?.entries() {
        let name = key.text();
        if path == OPEN_MAP {
            map.insert(name.into(), "white".into());
        }
        let Some(base) = map.get_mut(name) else {
            let known: Vec<_> = map.keys().filter_map(Value::as_str).collect();
            problems.push(unknown("key", name, key.span(), known.into_iter()));
            continue;
        };
        if let Some(plural) = &plural {
            base.clone_from(plural);
        }
        problems.record(lay(base, value, format!("{path}.{name}").trim_start_matches('.')));
    }
    problems.or(())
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
