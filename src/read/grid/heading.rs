//! The line above a grid, which names its level or says that it is a start or a goal.

use lazy_regex::{Regex, regex};

use super::line;
use crate::source::{Token, prose};

/// The most words before the colon of a heading. More are a sentence.
const MOST_WORDS_IN_ID: usize = 3;

/// The most bytes in the label of a row, as in `1: ..a.bb`.
const LONGEST_ROW_LABEL: usize = 2;

/// A line such as `32:`, `easy: A title`, `Puzzle 7`, `Card #7: Tricky` or `Initial state`.
#[derive(Clone, Copy)]
pub(in crate::read) struct Heading<'a> {
    pub line: Token<'a>,
    /// The id that it gives a level. This is empty for a heading such as `Initial state`.
    pub id: Token<'a>,
    /// What follows the id: a title, a whole board, or nothing.
    pub rest: Token<'a>,
}

/// A board that stands on the line of its heading, as in `32: aaobcc ..ob.. … - A comment`.
#[derive(Clone, Copy)]
pub(in crate::read) struct InlineBoard<'a> {
    pub board: Token<'a>,
    /// The comment that follows the board, from its dash on.
    pub comment: Option<Token<'a>>,
}

/// Matches `Puzzle 7`, `Card #7: Tricky` and `Level 7 - The bus`. The groups are the id and the
/// rest.
fn numbered_pattern() -> &'static Regex {
    regex!(r"^(?i:level|puzzle|card|board|challenge) [ #]*(\d+)(?:\s*[:–—-](?: +(.*))?)?$")
}

/// Matches `32:`, `1.2:` and `easy: A title`. The groups are the id and the rest.
fn colon_pattern() -> &'static Regex {
    regex!(r"^([^:.#\s-][^:.#]*|\d[^:\s]*\d):(?:\s+(.*))?$")
}

impl<'a> Heading<'a> {
    /// Reads a line as a heading. `beside` are the lines next to it, in whose light it may rather
    /// be a row with a stray colon.
    pub fn of(line: Token<'a>, beside: &[Token]) -> Option<Self> {
        // A spreadsheet pads a heading with the separators of its empty cells.
        let text = line.trim_by(|c| c.is_whitespace() || matches!(c, ',' | ';'));
        let [id, rest] =
            if text.contains(':') { with_colon(text, beside)? } else { without_colon(text)? };
        Some(Self { line, id, rest })
    }

    /// Reads a line as the heading of the lines below it. Rows that follow their numbers, as
    /// `1: ..a.bb` and `2: ..a..c` do, look like headings one by one, but are none.
    pub fn above(line: Token<'a>, below: &[Token<'a>]) -> Option<Self> {
        let next_line = &below[..below.len().min(1)];
        let heading = Self::of(line, next_line)?;

        if let Some(width) = heading.width_as_labelled_row()
            && let Some(next) = below.first().and_then(|next| Self::of(*next, &[]))
            && next.width_as_labelled_row() == Some(width)
        {
            return None;
        }
        Some(heading)
    }

    /// How many cells the line has, if it could be a row that follows its label.
    fn width_as_labelled_row(self) -> Option<usize> {
        if self.id.len() > LONGEST_ROW_LABEL || self.inline_board().is_some() {
            return None;
        }
        let width = line::width(self.rest);
        (width > 0).then_some(width)
    }

    /// Whether it says that its board is a start, as `Start:` and `Initial state` do.
    pub fn is_start(self) -> bool {
        self.id.is_empty() || says_start(self.id)
    }

    /// Whether it says that its board is a start, or suggests that another follows, as `From:`
    /// does.
    pub fn may_be_start(self) -> bool {
        self.is_start() || regex!("^(?i)(from|before|begin)$").is_match(&self.id)
    }

    /// Whether its id has a digit in it.
    pub fn has_number(self) -> bool {
        has_digit(self.id)
    }

    /// Whether it is a number and nothing else. `32:` promises a board, and `Source: a book` does
    /// not.
    pub fn is_numbered(self) -> bool {
        self.rest.is_empty() && self.has_number()
    }

    /// Whether it was meant to give a level this id. `Exit: left` does give a level its id and its
    /// title, but was meant as a setting.
    pub fn is_name_of(self, id: &str) -> bool {
        id == self.id.text && !regex!("^(?i)(target|exit|goal|size|title|author)$").is_match(id)
    }

    /// The board that follows the id on the same line, if there is one.
    pub fn inline_board(self) -> Option<InlineBoard<'a>> {
        let board_and_comment = regex!(r"^(.*?)\s+([–—-]\s+[^\s–—-].*)$");
        if let Some([board, comment]) = self.rest.captures(board_and_comment)
            && line::is_whole_board(board)
        {
            return Some(InlineBoard { board, comment: Some(comment) });
        }
        line::is_whole_board(self.rest).then_some(InlineBoard { board: self.rest, comment: None })
    }
}

