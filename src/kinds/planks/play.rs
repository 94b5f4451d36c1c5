//! Turns drags of a pointer into moves of a river crossing, and moves back into drags.
//!
//! The player drags a plank to its new gap, and the hiker fetches it by himself. Only while he has
//! a plank in his hands can he and that plank be dragged on their own. Lengths are in pegs.

use kurbo::{Circle, Line, ParamCurveNearest as _, Point, Rect, Shape as _};

use super::model::{Action, GapId, River, RiverState};
use super::props::HIKER_OFFSET;
use super::{legal_moves, picture};
use crate::message::Phrase;
use crate::puzzle::{Cell, Drag, Handle, Play, Playfield, Rotations, View};
use crate::scene::Pen;

/// A plank can be taken hold of this far from its centre line. That reaches past its thin body.
const GRAB_DISTANCE: f64 = 0.26;

/// The radius within which the hiker, or the plank in his hands, can be taken hold of.
const GRAB_RADIUS: f64 = 0.3;

/// A plank that is let go further than this from every gap goes back.
const SNAP_DISTANCE: f64 = 0.75;

/// A gap that a dropped plank does not fit counts as this much further away.
const MISFIT_PENALTY: f64 = GRAB_DISTANCE;

/// The number of the hiker as a piece to drag. A plank that lies has the number of its gap.
const HIKER_PIECE: usize = usize::MAX;

/// The number of the plank in the hiker's hands, as a piece to drag.
const CARRIED_PIECE: usize = usize::MAX - 1;

impl Play for River {
    fn picture_with_handles(&self, at: &RiverState, view: View<'_, Action>, pen: Pen) -> Playfield {
        let mut handles: Vec<_> = at.planks.iter().map(|gap| plank_handle(self, *gap)).collect();
        if at.carried.is_some() {
            let stump = self.stumps[at.hiker].centre();
            handles.push(round_handle(HIKER_PIECE, self.stump_name(at.hiker), stump));
            handles.push(round_handle(CARRIED_PIECE, String::new(), stump + HIKER_OFFSET));
        }
        for handle in &mut handles {
            handle.is_lifted = true;
        }

        picture::draw(self, at, view, pen).into_playfield(handles)
    }

    fn interpret(
        &self,
        at: &RiverState,
        drag: Drag,
        _: &Rotations,
    ) -> Result<Option<Action>, Phrase> {
        match drag.piece {
            HIKER_PIECE => match self.stump_at(Cell::containing(drag.to)) {
                Ok(stump) if stump != at.hiker => Ok(Some(Action::Walk(stump))),
                _ => Ok(None),
            },
            CARRIED_PIECE => {
                let Some(length) = at.carried else { return Ok(None) };
                Ok(nearest_gap(self, drag.to, length).map(Action::Lay))
            }
            from => match nearest_gap(self, drag.to, self.gaps[from].length) {
                Some(to) if to != from => {
                    let relocation = legal_moves::plan_relocation(self, at, from, to)?;
                    Ok(Some(Action::Relocate(relocation)))
                }
                _ => Ok(None),
            },
        }
    }

    fn drag_for(&self, at: &RiverState, action: &Action) -> Option<Drag> {
        let middle = |gap| centre_line(self, gap).midpoint();
        match action {
            Action::Relocate(relocation) => {
                Some(Drag { piece: relocation.from, to: middle(relocation.to) })
            }
            Action::Lay(gap) => Some(Drag { piece: CARRIED_PIECE, to: middle(*gap) }),
            Action::Walk(stump) if at.carried.is_some() => {
                Some(Drag { piece: HIKER_PIECE, to: self.stumps[*stump].centre() })
            }
            Action::Walk(_) | Action::Lift(_) => None,
        }
    }
}

/// The line between the middles of a gap's two stumps.
fn centre_line(river: &River, gap: GapId) -> Line {
    let [first, second] = river.end_pegs(gap);
    Line::new(first.centre(), second.centre())
}

fn plank_handle(river: &River, gap: GapId) -> Handle {
    let line = centre_line(river, gap);
    // The handle stops short of the stumps' middles, where planks meet.
    let inset = (line.p1 - line.p0).normalize() * 1.9 * GRAB_DISTANCE;
    let area = Rect::from_points(line.p0 + inset, line.p1 - inset);
    let area = area.inflate(GRAB_DISTANCE, GRAB_DISTANCE);
    Handle::new(gap, river.gap_name(gap), area.to_path(0.0), vec![line.midpoint()])
}

fn round_handle(piece: usize, label: String, centre: Point) -> Handle {
    Handle::new(piece, label, Circle::new(centre, GRAB_RADIUS).to_path(0.01), vec![centre])
}

/// The gap for a plank of this length that is let go at a point, if any is near enough. Where two
/// gaps cross, one that the plank fits wins, and then the one with the nearer middle.
fn nearest_gap(river: &River, point: Point, length: u32) -> Option<GapId> {
    let mut best_gap = None;
    let mut least_cost = f64::INFINITY;
    for (id, gap) in river.gaps.iter().enumerate() {
        let line = centre_line(river, id);
        let distance = line.nearest(point, 1e-6).distance_sq.sqrt();
        let misfit = if gap.length == length { 0.0 } else { MISFIT_PENALTY };
        let tie_break = line.midpoint().distance(point) / 100.0;

        let cost = distance + misfit + tie_break;
        if distance <= SNAP_DISTANCE && cost < least_cost {
            best_gap = Some(id);
            least_cost = cost;
        }
    }
    best_gap
}
