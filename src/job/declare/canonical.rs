//! Rewrites what a user has given into its *canonical* form, before it is read or shown. Where
//! there are several ways to write one thing, that is the one which the rest of the code expects.
//!
//! `cover: true` becomes `cover: {press: kdp}`, `hints: false` and `title:` disappear, and
//! `format: grid` becomes `format: classic`. An unknown key or a wrong value is kept, so that the
//! [`Reader`](super::Reader), which turns the values into typed options, can report it.

use serde_json::Value as Json;

use super::declaration::{Declaration, Shape};
use super::given::{Content, Entry, Given};
use crate::source::{position_of_name, yes_or_no};

/// Brings the keys of a group, and their values, into canonical form. An alias becomes the declared
/// key, and a key whose value means "without" is dropped. A value without keys is returned as is.
pub(crate) fn canonical(keys: Given, declarations: &[Declaration]) -> Given {
    let Content::Keys(entries) = keys.content else { return keys };
    let mut kept = Vec::new();
    for entry in entries {
        let Some(declaration) = declarations.iter().find(|known| known.has_key(&entry.key)) else {
            kept.push(entry);
            continue;
        };
        if let Some(value) = resolve_on_or_off(entry.value, declaration) {
            let value = canonical_value(value, &declaration.shape);
            kept.push(Entry { key: declaration.key.clone(), value, ..entry });
        }
    }
    Given::keys(kept, &keys.place)
}

/// Resolves a value that only turns its option on or off, and returns any other unchanged.
///
/// The result is `None` if the value means "without": it is empty, or is the option's own word for
/// that, such as the `none` of `playset: none`. An option may also declare a *bare* value, which
/// its flag stands for when given alone. Then `true` becomes that value, and `false` means
/// "without".
fn resolve_on_or_off(value: Given, declaration: &Declaration) -> Option<Given> {
    match &value.content {
        Content::Empty => return None,
        Content::List(items)
            if items.is_empty()
                && (declaration.is_list() || matches!(declaration.shape, Shape::Parts)) =>
        {
            return None;
        }
        _ => {}
    }
    let Some(text) = value.as_str().map(str::trim) else { return Some(value) };
    if declaration.off.is_some_and(|off| off.eq_ignore_ascii_case(text)) {
        return None;
    }
    match (declaration.bare, yes_or_no(text)) {
        (Some(bare), Some(true)) => Some(Given::text(bare, &value.place)),
        (Some(_), Some(false)) => None,
        _ => Some(value),
    }
}

/// Brings one value into canonical form. `shape` is the sort of value that its option takes.
fn canonical_value(value: Given, shape: &Shape) -> Given {
    match (shape, value.content) {
        (Shape::List(item_shape), Content::List(items)) => {
            let items = items.into_iter().map(|item| canonical_value(item, item_shape)).collect();
            Given { content: Content::List(items), ..value }
        }
        // A list of parts becomes one text, so `[nudge, 3]` is `nudge,3`.
        (Shape::Parts, Content::List(items))
            if items.iter().all(|item| item.as_str().is_some()) =>
        {
            let parts: Vec<_> = items.iter().filter_map(Given::as_str).collect();
            Given::text(parts.join(","), &value.place)
        }
        // A single value in place of a list stays single.
        (Shape::List(item_shape), content) => {
            canonical_value(Given { content, ..value }, item_shape)
        }
        // A group that is given without keys has only its main option, so `cover: lulu` becomes
        // `cover: {press: lulu}`.
        (Shape::Group(members), content @ (Content::Text(_) | Content::List(_))) => {
            let value = Given { content, ..value };
            let Some(main) = members.iter().find(|member| member.is_main) else { return value };
            let place = value.place.clone();
            canonical(Given::keys(vec![Entry::new(&main.key, value)], &place), members)
        }
        (Shape::Group(members), content) => canonical(Given { content, ..value }, members),
        // Any accepted spelling of a choice becomes its declared name.
        (Shape::Choice { names, .. }, Content::Text(text)) => {
            match position_of_name(names, &text.to_string_lossy()) {
                Ok(index) => Given::text(names[index].name, &value.place),
                Err(_) => Given::text(text, &value.place),
            }
        }
        (_, content) => Given { content, ..value },
    }
}

/// A canonical value as JSON, in which switches and numbers have their own types.
pub(crate) fn to_json(value: &Given, shape: &Shape) -> Json {
    match &value.content {
        Content::Empty => Json::Null,
        Content::List(items) => items.iter().map(|item| to_json(item, shape)).collect(),
        Content::Keys(entries) => {
            let members = match shape.item() {
                Shape::Group(members) => members,
                _ => &[][..],
            };
            let to_member = |entry: &Entry| {
                let member = members.iter().find(|member| member.key == entry.key);
                // The value of an undeclared key, such as `product`, stays text.
                let shape = member.map_or(&Shape::Parsed, |member| &member.shape);
                (entry.key.clone(), to_json(&entry.value, shape))
            };
            entries.iter().map(to_member).collect()
        }
        Content::Text(text) => {
            let text = text.to_string_lossy();
            let typed = match shape.item() {
                Shape::Switch => yes_or_no(&text).map(Json::from),
                // A number beyond 32 bits stays text, since JavaScript would round a very large
                // one, such as a seed.
                Shape::Integer { .. } => text.trim().parse::<u32>().ok().map(Json::from),
                Shape::Number => text.trim().parse::<f64>().ok().map(Json::from),
                _ => None,
            };
            typed.unwrap_or_else(|| text.into())
        }
    }
}
