//! Planks and hiker as a space to search.
//!
//! Planks of one length are kept in sorted order, so the search never tells them apart. Where
//! walking is free, one stump stands for all that the hiker can walk to.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::hiking;
use super::model::{Action, GapId, River, RiverState, Stump};
use crate::puzzle::{Method, Metric};
use crate::search::{self, Field, Key, Meter, Outcome, Packer, StateSpace, Strategy, Successors};

/// One on each peg of the largest board.
const MOST_STUMPS: usize = 32 * 32;

pub(super) fn search(
    river: &River,
    from: &RiverState,
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<Action>> {
    let mut packer = Packer::default();
    let hiker = packer.field(river.stumps.len());
    let mut lengths = river.lengths(from);
    lengths.sort_unstable();
    let class = |alike: &[u32]| PlankClass {
        length: alike[0],
        fields: alike.iter().map(|_| packer.field(river.gaps.len())).collect(),
    };
    let classes = lengths.chunk_by(|a, b| a == b).map(class).collect();
    lengths.dedup();
    let crossing =
        Crossing { river, from, hiker, classes, lengths, by_steps: method.metric == Metric::Steps };
    match packer.words() {
        ..=2 => solve::<2>(crossing, method, meter),
        3..=8 => solve::<8>(crossing, method, meter),
        // Enough for the fullest board: 1984 planks of 11 bits, five to a word.
        _ => solve::<398>(crossing, method, meter),
    }
}

fn solve<const WORDS: usize>(
    crossing: Crossing,
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<Action>> {
    let space = RiverSpace::<WORDS>(crossing);
    search::search(&space, &method.config, Strategy::Bfs, meter).map(|way| space.actions(&way))
}

/// A relaxed problem, by Dijkstra: the cheapest way to the goal over the gaps that some plank fits,
/// if planks could be in many places at once.
pub(super) fn least_cost(
    river: &River,
    from: Stump,
    lengths: &[u32],
    cost: impl Fn(GapId) -> u32,
) -> Option<u32> {
    let mut is_done = vec![false; river.stumps.len()];
    let mut queue = BinaryHeap::from([Reverse((0, from))]);
    while let Some(Reverse((so_far, stump))) = queue.pop() {
        if stump == river.goal {
            return Some(so_far);
        }
        if !std::mem::replace(&mut is_done[stump], true) {
            let gaps = river.gaps_at[stump]
                .iter()
                .filter(|gap| lengths.contains(&river.gaps[**gap].length));
            queue.extend(
                gaps.map(|gap| Reverse((so_far + cost(*gap), river.gaps[*gap].other_end(stump)))),
            );
        }
    }
    None
}

/// The planks of one length.
struct PlankClass {
    length: u32,
    fields: Vec<Field>,
}

struct Crossing<'a> {
    river: &'a River,
    from: &'a RiverState,
    hiker: Field,
    classes: Vec<PlankClass>,
    lengths: Vec<u32>,
    by_steps: bool,
}

impl Crossing<'_> {
    /// Stands for the hiker's hands in place of a gap.
    fn hands(&self) -> GapId {
        self.river.gaps.len()
    }

    fn reach(&self, from: Stump, is_laid: &[bool]) -> Vec<Stump> {
        let (mut reach, mut is_reached) = (vec![from], [0_u64; MOST_STUMPS / 64]);
        is_reached[from / 64] = 1 << (from % 64);
        let mut done = 0;
        while let Some(&stump) = reach.get(done) {
            for gap in self.river.gaps_at[stump].iter().filter(|gap| is_laid[**gap]) {
                let next = self.river.gaps[*gap].other_end(stump);
                if is_reached[next / 64] & (1 << (next % 64)) == 0 {
                    is_reached[next / 64] |= 1 << (next % 64);
                    reach.push(next);
                }
            }
            done += 1;
        }
        reach
    }

    /// The goal if the hiker can walk to it, and otherwise the first stump that he can.
    fn representative(&self, hiker: Stump, is_laid: &[bool]) -> Stump {
        self.reach(hiker, is_laid)
            .into_iter()
            .min_by_key(|stump| (*stump != self.river.goal, *stump))
            .unwrap_or(hiker)
    }

    fn is_open(&self, id: GapId, length: u32, is_laid: &[bool]) -> bool {
        let gap = &self.river.gaps[id];
        gap.length == length && !is_laid[id] && gap.crosses.iter().all(|other| !is_laid[*other])
    }
}

struct RiverSpace<'a, const WORDS: usize>(Crossing<'a>);

