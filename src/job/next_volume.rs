//! Starts the next volume of a series from the book file of the one before.
//!
//! The new book file is the old one with a few keys changed, so it has the same look and keeps the
//! author's comments. Its key `earlier` lists the puzzles that must not come again:
//!
//! - The earlier volume's generated levels are named where they are kept, so that any which it gains
//!   later count too.
//! - The levels that it chooses from files and packs are copied into a file of the new volume.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lazy_regex::Regex;

use super::book_file::BookFile;
use super::declare::{Place, SourceFile};
use super::error::JobError;
use super::given_by::of_yaml;
use crate::host::{Disk, FileSource, Input, read_bytes, relative_path};
use crate::project::{BookProject, ChapterLevels};
use crate::read::to_yaml;
use crate::scene::Colour;
use crate::solve::Solver;
use crate::source::{InputError, Lines, read_whole, read_yaml_with_markdown};
use crate::template::Language;

/// The name of the book file in a folder.
const BOOK_FILE: &str = "book.yaml";

/// How far the author's own colour turns on the colour wheel from one volume to the next, in degrees.
/// This is the golden angle, so no colour soon comes again.
const HUE_STEP: f32 = 137.5;

impl BookFile {
    /// The files of the volume that follows a book, each by its path within the new `folder`. Nothing
    /// is written. `earlier` is that book's file, or its folder.
    ///
    /// The new book has the same look, texts and recipes, the next number and colour, and no ISBN. It
    /// gets none of the puzzles of the earlier book, or of the books that this one follows.
    pub fn next_volume(
        earlier: &Path,
        folder: &Path,
        title: &str,
    ) -> Result<BTreeMap<PathBuf, Vec<u8>>, JobError> {
        let path = if Disk.is_folder(earlier) { earlier.join(BOOK_FILE) } else { earlier.into() };
        let book = Self::load(&path, None).map_err(|bad| bad.errors)?;
        let options = &book.project.options;
        let volume = options.volume.map_or(1, usize::from);

        let mut files = copies_of_files(&path)?;
        let mut earlier_levels = earlier_levels(&book.project, &path, folder)?;
        if let Some(levels) = chosen_levels(&book.project)? {
            let name = format!("volume-{volume}.yaml");
            files.insert(name.clone().into(), levels.into_bytes());
            earlier_levels.push(name);
        }

        let mut text =
            with_next_colour(&path, options.cover.as_ref().and_then(|cover| cover.colour))?;
        // A string or a list in JSON is one in YAML too.
        let json = |value: serde_json::Value| Some(value.to_string());
        set_key(&mut text, "title", json(title.into()));
        if options.series.is_none()
            && let Some(first_title) = &options.title
        {
            set_key(&mut text, "series", json(first_title.as_str().into()));
        }
        set_key(&mut text, "volume", json(volume.saturating_add(1).into()));
        set_key(&mut text, "earlier", json(earlier_levels.into()));
        set_key(&mut text, "isbn", None);
        require_changed(&text, title, &path)?;

        files.insert(BOOK_FILE.into(), text.into_bytes());
        Ok(files)
    }
}

/// The way from a book's folder to a file, if the file lies within it.
fn within_folder(book: &Path, file: &Path) -> Option<String> {
    let way = relative_path(book.parent()?, file);
    (!way.starts_with("../") && Path::new(&way).is_relative()).then_some(way)
}

/// The files in a book's folder that any of its editions reads.
fn copies_of_files(book: &Path) -> Result<BTreeMap<PathBuf, Vec<u8>>, InputError> {
    let languages = Language::ALL.iter().copied().map(Some).chain([None]);
    let editions = languages.filter_map(|language| BookFile::load(book, language).ok());

    let mut copies = BTreeMap::new();
    for file in editions.flat_map(|edition| edition.files) {
        if let Some(name) = within_folder(book, &file) {
            copies.insert(name.into(), read_bytes(&file)?);
        }
    }
    Ok(copies)
}

