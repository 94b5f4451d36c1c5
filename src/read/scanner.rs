//! Reads the levels of a text one after another, and accounts for all its other lines.
//!
//! Every line is a part of a level, or is blank, a comment or words that stand apart, or else is
//! reported. So no slip can make the reader drop a row or a level in silence.
//!
//! The scanner holds each level back until it has seen what follows. The lines below may add a note
//! to the level, or turn out to be its goal.

use std::collections::VecDeque;
use std::io::Cursor;
use std::ops::Range;

use super::found::{Found, FoundLevel};
use super::judge::Context;
use super::listed::{Entries, Listed};
use super::options::ReadOptions;
use super::search;
use super::start_and_goal::{self, BareGrid};
use super::surroundings::{Gap, unknown_format};
use super::window::{InputText, View, Window};
use crate::source::{InputError, Lines};

/// Reads the texts of one file, such as the sheets of a workbook. The levels are read as they are
/// asked for, and their questions are not yet settled.
pub(super) fn read(texts: Vec<InputText>, options: &ReadOptions) -> Entries {
    let context = Context { options: options.clone().into(), ..Context::default() };
    Box::new(Levels {
        windows: texts.into_iter().map(Window::new).collect(),
        scanned_lines: 0,
        scanner: Scanner { context, ..Scanner::default() },
    })
}

/// The iterator that feeds the scanner with lines, and hands out the levels that it has finished.
struct Levels {
    /// A window for each text that is not finished. The first is the one being read.
    windows: VecDeque<Window>,
    /// How many lines of the first window the scanner is done with.
    scanned_lines: usize,
    scanner: Scanner,
}

impl Iterator for Levels {
    type Item = Listed;

    fn next(&mut self) -> Option<Listed> {
        // A level is finished once another is queued behind it, or the file has ended.
        while self.scanner.queue.len() < 2
            && let Some(window) = self.windows.front_mut()
        {
            window.advance(self.scanned_lines);
            self.scanned_lines = self.scanner.scan(&window.view());
            if window.is_at_end {
                self.scanner.end_text(window.question.take());
                self.windows.pop_front();
                self.scanned_lines = 0;
            }
        }

        if self.windows.is_empty() {
            self.scanner.end_file();
        }
        self.scanner.queue.pop_front()
    }
}

#[derive(Default)]
struct Scanner {
    context: Context,
    /// The levels that have not been handed out. The last of them may still change.
    queue: VecDeque<Listed>,
    /// The text in no known format since the last level, which has not been reported yet.
    unknown: Option<UnknownText>,
    /// The last level, if the next board could be its goal.
    possible_start: Option<BareGrid>,
    /// How many levels the earlier texts of the file have had.
    levels_before_text: usize,
}

/// Text in no known format.
struct UnknownText {
    error: InputError,
    kind: Unknown,
}

#[derive(Clone, Copy, PartialEq)]
enum Unknown {
    /// A person's words, which are reported only if the file holds nothing else.
    Words,
    /// Data, which may be a level, and so is always asked about.
    Data,
}

impl Scanner {
    /// Takes the levels that lie wholly in the view, and returns how many lines it is done with.
    fn scan(&mut self, view: &View) -> usize {
        let line_count = view.lines.len();
        let mut from = 0;
        while from < line_count {
            let found = search::next(view, from, &self.context);
            let lines = found.as_ref().map_or(line_count..line_count, Found::lines);
            if !view.is_final(from..lines.end) {
                break;
            }

            // An unreadable line may have been a part of the level, so its error replaces that.
            let level = match view.first_unreadable(from..lines.end) {
                Some(unreadable) => {
                    let position = self.context.level_count + 1;
                    let id = (!unreadable.ends_file).then(|| position.to_string());
                    Some(FoundLevel::refused(unreadable.error.clone(), id, lines.clone()))
                }
                None => found.and_then(Found::into_level),
            };

            let gap = Gap { view, lines: from..lines.start, is_at_end: lines.is_empty() };
            let notes = self.report_gap(&gap, level.as_ref());
            match level {
                Some(level) => self.take_level(view, level, notes),
                None if gap.is_at_end => self.remember_unknown(view, gap.lines, Unknown::Words),
                None => self.remember_unknown(view, lines.clone(), Unknown::Data),
            }
            from = lines.end;
        }
        from
    }

