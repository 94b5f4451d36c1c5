//! Draws the steps or the stages of a solution for the web.
//!
//! A *strip* is a picture of several diagrams side by side, in as many rows as they need. A single
//! diagram is drawn as a strip of one.

use std::num::NonZeroUsize;
use std::ops::{Range, RangeInclusive};

use kurbo::Size;

use super::{
    CAPTION_SIZE, Diagrams, LEAST_LABEL_IN_EMS, PADDING, SINGLE_LABEL_SIZE, WIDEST_IN_EMS,
};
use crate::layout::boxes::{count_that_fit, gap, stack};
use crate::layout::error::LayoutError;
use crate::layout::limits::{require_drawable, step_indices};
use crate::layout::reasons::{ExplainedDiagrams, NARROWEST_REASON};
use crate::layout::solved::SolvedLevel;
use crate::layout::stages::StageSetter;
use crate::layout::steps::{self, CAPTION_HEIGHT, Caption, Grid};
use crate::message::Phrase;
use crate::puzzle::{Answer, Explanation, Level, Playthrough, SolutionStyle};
use crate::scene::{Document, Picture};

/// The space between two diagrams, in label sizes.
const GAP: f64 = 0.9;
/// The usual label size of a strip, in pixels.
const STRIP_LABEL_SIZE: f64 = 28.0;
/// The least type size of the captions and the reasons in a strip, in label sizes.
const STRIP_TEXT_SIZE: f64 = 0.68;
/// The usual width of the stages, in pixels. Their text is then as large as that of a web page.
const STAGES_WIDTH: f64 = 480.0;
/// The type sizes that a given width may lead to, in pixels. A picture that is too narrow for the
/// first has fewer columns. One that is too wide for the second is not for a phone, and has more.
const SMALLEST_EM: f64 = 11.0;
const LARGEST_EM: f64 = 50.0;

/// Some consecutive diagrams of a solution.
struct Strip<'a> {
    solution: &'a Playthrough,
    answer: &'a Answer,
    /// The captions of all the solution's diagrams.
    all_captions: Vec<Caption>,
    /// The indices of the diagrams that are shown.
    shown: Range<usize>,
    /// The stages and the reasons, if they are asked for.
    explanation: Option<Explanation>,
}

impl Strip<'_> {
    fn captions(&self) -> &[Caption] {
        &self.all_captions[self.shown.clone()]
    }

    fn is_single(&self) -> bool {
        self.shown.len() == 1
    }
}

/// The type size at which a picture of this width is just legible on a phone.
fn em_for(width: f64) -> f64 {
    (width / WIDEST_IN_EMS).clamp(SMALLEST_EM, LARGEST_EM)
}

