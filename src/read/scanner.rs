//! The levels of a text, one after another. Every line is part of a level, or is blank, a comment
//! or words that stand apart, or else is told of.

use std::collections::VecDeque;
use std::io::Cursor;
use std::ops::Range;

use lazy_regex::regex;

use super::grid::Heading;
use super::judge::{Context, FORMATS, Ruling};
use super::listed::{Entries, Listed};
use super::options::ReadOptions;
use super::window::{Page, Text, Window};
use super::{pair, search};
use crate::message::Setting;
use crate::puzzle::Metric;
use crate::source::{
    InputError, Lines, Problem, Token, commonest, passed_over, problem, prose, skipped, stated_rule,
};

#[derive(Default)]
struct Scanner {
    context: Context,
    /// The last one waits for the lines below it to be accounted for.
    ready: VecDeque<Listed>,
    /// The first text since the last level that is in no known format, and whether it is more
    /// than words.
    unknown: Option<(InputError, bool)>,
    /// The rows of the last level, if the next board could be its goal, and whether it has a name.
    possible_start: Option<(String, bool)>,
    /// How many levels came before the text that is being scanned.
    count_before_text: usize,
}

/// The texts are those of one file, such as the sheets of a workbook.
pub(super) fn read(texts: Vec<Text>, options: &ReadOptions) -> Entries {
    let mut windows: VecDeque<_> = texts.into_iter().map(Window::new).collect();
    let mut scanner = Scanner::default();
    let mut scanned = 0;
    scanner.context.options = options.clone().into();
    Box::new(std::iter::from_fn(move || {
        while let Some(window) = windows.front_mut().filter(|_| scanner.ready.len() < 2) {
            window.advance(scanned);
            scanned = scanner.scan(&window.page());
            if window.is_last {
                scanner.end_text(window.question.take());
                windows.pop_front();
                scanned = 0;
            }
        }
        if windows.is_empty() {
            scanner.end_file();
        }
        scanner.ready.pop_front()
    }))
}

impl Scanner {
    /// A sheet's question is told even if the sheet has given no level.
    fn end_text(&mut self, question: Option<InputError>) {
        if let Some(question) = question.filter(|_| self.context.count == self.count_before_text) {
            self.unknown = Some((question, true));
        }
        self.count_before_text = self.context.count;
    }

    /// Tells of the text in no known format that follows the last level, or that is all there is.
    fn end_file(&mut self) {
        match self.unknown.take() {
            Some((unknown, _)) if self.ready.is_empty() => {
                self.ready.push_back(Listed::refused(unknown, None));
            }
            Some((unknown, true)) => {
                let guessed = self.skip(unknown);
                self.ready
                    .back_mut()
                    .into_iter()
                    .for_each(|last| last.notes.extend(guessed.clone()));
            }
            _ => {}
        }
    }

    /// Asks about data that could not be read, since it may be a level. With a guess, it gives the
    /// note for the level beside it instead.
    fn skip(&mut self, unknown: InputError) -> Option<InputError> {
        let question = unknown.question("the levels without it");
        if self.context.options.guess {
            return Some(question);
        }
        // Without an id it is told whichever levels are chosen, since it may shift their numbers.
        self.ready.push_back(Listed::refused(question.asked(), None));
        None
    }

    /// The level that the last board and this one are together, if the first may be a start and the
    /// second its goal. That is so for a board that is solved already or is on a sheet named as a goal,
    /// and in a text of just two.
    fn joined(&mut self, page: &Page, ruling: &Ruling) -> Option<Listed> {
        let start = self.possible_start.take();
        let is_open = ruling.is_bare && self.context.options.goal.is_none();
        let level = ruling.listed.level().filter(|_| is_open)?;
        level.puzzle.kind().keys.contains(&"goal").then_some(())?;
        let rows = Vec::from_iter(page.lines[ruling.lines.clone()].iter().map(|row| row.text));
        let (rows, _) = self.possible_start.insert((rows.join("\n"), ruling.is_named));
        let (start, is_start_named) = start?;

        let is_second = self.context.count == self.count_before_text + 1;
        let is_last =
            page.window.is_last && page.next_filled(ruling.lines.end, true) == page.lines.len();
        let name = &page.window.source.name;
        let is_on_goal_sheet = regex!(r"(?i)\[(goal|target|end|final)\b.*\]$").is_match(name);
        let is_pair = is_second && is_last && !is_start_named;
        (is_pair || is_on_goal_sheet || level.puzzle.is_solved(Metric::Moves)).then_some(())?;
        let lines = Lines::unicode(name, Cursor::new(format!("{start}\nGoal:\n{rows}\n")));
        let both = read(vec![Text { lines, question: None }], &self.context.options).next()?;
        pair::joined(self.ready.back()?, &ruling.listed, &both, name)
    }

