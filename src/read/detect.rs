//! Telling a workbook, YAML and text apart by their content.

use std::io::{BufRead, BufReader, Cursor, Read};

use super::entry::Entry;
use super::listed::{self, Entries, Listed, failed};
use super::options::ReadOptions;
use super::{scanner, workbook, yaml};
use crate::puzzle::LevelFormat;
use crate::source::{InputError, Lines};

/// The levels of one file. There is at least one entry.
pub(crate) fn read_file(name: &str, bytes: impl Read + 'static, options: &ReadOptions) -> Entries {
    let mut bytes = BufReader::new(bytes);
    let mut entries = match bytes.fill_buf().is_ok_and(|start| start.starts_with(b"PK\x03\x04")) {
        true => workbook::sheets(name, bytes).map_or_else(failed, |at| scanner::read(at, options)),
        false => read_text(Lines::new(name, bytes), options),
    };
    let empty = InputError::whole(name, "holds no level");
    let Some(first) = entries.next() else { return failed(empty) };
    let entries = Box::new(std::iter::once(first).chain(entries));
    listed::with_repeats(entries, name.to_owned(), options.allow_repeated_ids)
}

/// The first level whose words depend on a guessed encoding says so.
fn read_text(mut lines: Lines, options: &ReadOptions) -> Entries {
    let (name, guessed, mut is_told) = (lines.name().to_owned(), lines.guessed.clone(), false);
    let may_be_yaml = matches!(options.from, None | Some(LevelFormat::CarTable));
    let is_shown = may_be_yaml && yaml::recognise(&mut lines);
    let entries = match is_shown || options.from == Some(LevelFormat::Yaml) {
        true => yaml::read(lines, options),
        false => scanner::read(vec![lines], options),
    };
    Box::new(entries.map(move |mut listed| {
        let code = guessed.get().filter(|_| !is_told).map(|encoding| encoding.name());
        if let Some((code, word)) = code.and_then(|code| Some((code, listed.foreign_word()?))) {
            let cause = format!("this file is not Unicode, and is read as {code}, as in `{word}`");
            let note = InputError::on_line(&name, listed.line, cause);
            listed.notes.push(note.with_help("if that is wrong, save it as UTF-8"));
            is_told = true;
        }
        listed
    }))
}

/// The levels of a text that the library wrote itself.
pub(crate) fn levels_of(text: &str) -> impl Iterator<Item = Entry> + use<> {
    read_file("<text>", Cursor::new(text.to_owned()), &ReadOptions::default()).map(Listed::check)
}
