//! Finds the lines of a level that has an item on each line, such as a car or a piece.

use super::prose;
use super::stray::{passed_over, skipped};
use super::token::Token;
use crate::source::problem::Problem;

/// The most lines of a list. That is about twice the pieces of the largest board, since empty lines
/// may part them.
const MOST_LINES: usize = 2200;

/// The most lines with a size or a count above the items.
const MOST_HEAD_LINES: usize = 3;

/// Within so many lines, the first item must follow a size line.
const SIZE_LOOKAHEAD: usize = 8;

#[derive(Default)]
pub(crate) struct List<'a> {
    /// The lines of one or two numbers above the items, which give a size or a count.
    pub head: Vec<Token<'a>>,
    /// The lines of the items, including the mistyped ones.
    pub items: Vec<Token<'a>>,
    /// The lines of words that stand before the last item.
    titles: Vec<Token<'a>>,
    /// How many lines the list takes, up to its last item.
    pub lines: usize,
}

/// What a line is to a list.
#[derive(Clone, Copy)]
enum LineKind {
    Item,
    /// A size or a count above the items.
    Head,
    /// A blank line, a rule or a comment.
    Filler,
    /// Words that cannot be an item.
    Title,
    /// Any other line. It counts as an item, so that its mistakes are reported.
    Mistyped,
}

impl LineKind {
    fn of(line: Token, may_be_head: bool, is_item: impl Fn(Token) -> bool) -> Self {
        let is_comment = prose::is_comment(line);
        if !is_comment && is_item(line) {
            Self::Item
        } else if may_be_head && line.size().is_some() {
            Self::Head
        } else if is_comment || prose::rule(&line).is_some() || prose::is_blank(&line) {
            Self::Filler
        } else if prose::is_title(line) {
            Self::Title
        } else {
            Self::Mistyped
        }
    }

    /// Whether a list without a header can begin with this line, which is of this kind.
    fn can_begin_list(self, line: Token) -> bool {
        match self {
            Self::Item | Self::Head => true,
            Self::Filler | Self::Title => false,
            Self::Mistyped => !prose::is_words(line, &[]),
        }
    }
}

impl<'a> List<'a> {
    /// Finds the list that begins at the first line.
    ///
    /// - `has_header` says that a header stands above `lines` and vouches for the list. Without
    ///   one, there is a list only if most of its items are well formed.
    /// - `is_item` says whether a line is a well-formed item.
    /// - `is_next` says whether the next level begins, which ends the list. It is given the items
    ///   so far, of which there is at least one, and the lines that remain.
    pub fn of(
        lines: &[Token<'a>],
        has_header: bool,
        is_item: impl Fn(Token) -> bool,
        is_next: impl Fn(&[Token], &[Token]) -> bool,
    ) -> Option<Self> {
        let mut list = Self::default();
        let mut well_formed = 0;
        // Titles belong to the list only if another item follows them.
        let mut pending_titles = Vec::new();

        for (index, &line) in lines.iter().enumerate().take(MOST_LINES) {
            let has_items = !list.items.is_empty();
            if has_items && is_next(&list.items, &lines[index..]) {
                break;
            }

            let may_be_head = !has_items && !has_header && list.head.len() < MOST_HEAD_LINES;
            let kind = LineKind::of(line, may_be_head, &is_item);
            if index == 0 && !has_header && !kind.can_begin_list(line) {
                return None;
            }

            match kind {
                LineKind::Head => list.head.push(line.trimmed()),
                LineKind::Filler => {}
                LineKind::Title => pending_titles.push(line),
                // If the first two items are both mistyped, the text is in some other format.
                LineKind::Mistyped if has_items && well_formed == 0 && !has_header => return None,
                LineKind::Item | LineKind::Mistyped => {
                    well_formed += usize::from(matches!(kind, LineKind::Item));
                    list.items.push(line);
                    list.titles.append(&mut pending_titles);
                    list.lines = index + 1;
                }
            }
        }

        (has_header || 2 * well_formed > list.items.len()).then_some(list)
    }

    /// Whether the lines begin with a size, and an item follows it or the count below it. This is
    /// one test for the `is_next` of [`of`](Self::of).
    pub fn is_size_next(lines: &[Token], is_item: impl Fn(Token) -> bool) -> bool {
        if lines[0].size().is_none() {
            return false;
        }
        let is_past_head = |line: &&Token| !prose::is_blank(line) && line.size().is_none();
        lines.iter().take(SIZE_LOOKAHEAD).find(is_past_head).is_some_and(|line| is_item(*line))
    }

    /// Whether the lines begin with an empty one, in a list that is not double-spaced. This is one
    /// test for the `is_next` of [`of`](Self::of).
    pub fn is_gap_next(items: &[Token], lines: &[Token]) -> bool {
        let [first, second, ..] = items else { return false };
        let is_single_spaced = first.span().end + 1 == second.span().start;
        is_single_spaced && lines[0].trim().is_empty()
    }

    /// A note on each line of words among the items. A line with two numbers may be an item itself,
    /// so its note is a question.
    pub fn notes(&self) -> impl Iterator<Item = Problem> {
        self.titles.iter().map(|&line| {
            let numbers = line.parts(|c| !c.is_ascii_digit()).count();
            if numbers < 2 { passed_over(line) } else { skipped(line) }
        })
    }
}
