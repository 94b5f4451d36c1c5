//! Telling a file's format by its content, and handing it to that format's reader.

use std::io::Cursor;
use std::rc::Rc;

use super::entry::Entry;
use super::listed::{self, Entries, Listed, failed};
use super::options::ReadOptions;
use super::{grid, yaml};
use crate::kinds;
use crate::message::{Message, Setting};
use crate::puzzle::{Format, Kind, LevelFormat};
use crate::source::text::remarks;
use crate::source::{Hints, InputError, Lines, Record, TextReader};

/// The levels of one file, in whichever format its text shows. There is at least one entry.
pub(crate) fn read_lines(mut lines: Lines, options: &ReadOptions) -> Entries {
    let name = lines.name().to_owned();
    let is_yaml = options
        .from
        .map_or_else(|| yaml::recognise(&mut lines), |format| format == LevelFormat::Yaml);
    let mut entries = if is_yaml {
        yaml::read(lines, options)
    } else {
        read_text(TextReader::new(lines), options)
    };
    let Some(first) = entries.next() else {
        let help = Message::new(
            "a level is a grid of letters or numbers, YAML, or in one of the formats that {} names",
            [Setting::From.named()],
        );
        return failed(InputError::whole(&name, "holds no level").with_help(help));
    };
    listed::with_repeats(
        Box::new(std::iter::once(first).chain(entries)),
        name,
        options.allow_repeated_ids,
    )
}

fn read_text(mut text: TextReader, options: &ReadOptions) -> Entries {
    let shown = shown_format(&mut text);
    let wanted = match options.from {
        // Without their numbers, the database's boards may be laid out as any grid is.
        Some(LevelFormat::Database) => shown.filter(|shown| *shown == LevelFormat::Database),
        named => named.or(shown),
    };
    let Some((kind, format)) = formats().find(|(_, format)| Some(format.name) == wanted) else {
        return grid::read(text, options);
    };
    let hints = Hints { target: options.target.clone(), is_format_named: options.from.is_some() };
    let options = Rc::new(options.clone());
    Box::new((format.read)(text, hints).map(move |record| match record {
        Record::Draft(draft) => Listed::drafted(draft, &options),
        Record::Deferred(level) => Listed::deferred(level, kind, options.clone()),
    }))
}

fn formats() -> impl Iterator<Item = (&'static Kind, &'static Format)> {
    kinds::all().flat_map(|kind| kind.formats.iter().map(move |format| (kind, format)))
}

/// The format of the first line that shows one, or none for grids. Whatever follows a board may be
/// its comment, so the search ends there.
fn shown_format(text: &mut TextReader) -> Option<LevelFormat> {
    /// How many lines of titles and notes may stand above a file's data.
    const LOOKAHEAD: usize = 200;
    let lines = text.coming(LOOKAHEAD);
    for rest in (0..lines.len()).map(|start| &lines[start..]) {
        if let Some((_, format)) = formats().find(|(_, format)| (format.recognises)(rest)) {
            return Some(format.name);
        }
        if remarks::is_surely_board(rest) {
            break;
        }
    }
    None
}

/// The levels of a text that the library wrote itself.
pub(crate) fn levels_of(text: &str) -> impl Iterator<Item = Entry> + use<> {
    read_lines(Lines::new("<text>", Cursor::new(text.to_owned())), &ReadOptions::default())
        .map(Listed::check)
}
