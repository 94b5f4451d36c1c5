//! Checks the keys of a level, from whatever format they came, and makes a level of them.
//!
//! The keys that every level may have are read here, and the kind of puzzle reads the rest. The
//! user's options fill in keys that the level lacks, and must agree with those that it has.

use super::entry::BadLevel;
use super::listed::Listed;
use super::options::ReadOptions;
use crate::kinds;
use crate::message::{Message, Remedy, Setting};
use crate::puzzle::{Extent, Kind, Level, Puzzle};
use crate::source::{
    Fields, InputError, Node, Problem, Problems, Source, Span, SpannedString, nearest, one_line,
    problem, unknown,
};

/// The keys that a level of any kind may have.
pub(super) const COMMON_KEYS: [&str; 6] =
    ["kind", "id", "title", "author", "difficulty", "comment"];

/// What a pack says about all its levels.
#[derive(Debug, Clone, Default)]
pub(super) struct Pack {
    pub title: Option<String>,
    pub author: Option<String>,
}

/// A level as its format hands it over.
#[derive(Default)]
pub(super) struct Unchecked {
    pub fields: Fields,
    /// What the format has found wrong already.
    pub faults: Problems,
    /// What the format has assumed, or asks.
    pub notes: Problems,
    /// The text around the level, in which a comment may say what its goal is.
    pub remarks: Span,
    /// The level's position in its file, from 1. It is the id of a level that has no other.
    pub position: usize,
    /// The number of the line that names the level, or else of its first line.
    pub line: usize,
    pub pack: Pack,
}

/// Checks a level under the user's options. The questions of the result are not yet settled.
pub(super) fn check(unchecked: Unchecked, source: &Source, options: &ReadOptions) -> Listed {
    let Unchecked { mut fields, faults: mut problems, mut notes, remarks, position, line, pack } =
        unchecked;

    let mut read_line = |key| problems.record(line_of_text(&fields, key)).flatten();
    let id = read_line("id").unwrap_or_else(|| position.to_string());
    let title = read_line("title");
    let author = read_line("author").or(pack.author);
    let difficulty = read_line("difficulty");
    let comment = problems.record(trimmed_text(&fields, "comment")).flatten();

    if let Some(named) = options.kind {
        fields.supply("kind", supplied_value(&fields, named.name()));
    }
    let kind = problems.record(read_kind(&fields));
    let puzzle = kind.and_then(|kind| read_puzzle(kind, &mut fields, options, &mut problems));
    let Some(mut puzzle) = puzzle else {
        let errors = problems.locate(source);
        let bad = BadLevel { id: Some(id), kind: kind.map(Kind::name), ..errors.into() };
        return Listed::new(Err(bad), line);
    };

    let remarks = [&source.text[remarks], comment.as_deref().unwrap_or_default()].join("\n");
    notes.extend(raise_doubt(&mut puzzle, &fields, &remarks));
    let notes = notes.locate(source);

    let level =
        Level { title, author, difficulty, comment, pack: pack.title, ..Level::new(id, puzzle) };
    let alternatives = alternatives(&level, &fields, &notes);
    let mut listed = Listed::new(Ok(level), line);
    listed.notes = notes;
    listed.alternatives = alternatives;
    listed
}

/// The value of a key as one line of text, unless it is left out or blank.
pub(super) fn line_of_text(fields: &Fields, key: &str) -> Result<Option<String>, Problem> {
    let Some(text) = trimmed_text(fields, key)? else { return Ok(None) };
    let line = one_line(&text).trim().to_owned();
    Ok((!line.is_empty()).then_some(line))
}

/// The value of a key as a text of any number of lines, unless it is left out or blank.
fn trimmed_text(fields: &Fields, key: &str) -> Result<Option<String>, Problem> {
    let Some(node) = fields.get(key) else { return Ok(None) };
    let text = node.text(&format!("`{key}`"))?.text().trim();
    Ok((!text.is_empty()).then(|| text.to_owned()))
}

/// Makes a value that does not come from the level's text. Its errors point at the level's start.
fn supplied_value(fields: &Fields, text: &str) -> Node {
    SpannedString::standing_for(text, fields.span().clone()).into()
}

fn read_kind(fields: &Fields) -> Result<&'static Kind, Problem> {
    if let Some(named) = fields.get("kind") {
        return named.choice("`kind`", &kinds::by_name());
    }
    match fields.entries().iter().find_map(|(key, _)| misspelt_main_key(key)) {
        Some(misspelt) => Err(misspelt),
        None => Err(problem!(fields, "this level has no `kind`"; "add one, as `kind: traffic`")),
    }
}

/// The error for a key that is a slip for `kind` or `levels`. Without those two nothing else can be
/// checked, so such a slip is reported first.
pub(super) fn misspelt_main_key(key: &SpannedString) -> Option<Problem> {
    // `id` is among the candidates only so that it is not taken for a slip for `kind`.
    let meant = nearest(key.text(), ["kind", "levels", "id"])?;
    if meant == key.text() || meant == "id" {
        return None;
    }
    Some(unknown("key", key.text(), key.span(), std::iter::once(meant)))
}

