//! A level's keys, from any format, to a checked level.

use super::entry::BadLevel;
use super::listed::Listed;
use super::options::ReadOptions;
use crate::kinds;
use crate::message::{Message, Remedy, Setting};
use crate::puzzle::{Doubt, Extent, Kind, Level, Puzzle};
use crate::source::{
    Fields, InputError, Problem, Problems, Source, Span, SpannedString, Token, nearest, one_line,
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

/// The value of a key as one line of text, if it has any.
pub(super) fn line(fields: &Fields, key: &str) -> Result<Option<String>, Problem> {
    Ok(text(fields, key)?.map(|at| one_line(&at).trim().to_owned()).filter(|line| !line.is_empty()))
}

fn text(fields: &Fields, key: &str) -> Result<Option<String>, Problem> {
    let Some(node) = fields.get(key) else { return Ok(None) };
    let text = node.text(&format!("`{key}`"))?.text().trim();
    Ok((!text.is_empty()).then(|| text.to_owned()))
}

/// A level as its format hands it over.
#[derive(Default)]
pub(super) struct Unchecked {
    pub fields: Fields,
    /// What the format has found wrong already.
    pub faults: Problems,
    /// What the format has assumed, or asks.
    pub notes: Problems,
    /// Where the comments around the level lie.
    pub remarks: Span,
    /// Its position in its file, from 1.
    pub position: usize,
    /// The line that names it, or else its first.
    pub line: usize,
    pub pack: Pack,
}

/// Checks a level under the user's options. Its questions are not yet settled.
pub(super) fn check(unchecked: Unchecked, source: &Source, options: &ReadOptions) -> Listed {
    let Unchecked { mut fields, faults: mut problems, mut notes, pack, .. } = unchecked;
    let [id, title, author, difficulty] = ["id", "title", "author", "difficulty"]
        .map(|key| problems.record(line(&fields, key)).flatten());
    let comment = problems.record(text(&fields, "comment")).flatten();
    let id = id.unwrap_or_else(|| unchecked.position.to_string());

    let place = Token::new("", fields.span().clone());
    options.kind.into_iter().for_each(|kind| fields.supply("kind", place.node(kind.name())));
    let kind = problems.record(kind(&fields));
    let puzzle = kind.and_then(|kind| {
        problems.record(fields.allow_only(&[&COMMON_KEYS, kind.keys].concat()));
        for (setting, value) in keys_among(options, kind) {
            fields.supply(setting.name(), place.node(value));
        }
        // A mistyped key or line would show up a second time as something missing.
        let is_sound = problems.is_empty();
        let read = Puzzle::read(kind, &fields);
        problems.record(if is_sound { read } else { read.map_err(Problems::without_omissions) })
    });
    let comparable = puzzle.as_ref().filter(|_| problems.is_empty() && !options.yields_to_file);
    problems.extend(comparable.and_then(|puzzle| contradiction(puzzle, &fields, options)));
    let Some(mut puzzle) = puzzle.filter(|_| problems.is_empty()) else {
        let errors = problems.locate(source);
        let bad = BadLevel { id: Some(id), kind: kind.map(Kind::name), ..errors.into() };
        return Listed::new(Err(bad), unchecked.line);
    };

    let kind = puzzle.kind();
    let answered = |remedy: &Remedy| {
        let key = Some(remedy.setting.name()).filter(|key| kind.keys.contains(key))?;
        Puzzle::read(kind, &fields.with(key, place.node(remedy.value.as_ref()?))).ok()
    };
    let remarks = [&source.text[unchecked.remarks], comment.as_deref().unwrap_or_default()];
    let is_open = |doubt: &Doubt| doubt.settled_by.iter().all(|key| fields.get(key).is_none());
    if let Some(doubt) = puzzle.state.doubt(&remarks.join("\n")).filter(is_open) {
        puzzle = doubt.help.remedies().find_map(answered).unwrap_or(puzzle);
        let problem = problem!(place, "{}", doubt.cause).help(doubt.help);
        notes.push(doubt.likeliest.into_iter().fold(problem, Problem::question));
    }
    let notes = notes.locate(source);
    let level = Level {
        title,
        author: author.or(pack.author),
        difficulty,
        comment,
        pack: pack.title,
        ..Level::new(id, puzzle)
    };
    let answers = notes.iter().filter(|note| note.is_question()).flat_map(InputError::remedies);
    let rivals = answers.filter_map(answered).filter(|rival| !is_same(rival, &level.puzzle));
    let rivals = rivals.map(|puzzle| Level { puzzle, ..level.clone() }).collect();
    let mut listed = Listed::new(Ok(level), unchecked.line);
    listed.notes = notes;
    listed.rivals = rivals;
    listed
}

/// Whether two puzzles would be written alike.
pub(super) fn is_same(one: &Puzzle, other: &Puzzle) -> bool {
    one.state.keys() == other.state.keys()
}

/// The options that are keys of this kind's levels too, with their values.
fn keys_among<'a>(
    options: &'a ReadOptions,
    kind: &Kind,
) -> impl Iterator<Item = (Setting, &'a str)> {
    let given = [(Setting::Target, &options.target), (Setting::Goal, &options.goal)];
    let given = given.into_iter().filter_map(|(setting, value)| Some((setting, value.as_deref()?)));
    given.filter(|(setting, _)| kind.keys.contains(&setting.name()))
}

/// The first option that says something else than the level's own text does.
fn contradiction(puzzle: &Puzzle, fields: &Fields, options: &ReadOptions) -> Option<Problem> {
    let against = |key: &str, cause: String, option: Message| {
        let span = fields.get(key).map_or(fields.span(), |node| &node.span);
        let help = Message::new("leave out `{}`, or change the file", [option]);
        Some(Problem::new(span, cause).help(help))
    };
    let kind = puzzle.kind();
    if let Some(named) = options.kind.filter(|named| *named != kind) {
        let cause = format!("this level's kind is {}, and not {}", kind.name(), named.name());
        return against("kind", cause, Setting::Kind.set_to(named.name()));
    }
    let Extent { columns, rows } = puzzle.state.extent();
    if let Some((width, height)) = options.size.filter(|size| *size != (columns, rows)) {
        let size = format!("{width}x{height}");
        let cause = format!("this board is {columns} wide and {rows} high, and not {size}");
        return against("board", cause, Setting::Size.set_to(&size));
    }
    let place = Token::new("", fields.span().clone());
    let (setting, value) = keys_among(options, kind).find(|(setting, value)| {
        let as_told = Puzzle::read(kind, &fields.with(setting.name(), place.node(*value)));
        !as_told.is_ok_and(|as_told| is_same(&as_told, puzzle))
    })?;
    let cause = format!("this level has a {} of its own, which is not {value}", setting.name());
    against(setting.name(), cause, setting.set_to(value))
}

fn kind(fields: &Fields) -> Result<&'static Kind, Problem> {
    let Some(named) = fields.get("kind") else {
        let missing = problem!(fields, "this level has no `kind`"; "add one, as `kind: traffic`");
        return Err(fields.entries().iter().find_map(|(key, _)| misspelt(key)).unwrap_or(missing));
    };
    named.choice("`kind`", &kinds::by_name())
}

/// Without `kind` or `levels` nothing else can be judged, so a slip in one of them comes first.
pub(super) fn misspelt(key: &SpannedString) -> Option<Problem> {
    let meant = nearest(key.text(), ["kind", "levels", "id"]).filter(|at| *at != key.text())?;
    (meant != "id").then(|| unknown("key", key.text(), key.span(), std::iter::once(meant)))
}
