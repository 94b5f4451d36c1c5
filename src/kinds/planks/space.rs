//! Presents a river crossing as a [`StateSpace`], for the general search strategies.
//!
//! A state packs the hiker's stump and the *place* of each plank into a few words. A place is a
//! gap, or the hiker's hands. Two reductions keep the space small:
//!
//! - The places of the planks of one length are kept sorted, so the search never tells such planks
//!   apart.
//! - Where walking is free, one *representative* stump stands for all that the hiker can walk to.

use super::model::{Action, GapId, River, RiverState, StumpId};
use super::{legal_moves, relaxation, walks};
use crate::puzzle::{Method, Metric};
use crate::search::{self, Field, Key, Meter, Outcome, Packer, StateSpace, Strategy, Successors};
use crate::source::LONGEST_SIDE;

/// The largest board has room for this many stumps.
const MOST_STUMPS: usize = LONGEST_SIDE * LONGEST_SIDE;

/// Where a plank is: a [`GapId`], or one more than the last of those for the hiker's hands.
type Place = usize;

pub(super) fn search(
    river: &River,
    from: &RiverState,
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<Action>> {
    let encoding = StateEncoding::new(river, from);
    // The search is compiled for a few sizes of state, and the smallest that fits is the fastest.
    let sized_search = match encoding.words {
        ..=2 => search_space::<2>,
        3..=8 => search_space::<8>,
        // The fullest board has 1984 planks of 11 bits each, of which five fit into a word.
        _ => search_space::<398>,
    };
    sized_search(river, from, encoding, method, meter)
}

fn search_space<const WORDS: usize>(
    river: &River,
    from: &RiverState,
    encoding: StateEncoding,
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<Action>> {
    let by_steps = method.metric == Metric::Steps;
    let space = RiverSpace::<WORDS> { river, from, encoding, by_steps };
    search::search(&space, &method.config, Strategy::Bfs, meter).map(|path| space.actions(&path))
}

/// Where the hiker and the planks lie in a state.
struct StateEncoding {
    /// The field for the hiker's stump.
    hiker: Field,
    /// The planks, grouped by rising length.
    groups: Vec<PlankGroup>,
    /// The length of each group.
    lengths: Vec<u32>,
    /// The number of words that the fields need.
    words: usize,
}

/// All planks of one length.
struct PlankGroup {
    length: u32,
    /// A field for each plank's place. Their values are kept in rising order.
    fields: Vec<Field>,
}

impl StateEncoding {
    fn new(river: &River, from: &RiverState) -> Self {
        let mut packer = Packer::default();
        let hiker = packer.field(river.stumps.len());

        let mut lengths = river.plank_lengths(from);
        lengths.sort_unstable();
        let mut groups = Vec::new();
        for equal_lengths in lengths.chunk_by(|a, b| a == b) {
            let fields = equal_lengths.iter().map(|_| packer.field(hands(river))).collect();
            groups.push(PlankGroup { length: equal_lengths[0], fields });
        }
        lengths.dedup();

        Self { hiker, groups, lengths, words: packer.words() }
    }
}

/// The place of a plank that the hiker carries.
fn hands(river: &River) -> Place {
    river.gaps.len()
}

/// The stumps that the hiker can walk to from a stump, by breadth-first search. `has_plank` tells
/// for each place whether a plank is there.
fn reachable_stumps(river: &River, from: StumpId, has_plank: &[bool]) -> Vec<StumpId> {
    // This runs for every successor, so the set is bits on the stack and not another allocation.
    let mut reached_bits = [0_u64; MOST_STUMPS / 64];
    reached_bits[from / 64] = 1 << (from % 64);

    let mut reached = vec![from];
    let mut expanded = 0;
    while let Some(&stump) = reached.get(expanded) {
        for &gap in &river.gaps_at[stump] {
            if !has_plank[gap] {
                continue;
            }
            let next = river.gaps[gap].other_end(stump);
            let bit = 1 << (next % 64);
            if reached_bits[next / 64] & bit == 0 {
                reached_bits[next / 64] |= bit;
                reached.push(next);
            }
        }
        expanded += 1;
    }
    reached
}

/// The stump that stands for all that the hiker can walk to: the goal if it is among them, and
/// otherwise the one with the lowest number.
fn representative(river: &River, hiker: StumpId, has_plank: &[bool]) -> StumpId {
    let reachable = reachable_stumps(river, hiker, has_plank);
    reachable.into_iter().min_by_key(|stump| (*stump != river.goal, *stump)).unwrap_or(hiker)
}

/// Whether a plank of this length fits a gap, which is empty and crosses no plank.
fn can_lay(river: &River, id: GapId, length: u32, has_plank: &[bool]) -> bool {
    let gap = &river.gaps[id];
    gap.length == length && !has_plank[id] && gap.crosses.iter().all(|other| !has_plank[*other])
}

/// A level whose states have `WORDS` words.
struct RiverSpace<'a, const WORDS: usize> {
    river: &'a River,
    /// The position that the search starts from.
    from: &'a RiverState,
    encoding: StateEncoding,
    /// Whether a move is one walk, lift or lay. Otherwise it is the relocation of a plank.
    by_steps: bool,
}

impl<const WORDS: usize> RiverSpace<'_, WORDS> {
    /// For each place, whether a plank is there.
    fn has_plank(&self, state: &Key<WORDS>) -> Vec<bool> {
        let mut has_plank = vec![false; hands(self.river) + 1];
        for group in &self.encoding.groups {
            for field in &group.fields {
                has_plank[state.get(*field)] = true;
            }
        }
        has_plank
    }

    /// Appends the states after one step: first the walks, and then the lifts or the lays.
    fn push_steps(&self, state: &Key<WORDS>, out: &mut Successors<Key<WORDS>>) {
        let river = self.river;
        let hands = hands(river);
        let has_plank = self.has_plank(state);
        let hiker = state.get(self.encoding.hiker);
        let gaps_beside = &river.gaps_at[hiker];

        for &gap in gaps_beside {
            if has_plank[gap] {
                out.push(state.with(self.encoding.hiker, river.gaps[gap].other_end(hiker)));
            }
        }

        for group in &self.encoding.groups {
            for (index, field) in group.fields.iter().enumerate() {
                let place = state.get(*field);
                if place == hands {
                    for &gap in gaps_beside {
                        if can_lay(river, gap, group.length, &has_plank) {
                            out.push(state.with_sorted(&group.fields, index, gap));
                        }
                    }
                } else if !has_plank[hands] && gaps_beside.contains(&place) {
                    out.push(state.with_sorted(&group.fields, index, hands));
                }
            }
        }
    }

    /// Appends the states after one relocation.
    ///
    /// The hiker can lift a plank from either end, so he can carry it to every stump that he could
    /// reach while it lay. The gaps within reach are therefore the same for all planks.
    fn push_relocations(&self, state: &Key<WORDS>, out: &mut Successors<Key<WORDS>>) {
        let river = self.river;
        let hands = hands(river);
        let mut has_plank = self.has_plank(state);

        let mut gaps_in_reach: Vec<GapId> = Vec::new();
        for stump in reachable_stumps(river, state.get(self.encoding.hiker), &has_plank) {
            gaps_in_reach.extend(&river.gaps_at[stump]);
        }
        gaps_in_reach.sort_unstable();
        gaps_in_reach.dedup();

        // A hiker who starts with a plank in his hands must lay that one first.
        let movable: &[Place] = if has_plank[hands] { &[hands] } else { &gaps_in_reach };

        for group in &self.encoding.groups {
            for (index, field) in group.fields.iter().enumerate() {
                let place = state.get(*field);
                if !movable.contains(&place) {
                    continue;
                }

                has_plank[place] = false;
                for &gap in &gaps_in_reach {
                    if out.is_halted() {
                        return;
                    }
                    if gap != place && can_lay(river, gap, group.length, &has_plank) {
                        has_plank[gap] = true;
                        let hiker = representative(river, river.gaps[gap].ends[0], &has_plank);
                        has_plank[gap] = false;

                        let moved = state.with_sorted(&group.fields, index, gap);
                        out.push(moved.with(self.encoding.hiker, hiker));
                    }
                }
                has_plank[place] = true;
            }
        }
    }

    /// Turns a path of states into moves. They are played as they are found, since a state may not
    /// tell on which stump the hiker really stands.
    fn actions(&self, path: &[Key<WORDS>]) -> Vec<Action> {
        let mut at = self.from.clone();
        let mut actions = Vec::new();
        for [before, after] in path.array_windows() {
            for action in self.actions_between(before, after, &at) {
                at = legal_moves::play(self.river, &at, &action)
                    .expect("a search makes only legal moves");
                actions.push(action);
            }
        }
        actions
    }

    /// The moves that lead from one state to the next. `at` is the real position in `before`.
    fn actions_between(
        &self,
        before: &Key<WORDS>,
        after: &Key<WORDS>,
        at: &RiverState,
    ) -> Vec<Action> {
        let river = self.river;
        let mut groups = self.encoding.groups.iter();
        let Some((from, to)) = groups.find_map(|group| before.change_in(after, &group.fields))
        else {
            return vec![Action::Walk(after.get(self.encoding.hiker))];
        };

        if to == hands(river) {
            vec![Action::Lift(from)]
        } else if from == hands(river) {
            walk_and_lay(river, at, to)
        } else {
            let relocation = legal_moves::plan_relocation(river, at, from, to);
            vec![Action::Relocate(relocation.expect("a search makes only legal moves"))]
        }
    }
}