    /// Gives the last level the notes on a gap that concern it, and returns those that are left for
    /// the level below the gap.
    fn report_gap(&mut self, gap: &Gap, next_level: Option<&FoundLevel>) -> GapNotes {
        let mut notes = GapNotes {
            stated_setting: gap.stated_setting(),
            line_above: gap.note_on_last_line(next_level),
        };
        let Some(last_level) = self.queue.back_mut() else { return notes };

        last_level.notes.extend(notes.stated_setting.take());

        let touches_last_level = self.unknown.is_none() && !gap.is_at_start_of_text();
        if touches_last_level && last_level.errors() == 0 {
            let line_below = gap.note_on_first_line(next_level);
            // A single line between two levels is reported only once.
            if notes.line_above == line_below {
                notes.line_above = None;
            }
            last_level.notes.extend(line_below);
        }
        notes
    }

    /// Queues a level, or joins it to the last one as its goal.
    fn take_level(&mut self, view: &View, level: FoundLevel, gap_notes: GapNotes) {
        if let Some(joined) = self.join_as_goal(view, &level) {
            self.queue.pop_back();
            self.queue.push_back(joined);
            self.possible_start = None;
            return;
        }

        let is_valid = level.is_valid();
        let FoundLevel { mut listed, format, header, .. } = level;
        if let Some(unknown) = self.unknown.take()
            && unknown.kind == Unknown::Data
        {
            listed.notes.extend(self.ask_about_unknown_data(unknown.error));
        }
        listed.notes.extend(gap_notes.stated_setting);
        listed.notes.extend(view.window.question.clone());
        if is_valid {
            listed.notes.extend(gap_notes.line_above);
        }
        self.queue.push_back(listed);

        self.context.level_count += 1;
        // A bad level is no evidence of the file's format, unless it has a header.
        if format.is_some() && (is_valid || header.is_some()) {
            self.context.format = format;
        }
        self.context.header = header;
    }

    /// The one level that the last board and this one make together, if they may be a start and its
    /// goal. This also remembers the board as a possible start for the next.
    fn join_as_goal(&mut self, view: &View, level: &FoundLevel) -> Option<Listed> {
        let previous = self.possible_start.take();
        self.possible_start = BareGrid::of(view, level, &self.context.options);
        let start = previous?;
        let goal = self.possible_start.as_ref()?;

        let is_second_in_text = self.context.level_count == self.levels_before_text + 1;
        let is_last_in_text =
            view.window.is_at_end && view.next_content(level.lines.end) == view.lines.len();
        let are_unnamed_pair = is_second_in_text && is_last_in_text && !start.is_named;
        let name = &view.source().name;
        if !are_unnamed_pair && !start_and_goal::looks_like_goal(&level.listed, name) {
            return None;
        }

        let lines = Lines::unicode(name, Cursor::new(start.text_with_goal(goal)));
        let both = read(vec![InputText { lines, question: None }], &self.context.options).next()?;
        start_and_goal::join(self.queue.back()?, &level.listed, &both, name)
    }

    /// Remembers the lines with these indices as text in no known format. Unknown data that is
    /// remembered already stays, so that only the first since the last level is reported.
    fn remember_unknown(&mut self, view: &View, lines: Range<usize>, kind: Unknown) {
        if self.unknown.as_ref().is_some_and(|earlier| earlier.kind == Unknown::Data) {
            return;
        }
        self.unknown = unknown_format(&view.lines[lines])
            .map(|problem| UnknownText { error: problem.locate(view.source()), kind });
    }

    /// Queues the question about data that could not be read, since it may be a level. If the
    /// reader may guess, this returns the question instead, as a note for the level beside the
    /// data.
    fn ask_about_unknown_data(&mut self, error: InputError) -> Option<InputError> {
        let question = error.question("the levels without it");
        if self.context.options.guess {
            return Some(question);
        }
        // Without an id it is reported whichever levels are chosen, as it may shift their numbers.
        self.queue.push_back(Listed::refused(question.asked(), None));
        None
    }

    /// Finishes one text. A sheet's question is reported even if the sheet has given no level.
    fn end_text(&mut self, question: Option<InputError>) {
        if let Some(error) = question
            && self.context.level_count == self.levels_before_text
        {
            self.unknown = Some(UnknownText { error, kind: Unknown::Data });
        }
        self.levels_before_text = self.context.level_count;
    }

    /// Reports the text in no known format that follows the last level, or that is all there is.
    fn end_file(&mut self) {
        let Some(unknown) = self.unknown.take() else { return };
        if self.queue.is_empty() {
            self.queue.push_back(Listed::refused(unknown.error, None));
        } else if unknown.kind == Unknown::Data {
            let note = self.ask_about_unknown_data(unknown.error);
            if let Some(last_level) = self.queue.back_mut() {
                last_level.notes.extend(note);
            }
        }
    }
}

/// The notes on the lines above a level.
struct GapNotes {
    /// The question about a line such as `Exit: left`, if there was no earlier level to take it.
    stated_setting: Option<InputError>,
    /// The note on the line that touches the level from above.
    line_above: Option<InputError>,
}
