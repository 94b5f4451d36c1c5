//! Reads a file of kept levels, and writes the text that is added to it. The file only ever grows.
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

use super::series::Series;
use crate::generate::Recipe;
use crate::host::Input;
use crate::puzzle::Level;
use crate::read::{BadLevel, ReadOptions, to_yaml};

/// The comment at the top of a new file.
pub(super) const PREAMBLE: &str = "\
# The generated levels of a book. Keep this file, so that a reprint has the same puzzles.
# stepbook only adds to its end, so your edits and comments are safe here.
";
/// The line above the records of one build.
const BUILD_HEADING: &str = "# The chapters of this build:";
/// The start of a line that ends in the title of a copied series.
const COPY_MARK: &str = "# Copied from another edition, and to be kept like it: ";
/// What stands between the title of a series and the count, in the title of a later pack.
const RAISED_TO: &str = ", raised to ";

/// The content of one file of kept levels.
#[derive(Default)]
pub(super) struct KeptFile {
    /// What messages call the file.
    pub name: String,
    /// The file's text as it was read.
    pub text: String,
    /// All the levels in the file, including any that the author has added outside a series.
    pub levels: Vec<Level>,
    /// The series by their titles, in the file's order.
    pub series: IndexMap<String, Series>,
    /// The records of each build, with the latest last. A build that has the same records as the
    /// one before it is not listed.
    pub builds: Vec<Vec<Record>>,
    /// The titles of the series that were copied from another file.
    pub copies: HashSet<String>,
}

/// A note that, in some build, a chapter took so many levels of a series.
#[derive(Clone, PartialEq)]
pub(super) struct Record {
    /// The chapter's title.
    pub chapter: String,
    pub count: usize,
    /// The title of the series.
    pub series: String,
}

impl KeptFile {
    /// Reads a file. A bad level is an error, since the book would otherwise change unnoticed.
    pub fn read(input: &Input) -> Result<Self, BadLevel> {
        let mut file = Self { name: input.name(), text: input.text()?, ..Self::default() };
        file.read_comments();
        // The reader would refuse a file without a level.
        if !file.text.lines().all(is_without_content) {
            file.levels = levels_in(input)?;
        }
        file.group_into_series();
        Ok(file)
    }

    /// Fills `builds` and `copies` from the comments in the text.
    fn read_comments(&mut self) {
        for line in self.text.lines().map(str::trim) {
            if line == BUILD_HEADING {
                self.builds.push(Vec::new());
            } else if let Some(title) = line.strip_prefix(COPY_MARK) {
                self.copies.insert(title.to_owned());
            } else if let Some(build) = self.builds.last_mut()
                && let Some(record) = Record::parse(line)
            {
                build.push(record);
            }
        }
    }

    /// Fills `series` from the titles of the packs that the levels are in.
    fn group_into_series(&mut self) {
        for level in &self.levels {
            let Some(pack) = level.pack.as_deref().and_then(PackTitle::parse) else { continue };
            let series = self.series.entry(pack.series.to_owned()).or_default();
            series.packs.entry(pack.count).or_default().push(level.clone());
        }
    }

    /// The series that this file has for the same chapter as a record of another file.
    ///
    /// If this file's last build had exactly one chapter of that title and recipe, it is the series
    /// of that chapter. Otherwise it is the series with the title that the record names.
    pub fn series_like(&self, other: &Record) -> Option<&Series> {
        let last_build = self.builds.last().map(Vec::as_slice).unwrap_or_default();
        let mut alike = Vec::new();
        for record in last_build {
            if record.chapter == other.chapter
                && recipe_of(&record.series) == recipe_of(&other.series)
            {
                alike.push(record);
            }
        }

        let title = match alike[..] {
            [only] => &only.series,
            _ => &other.series,
        };
        self.series.get(title)
    }

    /// Whether adding some text to the end of this file would give it `count` more levels. That is
    /// not so once its author has turned it into another format.
    pub fn can_append(&self, addition: &str, count: usize) -> bool {
        let longer = levels_in(&Input::Text(format!("{}\n{addition}", self.text)));
        longer.is_ok_and(|levels| levels.len() == self.levels.len() + count)
    }
}

/// Whether a line of YAML is blank, a comment, or the start of a document.
fn is_without_content(line: &str) -> bool {
    matches!(line.trim(), "" | "---") || line.starts_with('#')
}

fn levels_in(input: &Input) -> Result<Vec<Level>, BadLevel> {
    input.levels(&ReadOptions { allow_repeated_ids: true, ..ReadOptions::default() }).collect()
}

/// The part of a series' title that decides which chapters could take it.
///
/// That is the recipe without its count, and without a number such as ` (2)` at the end, which only
/// tells two series of one recipe apart.
pub(super) fn recipe_of(title: &str) -> String {
    let (_count, recipe) = Recipe::split_count(title).unwrap_or_default();
    regex!(r"( \(\d+\))+$").replace(&recipe, "").into_owned()
}

/// What the title of a pack says.
struct PackTitle<'a> {
    /// The title of the series that the pack belongs to.
    series: &'a str,
    /// The count that the pack brought the series to.
    count: usize,
}

impl<'a> PackTitle<'a> {
    /// Returns `None` for a title that is no recipe, such as one of the author's own.
    fn parse(title: &'a str) -> Option<Self> {
        let (first_count, _) = Recipe::split_count(title)?;
        if let Some((series, count)) = title.rsplit_once(RAISED_TO)
            && let Ok(count) = count.parse()
        {
            return Some(Self { series, count });
        }
        Some(Self { series: title, count: first_count })
    }
}

impl Record {
    /// Reads a line that [`build_text`] has written.
    fn parse(line: &str) -> Option<Self> {
        let pattern = regex!(r#"^# - ("(?:[^"\\]|\\.)*") takes (\d+) of: (.*)$"#);
        let (_, [quoted_chapter, count, series]) = pattern.captures(line)?.extract();
        Some(Self {
            chapter: serde_json::from_str(quoted_chapter).ok()?,
            count: count.parse().ok()?,
            series: series.to_owned(),
        })
    }
}

/// The text of the pack that brings a series to this count.
pub(super) fn pack_text(series: &str, count: usize, levels: &[Level]) -> Result<String, BadLevel> {
    let is_first_pack = PackTitle::parse(series).is_some_and(|first| first.count == count);
    let title =
        if is_first_pack { series.to_owned() } else { format!("{series}{RAISED_TO}{count}") };

    let mut levels = levels.to_vec();
    for level in &mut levels {
        level.pack = Some(title.clone());
    }
    Ok(format!("---\n{}", to_yaml(&levels)?))
}

/// The comment that marks a series as a copy from another edition.
pub(super) fn copy_text(series: &str) -> String {
    format!("{COPY_MARK}{series}\n")
}

/// The comments that record one build.
pub(super) fn build_text(records: &[Record]) -> String {
    let mut text = format!("{BUILD_HEADING}\n");
    for Record { chapter, count, series } in records {
        // A string in JSON is on one line, whatever it holds.
        let quoted_chapter = serde_json::Value::from(chapter.as_str());
        text += &format!("# - {quoted_chapter} takes {count} of: {series}\n");
    }
    text
}
