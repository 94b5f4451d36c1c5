//! Reads our own format, YAML. Each document of a file is one level, a list of levels, or a *pack*,
//! which has its levels under the key `levels` and may have a title and an author.

mod foreign;
mod recognise;

use super::check::{Pack, Unchecked, check, line_of_text};
use super::listed::{Entries, Listed, failed};
use super::options::ReadOptions;
use crate::source::{Lines, Node, Problems, Source, parse_yaml, read_yaml_text};

pub(super) use recognise::recognise;

const PACK_KEYS: [&str; 3] = ["title", "author", "levels"];

/// The YAML of one level, with what its pack says about it.
struct LevelNode {
    node: Node,
    pack: Pack,
}

/// Reads the levels of a YAML file. Faults that belong to no single level come first, as one entry.
pub(super) fn read(lines: Lines, options: &ReadOptions) -> Entries {
    let source = match read_yaml_text(lines) {
        Ok(source) => source,
        Err(error) => return failed(error),
    };
    let documents = match parse_yaml(&source) {
        Ok(documents) => documents,
        Err(problem) => return failed(problem.locate(&source)),
    };
    if let [document] = &documents[..]
        && let Some(entries) = foreign::read(document, &source, options)
    {
        return entries;
    }

    let mut levels = Vec::new();
    let mut file_problems = Problems::default();
    for document in &documents {
        collect_levels(document, &mut levels, &mut file_problems);
    }
    let file_errors: Entries = if file_problems.is_empty() {
        Box::new(std::iter::empty())
    } else {
        failed(file_problems.locate(&source))
    };

    let options = options.clone();
    let positioned = levels.into_iter().zip(1..);
    let checked =
        positioned.map(move |(level, position)| check_level(level, position, &source, &options));
    Box::new(file_errors.chain(checked))
}

/// Adds a document's levels to `levels`. A fault in a pack's own keys does not hide its levels.
fn collect_levels(document: &Node, levels: &mut Vec<LevelNode>, problems: &mut Problems) {
    let (nodes, pack) = match document.child("levels") {
        Some(list) => {
            let pack = read_pack(document, problems).unwrap_or_default();
            let nodes = problems.record(list.list("`levels`")).unwrap_or_default();
            (nodes, pack)
        }
        None => (document.one_or_more(), Pack::default()),
    };
    for node in nodes {
        levels.push(LevelNode { node: node.clone(), pack: pack.clone() });
    }
}

/// Reads the keys that a pack has beside its levels.
fn read_pack(document: &Node, problems: &mut Problems) -> Option<Pack> {
    let fields = document.fields_despite_repeats("a pack", problems);
    let fields = problems.record(fields)?;
    problems.record(fields.allow_only(&PACK_KEYS));

    let title = problems.record(line_of_text(&fields, "title")).flatten();
    let author = problems.record(line_of_text(&fields, "author")).flatten();
    Some(Pack { title, author })
}

/// Checks the level at this position in its file, which counts from 1.
fn check_level(
    LevelNode { node, pack }: LevelNode,
    position: usize,
    source: &Source,
    options: &ReadOptions,
) -> Listed {
    let mut faults = Problems::default();
    let fields = match node.fields_despite_repeats("a level", &mut faults) {
        Ok(fields) => fields,
        Err(problem) => return Listed::refused(problem.locate(source), Some(position.to_string())),
    };

    let line = source.line_number(node.child("id").unwrap_or(&node).span.start);
    let unchecked = Unchecked { fields, faults, position, line, pack, ..Unchecked::default() };
    check(unchecked, source, options)
}