/// The files with a book's generated levels and with the levels of the books that it follows, as a
/// book in `folder` names them.
fn earlier_levels(
    project: &BookProject,
    book: &Path,
    folder: &Path,
) -> Result<Vec<String>, JobError> {
    let mut names = Vec::new();
    for input in &project.earlier {
        names.push(match input {
            // The files within the book's folder are copied.
            Input::Path(path) => {
                within_folder(book, path).unwrap_or_else(|| relative_path(folder, path))
            }
            other => other.name(),
        });
    }

    if project.kept.is_some() {
        names.push(relative_path(folder, &BookFile::kept_path(book)));
    } else if project
        .chapters
        .iter()
        .any(|chapter| matches!(chapter.levels, ChapterLevels::Generated { .. }))
    {
        let book = book.display();
        let cause = format!("{book} has no puzzles yet, so they cannot be avoided; build it first");
        return Err(JobError::refused(cause));
    }
    Ok(names)
}

/// The levels that a book chooses from files and packs, as a level file, if there are any.
fn chosen_levels(project: &BookProject) -> Result<Option<String>, JobError> {
    let mut project = project.clone();
    project.chapters.retain(|chapter| matches!(chapter.levels, ChapterLevels::Chosen(_)));
    if project.chapters.is_empty() && project.levels.inputs.is_empty() {
        return Ok(None);
    }

    let (solved, _) = project.solve(&Solver::default(), |_| Ok::<_, JobError>(()))?;
    let mut levels = Vec::new();
    for ((mut level, _), number) in solved.into_iter().zip(1_usize..) {
        level.id = number.to_string();
        levels.push(level);
    }
    Ok(Some(to_yaml(&levels)?))
}

fn source_file(lines: Lines) -> Result<Arc<SourceFile>, InputError> {
    Ok(Arc::new(SourceFile { source: read_yaml_with_markdown(lines)?, folder: PathBuf::new() }))
}

/// The text of a book file, in which the cover has the colour after the author's own. A cover without
/// one takes its colour from the volume's number.
fn with_next_colour(book: &Path, colour: Option<Colour>) -> Result<String, JobError> {
    let lines = || Disk.open(book).map(|bytes| Lines::unicode(&book.to_string_lossy(), bytes));
    let file = source_file(lines()?)?;
    let mut text = file.source.text().to_owned();
    let keys = of_yaml(&file)?;
    let is_colour = |key: &str| key.ends_with("colour") || key.ends_with("color");
    let mut cover = keys.get("cover").into_iter().flat_map(|cover| cover.entries());

    if let Some(colour) = colour
        && let Some(entry) = cover.find(|entry| is_colour(&entry.key))
        && let Place::File(_, span) = &entry.value.place
    {
        text.replace_range(span.clone(), &format!("\"{}\"", colour.turned(HUE_STEP)));
    }

    // Reading has emptied the lines of the comments above the first key, which now come back.
    let typed = read_whole(lines()?)?;
    let restored = text
        .lines()
        .zip(typed.lines())
        .map(|(read, typed)| if read.is_empty() && typed.starts_with('#') { typed } else { read });
    Ok(restored.flat_map(|line| [line, "\n"]).collect())
}

/// Gives a key at the top level of a book file a value, or with `None` takes its value away. A key
/// that is not there takes the place of a comment that shows it, or else goes to the end.
fn set_key(text: &mut String, key: &str, value: Option<String>) {
    let find = |pattern: &str| {
        let pattern = Regex::new(&pattern.replace("KEY", key)).expect("the pattern is sound");
        pattern.find(text).map(|found| found.range())
    };
    // A value goes on over any lines that are indented, or that are items of a list.
    let given = find(r"(?m)^KEY *:.*(\n([ \t]+[^#\s]|- ).*)*");
    match (value, given) {
        (Some(value), given) => match given.or_else(|| find(r"(?m)^# KEY:.*")) {
            Some(lines) => text.replace_range(lines, &format!("{key}: {value}")),
            None => *text = format!("{}\n{key}: {value}\n", text.trim_end_matches('\n')),
        },
        (None, Some(lines)) => text.replace_range(lines, &format!("# {key}:")),
        (None, None) => {}
    }
}

/// Fails if the changed text is not what it should be, as happens if the book file is written in a
/// style such as JSON.
fn require_changed(text: &str, title: &str, book: &Path) -> Result<(), InputError> {
    let name = book.to_string_lossy();
    let keys = of_yaml(&source_file(Lines::unicode(&name, Cursor::new(text.to_owned())))?);
    if keys.is_ok_and(|keys| {
        keys.get("isbn").is_none() && keys.get("title").and_then(|own| own.as_str()) == Some(title)
    }) {
        return Ok(());
    }
    let error =
        InputError::whole(&name, "the keys of this file cannot be changed for the next volume");
    Err(error.with_help("start each of its keys on a line of its own, without quotes"))
}
