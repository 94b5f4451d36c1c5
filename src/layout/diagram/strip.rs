//! Draws the steps or the stages of a solution for the web.
//!
//! A *strip* is a picture of several diagrams side by side, in as many rows as they need. A single
//! diagram is drawn as a strip of one.

use std::num::NonZeroUsize;
use std::ops::{Range, RangeInclusive};

use kurbo::Size;

use super::{
    CAPTION_SIZE, Diagrams, PADDING, SINGLE_LABEL_SIZE, SINGLE_REASON_SIZE, STRIP_REASON_SIZE,
    USUAL_WIDTH,
};
use crate::layout::boxes::{gap, stack};
use crate::layout::error::LayoutError;
use crate::layout::limits::require_drawable;
use crate::layout::reasons::{ExplainedDiagrams, NARROWEST_REASON};
use crate::layout::solved::SolvedLevel;
use crate::layout::stages::StageSetter;
use crate::layout::steps::{self, CAPTION_HEIGHT, Caption, Grid};
use crate::message::Phrase;
use crate::puzzle::{Answer, Explanation, Level, Playthrough, SolutionStyle};
use crate::scene::{Document, Picture};

/// The space between two diagrams, in label sizes.
const GAP: f64 = 0.9;
/// The usual label size of a strip whose width is given, in pixels.
const STRIP_LABEL_SIZE: f64 = 16.0;
/// The usual label size of a strip of no given width, in pixels. A phone may shrink it by half.
const SHRINKABLE_LABEL_SIZE: f64 = 24.0;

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

