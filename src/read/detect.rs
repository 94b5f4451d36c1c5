//! Tells a workbook, a picture, YAML and other text apart by their content, and starts the reader for each.

use std::io::{BufRead, BufReader, Cursor, Read};

use super::entry::Entry;
use super::listed::{Entries, Listed, failed, report_repeated_ids};
use super::options::ReadOptions;
use super::window::InputText;
use super::{scanner, workbook, yaml};
use crate::puzzle::LevelFormat;
use crate::source::{InputError, Lines};

/// Reads the levels of one file, with their questions settled. There is at least one entry, since a
/// file without a level is an error.
pub(crate) fn read_file(name: &str, bytes: impl Read + 'static, options: &ReadOptions) -> Entries {
    let mut bytes = BufReader::new(bytes);
    let entries = match bytes.fill_buf() {
        Ok(start) if start.starts_with(workbook::ZIP_SIGNATURE) => {
            read_workbook(name, bytes, options)
        }
        #[cfg(feature = "scan")]
        Ok(start) if crate::scan::is_picture(start) => super::picture::read(name, bytes, options),
        _ => read_text(Lines::new(name, bytes, options.encoding), options),
    };

    let mut entries = entries.peekable();
    if entries.peek().is_none() {
        return failed(InputError::whole(name, "holds no level"));
    }

    let may_guess = options.guess;
    let settled = entries.map(move |listed| listed.settled(may_guess));
    report_repeated_ids(Box::new(settled), name.to_owned(), options.allow_repeated_ids)
}

fn read_workbook(name: &str, bytes: impl Read, options: &ReadOptions) -> Entries {
    match workbook::sheets(name, bytes) {
        Ok(sheets) => scanner::read(sheets, options),
        Err(error) => failed(error),
    }
}

fn read_text(mut lines: Lines, options: &ReadOptions) -> Entries {
    let is_yaml = match options.from {
        Some(LevelFormat::Yaml) => true,
        // A list of cars may be written in JSON, which the YAML reader parses too.
        None | Some(LevelFormat::CarTable) => yaml::recognise(&mut lines),
        Some(_) => false,
    };
    if is_yaml {
        yaml::read(lines, options)
    } else {
        scanner::read(vec![InputText { lines, question: None }], options)
    }
}

/// Reads the levels of a text that the library wrote itself.
pub(crate) fn levels_of(text: &str) -> impl Iterator<Item = Entry> + use<> {
    read_file("<text>", Cursor::new(text.to_owned()), &ReadOptions::default()).map(Listed::check)
}
