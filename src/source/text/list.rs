//! The lines of a level that has an item on each: a car, or a piece.

use lazy_regex::regex;

use super::prose;
use super::token::Token;
use crate::source::problem::{Problem, problem};

/// Twice the pieces of the largest board, since empty lines may part them.
const MOST_LINES: usize = 2200;

#[derive(Default)]
pub(crate) struct List<'a> {
    /// The lines of one or two numbers above the items: a size, or a count.
    pub head: Vec<Token<'a>>,
    /// With the mistyped ones.
    pub items: Vec<Token<'a>>,
    /// The words among the items.
    passed: Vec<Token<'a>>,
    /// How many lines it takes.
    pub lines: usize,
}

impl<'a> List<'a> {
    /// The list that begins at the first line. Without a header to vouch for it, most of its lines
    /// must be items. `is_next` ends it, by the items so far and the coming lines.
    pub fn of(
        lines: &[Token<'a>],
        has_header: bool,
        is_item: impl Fn(Token) -> bool,
        is_next: impl Fn(&[Token], &[Token]) -> bool,
    ) -> Option<Self> {
        let (mut list, mut words, mut sound) = (Self::default(), Vec::new(), 0);
        for (at, &line) in lines.iter().enumerate().take(MOST_LINES) {
            let (is_top, is_comment) = (list.items.is_empty(), prose::is_comment(line));
            let is_plain = prose::rule(&line).is_some() || is_comment || prose::is_blank(&line);
            if !is_top && is_next(&list.items, &lines[at..]) {
                break;
            } else if !is_comment && is_item(line) {
                sound += 1;
            } else if is_top && !has_header && list.head.len() < 3 && line.size().is_some() {
                list.head.push(line.trimmed());
                continue;
            } else if at == 0 && !has_header && (is_plain || prose::is_words(line, &[])) {
                return None;
            } else if is_plain || prose::is_title(line) {
                words.extend((!is_plain).then_some(line));
                continue;
            } else if sound == 0 && !is_top && !has_header {
                return None;
            }
            list.items.push(line);
            list.passed.append(&mut words);
            list.lines = at + 1;
        }
        (has_header || 2 * sound > list.items.len()).then_some(list)
    }

    /// For `is_next`: whether a size line comes, with an item below it or below a count.
    pub fn is_size_next(lines: &[Token], is_item: impl Fn(Token) -> bool) -> bool {
        let mut rest =
            lines.iter().take(8).filter(|at| !prose::is_blank(at) && at.size().is_none());
        lines[0].size().is_some() && rest.next().is_some_and(|line| is_item(*line))
    }

    /// For `is_next`: whether an empty line comes, in a list that is not double-spaced.
    pub fn is_gap_next(items: &[Token], lines: &[Token]) -> bool {
        let is_dense = matches!(items, [a, b, ..] if a.span().end + 1 == b.span().start);
        is_dense && lines[0].trim().is_empty()
    }

    /// A note on each line of words among the items. One with two numbers may be an item itself.
    pub fn notes(&self) -> impl Iterator<Item = Problem> {
        self.passed.iter().map(|&line| match line.parts(|c| !c.is_ascii_digit()).count() {
            0 | 1 => passed_over(line),
            _ => skipped(line),
        })
    }
}

const REMARK_HELP: &str = "if it is a remark, begin it with `# ` or set it off with an empty line";

/// What to say of a line that touches a level and is no part of it. A title or a ruled line gets a
/// note. Anything else may have been meant to change the puzzle, and so may words such as
/// `Exit: left`, or words that a row of a table has run into.
pub(crate) fn passed_over(line: Token) -> Problem {
    let setting = regex!(r"^\W*(?i:the )?(?i:target|exit|goal|size|walls?)\b");
    if setting.is_match(&line) && line.words().len() < 5 {
        return ask_about_rule(line);
    }
    let has_numbers_in_cells = regex!(r"[,;\t]\d+[,;\t]\d").is_match(&line);
    if has_numbers_in_cells || (prose::rule(&line).is_none() && !prose::is_words(line, &[])) {
        return skipped(line);
    }
    problem!(line.trimmed(), "this line is passed over, as no part of the level"; REMARK_HELP)
}

/// The question about a line that may hold a part of the puzzle, in a form that cannot be read.
pub(crate) fn skipped(line: Token) -> Problem {
    problem!(line.trimmed(), "this line is in no known format, but may be part of the level";
        REMARK_HELP)
    .question("the level without it")
}

/// The question about a line that gives the exit or the target in one word, if it is one.
pub(crate) fn stated_rule(line: Token) -> Option<Problem> {
    let rule = regex!(r"^\W*(?i:exit|target)\s*[:=,;]\s*\w{1,6}\W*$");
    (rule.is_match(&line) && !prose::is_comment(line)).then(|| ask_about_rule(line))
}

fn ask_about_rule(line: Token) -> Problem {
    skipped(line).help(
        "below the board, a line `-` and then a line such as `[exit: left]` or `[target: r]` gives \
         that; if it is a remark, begin it with `# `",
    )
}