/// The indices of the diagrams that have the `wanted` numbers, from 1, out of `count` diagrams of
/// so many `moves`. A range that ends at `usize::MAX` goes to the last diagram.
fn indices_of(
    wanted: RangeInclusive<usize>,
    count: usize,
    moves: usize,
) -> Result<Range<usize>, LayoutError> {
    let first = *wanted.start();
    let last = if *wanted.end() == usize::MAX { count } else { *wanted.end() };
    if !(1..=count).contains(&first) {
        return Err(LayoutError::NoSuchStep { asked: first, moves });
    }
    if !(first..=count).contains(&last) {
        return Err(LayoutError::NoSuchStep { asked: last, moves });
    }
    Ok(first - 1..last)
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
        let shown = indices_of(wanted, all_captions.len(), solution.steps().len())?;
        require_drawable(solution.start(), shown.len())?;
        let explanation = self.explanation(solution, answer);
        let strip = Strip { solution, answer, all_captions, shown, explanation };

        let grid = self.grid_for(&strip);
        let label_size = grid.label_size;
        let mut picture = self.draw_strip(&strip, grid);

        // A single diagram of a move has its reason in a note underneath.
        let index = strip.shown.start;
        let mut aim_and_reason = Vec::new();
        if let Some(explanation) = &strip.explanation
            && strip.is_single()
            && index < solution.steps().len()
        {
            let text_size = SINGLE_REASON_SIZE * label_size;
            let note = self.reason_note(explanation, index, text_size, picture.size.width);
            self.add_note(&mut picture, note, text_size);
            aim_and_reason = Self::aim_and_reason(explanation, index);
        }

        let description = self.describe_strip(&strip, aim_and_reason);
        let goal_scale = if strip.is_single() { 1.0 } else { 2.0 };
        self.add_goal_sentence(&mut picture, label_size * goal_scale);
        Ok(self.document(picture, label_size, description))
    }

    /// Chooses the number of columns and the label size.
    fn grid_for(&self, strip: &Strip) -> Grid {
        // A single diagram is larger than those of a strip, and so its caption can be a smaller
        // share.
        let (usual_label_size, caption_size) = if strip.is_single() {
            (SINGLE_LABEL_SIZE, CAPTION_SIZE * 0.8)
        } else if self.options.width.is_some() {
            (STRIP_LABEL_SIZE, CAPTION_SIZE * 1.1)
        } else {
            (SHRINKABLE_LABEL_SIZE, CAPTION_SIZE * 1.1)
        };
        let slot = self.unit_slot(strip, caption_size);

        let room = self.strip_width() / usual_label_size;
        let fitting = ((room + GAP) / (slot.width + GAP)).round().max(1.0) as usize;
        let columns =
            self.options.columns.map_or(fitting, NonZeroUsize::get).min(strip.shown.len());

        let row = Size::new(columns as f64 * (slot.width + GAP) - GAP, slot.height);
        let limiting_side = if strip.is_single() { row.max_side() } else { row.width };
        let label_size = self.label_size(row, usual_label_size, limiting_side);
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
        // A caption that names a piece and its cell is long, and must not shrink by too much.
        if strip.solution.style() == SolutionStyle::FinishedPicture {
            let widest = steps::widest(strip.captions(), self.style);
            slot.width = slot.width.max(widest * caption_size * 0.7);
        }
        if strip.explanation.is_some() && !strip.is_single() {
            slot.width = slot.width.max(NARROWEST_REASON * STRIP_REASON_SIZE);
        }
        slot
    }

    /// The width to aim for, in pixels.
    fn strip_width(&self) -> f64 {
        self.options.width.map_or(USUAL_WIDTH, |width| width.get().into())
    }

    fn draw_strip(&self, strip: &Strip, grid: Grid) -> Picture {
        let Strip { solution, answer, .. } = *strip;
        let style = self.style;
        let label_size = grid.label_size;

        let rows: Vec<_> = match &strip.explanation {
            Some(why) if !strip.is_single() && !why.stages.is_empty() => {
                let captions = &strip.all_captions;
                let text_size = STRIP_REASON_SIZE * label_size;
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

    /// The description for readers who cannot see the picture. `aim_and_reason` is that of a single
    /// move, or is empty.
    fn describe_strip(&self, strip: &Strip, aim_and_reason: Vec<Phrase>) -> Phrase {
        let texts: Vec<_> = strip.captions().iter().map(|caption| caption.text.as_str()).collect();
        if !strip.is_single() {
            return Phrase::new("diagram.steps").with("moves", texts.join(" "));
        }
        let Some(step) = strip.solution.steps().nth(strip.shown.start) else {
            return Phrase::new("diagram.end").with("caption", texts[0]);
        };
        Phrase::new("diagram.step")
            .with("step", (step.index + 1).to_string())
            .with("steps", strip.solution.steps().len().to_string())
            .with("explanation", self.style.say_all(&[step.meaning(), aim_and_reason].concat()))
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

        // A wide picture is scaled up. A narrow one has fewer columns, and is scaled down only when
        // even one would not fit.
        let width = self.strip_width();
        let label_size = (STRIP_LABEL_SIZE * (width / USUAL_WIDTH).max(1.0)).min(width / 21.0);
        let backing_margins = if self.options.transparent { label_size } else { 0.0 };
        let inner_width = width - 2.0 * PADDING * label_size - backing_margins;

        let stages = StageSetter {
            solution,
            why,
            label_size: Some(label_size),
            text_size: label_size * 0.85,
            has_reasons: false,
            room: Size::new(inner_width, f64::INFINITY),
            style,
        };
        let mut rows = stages.rows();
        rows.push(gap(label_size * 0.4));
        let mut picture = stack(rows);
        picture.size.width = inner_width;
        let mut picture = self.with_backing(picture, label_size);
        self.add_goal_sentence(&mut picture, label_size * SINGLE_LABEL_SIZE / STRIP_LABEL_SIZE);

        let aims: Vec<_> = why.stages.iter().map(|stage| stage.aim.clone()).collect();
        let description = Phrase::new("diagram.stages").with("aims", style.say_all(&aims));
        Ok(self.document(picture, label_size, description))
    }
}
