//! Finds the next level in a *window*, which is the part of a text that is in memory at one time.
//!
//! The search goes down the lines that are not blank, and takes these steps at each:
//!
//! 1. If the line is a *record*, it is the level. A record is one line of a *database*, which is a
//!    file with a whole level on each line.
//! 2. If a *line format* reads a level from here on, that is the level. A line format has a grammar
//!    for whole lines, as a table of cars has.
//! 3. Otherwise the [`LineKind`] decides. A heading is remembered for the level below it. A row
//!    begins a drawn grid, valid or not. Words or a rule begin a grid only if that grid is a
//!    valid level or a *near miss*, which is a level that one more option would make valid.
//!
//! A *note* on a level tells the user what was assumed. A *question* is a note that could change
//! the puzzle. A level is *valid* if it has no errors, even if it has notes or questions.
//!
//! The search says nothing of the lines that it passes over. Reporting them is left to `scanner`,
//! which calls it for one level after another.

use std::rc::Rc;

use super::found::{Found, FoundLevel};
use super::grid::{Heading, LevelStart};
use super::grid_level::read_grid;
use super::judge::Context;
use super::listed::{Deferred, Listed};
use super::window::View;
use crate::puzzle::{Format, Grammar};
use crate::source::{Assumptions, Reading, Source, Token, problem, prose};

/// Finds the first level, or the first data in no known format, from the line with the index `from`
/// on. The result is `None` if the rest of the window holds neither.
pub(super) fn next(view: &View, from: usize, context: &Context) -> Option<Found> {
    let mut search = Search::new(view, from, context);
    for index in from..view.lines.len() {
        if prose::is_blank(&view.lines[index]) {
            continue;
        }
        if let Some(found) = search.examine(index) {
            return Some(found);
        }
    }
    search.heading_without_board().map(Found::Level)
}

/// What a line looks like, before any format has read it.
#[derive(Clone, Copy)]
enum LineKind<'a> {
    /// A heading such as `32:` or `Puzzle 7`, whose board may follow below.
    Heading(Heading<'a>),
    /// A heading with its whole board on the same line.
    HeadingWithBoard(Heading<'a>),
    /// Data, which is the first row of a grid unless a line format reads it.
    Row,
    /// A rule such as `######`. It may be an ornament, or the top of a grid.
    Rule,
    /// A person's words, or a row that happens to look like words.
    Words,
    /// A comment, or a rule right below another rule that this search has met. No grid begins here.
    Filler,
}

/// The state of the search for one level.
struct Search<'a> {
    context: &'a Context,
    /// The index of the line at which the search began.
    origin: usize,
    /// The place that is being tried. Its `first` is the index of the *current line*, and its
    /// `heading` is the remembered heading, if any. Its `first_free` is the index of the line below
    /// the last heading that was taken, or `origin` if there has been none.
    start: LevelStart<'a>,
}

impl<'a> Search<'a> {
    fn new(view: &'a View<'a>, origin: usize, context: &'a Context) -> Self {
        let start = LevelStart {
            view,
            first_free: origin,
            first: origin,
            heading: None,
            size: context.options.size.map(Into::into),
            empty_mark: context.options.empty.as_deref(),
        };
        Self { context, origin, start }
    }

    /// Tries the line with this index as the start of a level. `None` lets the search go on.
    fn examine(&mut self, index: usize) -> Option<Found> {
        self.start.first = index;
        if let Some(record) = skim_record(self.start, self.context) {
            return Some(Found::Level(record));
        }

        let kind = self.classify_line();
        let level =
            self.read_expected_grid(kind).or_else(|| read_line_format(self.start, self.context));
        if let Some(level) = level {
            return Some(Found::Level(self.blame_size_line(&level).unwrap_or(level)));
        }

        match kind {
            LineKind::Heading(heading) => self.take_heading(heading).map(Found::Level),
            LineKind::HeadingWithBoard(heading) => match self.take_heading(heading) {
                Some(earlier_level) => Some(Found::Level(earlier_level)),
                None => Some(self.read_certain_grid()),
            },
            LineKind::Row => Some(self.read_certain_grid()),
            LineKind::Rule | LineKind::Words => {
                let level = self.try_doubtful_grid(kind);
                if level.is_none() {
                    self.forget_stale_heading();
                }
                level.map(Found::Level)
            }
            LineKind::Filler => None,
        }
    }

    fn classify_line(&self) -> LineKind<'a> {
        let lines = &self.start.view.lines;
        let index = self.start.first;
        let line = lines[index];

