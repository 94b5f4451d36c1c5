//! Steps and stages of a solution, side by side.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use kurbo::Size;

use super::{CAPTION, Diagrams, PADDING, REASON, SINGLE_LABEL, USUAL_WIDTH};
use crate::layout::error::LayoutError;
use crate::layout::flow::{gap, stack};
use crate::layout::limits::require_drawable;
use crate::layout::reasons::{NARROWEST, Reasons};
use crate::layout::solved::SolvedLevel;
use crate::layout::stages::Stages;
use crate::layout::steps::{self, CAPTION_HEIGHT, Grid};
use crate::message::Phrase;
use crate::puzzle::{Answer, Level};
use crate::scene::Document;

/// Between diagrams, in label sizes.
const GAP: f64 = 0.9;
/// In pixels, the labels of a strip whose width is given, and of one that a phone may halve.
const STRIP_LABEL: f64 = 16.0;
const SHRINKABLE_LABEL: f64 = 24.0;

impl Diagrams<'_> {
    /// How many steps there are, with the end of each solution, if all of them may be drawn.
    pub fn step_count(level: &Level, answer: &Answer) -> Result<usize, LayoutError> {
        let solution = SolvedLevel::new(level, answer)?.solution;
        require_drawable(solution.start(), solution.steps().len())?;
        Ok(solution.steps().len() + 1 + answer.others().len())
    }

    /// The diagrams with these numbers. The one after the last move is the end.
    pub fn steps(
        &self,
        answer: &Answer,
        wanted: RangeInclusive<usize>,
    ) -> Result<Document, LayoutError> {
        let (style, solution) = (self.style, SolvedLevel::new(self.level, answer)?.solution);
        let (all, moves) =
            (steps::captions_with_places(solution, answer, style), solution.steps().len());
        let (first, last) =
            (*wanted.start(), if *wanted.end() == usize::MAX { all.len() } else { *wanted.end() });
        if let Some(asked) =
            [first, last].into_iter().find(|number| !(first.max(1)..=all.len()).contains(number))
        {
            return Err(LayoutError::NoSuchStep { asked, moves });
        }
        let captions = &all[first - 1..last];
        require_drawable(solution.start(), captions.len())?;

        let diagram = solution.end_picture(style.context.pen(1.0)).size;
        // One diagram stands larger than those of a strip, and so needs less of a caption.
        let (usual, caption) = if first == last {
            (SINGLE_LABEL, CAPTION * 0.8)
        } else {
            (self.options.width.map_or(SHRINKABLE_LABEL, |_| STRIP_LABEL), CAPTION * 1.1)
        };
        let why = self.why(solution, answer);
        let mut slot = diagram + Size::new(0.0, caption * CAPTION_HEIGHT);
        if !solution.start().kind().has_moves() {
            slot.width = slot.width.max(steps::widest(captions, style) * caption * 0.7);
        }
        if why.is_some() && first < last {
            slot.width = slot.width.max(NARROWEST * REASON[1]);
        }
        let room = self.options.width.map_or(USUAL_WIDTH, |width| width.get().into());
        let fitting = ((room / usual + GAP) / (slot.width + GAP)).round().max(1.0) as usize;
        let columns = self.options.columns.map_or(fitting, NonZeroUsize::get).min(captions.len());
        let unit = Size::new(columns as f64 * (slot.width + GAP) - GAP, slot.height);
        let size =
            self.label_size(unit, usual, if first == last { unit.max_side() } else { unit.width });
        let grid = Grid {
            label_size: size,
            caption_size: caption * size,
            slot: slot * size,
            columns,
            pitch: (slot.width + GAP) * size,
            has_plates: self.options.transparent,
        };
        let rows: Vec<_> = match why.as_ref().filter(|why| first < last && !why.stages.is_empty()) {
            Some(why) => {
                let text_size = REASON[1] * size;
                let reasons = Reasons { solution, answer, why, captions: &all, text_size, style };
                let rows = reasons.rows(grid, first - 1..last).into_iter();
                rows.map(|row| self.on_plate(row, PADDING * size)).collect()
            }
            None => grid.rows((solution, answer), captions, first - 1, style).collect(),
        };
        let mut picture =
            stack(rows.into_iter().flat_map(|row| [gap(GAP * size * 0.7), row]).skip(1));
        let mut said = Vec::new();
        if let Some(why) = why.filter(|_| first == last && first <= moves) {
            let lines = self.why_in_lines(&why, first - 1, REASON[0] * size, picture.size.width);
            self.add_note(&mut picture, lines, REASON[0] * size);
            said = Self::why_in_words(&why, first - 1);
        }

        let description = match solution.steps().nth(first - 1) {
            _ if first < last => Phrase::new("diagram.steps").with(
                "moves",
                captions.iter().map(|caption| caption.text.as_str()).collect::<Vec<_>>().join(" "),
            ),
            Some(step) => Phrase::new("diagram.step")
                .with("step", first.to_string())
                .with("steps", moves.to_string())
                .with("explanation", style.say_all(&[step.meaning(), said].concat())),
            None => Phrase::new("diagram.end").with("caption", captions[0].text.as_str()),
        };
        self.name_goal(&mut picture, size * if first == last { 1.0 } else { 2.0 });
        Ok(self.document(picture, size, description))
    }

    pub fn stages(&self, answer: &Answer) -> Result<Document, LayoutError> {
        let (style, solution) = (self.style, SolvedLevel::new(self.level, answer)?.solution);
        require_drawable(solution.start(), solution.steps().len())?;
        let why = &solution.explain(answer.metric);
        if why.stages.is_empty() {
            return self.steps(answer, 1..=1);
        }
        // A narrow picture has one column, and is scaled down only when that would not fit.
        let width = self.options.width.map_or(USUAL_WIDTH, |width| width.get().into());
        let size = (STRIP_LABEL * (width / USUAL_WIDTH).max(1.0)).min(width / 21.0);
        let inner = width - 2.0 * PADDING * size;
        let plate = if self.options.transparent { size } else { 0.0 };
        let stages = Stages {
            solution,
            why,
            label_size: Some(size),
            text_size: size * 0.85,
            has_reasons: false,
            room: Size::new(inner - plate, f64::INFINITY),
            style,
        };
        let mut picture = stack(stages.rows().into_iter().chain([gap(size * 0.4)]));
        picture.size.width = inner - plate;
        let mut picture = self.on_plate(picture, size);
        self.name_goal(&mut picture, size * SINGLE_LABEL / STRIP_LABEL);
        let aims = Vec::from_iter(why.stages.iter().map(|stage| stage.aim.clone()));
        Ok(self.document(
            picture,
            size,
            Phrase::new("diagram.stages").with("aims", style.say_all(&aims)),
        ))
    }
}
