//! The words of a set of art, with which a boat sails out and a sheep is no car.
//!
//! An art folder gives them by language, with the keys of a template's `words`. Those under
//! `simple` count only for `wording: simple`:
//!
//! ```yaml
//! en:
//!   nouns: {piece: duck, pieces: ducks, long: goose}
//!   simple: {difficulty: {beginner: Duckling}}
//! ```
//!
//! The built-in words speak of cars. So the *neutral* words lie between those and the art's own.
//! They replace each sentence about cars by one that is built on the nouns.

use std::sync::LazyLock;

use serde_yaml::{Mapping, Value};

use crate::scene::ArtSet;
use crate::source::{Node, Problem, Problems, SpannedString};
use crate::template::language::primary_subtag;
use crate::template::layers::{ArtLayers, BASE, SIMPLE_KEY, merge, parse_built_in};
use crate::template::overlay::read_value;

/// The key that says which words lie below the art's own.
const BASE_KEY: &str = "base";

/// The key under which the neutral words have those for a target without a ring.
const RINGLESS_KEY: &str = "ringless";

static NEUTRAL: LazyLock<Value> =
    LazyLock::new(|| parse_built_in(include_str!("../../../templates/wordings/pieces.yaml")));

/// What may stand under a language.
static SCHEMA: LazyLock<Value> = LazyLock::new(|| {
    let mut schema = BASE["words"].clone();
    schema[SIMPLE_KEY] = BASE["words"].clone();
    schema
});

/// Reads the `words` of the folder that holds a set, if it has any.
pub(super) fn read(words: Option<&Node>, set: &ArtSet) -> Result<ArtLayers, Problems> {
    let mut problems = Problems::default();
    let mut own = Mapping::new();
    // Art that draws only blocks or tiles leaves the cars as they are.
    let mut is_neutral = [&set.target, &set.short, &set.long].iter().any(|role| !role.is_empty());

    let fields = words.and_then(|words| problems.record(words.fields("`words`")));
    for (key, node) in fields.unwrap_or_default().entries() {
        let name = key.text();
        if name == BASE_KEY {
            let base = node.choice("base", &[("pieces", true), ("cars", false)]);
            is_neutral = problems.record(base).unwrap_or(is_neutral);
        } else if problems.record(check_language(key)).is_some()
            && let Some(layer) = read_value(&SCHEMA, node, &format!("words.{name}"), &mut problems)
        {
            own.insert(name.into(), layer);
        }
    }

    let neutral = if is_neutral { neutral_words(set) } else { Value::Null };
    problems.or(ArtLayers { neutral, own: own.into() })
}

/// The neutral words for a set, by language. They mention a ring only if its target has one.
fn neutral_words(set: &ArtSet) -> Value {
    let mut by_language = NEUTRAL.clone();
    for words in by_language.as_mapping_mut().into_iter().flat_map(Mapping::values_mut) {
        let ringless = words.as_mapping_mut().and_then(|words| words.remove(RINGLESS_KEY));
        if let Some(ringless) = ringless.filter(|_| set.is_ringless) {
            merge(words, &ringless);
        }
    }
    by_language
}

/// Fails unless a key looks like the tag of a language, such as `de` or `en-US`.
fn check_language(key: &SpannedString) -> Result<(), Problem> {
    let primary = primary_subtag(key.text());
    if (2..=3).contains(&primary.len()) && key.text().starts_with(&primary) {
        return Ok(());
    }
    let cause = format!("`{}` is not the tag of a language", key.text());
    let help = "put the words under their language, as in `en: {nouns: {piece: duck}}`";
    Err(Problem::new(key.span(), cause).help(help))
}