/// The id and the rest of a heading such as `Puzzle 7` or `Initial state`.
fn without_colon(text: Token<'_>) -> Option<[Token<'_>; 2]> {
    // These are the first characters of both patterns. The test spares most rows a slower match.
    if !text.starts_with(|c: char| "LPCBISlpcbis#".contains(c)) {
        return None;
    }
    if let Some(parts) = text.captures(numbered_pattern()) {
        return Some(parts);
    }
    let nothing = text.after();
    says_start(text).then_some([nothing, nothing])
}

/// The id and the rest of a heading that has a colon.
fn with_colon<'a>(text: Token<'a>, beside: &[Token]) -> Option<[Token<'a>; 2]> {
    let [id, rest] =
        text.captures(numbered_pattern()).or_else(|| text.captures(colon_pattern()))?;

    // An id is one word, or a few that include a number, as `Set 2` does.
    let words = id.words().len();
    let is_id =
        words == 1 || (words <= MOST_WORDS_IN_ID && has_digit(id) && !prose::is_numbers(id));
    if !is_id {
        return says_start(id).then_some([id.after(), rest]);
    }
    (!is_like_row(id, beside)).then_some([id.trimmed(), rest])
}

/// Whether the text before a colon is rather a row, like the one beside it.
fn is_like_row(id: Token, beside: &[Token]) -> bool {
    if has_digit(id) || id.len() <= 2 {
        return false;
    }
    let is_row_as_wide =
        |other: &Token| line::width(*other) == line::width(id) && !prose::is_words(*other, &[]);
    beside.iter().any(is_row_as_wide) && !prose::is_words(id, beside)
}

fn has_digit(text: Token) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn says_start(text: Token) -> bool {
    regex!(r"^(?i)[#\s]*(start(ing)?|initial)([ _](state|position|board|configuration))?\W*$")
        .is_match(&text)
}

/// If a line is the heading of a goal, what follows on it, which may be empty.
///
/// `Goal:` and `Final state` are always such headings. A word such as `End:` alone may be the id of
/// the next level, so it counts only if `start_heading`, the heading of the grid above, says
/// `Start`.
pub(super) fn after_goal_heading<'a>(
    line: Token<'a>,
    start_heading: Option<Heading>,
) -> Option<Token<'a>> {
    let follows_start = start_heading.is_some_and(Heading::is_start);
    // A heading that counts by itself has one of the pattern's words, so this quick search for their
    // endings spares most rows the slower match.
    const ENDINGS: [&str; 8] = ["oal", "OAL", "tate", "TATE", "tion", "TION", "oard", "OARD"];
    if !follows_start && !ENDINGS.iter().any(|part| line.contains(part)) {
        return None;
    }

    let pattern = regex!(
        r"^(?i)[#*\s-]*(?:\w+ )??(goal|target|final|end|finish|solved)([ _](?:state|position|board|configuration))?(?:\s*[:=]\s*(.*?))?[\s,;]*$"
    );
    let [word, noun, rest] = line.captures(pattern)?;
    let is_unambiguous = !noun.is_empty() || word.eq_ignore_ascii_case("goal");
    (is_unambiguous || follows_start).then_some(rest)
}