impl Diagrams<'_> {
    /// The number of diagrams, which is one for each move and one for the end of each solution. It
    /// fails if there are too many to draw.
    pub fn step_count(level: &Level, answer: &Answer) -> Result<usize, LayoutError> {
        let solution = SolvedLevel::new(level, answer)?.solution;
        require_drawable(solution.start(), solution.steps().len())?;
        Ok(solution.steps().len() + 1 + answer.others().len())
    }

    /// The diagrams with these numbers, from 1. The one after that of the last move shows the end.
    pub fn steps(
        &self,
        answer: &Answer,
        wanted: RangeInclusive<usize>,
    ) -> Result<Document, LayoutError> {
        let solution = SolvedLevel::new(self.level, answer)?.solution;
        let all_captions = steps::captions_with_places(solution, answer, self.style);
        let shown = step_indices(solution, answer, wanted)?;
        let explanation = self.explanation(solution, answer);
        let strip = Strip { solution, answer, all_captions, shown, explanation };

        let grid = self.grid_for(&strip);
        let label_size = grid.label_size;
        let mut picture = self.draw_strip(&strip, grid);

        let text_size = Self::text_size(label_size, picture.size.width);
        let description = if strip.is_single() {
            let index = strip.shown.start;
            let explanation = strip.explanation.as_ref();
            self.add_reason(&mut picture, explanation, index, text_size);
            self.describe_step(solution, index, &strip.all_captions[index], explanation)
        } else {
            let texts: Vec<_> = strip.captions().iter().map(|caption| &*caption.text).collect();
            Phrase::new("diagram.steps").with("moves", texts.join(" "))
        };
        self.add_goal_sentence(&mut picture, text_size);
        self.add_caption(&mut picture, text_size);
        Ok(self.document(picture, label_size, description))
    }

    /// Chooses the number of columns and the label size.
    fn grid_for(&self, strip: &Strip) -> Grid {
        // A single diagram is larger than those of a strip, and so its caption can be a smaller
        // share.
        let (usual_label_size, least_caption_size) = if strip.is_single() {
            (SINGLE_LABEL_SIZE, CAPTION_SIZE)
        } else {
            (STRIP_LABEL_SIZE, STRIP_TEXT_SIZE)
        };
        let slot = self.unit_slot(strip, least_caption_size);

        let width = self.options.width.map(|width| f64::from(width.get()));
        let ems = width.map_or(WIDEST_IN_EMS, |width| width / em_for(width));
        let room = ems / LEAST_LABEL_IN_EMS - 2.0 * PADDING;
        let fitting = count_that_fit(room, slot.width, GAP).max(1);
        let columns =
            self.options.columns.map_or(fitting, NonZeroUsize::get).min(strip.shown.len());

        // A caption grows with the row, but no larger than the labels of its board.
        let row_width = columns as f64 * (slot.width + GAP) - GAP;
        let caption_size = Self::text_size(1.0, row_width).clamp(least_caption_size, 1.0);
        let slot = Size::new(slot.width, self.unit_slot(strip, caption_size).height);

        let row = Size::new(row_width, slot.height);
        let limiting_side = if strip.is_single() { row.max_side() } else { row.width };
        let label_size = self.label_size(row, usual_label_size, limiting_side);
        self.keep_labels_legible(row, label_size);
        Grid {
            label_size,
            caption_size: caption_size * label_size,
            slot: slot * label_size,
            columns,
            pitch: (slot.width + GAP) * label_size,
            has_plates: self.options.transparent,
        }
    }

    /// The room for one diagram with its caption. Both that and `caption_size` are in label sizes.
    fn unit_slot(&self, strip: &Strip, caption_size: f64) -> Size {
        let mut slot = steps::unit_size(strip.solution, self.style);
        slot.height += caption_size * CAPTION_HEIGHT;
        // A caption that names a piece and its cell is long.
        if strip.solution.style() == SolutionStyle::FinishedPicture {
            let widest = steps::widest(strip.captions(), self.style);
            slot.width = slot.width.max(widest * caption_size);
        }
        if strip.explanation.is_some() && !strip.is_single() {
            slot.width = slot.width.max(NARROWEST_REASON * caption_size);
        }
        slot
    }

    fn draw_strip(&self, strip: &Strip, grid: Grid) -> Picture {
        let Strip { solution, answer, .. } = *strip;
        let style = self.style;
        let label_size = grid.label_size;

        let rows: Vec<_> = match &strip.explanation {
            Some(why) if !strip.is_single() && !why.stages.is_empty() => {
                let captions = &strip.all_captions;
                let text_size = grid.caption_size;
                let diagrams =
                    ExplainedDiagrams { solution, answer, why, captions, text_size, style };
                let rows = diagrams.rows(grid, strip.shown.clone()).into_iter();
                rows.map(|row| self.with_backing(row, PADDING * label_size)).collect()
            }
            _ => {
                grid.rows((solution, answer), strip.captions(), strip.shown.start, style).collect()
            }
        };

        let mut spaced = Vec::new();
        for row in rows {
            if !spaced.is_empty() {
                spaced.push(gap(GAP * label_size * 0.7));
            }
            spaced.push(row);
        }
        stack(spaced)
    }

    /// A diagram for each stage, with its aim and its moves.
    pub fn stages(&self, answer: &Answer) -> Result<Document, LayoutError> {
        let style = self.style;
        let solution = SolvedLevel::new(self.level, answer)?.solution;
        require_drawable(solution.start(), solution.steps().len())?;
        let why = &solution.explain(answer.metric);
        if why.stages.is_empty() {
            return self.steps(answer, 1..=1);
        }

        // A narrow picture is scaled down only when even one column would not fit.
        let width = self.options.width.map_or(STAGES_WIDTH, |width| width.get().into());
        let em = em_for(width).min(width / 21.0);
        let backing_margins = if self.options.transparent { em } else { 0.0 };
        let inner_width = width - 2.0 * PADDING * em - backing_margins;

        style.context.keep_labels_at_least(em);
        let stages = StageSetter {
            solution,
            why,
            label_size: Some(em * LEAST_LABEL_IN_EMS),
            text_size: em,
            has_reasons: false,
            room: Size::new(inner_width, f64::INFINITY),
            style,
        };
        let mut rows = stages.rows();
        rows.push(gap(em * 0.4));
        let mut picture = stack(rows);
        picture.size.width = inner_width;
        let mut picture = self.with_backing(picture, em);
        self.add_goal_sentence(&mut picture, em);
        self.add_caption(&mut picture, em);

        let aims: Vec<_> = why.stages.iter().map(|stage| stage.aim.clone()).collect();
        let description = Phrase::new("diagram.stages").with("aims", style.say_all(&aims));
        Ok(self.document(picture, em, description))
    }
}
