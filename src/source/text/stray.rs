//! What the reader says about a stray line, which stands in or near a level but is no part of it.
//!
//! A line that is surely a person's words gets a *note*. A line that may have been meant to change
//! the puzzle gets a *question*, which refuses the level unless the user allows a guess.

use lazy_regex::regex;

use super::prose;
use super::token::Token;
use crate::source::problem::{Problem, problem};

const REMARK_HELP: &str = "if it is a remark, begin it with `# ` or set it off with an empty line";

/// A line with more words than this is a sentence, even if it starts like a setting.
const MOST_WORDS_IN_SETTING: usize = 4;

/// The note or the question about a line that touches a level.
///
/// Words and rules get a note, and anything else a question. So do words that look like a setting,
/// such as `Exit: left`, and words that a row of a table has run into.
pub(crate) fn passed_over(line: Token) -> Problem {
    let setting = regex!(r"^\W*(?i:the )?(?i:target|exit|goal|size|walls?)\b");
    if setting.is_match(&line) && line.words().len() <= MOST_WORDS_IN_SETTING {
        return ask_about_setting(line);
    }

    let has_numbers_in_cells = regex!(r"[,;\t]\d+[,;\t]\d").is_match(&line);
    let is_prose = prose::rule(&line).is_some() || prose::is_words(line, &[]);
    if has_numbers_in_cells || !is_prose {
        return skipped(line);
    }
    problem!(line.trimmed(), "this line is passed over, as no part of the level"; REMARK_HELP)
}

/// The question about a line that may hold a part of the puzzle, in a form that cannot be read.
pub(crate) fn skipped(line: Token) -> Problem {
    let problem = problem!(line.trimmed(),
        "this line is in no known format, but may be part of the level"; REMARK_HELP);
    problem.question("the level without it")
}

/// If a line gives the exit or the target in one word, as `Exit: left` does, the question about it.
pub(crate) fn stated_setting(line: Token) -> Option<Problem> {
    let setting = regex!(r"^\W*(?i:exit|target)\s*[:=,;]\s*\w{1,6}\W*$");
    (setting.is_match(&line) && !prose::is_comment(line)).then(|| ask_about_setting(line))
}

fn ask_about_setting(line: Token) -> Problem {
    skipped(line).help(
        "below the board, a line `-` and then a line such as `[exit: left]` or `[target: r]` gives \
         that; if it is a remark, begin it with `# `",
    )
}