/// The steps with which the hiker walks to the nearer end of a gap, and lays his plank there.
fn walk_and_lay(river: &River, at: &RiverState, gap: GapId) -> Vec<Action> {
    let walk_to = |end: StumpId| walks::shortest_walk(river, &at.planks, at.hiker, end);
    let walks = river.gaps[gap].ends.into_iter().filter_map(walk_to);
    let walk = walks.min_by_key(Vec::len).unwrap_or_default();

    let mut steps: Vec<_> = walk.into_iter().skip(1).map(Action::Walk).collect();
    steps.push(Action::Lay(gap));
    steps
}

impl<const WORDS: usize> StateSpace for RiverSpace<'_, WORDS> {
    type State = Key<WORDS>;

    fn start(&self) -> Key<WORDS> {
        let Self { river, from, .. } = *self;
        let mut state = Key::ZERO;
        for group in &self.encoding.groups {
            let mut places: Vec<Place> = from.planks.clone();
            places.retain(|gap| river.gaps[*gap].length == group.length);
            if from.carried == Some(group.length) {
                places.push(hands(river));
            }
            state = state.with_all_sorted(&group.fields, places.into_iter());
        }

        let hiker = if self.by_steps {
            from.hiker
        } else {
            representative(river, from.hiker, &self.has_plank(&state))
        };
        state.with(self.encoding.hiker, hiker)
    }

    fn is_goal(&self, state: &Key<WORDS>) -> bool {
        state.get(self.encoding.hiker) == self.river.goal
    }

    fn successors(&self, state: &Key<WORDS>, out: &mut Successors<Key<WORDS>>) {
        if self.by_steps { self.push_steps(state, out) } else { self.push_relocations(state, out) }
    }

    /// The cost of the cheapest route to the goal, if planks were never in short supply.
    fn heuristic(&self, state: &Key<WORDS>) -> u32 {
        // By steps, a gap takes a walk, and before that a lift and a lay if it is empty. By moves,
        // an empty gap takes a relocation.
        let bridged_cost = if self.by_steps { 1 } else { 0 };
        let empty_cost = if self.by_steps { 3 } else { 1 };
        let has_plank = self.has_plank(state);
        let cost_of_gap = |gap: GapId| if has_plank[gap] { bridged_cost } else { empty_cost };

        let hiker = state.get(self.encoding.hiker);
        let cost =
            relaxation::cheapest_route(self.river, hiker, &self.encoding.lengths, cost_of_gap);

        // A plank in the hiker's hands has been lifted already.
        let lifts_done = u32::from(self.by_steps && has_plank[hands(self.river)]);
        cost.unwrap_or(0).saturating_sub(lifts_done)
    }
}
