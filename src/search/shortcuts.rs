//! Shortening a path by local search. The path is cut into stretches, and along each goes a beam
//! that favours states which differ little from one far along the stretch.

use foldhash::fast::FixedState;
use hashbrown::HashSet;

use super::crew::{Worker, in_parallel};
use super::genes::Genes;
use super::meter::Meter;
use super::outcome::Limit;
use super::undirected::Guided;
use super::visited::hash;

/// The most states of a stretch.
const LONGEST: usize = 64;

/// A short path gets several beams for each stretch, so that there is work for so many threads.
const LEAST_BEAMS: usize = 8;

/// The states that take a stretch's place. They end at its end, or at a goal.
type Shortcut<State> = Vec<State>;

/// For each atom, which states of a stretch have it.
struct Likeness {
    rows: Vec<[u8; LONGEST]>,
    states: usize,
}

impl Likeness {
    fn to<S: Guided>(space: &S, stretch: &[S::State], worker: &mut Worker) -> Result<Self, Limit> {
        let atoms = stretch.iter().flat_map(|state| space.atoms(state)).max().unwrap_or(0) + 1;
        worker.claim(atoms * LONGEST)?;
        let mut rows = vec![[0; LONGEST]; atoms];
        for (index, state) in stretch.iter().enumerate() {
            space.atoms(state).for_each(|atom| rows[atom][index] = 1);
        }
        Ok(Self { rows, states: stretch.len() })
    }

    /// The least over the stretch's states of the moves that are left from there, in quarters, and
    /// a price for each atom that differs.
    #[inline]
    fn estimate(&self, atoms: impl Iterator<Item = usize>, price: i16) -> i16 {
        let (mut shared, mut count) = ([0_u8; LONGEST], 0_u8);
        for atom in atoms {
            count = count.wrapping_add(1);
            if let Some(row) = self.rows.get(atom) {
                shared = std::array::from_fn(|index| shared[index].wrapping_add(row[index]));
            }
        }
        let from = |index: usize| {
            4 * (self.states - index) as i16 + price * i16::from(count.wrapping_sub(shared[index]))
        };
        (0..self.states).map(from).min().unwrap_or(0)
    }
}

/// A path that is no longer than this one. `width` is that of each beam.
pub(super) fn shorten<S: Guided>(
    space: &S,
    path: &[S::State],
    seed: u64,
    width: usize,
    meter: &mut Meter,
) -> Result<Vec<S::State>, Limit> {
    let (mut genes, moves) = (Genes::random(seed), path.len() - 1);
    let length = genes.pick(&[24, 40, LONGEST - 1, LONGEST - 1]);
    let first = if moves <= length { length } else { length * genes.pick(&[1, 2, 3, 4]) / 4 };
    let cuts = Vec::from_iter([0].into_iter().chain((first..moves).step_by(length)).chain([moves]));
    let stretches = Vec::from_iter(cuts.windows(2).map(|cut| &path[cut[0]..=cut[1]]));

    let beams = 0..stretches.len() * LEAST_BEAMS.div_ceil(stretches.len());
    let found = in_parallel(beams, usize::MAX, meter, |beam, found: &mut Vec<_>, worker| {
        let price = Genes::random(seed << 32 | beam as u64).pick(&[5, 6, 8, 10, 12, 16, 24]);
        let stretch = stretches[beam % stretches.len()];
        let shortcut = worker.scoped(|worker| shortcut(space, stretch, price, width, worker))?;
        found.extend(shortcut.map(|shortcut| (beam, shortcut)));
        Ok(())
    })?;

    let mut shorter = vec![path[0]];
    for (index, stretch) in stretches.iter().enumerate() {
        let own = found.iter().flatten().filter(|(beam, _)| beam % stretches.len() == index);
        let best = own.min_by_key(|(beam, shortcut)| (shortcut.len(), *beam));
        shorter.extend(&best.map_or(*stretch, |(_, shortcut)| shortcut)[1..]);
    }
    let end = shorter.iter().position(|state| space.is_goal(state));
    shorter.truncate(end.map_or(usize::MAX, |end| end + 1));
    Ok(shorter)
}

/// None unless it saves a move.
fn shortcut<S: Guided>(
    space: &S,
    stretch: &[S::State],
    price: i16,
    width: usize,
    worker: &mut Worker,
) -> Result<Option<Shortcut<S::State>>, Limit> {
    let likeness = Likeness::to(space, stretch, worker)?;
    let hashes = Vec::from_iter(stretch.iter().map(hash));
    // How far along the stretch a state is, if it is on it.
    let place_of = |state: &S::State, hash: u64| match space.is_goal(state) {
        true => Some(stretch.len() - 1),
        false => {
            (0..hashes.len()).rfind(|index| hashes[*index] == hash && stretch[*index] == *state)
        }
    };
    // The states that were kept, each with its parent. The best is the one that saves most.
    let (mut kept, mut layer, mut best) = (vec![(stretch[0], 0)], 0..1, (0, 0, 0));
    let (mut visited, mut seen) =
        (HashSet::<u64, FixedState>::default(), HashSet::<u64, FixedState>::default());
    visited.insert(hashes[0]);
    let (mut candidates, mut room) = (Vec::new(), 0);
    for depth in 1.. {
        if depth + best.0 + 1 >= stretch.len() {
            break;
        }
        for id in layer {
            worker.expand();
            space.neighbours(&kept[id].0, |next| {
                let hash = hash(&next);
                if !visited.contains(&hash) && seen.insert(hash) {
                    if candidates.len() == room {
                        room += 1;
                        worker.claim(2 * size_of::<(S::State, [u64; 5])>())?;
                    }
                    let place = place_of(&next, hash).filter(|place| *place >= depth + best.0);
                    // The stretch itself is never lost.
                    let score =
                        place.map_or_else(|| likeness.estimate(space.atoms(&next), price), |_| 0);
                    candidates.push(((score, hash), place, next, id));
                }
                worker.generate::<S::State>()
            })?;
        }
        if candidates.len() > width {
            candidates.select_nth_unstable_by_key(width, |candidate| candidate.0);
            candidates.truncate(width);
        }
        worker.claim(candidates.len() * 2 * size_of::<(S::State, [u64; 3])>())?;
        layer = kept.len()..kept.len() + candidates.len();
        for ((_, hash), place, state, parent) in candidates.drain(..) {
            if let Some(place) = place.filter(|place| *place > depth + best.0) {
                best = (place - depth, kept.len(), place);
            }
            visited.insert(hash);
            kept.push((state, parent));
        }
        seen.clear();
    }
    let (saving, id, place) = best;
    let ids = std::iter::successors(Some(id), |&id| (id > 0).then(|| kept[id].1));
    let mut states = Vec::from_iter(ids.map(|id| kept[id].0));
    states.reverse();
    states.extend(&stretch[place + 1..]);
    Ok((saving > 0).then_some(states))
}