/// Has the kind read its keys, to which the options are added first. Mistakes go to `problems`, and
/// there is a puzzle only if that is still empty at the end.
fn read_puzzle(
    kind: &'static Kind,
    fields: &mut Fields,
    options: &ReadOptions,
    problems: &mut Problems,
) -> Option<Puzzle> {
    problems.record(fields.allow_only(&[&COMMON_KEYS, kind.keys].concat()));
    for (setting, value) in options_that_are_keys(options, kind) {
        fields.supply(setting.name(), supplied_value(fields, value));
    }

    let mut result = Puzzle::read(kind, fields);
    if !problems.is_empty() {
        // A mistyped key or line would show up a second time, as something that is missing.
        result = result.map_err(Problems::without_omissions);
    }
    let puzzle = problems.record(result)?;

    if problems.is_empty() && !options.yields_to_file {
        problems.extend(contradiction(&puzzle, fields, options));
    }
    problems.is_empty().then_some(puzzle)
}

/// The options that the user has given and that are keys of this kind too, with their values.
fn options_that_are_keys<'a>(options: &'a ReadOptions, kind: &Kind) -> Vec<(Setting, &'a str)> {
    let mut given = Vec::new();
    for (setting, value) in [(Setting::TARGET, &options.target), (Setting::GOAL, &options.goal)] {
        if let Some(value) = value
            && kind.keys.contains(&setting.name())
        {
            given.push((setting, value.as_str()));
        }
    }
    given
}

/// The error for the first option that disagrees with the level's own text.
fn contradiction(puzzle: &Puzzle, fields: &Fields, options: &ReadOptions) -> Option<Problem> {
    let error_at = |key: &str, cause: String, option: Message| {
        let span = fields.get(key).map_or(fields.span(), |node| &node.span);
        Problem::new(span, cause).help(Message::new("leave out `{}`, or change the file", [option]))
    };

    let kind = puzzle.kind();
    if let Some(named) = options.kind
        && named != kind
    {
        let cause = format!("this level's kind is {}, and not {}", kind.name(), named.name());
        return Some(error_at("kind", cause, Setting::KIND.set_to(named.name())));
    }

    let Extent { columns, rows } = puzzle.state.extent();
    if let Some((width, height)) = options.size
        && (width, height) != (columns, rows)
    {
        let size = format!("{width}x{height}");
        let cause = format!("this board is {columns} wide and {rows} high, and not {size}");
        return Some(error_at("board", cause, Setting::SIZE.set_to(&size)));
    }

    // A value can be spelt in several ways, so the puzzles are compared and not the texts.
    for (setting, value) in options_that_are_keys(options, kind) {
        let key = setting.name();
        let agrees = read_with(kind, fields, key, value).is_some_and(|told| is_same(&told, puzzle));
        if !agrees {
            let cause = format!("this level has a {key} of its own, which is not {value}");
            return Some(error_at(key, cause, setting.set_to(value)));
        }
    }
    None
}

/// Asks the kind whether a valid puzzle is the one that was meant, and gives its note or question.
/// The puzzle is replaced by the likeliest answer that is valid, if there is one.
fn raise_doubt(puzzle: &mut Puzzle, fields: &Fields, remarks: &str) -> Option<Problem> {
    let doubt = puzzle.state.doubt(remarks)?;
    if doubt.settled_by.iter().any(|key| fields.get(key).is_some()) {
        return None;
    }

    let kind = puzzle.kind();
    if let Some(answer) = doubt.help.remedies().find_map(|remedy| answered(kind, fields, remedy)) {
        *puzzle = answer;
    }

    let note = Problem::new(fields.span(), doubt.cause).help(doubt.help);
    match doubt.likeliest {
        Some(likeliest) => Some(note.question(likeliest)),
        None => Some(note),
    }
}

/// The other levels that the answers to a level's questions would give.
fn alternatives(level: &Level, fields: &Fields, notes: &[InputError]) -> Vec<Level> {
    let questions = notes.iter().filter(|note| note.is_question());
    let mut alternatives = Vec::new();
    for remedy in questions.flat_map(InputError::remedies) {
        if let Some(puzzle) = answered(level.puzzle.kind(), fields, remedy)
            && !is_same(&puzzle, &level.puzzle)
        {
            alternatives.push(Level { puzzle, ..level.clone() });
        }
    }
    alternatives
}

/// The puzzle that the user would get by following a remedy, if that sets a key of this kind.
fn answered(kind: &'static Kind, fields: &Fields, remedy: &Remedy) -> Option<Puzzle> {
    let key = remedy.setting.name();
    if !kind.keys.contains(&key) {
        return None;
    }
    read_with(kind, fields, key, remedy.value.as_deref()?)
}

/// The puzzle of these fields with another value for one key, if that is valid.
fn read_with(kind: &'static Kind, fields: &Fields, key: &str, value: &str) -> Option<Puzzle> {
    Puzzle::read(kind, &fields.with(key, supplied_value(fields, value))).ok()
}

/// Whether two puzzles would be written alike.
pub(super) fn is_same(one: &Puzzle, other: &Puzzle) -> bool {
    one.state.keys() == other.state.keys()
}