    /// Takes the levels that lie wholly on a page, and returns the number of lines that are done.
    fn scan(&mut self, page: &Page) -> usize {
        let (mut from, source) = (0, &page.window.source);
        while from < page.lines.len() {
            let mut found = search::next(page, from, &self.context);
            let lines = found.as_ref().map_or_else(Range::clone, |ruling| ruling.lines.clone());
            if !page.is_settled(from, lines.end) {
                break;
            }
            let numbers = source.first_line + from..source.first_line + lines.end;
            if let Some((_, (error, is_last))) = page.window.faults.range(numbers).next() {
                let id = (!is_last).then(|| (self.context.count + 1).to_string());
                found = Ok(Ruling::new(Listed::refused(error.clone(), id), lines.clone(), None));
            }
            self.take(page, from, lines.clone(), found.ok());
            from = lines.end;
        }
        from
    }

    fn take(&mut self, page: &Page, from: usize, lines: Range<usize>, ruling: Option<Ruling>) {
        let source = &page.window.source;
        let passed = |at: usize| {
            let line = *page.lines[..lines.start].get(at).filter(|_| at >= from)?;
            let id = ruling.as_ref().and_then(|ruling| ruling.listed.id());
            let is_own = |top: Heading| top.is_start() || top.is_name_of(&id.unwrap_or_default());
            let is_adornment = prose::rule(&line).is_some_and(|mark| "=*~".contains(mark));
            let is_plain = prose::is_blank(&line) || prose::is_comment(line) || is_adornment;
            let is_told = !is_plain && !Heading::of(line, &[]).is_some_and(is_own);
            let may_be_row = prose::may_be_row(line, page.lines[..at].iter().rev())
                || prose::may_be_row(line, page.lines[at + 1..].iter());
            let problem = if may_be_row { skipped } else { passed_over };
            is_told.then(|| problem(line).locate(source))
        };
        // A line such as `Exit: left` is asked about even where an empty line sets it off.
        let apart = page.lines[..lines.start].get(from + 1..).unwrap_or_default();
        let apart = &apart[..apart.len().saturating_sub(usize::from(!lines.is_empty()))];
        let mut stated =
            apart.iter().find_map(|line| stated_rule(*line)).map(|at| at.locate(source));
        if let Some(last) = self.ready.back_mut() {
            last.notes.extend(stated.take());
        }
        let (below, mut above) = (passed(from), lines.start.checked_sub(1).and_then(passed));
        let is_touching = self.unknown.is_none() && source.first_line + from > 1;
        if let Some(last) = self.ready.back_mut().filter(|last| is_touching && last.errors() == 0) {
            above.take_if(|above| Some(&*above) == below.as_ref());
            last.notes.extend(below);
        }
        if let Some(joined) = ruling.as_ref().and_then(|ruling| self.joined(page, ruling)) {
            self.ready.pop_back();
            self.ready.push_back(joined);
            self.possible_start = None;
            return;
        }
        let Some(Ruling { mut listed, format, header, is_sound, .. }) = ruling else {
            let text = &page.lines[if lines.is_empty() { from } else { lines.start }..lines.end];
            let unknown = || Some((unknown_text(text)?.locate(source), !lines.is_empty()));
            self.unknown = self.unknown.take_if(|(_, is_data)| *is_data).or_else(unknown);
            return;
        };
        if let Some((unknown, true)) = self.unknown.take() {
            listed.notes.extend(self.skip(unknown));
        }
        listed.notes.extend(stated.into_iter().chain(page.window.question.clone()));
        listed.notes.extend(above.filter(|_| listed.errors() == 0));
        self.ready.push_back(listed);
        self.context.count += 1;
        let is_shown = is_sound || header.is_some();
        self.context.format = format.filter(|_| is_shown).or(self.context.format);
        self.context.header = header;
    }
}

fn unknown_text(lines: &[Token]) -> Option<Problem> {
    let lines = || lines.iter().filter(|line| !prose::is_blank(line));
    let looks = commonest(lines().map(|line| match line.trim() {
        text if text.starts_with('<') => "HTML or XML",
        _ if prose::is_numbers(*line) => {
"numbers, but not a grid of tiles or a list of pieces; they may be codes for shapes, or a list of cars that lacks its header"
},
        text if text.ends_with([';', '{', '}']) || text.contains(" = ") => "a program",
        text if text.contains([',', ';', '\t']) && !text.contains(", ") => "some other table",
        _ if prose::is_words(*line, &[]) => "words, with no board among them",
        _ => "marks that make no board",
    }))?;
    let (place, flag) = (lines().next()?.trimmed(), Setting::From.named());
    Some(problem!(place, "this text is in no known format: it looks like {looks}"; FORMATS, flag))
}
