//! Telling a workbook, YAML and text apart by their content.

use std::io::{BufRead, BufReader, Cursor, Read};

use super::entry::Entry;
use super::listed::{self, Entries, Listed, failed};
use super::options::ReadOptions;
use super::window::Text;
use super::{scanner, workbook, yaml};
use crate::puzzle::LevelFormat;
use crate::source::{InputError, Lines};

/// The levels of one file. There is at least one entry.
pub(crate) fn read_file(name: &str, bytes: impl Read + 'static, options: &ReadOptions) -> Entries {
    let mut bytes = BufReader::new(bytes);
    let is_workbook = bytes.fill_buf().is_ok_and(|start| start.starts_with(b"PK\x03\x04"));
    let mut entries = match is_workbook {
        true => workbook::sheets(name, bytes).map_or_else(failed, |at| scanner::read(at, options)),
        false => read_text(Lines::new(name, bytes, options.encoding), options),
    };
    let empty = InputError::whole(name, "holds no level");
    let Some(first) = entries.next() else { return failed(empty) };
    let guesses = options.guess;
    let entries = std::iter::once(first).chain(entries).map(move |listed| listed.settled(guesses));
    listed::with_repeats(Box::new(entries), name.to_owned(), options.allow_repeated_ids)
}

fn read_text(mut lines: Lines, options: &ReadOptions) -> Entries {
    let may_be_yaml = matches!(options.from, None | Some(LevelFormat::CarTable));
    let is_shown = may_be_yaml && yaml::recognise(&mut lines);
    match is_shown || options.from == Some(LevelFormat::Yaml) {
        true => yaml::read(lines, options),
        false => scanner::read(vec![Text { lines, question: None }], options),
    }
}

/// The levels of a text that the library wrote itself.
pub(crate) fn levels_of(text: &str) -> impl Iterator<Item = Entry> + use<> {
    read_file("<text>", Cursor::new(text.to_owned()), &ReadOptions::default()).map(Listed::check)
}
