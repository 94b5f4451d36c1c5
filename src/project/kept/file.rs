//! A file of kept levels, which only ever grows.
//!
//! It is an ordinary level file. Each generated chapter has a *series* in it: a pack whose title is
//! the chapter's recipe, and one more pack for each time that its count was raised. Comments record
//! which chapter takes which series, so that two chapters with one recipe never trade puzzles.
//!
//! ```text
//! ---
//! title: stepbook generate --kind traffic --length 6..9 --count 12 --seed 1
//! levels: …
//! # The chapters of this build:
//! # - "Warm-up" takes 12 of: stepbook generate --kind traffic --length 6..9 --count 12 --seed 1
//! ---
//! title: stepbook generate --kind traffic --length 6..9 --count 12 --seed 1, raised to 20
//! levels: …
//! ```

use std::collections::HashSet;

use indexmap::IndexMap;
use lazy_regex::regex;

use crate::generate::Recipe;
use crate::host::Input;
use crate::puzzle::Level;
use crate::read::{BadLevel, ReadOptions, to_yaml};

pub(super) const PREAMBLE: &str = "\
# The generated levels of a book. Keep this file, so that a reprint has the same puzzles.
# stepbook only adds to its end, so your edits and comments are safe here.
";
const BUILD_HEADING: &str = "# The chapters of this build:";
const COPY_MARK: &str = "# Copied from another edition, and to be kept like it: ";

#[derive(Default)]
pub(super) struct KeptFile {
    /// What messages call it.
    pub name: String,
    pub text: String,
    /// All that it holds, the author's own among them.
    pub levels: Vec<Level>,
    /// By their titles, in the file's order.
    pub series: IndexMap<String, Series>,
    /// The records of each build that changed any, with the latest last.
    pub builds: Vec<Vec<Record>>,
    /// The titles of the series that were copied from another file.
    pub copies: HashSet<String>,
}

/// The packs of one chapter, each under the count that it brought the chapter to.
#[derive(Clone, Default)]
pub(super) struct Series(pub IndexMap<usize, Vec<Level>>);

/// That a chapter took some levels of a series.
#[derive(Clone, PartialEq)]
pub(super) struct Record {
    pub chapter: String,
    pub count: usize,
    pub series: String,
}

/// What all series have in common that a chapter could take: its recipe without the count, and
/// without the number that tells two of one recipe apart.
pub(super) fn recipe_of(title: &str) -> String {
    let (_, recipe) = Recipe::split_count(title).unwrap_or_default();
    regex!(r"( \(\d+\))+$").replace(&recipe, "").into_owned()
}

impl KeptFile {
    /// A bad level is an error, since the book would otherwise differ in silence.
    pub fn read(input: &Input) -> Result<Self, BadLevel> {
        let mut file = Self { name: input.name(), text: input.text()?, ..Self::default() };
        for line in file.text.lines().map(str::trim) {
            if line == BUILD_HEADING {
                file.builds.push(Vec::new());
            } else if let Some(title) = line.strip_prefix(COPY_MARK) {
                file.copies.insert(title.to_owned());
            } else if let Some(build) = file.builds.last_mut() {
                build.extend(Record::of(line));
            }
        }
        let is_remark = |line: &str| matches!(line.trim(), "" | "---") || line.starts_with('#');
        if !file.text.lines().all(is_remark) {
            file.levels = levels_in(input)?;
        }
        for level in &file.levels {
            let Some((title, count)) = level.pack.as_deref().and_then(series_of) else { continue };
            let Series(packs) = file.series.entry(title.to_owned()).or_default();
            packs.entry(count).or_default().push(level.clone());
        }
        Ok(file)
    }

    /// The series that this file has for the chapter of another file's record: the one that its last
    /// build gave to a chapter of that title and recipe, or else the one of the same name.
    pub fn series_like(&self, other: &Record) -> Option<&Series> {
        let last = self.builds.last().into_iter().flatten();
        let is_like = |own: &&Record| {
            own.chapter == other.chapter && recipe_of(&own.series) == recipe_of(&other.series)
        };
        let like: Vec<_> = last.filter(is_like).collect();
        let record = if let [only] = like[..] { only } else { other };
        self.series.get(&record.series)
    }

    /// Whether this file would hold so many more levels with some text added to its end. That is
    /// not so once its author has turned it into another format.
    pub fn takes(&self, addition: &str, count: usize) -> bool {
        let longer = levels_in(&Input::Text(format!("{}\n{addition}", self.text)));
        longer.is_ok_and(|levels| levels.len() == self.levels.len() + count)
    }
}

fn levels_in(input: &Input) -> Result<Vec<Level>, BadLevel> {
    input.levels(&ReadOptions { allow_repeated_ids: true, ..ReadOptions::default() }).collect()
}

/// The series that a pack belongs to by its title, and the count that the pack brought it to.
fn series_of(title: &str) -> Option<(&str, usize)> {
    let (first_count, _) = Recipe::split_count(title)?;
    let raised = title.rsplit_once(", raised to ");
    raised
        .and_then(|(series, count)| Some((series, count.parse().ok()?)))
        .or(Some((title, first_count)))
}

/// The text of the pack that brings a series to this count.
pub(super) fn pack_text(series: &str, count: usize, levels: &[Level]) -> Result<String, BadLevel> {
    let is_first = series_of(series).is_some_and(|(_, first)| first == count);
    let title = if is_first { series.to_owned() } else { format!("{series}, raised to {count}") };
    let titled = |level: &Level| Level { pack: Some(title.clone()), ..level.clone() };
    Ok(format!("---\n{}", to_yaml(&Vec::from_iter(levels.iter().map(titled)))?))
}

pub(super) fn copy_text(series: &str) -> String {
    format!("{COPY_MARK}{series}\n")
}

pub(super) fn build_text(records: &[Record]) -> String {
    let line = |Record { chapter, count, series }: &Record| {
        // A string in JSON is on one line, whatever it holds.
        format!("# - {} takes {count} of: {series}\n", serde_json::Value::from(chapter.as_str()))
    };
    format!("{BUILD_HEADING}\n{}", String::from_iter(records.iter().map(line)))
}

impl Record {
    fn of(line: &str) -> Option<Self> {
        let parts = regex!(r#"^# - ("(?:[^"\\]|\\.)*") takes (\d+) of: (.*)$"#).captures(line)?;
        Some(Self {
            chapter: serde_json::from_str(&parts[1]).ok()?,
            count: parts[2].parse().ok()?,
            series: parts[3].to_owned(),
        })
    }
}

impl Series {
    /// The largest count that it was generated for. The author may have deleted or added levels.
    pub fn count(&self) -> usize {
        self.0.keys().copied().max().unwrap_or(0)
    }

    /// The levels of a chapter with this count. A lower count gives a part of a higher one's.
    pub fn take(&self, count: usize) -> Vec<Level> {
        let mut levels = Vec::new();
        let mut reached = 0;
        for (&total, pack) in &self.0 {
            let wanted = if total <= count { pack.len() } else { count.saturating_sub(reached) };
            levels.extend(spread(pack, wanted));
            reached = total;
        }
        levels
    }
}

/// So many levels from all over a pack, which runs from easy to hard. Reversing the bits of their
/// indices takes the first, then the middle one, then those between, and so on.
fn spread(pack: &[Level], count: usize) -> impl Iterator<Item = Level> {
    let mut indices: Vec<_> = (0..pack.len()).collect();
    indices.sort_by_key(|index| index.reverse_bits());
    indices.truncate(count);
    indices.sort_unstable();
    indices.into_iter().map(|index| pack[index].clone())
}
