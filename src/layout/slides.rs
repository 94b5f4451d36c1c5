//! Slides show a solution on a projector. The first has only the puzzle and its rules, so that a
//! class can think about it. Each of the others adds one move.
//!
//! A slide has its picture at the left, and a column of text at the right. Lengths are in points.

use kurbo::{Rect, Size};

use super::boxes::{gap, place_in, rule, stack, text_row};
use super::error::{LayoutError, MOST_PAGES};
use super::limits::require_printable;
use super::solved::document_of_solutions;
use super::statement::{Statement, draw_to_fit};
use super::style::Style;
use super::{move_string, steps};
use crate::message::Phrase;
use crate::puzzle::{Answer, Explanation, Level, Playthrough, Step};
use crate::scene::{Bookmark, Document, Font, Page, Picture};

/// The size of a slide, which is that of a presentation program's 16:9 format.
const SLIDE: Size = Size::new(960.0, 540.0);
/// At this resolution, the image of a slide has 1920×1080 pixels.
const SLIDE_DPI: u32 = 144;

const PICTURE_AREA: Rect = Rect::new(28.0, 28.0, 572.0, 512.0);
const TEXT_AREA: Rect = Rect::new(604.0, 40.0, 924.0, 504.0);

/// The type size of a move, in ems of the text.
const MOVE_SCALE: f64 = 3.0;
/// Text that is too long for its column shrinks by this factor at a time.
const SHRINKING_STEP: f64 = 0.92;
/// The last slide lists the moves, unless there are more than this.
const MOST_LISTED_MOVES: usize = 60;

/// Lays out the slides of each level. `explains` adds the reason for each move.
pub(crate) fn lay_out_slides(
    solved: &[(Level, Answer)],
    explains: bool,
    style: &Style,
) -> Result<Document, LayoutError> {
    let mut pages = Vec::new();
    for (level, answer) in solved {
        let slides = Slides { level, answer, title: style.title_of(level), style };
        pages.push(slides.puzzle());
        match answer.solution() {
            Some(solution) => {
                require_printable(&level.id, solution, true)?;
                if pages.len() + solution.steps().len() >= MOST_PAGES {
                    return Err(LayoutError::TooManyPages);
                }
                pages.extend(slides.solution(solution, explains));
            }
            None => pages.push(slides.verdict()),
        }
    }

    Ok(document_of_solutions(solved, pages, style)?.with_dpi(SLIDE_DPI))
}

/// Sets the slides of one level.
struct Slides<'a> {
    level: &'a Level,
    answer: &'a Answer,
    title: String,
    style: &'a Style,
}

impl Slides<'_> {
    /// The first slide, which tells nothing of the solution.
    fn puzzle(&self) -> Page {
        let puzzle = &self.level.puzzle;
        let mut rules = vec![puzzle.kind().phrase("brief")];
        rules.extend(puzzle.state.special_rules());
        rules.extend(puzzle.state.conditions());
        let rules = self.style.say_all(&rules);

        let bookmarks = vec![Bookmark { title: self.title.clone(), depth: 0 }];
        Page { bookmarks, ..self.slide(self.start_picture(), |em| self.paragraph(&rules, em)) }
    }

    /// The second slide of a level that has no solution to show.
    fn verdict(&self) -> Page {
        let summary = self.style.say(&self.answer.summary());
        self.slide(self.start_picture(), |em| self.paragraph(&summary, em))
    }

    fn start_picture(&self) -> Picture {
        Statement::of(&self.level.puzzle, self.style).fitted(PICTURE_AREA.size()).0
    }

    /// A slide for each move, and one for the end of each solution.
    fn solution(&self, solution: &Playthrough, explains: bool) -> Vec<Page> {
        let style = self.style;
        let why = explains.then(|| solution.explain(self.answer.metric));
        let moves: Vec<_> = solution.steps().collect();

        let mut slides = Vec::new();
        for (index, caption) in steps::captions(solution, self.answer, style).iter().enumerate() {
            let draw = |size| steps::diagram(solution, self.answer, index, style.context.pen(size));
            let (picture, _) = draw_to_fit(PICTURE_AREA.size(), f64::INFINITY, draw);
            slides.push(match moves.get(index) {
                Some(step) => {
                    self.slide(picture, |em| self.about_move(*step, moves.len(), why.as_ref(), em))
                }
                None => self.slide(picture, |em| self.about_end(&caption.text, em)),
            });
        }
        slides
    }

    /// The number of a move among `count`, the move in large type, and what it means.
    fn about_move(&self, step: Step, count: usize, why: Option<&Explanation>, em: f64) -> Picture {
        let style = self.style;
        let progress = Phrase::new("player.progress")
            .with("step", (step.index + 1).to_string())
            .with("steps", count.to_string());
        let mut rows = style.lines(&style.say(&progress), style.muted_font(em), TEXT_AREA.width());
        rows.extend(move_string::ungrouped_rows(
            &[step],
            em * MOVE_SCALE,
            TEXT_AREA.width(),
            style,
        ));
        rows.push(gap(em * 0.5));
        rows.push(self.paragraph(&style.say_all(&step.meaning()), em));

        if let Some(why) = why {
            let reason = style.say(&why.reasons[step.index].text);
            rows.push(gap(em));
            rows.extend(style.lines(&reason, style.ink_font(Font::Bold, em), TEXT_AREA.width()));
        }
        stack(rows)
    }

    /// A word such as "Solved", the length of the solution, and its moves if they are few.
    fn about_end(&self, word: &str, em: f64) -> Picture {
        let style = self.style;
        let width = TEXT_AREA.width();
        let lines = style.title_lines(word, style.heading_font(em * 2.2), width);
        let mut rows: Vec<_> = lines.into_iter().map(text_row).collect();
        rows.push(self.paragraph(&style.say(&self.answer.summary()), em));

        let moves = self.answer.solution().map_or(0, |solution| solution.steps().len());
        if moves <= MOST_LISTED_MOVES && self.answer.others().is_empty() {
            rows.push(gap(em * 0.6));
            rows.extend(move_string::of_answer(self.answer, em, width, style));
        }
        stack(rows)
    }

    fn paragraph(&self, text: &str, em: f64) -> Picture {
        stack(self.style.lines(text, self.style.ink_font(Font::Sans, em), TEXT_AREA.width()))
    }

    /// Puts a picture beside the level's title and a text. `set_text` takes a type size, which is
    /// the largest at which the text fits.
    fn slide(&self, picture: Picture, set_text: impl Fn(f64) -> Picture) -> Page {
        let style = self.style;
        let width = TEXT_AREA.width();
        let font = style.heading_font(style.template.text.title.points());
        let title = style.title_lines(&style.in_heading_case(&self.title), font, width);
        let underline = rule(width, style.body_size(), style.theme().rule);
        let heading = stack(title.into_iter().map(text_row).chain([underline]));

        let room = TEXT_AREA.height() - heading.size.height;
        let mut em = style.body_size();
        while em * SHRINKING_STEP >= style.legible_size()
            && style.trial(|| set_text(em)).0.size.height > room
        {
            em *= SHRINKING_STEP;
        }

        let mut slide = Picture::new(SLIDE);
        place_in(&mut slide, PICTURE_AREA, picture);
        slide.place(TEXT_AREA.origin(), stack([heading, set_text(em)]));
        Page::new(slide, style.theme().paper)
    }
}
