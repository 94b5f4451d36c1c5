//! Moving planks with a pointer. The hiker fetches them by himself.

use kurbo::{Circle, Line, ParamCurveNearest as _, Point, Rect, Shape as _};

use super::model::{Action, GapId, River, RiverState};
use super::{hiking, picture, scenery};
use crate::message::Phrase;
use crate::puzzle::{Cell, Drag, Handle, Metric, Play, Playfield, Rotations, Rules, View};
use crate::scene::Pen;

/// A plank is thin, so it can be taken by more than its own width.
const REACH: f64 = 0.26;
/// A plank that is let go further than this from every gap goes back.
const SNAP: f64 = 0.75;

/// A plank that lies has the number of its gap. These two are pieces only while one is carried.
const HIKER: usize = usize::MAX;
const CARRIED: usize = usize::MAX - 1;

impl River {
    fn span(&self, gap: GapId) -> Line {
        let [first, second] = self.gaps[gap].ends.map(|end| self.stumps[end].centre());
        Line::new(first, second)
    }

    /// Where two gaps cross, the one that the plank fits wins, and then the one with the nearer
    /// middle.
    fn gap_near(&self, point: Point, length: u32) -> Option<GapId> {
        let miss = |gap: &GapId| self.span(*gap).nearest(point, 1e-6).distance_sq.sqrt();
        let cost = |gap: &GapId| {
            let misfit = if self.gaps[*gap].length == length { 0.0 } else { REACH };
            miss(gap) + misfit + self.span(*gap).midpoint().distance(point) / 100.0
        };
        (0..self.gaps.len())
            .filter(|gap| miss(gap) <= SNAP)
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }
}

impl Play for River {
    fn playfield(&self, at: &RiverState, _: &Rotations, pen: Pen) -> Playfield {
        let plank = |&gap: &GapId| {
            let span = self.span(gap);
            // It stops short of the stumps' middles, where planks meet.
            let clear = (span.p1 - span.p0).normalize() * 1.9 * REACH;
            let area = Rect::from_points(span.p0 + clear, span.p1 - clear).inflate(REACH, REACH);
            Handle::new(gap, self.gap_name(gap), area.to_path(0.0), vec![span.midpoint()])
        };
        let disc = |piece, label: String, centre: Point| {
            Handle::new(piece, label, Circle::new(centre, 0.3).to_path(0.01), vec![centre])
        };
        let stump = self.stumps[at.hiker].centre();
        let in_hand = at.carried.into_iter().flat_map(|_| {
            [
                disc(HIKER, self.name(at.hiker), stump),
                disc(CARRIED, String::new(), stump + scenery::HIKER),
            ]
        });
        let canvas = picture::draw(self, at, View::in_play(self.is_solved(at, Metric::Moves)), pen);
        let handles = at.planks.iter().map(plank).chain(in_hand);
        canvas.into_playfield(handles.map(|handle| Handle { is_lifted: true, ..handle }))
    }

    fn interpret(
        &self,
        at: &RiverState,
        drag: Drag,
        _: &Rotations,
    ) -> Result<Option<Action>, Phrase> {
        match drag.piece {
            HIKER => {
                let stump =
                    self.stumps.iter().position(|stump| *stump == Cell::containing(drag.to));
                Ok(stump.filter(|stump| *stump != at.hiker).map(Action::Walk))
            }
            CARRIED => {
                Ok(at.carried.and_then(|length| self.gap_near(drag.to, length)).map(Action::Lay))
            }
            from => {
                let to = self.gap_near(drag.to, self.gaps[from].length).filter(|to| *to != from);
                to.map(|to| hiking::trip(self, at, from, to).map(Action::Relocate)).transpose()
            }
        }
    }

    fn drag_for(&self, at: &RiverState, action: &Action) -> Option<Drag> {
        match action {
            Action::Relocate(trip) => {
                Some(Drag { piece: trip.from, to: self.span(trip.to).midpoint() })
            }
            Action::Lay(gap) => Some(Drag { piece: CARRIED, to: self.span(*gap).midpoint() }),
            Action::Walk(stump) => {
                at.carried.map(|_| Drag { piece: HIKER, to: self.stumps[*stump].centre() })
            }
            Action::Lift(_) => None,
        }
    }
}