        if let Some(heading) = Heading::above(line, &lines[index + 1..]) {
            return match heading.inline_board() {
                Some(_) => LineKind::HeadingWithBoard(heading),
                None => LineKind::Heading(heading),
            };
        }
        if self.start.is_row() {
            return LineKind::Row;
        }

        let is_rule = prose::rule(&line).is_some();
        let follows_rule = index > self.origin && prose::rule(&lines[index - 1]).is_some();
        if prose::is_comment(line) || (is_rule && follows_rule) {
            LineKind::Filler
        } else if is_rule {
            LineKind::Rule
        } else {
            LineKind::Words
        }
    }

    /// Reads a valid grid at the current line, if that is a row and the last format that the file
    /// has shown is a grid. This is a short cut past the line formats, since in a file of grids
    /// asking all of those first would take most of the time.
    fn read_expected_grid(&self, kind: LineKind) -> Option<FoundLevel> {
        let last_format = self.context.format;
        let expects_grid = matches!(last_format, Some(Format(_, Grammar::Grid(_))));
        if !expects_grid || !matches!(kind, LineKind::Row) {
            return None;
        }
        read_grid(self.start, self.context).into_level().filter(FoundLevel::is_valid)
    }

    /// Remembers the current line as the heading of the coming level. If an earlier heading still
    /// waits for its board, this returns that bad level instead.
    fn take_heading(&mut self, heading: Heading<'a>) -> Option<FoundLevel> {
        if let Some(earlier_level) = self.heading_without_board() {
            return Some(earlier_level);
        }
        self.start.heading = Some(heading);
        self.start.first_free = self.start.first + 1;
        None
    }

    /// Forgets a heading such as `Source: a book` when the current line has turned out to be no
    /// grid, since such a heading does not belong to a board further down.
    ///
    /// The heading is kept if the current line is right below it, or if it promises a board, as
    /// `32:` and `Start:` do.
    fn forget_stale_heading(&mut self) {
        let is_apart_from_heading = self.start.first > self.start.first_free;
        if is_apart_from_heading {
            self.start.heading.take_if(|heading| !heading.is_numbered() && !heading.is_start());
        }
    }

    /// The bad level for a remembered heading such as `32:`, whose board has not come.
    fn heading_without_board(&self) -> Option<FoundLevel> {
        let heading = self.start.heading.filter(|heading| heading.is_numbered())?;
        let problem =
            problem!(heading.line.trimmed(), "this level has no board"; "put its rows below");
        let error = problem.locate(self.start.view.source());
        let below_heading = self.start.first_free;
        let id = heading.id.to_string();
        Some(FoundLevel::refused(error, Some(id), below_heading - 1..below_heading))
    }

    /// Reads the grid at a line that is certainly data, so the search ends here in any case.
    ///
    /// If that gives neither a valid level nor a near miss, the line may be a mistyped size or the
    /// title of a table, and so those are tried before the failure is returned.
    fn read_certain_grid(&self) -> Found {
        let found = read_grid(self.start, self.context);
        if let Found::Level(level) = &found {
            if level.is_valid() || level.is_near_miss {
                return found;
            }
            if let Some(blamed) = self.blame_size_line(level) {
                return Found::Level(blamed);
            }
        }
        match self.table_below() {
            Some(table) => Found::Level(table),
            None => found,
        }
    }

    /// Tries words or a rule as the first row of a grid. Only a valid level or a near miss is
    /// returned, since the mistakes of a line that may not be a row are not worth reporting.
    fn try_doubtful_grid(&self, kind: LineKind) -> Option<FoundLevel> {
        let level = read_grid(self.start, self.context).into_level()?;
        // If the level has a note or a question, the rule is taken for an ornament and not a row.
        let is_ornament = matches!(kind, LineKind::Rule) && !level.listed.notes.is_empty();
        ((level.is_valid() && !is_ornament) || level.is_near_miss).then_some(level)
    }

    /// The valid level in a line format right below the current line, which is then its title.
    fn table_below(&self) -> Option<FoundLevel> {
        let below = self.start.first + 1;
        if prose::is_blank(self.start.view.lines.get(below)?) {
            return None;
        }
        let start = LevelStart { first: below, ..self.start };
        read_line_format(start, self.context).filter(FoundLevel::is_valid)
    }

    /// Replaces the errors of a bad level with one that blames its first line, if that line is a
    /// mistyped size such as `3 3 3`, and the lines below it are a valid level without a question.
    /// Otherwise the result is `None`.
    fn blame_size_line(&self, level: &FoundLevel) -> Option<FoundLevel> {
        let LevelStart { view, first, .. } = self.start;
        let line = view.lines[first];
        let lines_below = level.lines.end.saturating_sub(first + 1);
        if level.is_valid() || lines_below < 2 || !is_mistyped_size(line) {
            return None;
        }

        let below = view.next_content(first + 1);
        if below == view.lines.len() {
            return None;
        }
        let start = LevelStart { first_free: below, first: below, ..self.start };
        let rest = read_line_format(start, self.context)
            .or_else(|| read_grid(start, self.context).into_level())?;
        if !rest.is_valid() || rest.listed.has_question() {
            return None;
        }

        let problem = problem!(line.trimmed(),
            "this first line is no size, and no part of the level below";
            "a size line holds one or two numbers, and nothing else");
        let error = problem.locate(view.source());
        Some(FoundLevel::refused(error, rest.listed.id(), first..rest.lines.end))
    }
}