impl<const WORDS: usize> RiverSpace<'_, WORDS> {
    /// For each gap, and last for the hands, whether a plank is there.
    fn laid(&self, state: &Key<WORDS>) -> Vec<bool> {
        let mut is_laid = vec![false; self.0.hands() + 1];
        self.0
            .classes
            .iter()
            .flat_map(|class| &class.fields)
            .for_each(|field| is_laid[state.get(*field)] = true);
        is_laid
    }

    /// Each plank's class, its number there, and its place.
    fn planks<'s>(
        &'s self,
        state: &'s Key<WORDS>,
    ) -> impl Iterator<Item = (&'s PlankClass, usize, GapId)> {
        self.0.classes.iter().flat_map(move |class| {
            class
                .fields
                .iter()
                .enumerate()
                .map(move |(index, field)| (class, index, state.get(*field)))
        })
    }

    fn steps(&self, state: &Key<WORDS>, out: &mut Successors<Key<WORDS>>) {
        let (crossing, is_laid) = (&self.0, self.laid(state));
        let (hiker, hands) = (state.get(crossing.hiker), crossing.hands());
        let beside = &crossing.river.gaps_at[hiker];
        let walks = beside.iter().filter(|gap| is_laid[**gap]);
        out.extend(
            walks.map(|gap| state.with(crossing.hiker, crossing.river.gaps[*gap].other_end(hiker))),
        );
        for (class, index, place) in self.planks(state) {
            if place == hands {
                let open =
                    beside.iter().filter(|gap| crossing.is_open(**gap, class.length, &is_laid));
                out.extend(open.map(|gap| state.with_sorted(&class.fields, index, *gap)));
            } else if !is_laid[hands] && beside.contains(&place) {
                out.push(state.with_sorted(&class.fields, index, hands));
            }
        }
    }

    fn relocations(&self, state: &Key<WORDS>, out: &mut Successors<Key<WORDS>>) {
        let (crossing, mut is_laid) = (&self.0, self.laid(state));
        let reach = crossing.reach(state.get(crossing.hiker), &is_laid);
        let mut near: Vec<_> =
            reach.iter().flat_map(|stump| &crossing.river.gaps_at[*stump]).copied().collect();
        near.sort_unstable();
        near.dedup();
        // A hiker who starts with a plank in his hands must lay that one first.
        let movable = if is_laid[crossing.hands()] { &[crossing.hands()][..] } else { &near };
        for (class, index, place) in
            self.planks(state).filter(|(.., place)| movable.contains(place))
        {
            is_laid[place] = false;
            for &gap in &near {
                if out.is_halted() {
                    return;
                }
                if gap != place && crossing.is_open(gap, class.length, &is_laid) {
                    is_laid[gap] = true;
                    let hiker = crossing.representative(crossing.river.gaps[gap].ends[0], &is_laid);
                    out.push(
                        state.with_sorted(&class.fields, index, gap).with(crossing.hiker, hiker),
                    );
                    is_laid[gap] = false;
                }
            }
            is_laid[place] = true;
        }
    }

    fn actions(&self, way: &[Key<WORDS>]) -> Vec<Action> {
        let (crossing, river) = (&self.0, self.0.river);
        let (mut at, mut actions) = (crossing.from.clone(), Vec::new());
        for pair in way.windows(2) {
            let next = match crossing
                .classes
                .iter()
                .find_map(|class| pair[0].change_in(&pair[1], &class.fields))
            {
                None => vec![Action::Walk(pair[1].get(crossing.hiker))],
                Some((from, to)) if to == crossing.hands() => vec![Action::Lift(from)],
                Some((from, to)) if from == crossing.hands() => {
                    let walks = river.gaps[to]
                        .ends
                        .iter()
                        .filter_map(|end| hiking::way(river, &at.planks, at.hiker, *end));
                    let walk = walks.min_by_key(Vec::len).unwrap_or_default();
                    walk.into_iter().skip(1).map(Action::Walk).chain([Action::Lay(to)]).collect()
                }
                Some((from, to)) => {
                    hiking::trip(river, &at, from, to).into_iter().map(Action::Relocate).collect()
                }
            };
            for action in next {
                at = hiking::act(river, &at, &action).expect("a search makes only legal moves");
                actions.push(action);
            }
        }
        actions
    }
}

impl<const WORDS: usize> StateSpace for RiverSpace<'_, WORDS> {
    type State = Key<WORDS>;

    fn start(&self) -> Key<WORDS> {
        let Crossing { river, from, hiker, .. } = self.0;
        let state = self.0.classes.iter().fold(Key::ZERO, |state, class| {
            let laid = from
                .planks
                .iter()
                .copied()
                .filter(|plank| river.gaps[*plank].length == class.length);
            state.with_all_sorted(
                &class.fields,
                laid.chain((from.carried == Some(class.length)).then(|| self.0.hands())),
            )
        });
        state.with(
            hiker,
            if self.0.by_steps {
                from.hiker
            } else {
                self.0.representative(from.hiker, &self.laid(&state))
            },
        )
    }

    fn is_goal(&self, state: &Key<WORDS>) -> bool {
        state.get(self.0.hiker) == self.0.river.goal
    }

    fn successors(&self, state: &Key<WORDS>, out: &mut Successors<Key<WORDS>>) {
        if self.0.by_steps { self.steps(state, out) } else { self.relocations(state, out) }
    }

    /// Each gap on the hiker's way that is open now takes a lift and a lay, except that one
    /// plank may be lifted already.
    fn heuristic(&self, state: &Key<WORDS>) -> u32 {
        let (crossing, is_laid) = (&self.0, self.laid(state));
        let (laid, open) = if crossing.by_steps { (1, 3) } else { (0, 1) };
        let cost =
            least_cost(crossing.river, state.get(crossing.hiker), &crossing.lengths, |gap| {
                if is_laid[gap] { laid } else { open }
            });
        cost.unwrap_or(0).saturating_sub(u32::from(crossing.by_steps && is_laid[crossing.hands()]))
    }
}
