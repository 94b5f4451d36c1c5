//! Our own format: one level, or a pack of them.

use lazy_regex::regex;

use super::check::{self, COMMON_KEYS, Pack, Unchecked, check, misspelt};
use super::judge::{Context, FORMATS};
use super::listed::{Entries, Listed, failed};
use super::options::ReadOptions;
use crate::message::Setting;
use crate::puzzle::Grammar;
use crate::source::{
    InputError, Lines, Node, Problems, Source, SpannedString, Token, is_remark, parse_yaml, pasted,
    problem, prose, read_yaml_text,
};

const PACK_KEYS: [&str; 3] = ["title", "author", "levels"];

/// How many lines are looked at to tell the format.
const LOOKAHEAD: usize = 500;
const LARGEST_LOOKAHEAD: usize = 1 << 20;

/// Whether the text starts like YAML and has one of our keys. `32:` alone is valid YAML too,
/// and the comment of a classic level may hold anything.
pub(super) fn recognise(lines: &mut Lines) -> bool {
    let named_so = regex!(r"(?i)\.ya?ml$").is_match(lines.name());
    let (mut has_begun, mut size) = (false, 0);
    for index in 0..LOOKAHEAD {
        let Some(line) = lines.peek(index).filter(|_| size < LARGEST_LOOKAHEAD) else { break };
        size += line.len();
        let whole = pasted::plain(line);
        let line = whole.trim();
        let is_mark = matches!(line, "" | "---" | "-") || line.starts_with('#');
        if is_mark || line.starts_with("%YAML") || (!has_begun && is_remark(line)) {
            continue;
        }
        let is_words = || prose::is_words(Token::new(line, 0..line.len()), &[]);
        let is_row = || !whole.starts_with([' ', '\t']) && !line.starts_with("- ") && !is_words();
        let entry = line.trim_start_matches(['-', '–', '—', '•', '[', '{', ' ']);
        let key = entry.split_once(':').map(|(key, _)| key.trim_matches(['"', '\'', ' ']));
        match key.map(str::to_lowercase).as_deref() {
            Some("kind" | "levels" | "board") => return true,
            Some(key) if COMMON_KEYS.contains(&key) && named_so => return true,
            Some(key) if key.starts_with(char::is_alphabetic) => {
                let is_json = line.starts_with(['{', '[']) && !has_begun;
                if is_json || (named_so && !line.ends_with(':')) {
                    return true;
                }
                has_begun |= !line.ends_with(':') || COMMON_KEYS.contains(&key);
            }
            _ if entry.is_empty() && line.contains('{') => return true,
            _ if entry.is_empty() && line.contains('[') => {}
            // Under a heading such as `easy: My first`, a row at the margin is a classic board.
            None if has_begun && !named_so && is_row() => return false,
            _ if has_begun => {}
            _ => return false,
        }
    }
    false
}

pub(super) fn read(lines: Lines, options: &ReadOptions) -> Entries {
    let source = match read_yaml_text(lines) {
        Ok(source) => source,
        Err(error) => return failed(error),
    };
    let (mut levels, mut problems, options) = (Vec::new(), Problems::default(), options.clone());
    let documents = problems.record(parse_yaml(&source)).unwrap_or_default();
    let only = documents.first().filter(|_| documents.len() == 1);
    if let Some(listed) = only.and_then(|only| foreign(only, &source, &options)) {
        return Box::new(std::iter::once(listed));
    }
    if let Some(level) = only.and_then(foreign_level) {
        return failed(unknown_keys(level, "a board that is a list of pieces", &source));
    }
    documents.iter().for_each(|document| _ = problems.record(gather(document, &mut levels)));
    let of_file = problems.or(()).err().map(|faults| failed(faults.locate(&source)));
    let entries = levels.into_iter().zip(1..).map(move |((level, pack), position): (_, usize)| {
        let mut faults = Problems::default();
        match level.fields_despite_repeats("a level", &mut faults) {
            Ok(fields) => {
                let line = source.line_number(level.child("id").unwrap_or(&level).span.start);
                let unchecked =
                    Unchecked { fields, faults, position, line, pack, ..Unchecked::default() };
                check(unchecked, &source, &options)
            }
            Err(problem) => Listed::refused(problem.locate(&source), Some(position.to_string())),
        }
    });
    Box::new(of_file.into_iter().flatten().chain(entries))
}

/// What a document is that has keys, but none that would show a level or a pack of ours.
fn foreign(document: &Node, source: &Source, options: &ReadOptions) -> Option<Listed> {
    const OURS: [&str; 5] = ["kind", "levels", "board", "pieces", "stumps"];
    let is_ours = |key: &SpannedString| OURS.contains(&key.text()) || misspelt(key).is_some();
    let maps = document.one_or_more().iter().filter_map(|item| item.fields("").ok());
    let is_ours = maps.map(|map| map.entries().iter().any(|(key, _)| is_ours(key))).max()?;
    let context = Context { options: options.clone().into(), ..Context::default() };
    let ruling = context.judge(source, |format, hints| match format.1 {
        Grammar::Tree(read) if document.child("kind").is_none() => read(document, hints),
        _ => None,
    });
    let unknown = || Listed::refused(unknown_keys(document, "no `kind` or `levels`", source), None);
    ruling.map(|ruling| ruling.listed).or_else(|| (!is_ours).then(unknown))
}

/// The first level of a document that uses some of our keys in another program's way. None of its
/// levels names a kind, and the rows of a board have keys, which ours never do.
fn foreign_level(document: &Node) -> Option<&Node> {
    let levels = document.child("levels").unwrap_or(document).one_or_more();
    let first = levels.first().filter(|_| levels.iter().all(|at| at.child("kind").is_none()))?;
    let item = first.child("board")?.one_or_more().first()?;
    item.fields("").is_ok().then_some(first)
}

fn unknown_keys(node: &Node, sign: &str, source: &Source) -> InputError {
    let place = Token::new("", node.span.clone());
    problem!(place, "this text is in no known format: it looks like YAML or JSON of another \
        program, and has {sign}"; FORMATS, Setting::From.named())
    .locate(source)
}

/// Adds a document's levels. A fault in a pack's own keys does not hide its levels.
fn gather(document: &Node, levels: &mut Vec<(Node, Pack)>) -> Result<(), Problems> {
    let Some(list) = document.child("levels") else {
        levels.extend(document.one_or_more().iter().map(|level| (level.clone(), Pack::default())));
        return Ok(());
    };
    let mut problems = Problems::default();
    let fields = document.fields_despite_repeats("a pack", &mut problems)?;
    problems.record(fields.allow_only(&PACK_KEYS));
    let mut line = |key| problems.record(check::line(&fields, key)).flatten();
    let pack = Pack { title: line("title"), author: line("author") };
    let list = problems.record(list.list("`levels`")).unwrap_or_default();
    levels.extend(list.iter().map(|level| (level.clone(), pack.clone())));
    problems.or(())
}