/// Whether the first word of a line could be a size, but the whole line cannot.
fn is_mistyped_size(line: Token) -> bool {
    let [first_word, _, ..] = line.words()[..] else { return false };
    first_word.size().is_some() && line.size().is_none()
}

/// Reads the level that begins at the first line of `start`. Every allowed line format is asked,
/// and [`Context::judge`] chooses the reading with the fewest errors.
fn read_line_format<'a>(start: LevelStart<'a>, context: &'a Context) -> Option<FoundLevel> {
    let lines = &start.view.lines[start.first..];
    let mut level = context.judge(start.view.source(), |format, assumptions| {
        let reading = reading_of_lines(format, lines, assumptions)?;
        Some(start.apply_heading(reading))
    })?;

    // The judged level counts its lines from its own first, and they must count from the window's.
    // A level takes at least one line, so that the scanner always advances.
    let line_count = level.lines.end.max(1);
    level.lines = start.first..start.first + line_count;
    Some(level)
}

/// What a format makes of these lines, if it is a line format.
fn reading_of_lines<'a>(
    Format(_, grammar): &Format,
    lines: &[Token<'a>],
    assumptions: Assumptions<'a>,
) -> Option<Reading<'a>> {
    match grammar {
        Grammar::Lines(read) | Grammar::Record(_, read) => read(lines, assumptions),
        Grammar::Grid(_) | Grammar::Tree(_) => None,
    }
}

/// The level on the first line of `start`, if that is a well-formed record of a database. It is
/// only skimmed now and read when it is wanted, which makes it fast to choose from a large file.
fn skim_record(start: LevelStart, context: &Context) -> Option<FoundLevel> {
    let index = start.first;
    let line = start.view.lines[index];
    let (allowed, stated_moves) = context.allowed_formats().find_map(|allowed| {
        let Format(_, Grammar::Record(skim, _)) = allowed.format else { return None };
        // Even a well-formed record need not state the length of its solution.
        let stated_moves: Option<u32> = skim(line, allowed.assumptions)?;
        Some((allowed, stated_moves))
    })?;

    let source = start.view.source();
    let line_number = source.first_line + index;
    let record = Record {
        file: source.name.clone(),
        line_number,
        text: line.text.to_owned(),
        context: Context { format: Some(allowed.format), ..context.clone() },
    };
    let deferred = Deferred {
        position: context.level_count + 1,
        stated_moves: stated_moves.map(|moves| (allowed.kind, moves)),
        read: Rc::new(move || record.read()),
    };
    let listed = Listed::deferred(deferred, line_number);
    Some(FoundLevel::new(listed, index..index + 1, Some(allowed.format)))
}

/// A line of a database, with all that is needed to read it after the window has moved on.
struct Record {
    file: String,
    line_number: usize,
    text: String,
    /// The context in which the line was found, with the database's format as the expected one.
    context: Context,
}

impl Record {
    /// Reads the line in full. Any questions become errors, unless the user allows a guess.
    fn read(&self) -> Listed {
        let source = Source::new(&self.file, self.line_number, self.text.clone());
        let lines = [Token::whole(&source.text)];
        let level = self.context.judge(&source, |format, assumptions| {
            if assumptions.is_expected {
                reading_of_lines(format, &lines, assumptions)
            } else {
                None
            }
        });
        let level = level.expect("a line that was skimmed has a reading");
        level.listed.settled(self.context.options.guess)
    }
}
