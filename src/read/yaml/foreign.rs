//! Deals with the YAML and JSON of other programs.
//!
//! A few such formats can be read, as a list of cars in JSON can. Any other gets one error that
//! says so, in place of a misleading error for each of its keys.

use crate::message::Setting;
use crate::puzzle::{Format, Grammar};
use crate::read::check::misspelt_main_key;
use crate::read::judge::{Context, FORMATS_HELP};
use crate::read::listed::{Entries, Listed, failed};
use crate::read::options::ReadOptions;
use crate::source::{Fields, InputError, Node, Source, Token, problem};

/// The keys that show a level or a pack of ours.
const OUR_KEYS: [&str; 5] = ["kind", "levels", "board", "pieces", "stumps"];

/// The level or the error of a file's only document, if that is another program's.
pub(super) fn read(document: &Node, source: &Source, options: &ReadOptions) -> Option<Entries> {
    if let Some(listed) = read_by_keys(document, source, options) {
        return Some(Box::new(std::iter::once(listed)));
    }
    let level = level_with_list_of_pieces(document)?;
    Some(failed(unknown_format(level, "a board that is a list of pieces", source)))
}

/// Reads a map, or a list of maps, in a known format. Failing that, it is refused if it has none of
/// our keys.
fn read_by_keys(document: &Node, source: &Source, options: &ReadOptions) -> Option<Listed> {
    let mut maps = document.one_or_more().iter().filter_map(|item| item.fields("").ok()).peekable();
    maps.peek()?;

    if let Some(listed) = read_known_format(document, source, options) {
        return Some(listed);
    }
    if maps.any(|map| has_key_of_ours(&map)) {
        return None;
    }
    Some(Listed::refused(unknown_format(document, "no `kind` or `levels`", source), None))
}

fn read_known_format(document: &Node, source: &Source, options: &ReadOptions) -> Option<Listed> {
    if document.child("kind").is_some() {
        return None;
    }
    let context = Context { options: options.clone().into(), ..Context::default() };
    let level = context.judge(source, |Format(_, grammar), assumptions| {
        let Grammar::Tree(read) = grammar else { return None };
        read(document, assumptions)
    })?;
    Some(level.listed)
}

fn has_key_of_ours(map: &Fields) -> bool {
    let mut keys = map.entries().iter().map(|(key, _)| key);
    keys.any(|key| OUR_KEYS.contains(&key.text()) || misspelt_main_key(key).is_some())
}

/// The first level of a document that uses some of our keys in another program's way. None of its
/// levels names a kind, and the items of the first board have keys, which our rows never have.
fn level_with_list_of_pieces(document: &Node) -> Option<&Node> {
    let levels = document.child("levels").unwrap_or(document).one_or_more();
    if levels.iter().any(|level| level.child("kind").is_some()) {
        return None;
    }
    let first_level = levels.first()?;
    let first_item = first_level.child("board")?.one_or_more().first()?;
    first_item.fields("").is_ok().then_some(first_level)
}

/// The error for another program's file. `sign` is what shows that, and completes "it has …".
fn unknown_format(node: &Node, sign: &str, source: &Source) -> InputError {
    let place = Token::new("", node.span.clone());
    let problem = problem!(place,
        "this text is in no known format: it looks like YAML or JSON of another program, and has \
         {sign}";
        FORMATS_HELP, Setting::FROM.named());
    problem.locate(source)
}
