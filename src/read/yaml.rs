//! Our own format: one level, or a pack of them.

use super::check::{self, COMMON_KEYS, Pack, Unchecked};
use super::entry::{BadLevel, Entry};
use super::listed::{Entries, Listed, failed};
use super::options::ReadOptions;
use crate::source::text::remarks;
use crate::source::{
    InputError, Lines, Node, Problems, Source, is_remark, one_line, parse_yaml, pasted,
    read_yaml_text,
};

const PACK_KEYS: [&str; 3] = ["title", "author", "levels"];

/// How many lines are looked at to tell the format.
const LOOKAHEAD: usize = 500;
const LARGEST_LOOKAHEAD: usize = 1 << 20;

/// Whether the text starts like YAML and has one of our keys. `32:` alone is valid YAML too,
/// and the comment of a classic level may hold anything.
pub(super) fn recognise(lines: &mut Lines) -> bool {
    let named_so =
        [".yaml", ".yml"].iter().any(|ending| lines.name().to_lowercase().ends_with(ending));
    let (mut has_begun, mut size) = (false, 0);
    for index in 0..LOOKAHEAD {
        let Some(line) = lines.peek(index).filter(|_| size < LARGEST_LOOKAHEAD) else { break };
        size += line.len();
        let whole = pasted::plain(line);
        let line = whole.trim();
        if line.is_empty()
            || (!has_begun && is_remark(line))
            || line.starts_with('#')
            || line.starts_with("%YAML")
            || matches!(line, "---" | "-")
        {
            continue;
        }
        let entry = line.trim_start_matches(['-', '–', '—', '•', '[', '{', ' ']);
        let key =
            entry.split_once(':').map(|(key, _)| key.trim_matches(['"', '\'', ' ']).to_lowercase());
        match key.as_deref() {
            Some("kind" | "levels" | "board") => return true,
            Some(key) if COMMON_KEYS.contains(&key) && named_so => return true,
            Some(key) if key.starts_with(char::is_alphabetic) => {
                if (line.starts_with(['{', '[']) && !has_begun)
                    || (named_so && !line.ends_with(':'))
                {
                    return true;
                }
                has_begun |= !line.ends_with(':') || COMMON_KEYS.contains(&key);
            }
            _ if entry.is_empty() && line.contains('{') => return true,
            _ if entry.is_empty() && line.contains('[') => {}
            // Under a heading such as `easy: My first`, a row at the margin is a classic board.
            None if has_begun && !named_so && is_row(&whole) => return false,
            _ if has_begun => {}
            _ => return false,
        }
    }
    false
}

fn is_row(line: &str) -> bool {
    !line.starts_with([' ', '\t']) && !remarks::is_remark(line) && !line.starts_with("- ")
}

pub(super) fn read(lines: Lines, options: &ReadOptions) -> Entries {
    let source = match read_yaml_text(lines) {
        Ok(source) => source,
        Err(error) => return failed(error),
    };
    let mut levels = Vec::new();
    let mut problems = Problems::default();
    for document in problems.record(parse_yaml(&source)).unwrap_or_default() {
        let kept = gather(&document, &mut levels);
        problems.record(kept);
    }
    let of_file =
        (!problems.is_empty()).then(|| Listed::new(Err(problems.locate(&source).into()), 1));
    let options = options.clone();
    let entries = levels.into_iter().zip(1..).map(move |((node, pack), position)| {
        let line = source.line_number(node.child("id").unwrap_or(&node).span.start);
        Listed::new(entry(&node, position, pack, &source, &options), line)
    });
    Box::new(of_file.into_iter().chain(entries))
}

fn entry(
    level: &Node,
    position: usize,
    pack: Pack,
    source: &Source,
    options: &ReadOptions,
) -> Entry {
    let mut problems = Problems::default();
    let fields = level.fields_despite_repeats("a level", &mut problems);
    let entry = problems
        .record(fields)
        .map(|fields| Unchecked { fields, position, pack }.check(source, options));
    match entry {
        Some(entry) if problems.is_empty() => entry,
        _ => {
            let mut errors = problems.locate(source);
            errors.extend(entry.and_then(Result::err).into_iter().flat_map(|bad| bad.errors));
            errors.sort_by_key(InputError::place);
            Err(BadLevel { id: Some(id_of(level, position)), ..errors.into() })
        }
    }
}

/// The id of a level whose keys are in disorder.
fn id_of(level: &Node, position: usize) -> String {
    let own = level.child("id").and_then(|id| id.text("`id`").ok());
    own.map_or_else(|| position.to_string(), |id| one_line(id.text()))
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
    let [title, author] =
        ["title", "author"].map(|key| problems.record(check::line(&fields, key)).flatten());
    let pack = Pack { title, author };
    let list = problems.record(list.list("`levels`")).unwrap_or_default();
    levels.extend(list.iter().map(|level| (level.clone(), pack.clone())));
    problems.or(())
}
