//! The [`Rules`] of traffic, through which the rest of the crate plays and solves a level. Most
//! methods hand on to `legal_moves`, `notation` or `solver`.

use super::model::{Offsets, Slide, Traffic};
use super::{legal_moves, notation, solver};
use crate::message::{Message, Phrase, Setting};
use crate::puzzle::{Doubt, Extent, Method, Metric, Notation, Rules, SolutionSet, TypedMove};
use crate::search::{Meter, Outcome};

impl Rules for Traffic {
    type Position = Offsets;
    type Move = Slide;

    fn extent(&self) -> Extent {
        self.extent
    }

    fn set_notation(&mut self, notation: Notation) {
        self.notation = notation;
    }

    fn notation(&self) -> Notation {
        self.notation
    }

    fn is_solved(&self, at: &Offsets, _: Metric) -> bool {
        !self.parked(at).any(|parked| parked.car.is_target)
    }

    fn play(&self, at: &Offsets, slide: &Slide) -> Result<Offsets, Phrase> {
        legal_moves::play(self, at, slide)
    }

    fn candidate_moves(&self, at: &Offsets, metric: Metric) -> impl IntoIterator<Item = Slide> {
        legal_moves::legal_slides(self, at, metric)
    }

    fn read_move(&self, at: &Offsets, typed: &TypedMove) -> Result<Slide, Phrase> {
        notation::read(self, at, typed)
    }

    fn leaves_board(&self, slide: &Slide) -> bool {
        slide.leaves
    }

    fn write_move(&self, slide: &Slide) -> String {
        notation::write(self, slide)
    }

    fn cost(&self, slide: &Slide, metric: Metric) -> u32 {
        if metric == Metric::Steps { slide.cells as u32 } else { 1 }
    }

    fn join(&self, first: &Slide, second: &Slide) -> Option<Slide> {
        let goes_on = first.car == second.car && first.direction == second.direction;
        goes_on.then_some(Slide { cells: first.cells + second.cells, ..*second })
    }

    /// A board that is one row or column off a square may have had a row lost or typed twice.
    fn advice(&self, _: &Offsets, _: &mut Meter) -> Vec<Phrase> {
        let Extent { rows, columns } = self.extent;
        if rows.abs_diff(columns) != 1 {
            return Vec::new();
        }
        let advice = Phrase::new("traffic.not-square")
            .with("columns", columns.to_string())
            .with("rows", rows.to_string());
        vec![advice]
    }

    /// Asks which car is meant where, on a board of the toy's size, another car than the target
    /// lies in the row of the toy's exit.
    fn doubt(&self, at: &Offsets, _: &str) -> Option<Doubt> {
        let target = self.targets().next()?;
        if !self.has_toy_size() || target.is_in_toy_exit_row() {
            return None;
        }
        let rival = self.parked(at).find(|parked| parked.car.is_in_toy_exit_row())?.car;

        let answers = [rival, target].map(|car| Setting::TARGET.set_to(&car.label));
        Some(Doubt {
            // An exit at the top or the bottom is of no use to a car in the third row, so naming
            // the exit settles the question for a vertical target.
            settled_by: if target.is_horizontal() { &["target"] } else { &["target", "exit"] },
            cause: format!(
                "the target could be car {}, by its letter, or car {}, which lies in the third \
                 row, where the toy has its exit",
                target.label, rival.label
            ),
            help: Message::new("say which, with `{}` or `{}`", answers),
            likeliest: Some(format!("car {}", rival.label)),
        })
    }

    fn obstacle(&self, at: &Offsets) -> Option<Phrase> {
        legal_moves::permanent_obstacle(self, at)
    }

    fn search(
        &self,
        from: &Offsets,
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<SolutionSet<Slide>> {
        solver::search(self, from, method, meter).map(SolutionSet::from)
    }

    fn goal(&self) -> Vec<Phrase> {
        let labels = target_labels(self);
        vec![Phrase::new("traffic.goal").counting(labels.len()).with("cars", labels.join(", "))]
    }

    fn goal_sentence(&self) -> Option<Phrase> {
        let labels = target_labels(self);
        (labels.len() > 1).then(|| Phrase::new("traffic.targets").with("cars", labels.join(", ")))
    }

    fn special_rules(&self) -> Vec<Phrase> {
        if self.walls.is_empty() { Vec::new() } else { vec![Phrase::new("traffic.walls")] }
    }

    fn explain(&self, slide: &Slide) -> Phrase {
        notation::explain(self, slide)
    }

    fn key(&self, slides: &[Slide]) -> Vec<Phrase> {
        notation::key(self, slides)
    }
}

fn target_labels(traffic: &Traffic) -> Vec<String> {
    traffic.targets().map(|car| traffic.shown_label(car)).collect()
}
