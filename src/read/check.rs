//! A level's keys, from any format, to a checked level.

use super::entry::{BadLevel, Entry};
use super::options::ReadOptions;
use crate::kinds;
use crate::puzzle::{Kind, Level, Puzzle};
use crate::source::{Fields, Problem, Problems, Source, SpannedString, nearest, one_line, unknown};

/// The keys that a level of any kind may have.
pub(super) const COMMON_KEYS: [&str; 6] =
    ["kind", "id", "title", "author", "difficulty", "comment"];

/// What a pack says about all its levels.
#[derive(Debug, Clone, Default)]
pub(super) struct Pack {
    pub title: Option<String>,
    pub author: Option<String>,
}

/// A level that has not been checked yet.
pub(super) struct Unchecked {
    pub fields: Fields,
    /// In its file, from 1.
    pub position: usize,
    pub pack: Pack,
}

/// The value of a key as one line of text, if it has any.
pub(super) fn line(fields: &Fields, key: &str) -> Result<Option<String>, Problem> {
    Ok(text(fields, key)?.map(|text| one_line(&text)).filter(|line| !line.is_empty()))
}

fn text(fields: &Fields, key: &str) -> Result<Option<String>, Problem> {
    let Some(node) = fields.get(key) else { return Ok(None) };
    let text = node.text(&format!("`{key}`"))?.text().trim();
    Ok((!text.is_empty()).then(|| text.to_owned()))
}

/// The mistakes that a kind finds in some keys, for a reader that has found others already.
pub(super) fn check_as(kind: &str, fields: &Fields) -> Result<(), Problems> {
    kind.parse().map_or(Ok(()), |kind: &Kind| (kind.read)(fields).map(drop))
}

impl Unchecked {
    pub fn check(mut self, source: &Source, options: &ReadOptions) -> Entry {
        let mut problems = Problems::default();
        let [id, title, author, difficulty] = ["id", "title", "author", "difficulty"]
            .map(|key| problems.record(line(&self.fields, key)).flatten());
        let comment = problems.record(text(&self.fields, "comment")).flatten();
        let id = id.unwrap_or_else(|| self.position.to_string());

        let span = self.fields.span().clone();
        if let Some(kind) = options.kind {
            self.fields.supply("kind", SpannedString::standing_for(kind.name(), span.clone()));
        }
        let kind = problems.record(self.kind());
        let puzzle = kind.and_then(|kind| {
            let has_known_keys = problems
                .record(self.fields.allow_only(&[&COMMON_KEYS, kind.keys].concat()))
                .is_some();
            for (key, value) in [("target", &options.target), ("goal", &options.goal)] {
                if let Some(value) = value.as_ref().filter(|_| kind.keys.contains(&key)) {
                    self.fields.supply(key, SpannedString::standing_for(value, span.clone()));
                }
            }
            let read = Puzzle::read(kind, &self.fields);
            // A mistyped key would show up a second time as a missing one.
            let missing = |faults: Problems| {
                faults.without("this level has no").without("there is no red car")
            };
            problems.record(if has_known_keys { read } else { read.map_err(missing) })
        });
        match puzzle {
            Some(puzzle) if problems.is_empty() => {
                let (author, pack) = (author.or(self.pack.author), self.pack.title);
                Ok(Level { title, author, difficulty, comment, pack, ..Level::new(id, puzzle) })
            }
            _ => Err(BadLevel {
                id: Some(id),
                kind: kind.map(Kind::name),
                errors: problems.locate(source),
            }),
        }
    }

    fn kind(&self) -> Result<&'static Kind, Problem> {
        let Some(named) = self.fields.get("kind") else {
            let keys = self.fields.entries().iter().map(|(key, _)| key);
            return Err(match keys.into_iter().find_map(misspelt_frame_key) {
                Some(problem) => problem,
                None => Problem::new(self.fields.span(), "this level has no `kind`")
                    .help("add a line such as `kind: traffic`"),
            });
        };
        named.choice("`kind`", &kinds::by_name())
    }
}

/// Without `kind` or `levels` nothing else can be judged, so a slip in one of them comes first.
fn misspelt_frame_key(key: &SpannedString) -> Option<Problem> {
    let meant = nearest(key.text(), ["kind", "levels"]).filter(|meant| *meant != key.text())?;
    Some(unknown("key", key.text(), key.span(), std::iter::once(meant)))
}
