//! The rules of traffic.

use super::model::{Car, Offsets, Slide, Traffic};
use super::{driving, notation, space};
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
        !self.parked(at).any(|(_, car, _)| car.is_target)
    }

    fn play(&self, at: &Offsets, slide: &Slide) -> Result<Offsets, Phrase> {
        driving::drive(self, at, slide)
    }

    fn candidate_moves(&self, at: &Offsets, metric: Metric) -> impl IntoIterator<Item = Slide> {
        driving::open_slides(self, at, metric)
    }

    fn read_move(&self, at: &Offsets, typed: &TypedMove) -> Result<Slide, Phrase> {
        notation::read(self, at, typed)
    }

    fn write_move(&self, slide: &Slide) -> String {
        notation::write(self, slide)
    }

    fn cost(&self, slide: &Slide, metric: Metric) -> u32 {
        if metric == Metric::Steps { slide.cells as u32 } else { 1 }
    }

    fn join(&self, first: &Slide, second: &Slide) -> Option<Slide> {
        let same_way = first.car == second.car && first.direction == second.direction;
        same_way.then_some(Slide { cells: first.cells + second.cells, ..*second })
    }

    fn advice(&self, _: &Offsets, _: &mut Meter) -> Vec<Phrase> {
        let Extent { rows, columns } = self.extent;
        let advice = || {
            Phrase::new("traffic.not-square")
                .with("columns", columns.to_string())
                .with("rows", rows.to_string())
        };
        Vec::from_iter((rows.abs_diff(columns) == 1).then(advice))
    }

    fn doubt(&self, at: &Offsets, _: &str) -> Option<Doubt> {
        let is_toy = self.extent == Extent { rows: 6, columns: 6 };
        let lies_at_exit = |car: &&Car| is_toy && car.forward.is_horizontal() && car.lane == 2;
        let own = self.targets().next().filter(|own| !lies_at_exit(own))?;
        let other = self.parked(at).map(|(_, car, _)| car).find(lies_at_exit)?;
        let answers = [other, own].map(|car| Setting::Target.set_to(&car.label));
        Some(Doubt {
            // An exit at the top or the bottom is of no use to a car in the third row.
            settled_by: if own.forward.is_horizontal() { &["target"] } else { &["target", "exit"] },
            cause: format!(
                "the target could be car {}, by its letter, or car {}, which lies in the third \
                 row, where the toy has its exit",
                own.label, other.label
            ),
            help: Message::new("say which, with `{}` or `{}`", answers),
            likeliest: Some(format!("car {}", other.label)),
        })
    }

    fn obstacle(&self, at: &Offsets) -> Option<Phrase> {
        driving::lasting_obstacle(self, at)
    }

    fn search(
        &self,
        from: &Offsets,
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<SolutionSet<Slide>> {
        space::search(self, from, method, meter).map(SolutionSet::from)
    }

    fn goal(&self) -> Vec<Phrase> {
        let labels: Vec<_> = self.targets().map(|car| self.cased(&car.label)).collect();
        vec![Phrase::new("traffic.goal").counting(labels.len()).with("cars", labels.join(", "))]
    }

    fn goal_sentence(&self) -> Option<Phrase> {
        let labels: Vec<_> = self.targets().map(|car| self.cased(&car.label)).collect();
        (labels.len() > 1).then(|| Phrase::new("traffic.targets").with("cars", labels.join(", ")))
    }

    fn special_rules(&self) -> Vec<Phrase> {
        Vec::from_iter((!self.walls.is_empty()).then(|| Phrase::new("traffic.walls")))
    }

    fn explain(&self, slide: &Slide) -> Phrase {
        notation::explain(self, slide)
    }

    fn key(&self, slides: &[Slide]) -> Vec<Phrase> {
        notation::key(self, slides)
    }
}
