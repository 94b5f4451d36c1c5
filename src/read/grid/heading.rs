//! The line above a grid, which names its level or says that it is a start or a goal.

use lazy_regex::regex;

use super::cut;
use crate::source::{Token, prose};

#[derive(Clone, Copy)]
pub(in crate::read) struct Heading<'a> {
    pub line: Token<'a>,
    /// Empty for one such as `Initial state`.
    pub id: Token<'a>,
    /// A title, or a whole board.
    pub rest: Token<'a>,
}

impl<'a> Heading<'a> {
    /// `32:`, `easy: A title`, `Puzzle 7`, `Card #7: Tricky` or `Level 7 - The bus`. More words
    /// before a colon are a sentence. `beside` are the lines that would make it a row.
    pub fn of(line: Token<'a>, beside: &[Token]) -> Option<Self> {
        let text = line.trim_by(|c| c.is_whitespace() || ",;".contains(c));
        let numbered =
            regex!(r"^(?i:level|puzzle|card|board|challenge) [ #]*(\d+)(?:\s*[:–—-](?: +(.*))?)?$");
        let named = regex!(r"^([^:.#\s-][^:.#]*|\d[^:\s]*\d):(?:\s+(.*))?$");
        if !text.contains(':') {
            let is_start = || Self::is_start_text(text);
            let has_word = text.starts_with(|c: char| "LPCBISlpcbis#".contains(c));
            let parts = || text.captures(numbered).or(is_start().then_some([text.after(); 2]));
            return has_word.then(parts).flatten().map(|[id, rest]| Self { line, id, rest });
        }
        let [id, rest] = text.captures(numbered).or_else(|| text.captures(named))?;
        let (words, has_digit) = (id.words().len(), id.contains(|c: char| c.is_ascii_digit()));
        let is_name = words == 1 || (words <= 3 && has_digit && !prose::is_numbers(id));
        let is_like = |at: &Token| cut::width(*at) == cut::width(id) && !prose::is_words(*at, &[]);
        let is_row = || beside.iter().any(is_like) && !prose::is_words(id, beside);
        let is_row = !has_digit && id.len() > 2 && is_row();
        match Self::is_start_text(id) && !is_name {
            true => Some(Self { line, id: id.after(), rest }),
            false => (is_name && !is_row).then_some(Self { line, id: id.trimmed(), rest }),
        }
    }

    fn is_start_text(text: Token) -> bool {
        regex!(r"^(?i)[#\s]*(start(ing)?|initial)([ _](state|position|board|configuration))?\W*$")
            .is_match(&text)
    }

    pub fn is_start(self) -> bool {
        self.id.is_empty() || Self::is_start_text(self.id)
    }

    /// Whether it says that this is a start, or that another state follows, as `From:` does.
    pub fn may_be_start(self) -> bool {
        self.is_start() || regex!("^(?i)(from|before|begin)$").is_match(&self.id)
    }

    pub fn has_number(self) -> bool {
        self.id.contains(|c: char| c.is_ascii_digit())
    }

    /// `Exit: left` gives a level its id and its title, but was meant for something else.
    pub fn is_name_of(self, id: &str) -> bool {
        id == self.id.text && !regex!("^(?i)(target|exit|goal|size|title|author)$").is_match(id)
    }

    /// Whether it promises a board, as `32:` does and `Source: a book` does not.
    pub fn is_numbered(self) -> bool {
        self.rest.is_empty() && self.has_number()
    }

    /// The board and the comment of `32: aaobcc ..ob.. … - A comment`.
    pub fn board(self) -> Option<[Token<'a>; 2]> {
        let split = self.rest.captures(regex!(r"^(.*?)\s+([–—-]\s+[^\s–—-].*)$"));
        let mut parts = split.into_iter().chain([[self.rest, self.rest.after()]]);
        parts.find(|[board, _]| cut::whole_board(*board).is_some())
    }

    /// The same, unless the lines are rows under their numbers, as `1: ..a.bb` and `2: ..a..c` are.
    pub fn above(line: Token<'a>, below: &[Token<'a>]) -> Option<Self> {
        let own = Self::of(line, &below[..below.len().min(1)])?;
        let width = |at: Self| at.board().map_or(cut::width(at.rest), |_| 0);
        let next = below.first().and_then(|next| Self::of(*next, &[])).filter(|at| at.id.len() < 3);
        (own.id.len() > 2 || width(own) == 0 || next.map(width) != Some(width(own))).then_some(own)
    }
}

/// What follows `Goal:` or `Goal state` on its line. Other words for a goal may be a level's id,
/// unless a start stands above.
pub(super) fn goal<'a>(line: Token<'a>, above: Option<Heading>) -> Option<Token<'a>> {
    let pattern = regex!(
        r"^(?i)[#*\s-]*(?:\w+ )??(goal|target|final|end|finish|solved)([ _](?:state|position|board|configuration))?(?:\s*[:=]\s*(.*?))?[\s,;]*$"
    );
    let has_start = above.is_some_and(Heading::is_start);
    let has_word = has_start || ["oal", "OAL", "tate"].iter().any(|part| line.contains(part));
    let [word, noun, rest] = has_word.then(|| line.captures(pattern))??;
    let is_sure = !noun.is_empty() || word.eq_ignore_ascii_case("goal");
    (is_sure || has_start).then_some(rest)
}
