//! What the scanner says about the lines of a text that belong to no level.

use std::ops::Range;

use super::found::FoundLevel;
use super::grid::Heading;
use super::judge::FORMATS_HELP;
use super::window::View;
use crate::message::Setting;
use crate::source::{
    InputError, Problem, Token, commonest, passed_over, problem, prose, skipped, stated_setting,
};

/// The lines that the search has passed over on its way to the next level or unknown data.
///
/// Its first line touches what came before, and its last line touches what was found. Those two are
/// reported unless they are harmless. The lines between them stand apart, and may hold any words.
pub(super) struct Gap<'a> {
    pub view: &'a View<'a>,
    /// The indices of the lines in the view. There may be none.
    pub lines: Range<usize>,
    /// Whether the search has found nothing, so that the gap runs to the end of the view.
    pub is_at_end: bool,
}

impl Gap<'_> {
    /// Whether the gap begins with the first line of its text, and so touches no earlier level.
    pub fn is_at_start_of_text(&self) -> bool {
        self.view.source().first_line + self.lines.start <= 1
    }

    /// The question about the first line such as `Exit: left` among those that stand apart. Not
    /// even an empty line makes such words harmless.
    pub fn stated_setting(&self) -> Option<InputError> {
        let end = if self.is_at_end { self.lines.end } else { self.lines.end.saturating_sub(1) };
        let apart = self.view.lines.get(self.lines.start + 1..end)?;
        let question = apart.iter().find_map(|line| stated_setting(*line))?;
        Some(question.locate(self.view.source()))
    }

    /// The note on the gap's first line, if it needs one. `next_level` is the level below the gap.
    pub fn note_on_first_line(&self, next_level: Option<&FoundLevel>) -> Option<InputError> {
        self.note_on(self.lines.clone().next()?, next_level)
    }

    /// The note on the gap's last line, if it needs one. `next_level` is the level below the gap.
    pub fn note_on_last_line(&self, next_level: Option<&FoundLevel>) -> Option<InputError> {
        self.note_on(self.lines.clone().next_back()?, next_level)
    }

    fn note_on(&self, index: usize, next_level: Option<&FoundLevel>) -> Option<InputError> {
        let lines = &self.view.lines;
        let line = lines[index];
        if is_harmless(line) || is_heading_of(line, next_level) {
            return None;
        }

        let may_be_row = prose::may_be_row(line, lines[..index].iter().rev())
            || prose::may_be_row(line, lines[index + 1..].iter());
        let note = if may_be_row { skipped(line) } else { passed_over(line) };
        Some(note.locate(self.view.source()))
    }
}

/// Whether a line is blank, a comment, or a rule that is only an ornament. A rule of dashes or of
/// `#` is not harmless, since it could be a row of empty cells or of walls.
fn is_harmless(line: Token) -> bool {
    let is_ornament = matches!(prose::rule(&line), Some('=' | '*' | '~'));
    prose::is_blank(&line) || prose::is_comment(line) || is_ornament
}

/// Whether a line is the heading that gave a level its id, or a heading such as `Start:`.
fn is_heading_of(line: Token, level: Option<&FoundLevel>) -> bool {
    let Some(heading) = Heading::of(line, &[]) else { return false };
    let id = level.and_then(|level| level.listed.id()).unwrap_or_default();
    heading.is_start() || heading.is_name_of(&id)
}

/// The error for lines in no known format, which says what most of them look like. There is none
/// if all of them are blank.
pub(super) fn unknown_format(lines: &[Token]) -> Option<Problem> {
    let filled = || lines.iter().copied().filter(|line| !prose::is_blank(line));
    let first_line = filled().next()?;
    let looks = commonest(filled().map(describe))?;
    Some(problem!(first_line.trimmed(), "this text is in no known format: it looks like {looks}";
        FORMATS_HELP, Setting::FROM.named()))
}

/// What a line looks like, in words that complete "it looks like …".
fn describe(line: Token) -> &'static str {
    let text = line.trim();
    if text.starts_with('<') {
        "HTML or XML"
    } else if prose::is_numbers(line) {
        "numbers, but not a grid of tiles or a list of pieces; they may be codes for shapes, or a \
         list of cars that lacks its header"
    } else if text.ends_with([';', '{', '}']) || text.contains(" = ") {
        "a program"
    } else if text.contains([',', ';', '\t']) && !text.contains(", ") {
        "some other table"
    } else if prose::is_words(line, &[]) {
        "words, with no board among them"
    } else {
        "marks that make no board"
    }
}
