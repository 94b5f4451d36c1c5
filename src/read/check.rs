//! A level's keys, from any format, to a checked level.

use super::entry::{BadLevel, Entry};
use super::options::ReadOptions;
use crate::kinds;
use crate::puzzle::{Doubt, Kind, Level, Puzzle};
use crate::source::{
    Fields, Problem, Problems, Source, SpannedString, Token, nearest, one_line, problem, unknown,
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

/// The keys of a level come with what its format has found wrong already. Its position in its
/// file counts from 1.
pub(super) fn check(
    (mut fields, mut problems): (Fields, Problems),
    position: usize,
    pack: Pack,
    source: &Source,
    options: &ReadOptions,
) -> Entry {
    let [id, title, author, difficulty] = ["id", "title", "author", "difficulty"]
        .map(|key| problems.record(line(&fields, key)).flatten());
    let comment = problems.record(text(&fields, "comment")).flatten();
    let id = id.unwrap_or_else(|| position.to_string());

    let place = Token::new("", fields.span().clone());
    options.kind.into_iter().for_each(|kind| fields.supply("kind", place.node(kind.name())));
    let kind = problems.record(kind(&fields));
    let puzzle = kind.and_then(|kind| {
        problems.record(fields.allow_only(&[&COMMON_KEYS, kind.keys].concat()));
        for (key, value) in [("target", &options.target), ("goal", &options.goal)] {
            let value = value.iter().filter(|_| kind.keys.contains(&key));
            value.for_each(|value| fields.supply(key, place.node(value)));
        }
        // A mistyped key or line would show up a second time as something missing.
        let (read, is_sound) = (Puzzle::read(kind, &fields), problems.is_empty());
        problems.record(if is_sound { read } else { read.map_err(Problems::without_omissions) })
    });
    let Some(puzzle) = puzzle.filter(|_| problems.is_empty()) else {
        let (id, kind) = (Some(id), kind.map(Kind::name));
        return Err(BadLevel { id, kind, errors: problems.locate(source) });
    };
    let is_open = |doubt: &Doubt| doubt.key.and_then(|key| fields.get(key)).is_none();
    let note = |doubt: Doubt| problem!(place, "{}", doubt.cause).help(doubt.help).locate(source);
    let notes = Vec::from_iter(puzzle.state.doubt().filter(is_open).map(note));
    let (author, pack) = (author.or(pack.author), pack.title);
    Ok(Level { title, author, difficulty, comment, pack, notes, ..Level::new(id, puzzle) })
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
