//! All that a kind implements, and its type erasure.
//!
//! The kinds' traits have associated types, and so cannot be trait objects. [`DynState`] and
//! [`DynMove`] are their object-safe forms, implemented once for every [`Game`].

use std::any::Any;
use std::fmt::Debug;
use std::ops::{ControlFlow, Deref};
use std::sync::Arc;

use kurbo::Point;

use super::draw::{Arrangement, Draw, Playset, View};
use super::editor::Setup;
use super::explain::{Explain, Explanation};
use super::geometry::Extent;
use super::insight::{Assess, Insight};
use super::method::{Method, Metric, Notation};
use super::plan::Plan;
use super::play::{Drag, Play, Playfield, Rotations, Tap};
use super::replay::Replay;
use super::rules::{Doubt, HeapSize, SolutionSet, TypedMove};
use super::serialise::{BoardCell, Keys, Serialise, hashes_within};
use crate::message::Phrase;
use crate::scene::{Colour, Keyframe, Pen, Picture, Theme};
use crate::search::{Limit, Meter, Outcome};

/// A kind's rules, pictures, gestures, reasons and file keys together.
pub(crate) trait Game: Assess + Draw + Explain + Play + Serialise {}

impl<G: Assess + Draw + Explain + Play + Serialise> Game for G {}

/// A position of any kind, with its rules.
#[derive(Debug, Clone)]
pub(crate) struct AnyState(Arc<dyn DynState>);

/// A legal move of any kind, with the positions before and after it.
pub(crate) type AnyMove = Arc<dyn DynMove>;

/// The methods of [`Game`] that concern one position.
pub(crate) trait DynState: Debug + Send + Sync {
    fn in_notation(&self, notation: Notation) -> AnyState;
    fn notation(&self) -> Notation;
    fn is_solved(&self, metric: Metric) -> bool;
    fn extent(&self) -> Extent;
    /// The bytes that the position takes.
    fn footprint(&self) -> usize;
    /// Hands over one legal move after another, since all together may not fit the memory.
    fn each_legal_move(
        self: Arc<Self>,
        metric: Metric,
        take: &mut dyn FnMut(AnyMove) -> ControlFlow<()>,
    );
    fn read_move(self: Arc<Self>, typed: &TypedMove) -> Result<AnyMove, Phrase>;
    fn obstacle(&self) -> Option<Phrase>;
    /// What the search found, replayed under the rules. It may start from a `known` solution.
    fn search(
        self: Arc<Self>,
        known: &[&AnyMove],
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<SolutionSet<AnyMove>>;
    fn exhausted(&self, positions: u64) -> Phrase;
    fn advice(&self, meter: &mut Meter) -> Vec<Phrase>;
    fn doubt(&self, remarks: &str) -> Option<Doubt>;
    fn goal(&self) -> Vec<Phrase>;
    fn named_goal(&self) -> Option<(String, Phrase)>;
    fn goal_sentence(&self) -> Option<Phrase>;
    fn conditions(&self) -> Vec<Phrase>;
    fn special_rules(&self) -> Vec<Phrase>;
    fn key(&self, moves: &[&AnyMove]) -> Vec<Phrase>;
    /// Of moves that are played from here.
    fn explain(&self, moves: &[&AnyMove], metric: Metric) -> Explanation;
    /// By a shortest solution from here.
    fn insight(&self, moves: &[&AnyMove]) -> Option<Insight>;
    fn moves_per_group(&self) -> Option<usize>;
    fn picture(&self, pen: Pen) -> Picture;
    fn end_picture(&self, pen: Pen) -> Picture;
    fn arranged(&self, arrangement: Arrangement, pen: Pen) -> Option<Picture>;
    fn goal_picture(&self, pen: Pen) -> Option<Picture>;
    fn marks_goal(&self) -> bool;
    fn start_keyframe(&self, pen: Pen) -> Keyframe;
    fn end_keyframe(&self, pen: Pen) -> Keyframe;
    fn playset(&self, pen: Pen) -> Playset;
    fn board(&self, theme: &Theme) -> Vec<Vec<BoardCell>>;
    fn board_line(&self, theme: &Theme) -> String;
    fn goal_line(&self) -> Option<String>;
    fn keys(&self) -> Result<Keys, &'static str>;
    fn setup(&self) -> Setup;
    fn playfield(&self, rotations: &Rotations, is_upright: bool, pen: Pen) -> Playfield;
    fn interpret(
        self: Arc<Self>,
        drag: Drag,
        rotations: &Rotations,
    ) -> Result<Option<AnyMove>, Phrase>;
    fn tap(&self, piece: usize) -> Tap;
    /// Whether a move starts at this position of this level.
    fn is_before(&self, chosen: &AnyMove) -> bool;
    /// Equal for positions that differ only in their labels.
    fn hash(&self, metric: Metric) -> u64;
    /// The canonical hashes of all positions within so many moves.
    fn hashes_within(&self, moves: usize) -> Vec<u64>;
}

/// The methods of [`Game`] that concern one move.
pub(crate) trait DynMove: Any + Debug + Send + Sync {
    fn after(&self) -> AnyState;
    fn text(&self) -> String;
    fn cost(&self, metric: Metric) -> u32;
    fn explain(&self) -> Phrase;
    fn colour(&self, theme: &Theme) -> Option<Colour>;
    fn picture(&self, pen: Pen) -> Picture;
    fn keyframe(&self, pen: Pen) -> Keyframe;
    fn drag(&self) -> Option<Drag>;
    fn corners(&self) -> Vec<Point>;
    /// This move and the next as one, where a player would make them in one go.
    fn join(&self, next: &AnyMove) -> Option<AnyMove>;
}

#[derive(Debug)]
struct State<G: Game> {
    rules: Arc<G>,
    at: G::Position,
}

#[derive(Debug)]
struct Transition<G: Game> {
    before: Arc<State<G>>,
    chosen: G::Move,
    after: Arc<State<G>>,
}

impl AnyState {
    pub fn new<G: Game>(rules: G, start: G::Position) -> Self {
        Self(Arc::new(State { rules: Arc::new(rules), at: start }))
    }

    /// For the methods whose results keep hold of the position.
    pub fn shared(&self) -> Arc<dyn DynState> {
        self.0.clone()
    }

    pub fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for AnyState {
    type Target = dyn DynState;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl<G: Game> State<G> {
    fn transition(self: &Arc<Self>, chosen: G::Move, next: G::Position) -> Arc<Transition<G>> {
        let after = Arc::new(Self { rules: self.rules.clone(), at: next });
        Arc::new(Transition { before: self.clone(), chosen, after })
    }

    fn play(self: &Arc<Self>, chosen: G::Move) -> Result<AnyMove, Phrase> {
        let next = self.rules.play(&self.at, &chosen)?;
        Ok(self.transition(chosen, next))
    }

    fn plan<'a>(&'a self, moves: &[&'a AnyMove], metric: Metric) -> Plan<'a, G> {
        let own = || moves.iter().filter_map(|erased| Transition::<G>::of(erased));
        let positions =
            Vec::from_iter([&self.at].into_iter().chain(own().map(|own| &own.after.at)));
        Plan {
            rules: &self.rules,
            moves: own().map(|transition| &transition.chosen).collect(),
            is_solved: self.rules.is_solved(positions[positions.len() - 1], metric),
            positions,
        }
    }

    fn replay(
        self: &Arc<Self>,
        moves: Vec<G::Move>,
        metric: Metric,
        meter: &mut Meter,
    ) -> Result<Vec<AnyMove>, Limit> {
        let mut state = self.clone();
        let erase = |(chosen, next)| -> AnyMove {
            let transition = state.transition(chosen, next);
            state = transition.after.clone();
            transition
        };
        Ok(Replay::of_solution(&*self.rules, &self.at, moves, metric, meter)?
            .into_steps()
            .map(erase)
            .collect())
    }
}

impl<G: Game> Transition<G> {
    /// None for a move of another kind.
    fn of(erased: &AnyMove) -> Option<&Self> {
        (&**erased as &dyn Any).downcast_ref()
    }
}

impl<G: Game> DynState for State<G> {
    fn in_notation(&self, notation: Notation) -> AnyState {
        let mut rules = G::clone(&self.rules);
        rules.set_notation(notation);
        AnyState::new(rules, self.at.clone())
    }

    fn extent(&self) -> Extent {
        self.rules.extent()
    }

    fn footprint(&self) -> usize {
        size_of::<Self>() + self.at.heap_size()
    }

    fn each_legal_move(
        self: Arc<Self>,
        metric: Metric,
        take: &mut dyn FnMut(AnyMove) -> ControlFlow<()>,
    ) {
        let mut successors = self.rules.successors(&self.at, metric);
        let _ = successors.try_for_each(|(chosen, next)| take(self.transition(chosen, next)));
    }

    fn read_move(self: Arc<Self>, typed: &TypedMove) -> Result<AnyMove, Phrase> {
        self.play(self.rules.read_move(&self.at, typed)?)
    }

    fn search(
        self: Arc<Self>,
        known: &[&AnyMove],
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<SolutionSet<AnyMove>> {
        let known = self.plan(known, method.metric).moves;
        // The search's memory is free again by the time that its solutions need some.
        match meter.scoped(|meter| self.rules.improve(&self.at, &known, method, meter)) {
            Outcome::Found { path: SolutionSet { first, others, count }, shortest } => {
                let mut replay = |moves| self.replay(moves, method.metric, meter);
                let first = match replay(first) {
                    Ok(first) => first,
                    Err(limit) => return meter.gave_up(limit),
                };
                let others = others.into_iter().map_while(|moves| replay(moves).ok()).collect();
                Outcome::Found { path: SolutionSet { first, others, count }, shortest }
            }
            Outcome::Exhausted => Outcome::Exhausted,
            Outcome::GaveUp { limit, lower_bound } => Outcome::GaveUp { limit, lower_bound },
        }
    }

    fn key(&self, moves: &[&AnyMove]) -> Vec<Phrase> {
        let own = moves.iter().filter_map(|erased| Transition::<G>::of(erased));
        self.rules.key(&own.map(|transition| transition.chosen.clone()).collect::<Vec<_>>())
    }

    fn explain(&self, moves: &[&AnyMove], metric: Metric) -> Explanation {
        Explanation::of(&self.plan(moves, metric))
    }

    fn insight(&self, moves: &[&AnyMove]) -> Option<Insight> {
        G::insight(&self.plan(moves, Metric::Moves))
    }

    fn interpret(
        self: Arc<Self>,
        drag: Drag,
        rotations: &Rotations,
    ) -> Result<Option<AnyMove>, Phrase> {
        self.rules.interpret(&self.at, drag, rotations)?.map(|chosen| self.play(chosen)).transpose()
    }

    fn is_before(&self, chosen: &AnyMove) -> bool {
        let before = Transition::<G>::of(chosen).map(|transition| &transition.before);
        before.is_some_and(|before| Arc::ptr_eq(&before.rules, &self.rules) && before.at == self.at)
    }

    fn setup(&self) -> Setup {
        self.rules.setup(&self.at)
    }

    fn playfield(&self, rotations: &Rotations, is_upright: bool, pen: Pen) -> Playfield {
        let draw = if is_upright { G::upright_playfield } else { G::playfield };
        draw(&self.rules, &self.at, rotations, pen)
    }

    fn tap(&self, piece: usize) -> Tap {
        self.rules.tap(&self.at, piece)
    }

    fn notation(&self) -> Notation {
        self.rules.notation()
    }

    fn is_solved(&self, metric: Metric) -> bool {
        self.rules.is_solved(&self.at, metric)
    }

    fn obstacle(&self) -> Option<Phrase> {
        self.rules.obstacle(&self.at)
    }

    fn exhausted(&self, positions: u64) -> Phrase {
        self.rules.exhausted(positions)
    }

    fn advice(&self, meter: &mut Meter) -> Vec<Phrase> {
        self.rules.advice(&self.at, meter)
    }

    fn doubt(&self, remarks: &str) -> Option<Doubt> {
        self.rules.doubt(&self.at, remarks)
    }

    fn goal(&self) -> Vec<Phrase> {
        self.rules.goal()
    }

    fn named_goal(&self) -> Option<(String, Phrase)> {
        self.rules.named_goal()
    }

    fn goal_sentence(&self) -> Option<Phrase> {
        self.rules.goal_sentence()
    }

    fn conditions(&self) -> Vec<Phrase> {
        self.rules.conditions()
    }

    fn special_rules(&self) -> Vec<Phrase> {
        self.rules.special_rules()
    }

    fn moves_per_group(&self) -> Option<usize> {
        self.rules.moves_per_group()
    }

    fn picture(&self, pen: Pen) -> Picture {
        self.rules.picture(&self.at, View::Puzzle, pen)
    }

    fn end_picture(&self, pen: Pen) -> Picture {
        self.rules.picture(&self.at, View::End, pen)
    }

    fn arranged(&self, arrangement: Arrangement, pen: Pen) -> Option<Picture> {
        self.rules.arranged(&self.at, arrangement, pen)
    }

    fn goal_picture(&self, pen: Pen) -> Option<Picture> {
        self.rules.goal_picture(pen)
    }

    fn marks_goal(&self) -> bool {
        self.rules.marks_goal()
    }

    fn start_keyframe(&self, pen: Pen) -> Keyframe {
        self.rules.keyframe(&self.at, View::Puzzle, pen)
    }

    fn end_keyframe(&self, pen: Pen) -> Keyframe {
        self.rules.keyframe(&self.at, View::End, pen)
    }

    fn playset(&self, pen: Pen) -> Playset {
        self.rules.playset(&self.at, pen)
    }

    fn board(&self, theme: &Theme) -> Vec<Vec<BoardCell>> {
        self.rules.board(&self.at, theme)
    }

    fn board_line(&self, theme: &Theme) -> String {
        self.rules.board_line(&self.at, theme)
    }

    fn goal_line(&self) -> Option<String> {
        self.rules.goal_line()
    }

    fn keys(&self) -> Result<Keys, &'static str> {
        self.rules.keys(&self.at)
    }

    fn hash(&self, metric: Metric) -> u64 {
        self.rules.canonical_hash(&self.at, metric).oriented()
    }

    fn hashes_within(&self, moves: usize) -> Vec<u64> {
        hashes_within(&*self.rules, &self.at, moves)
    }
}

impl<G: Game> DynMove for Transition<G> {
    fn after(&self) -> AnyState {
        AnyState(self.after.clone())
    }

    fn join(&self, next: &AnyMove) -> Option<AnyMove> {
        self.before.play(self.before.rules.join(&self.chosen, &Self::of(next)?.chosen)?).ok()
    }

    fn drag(&self) -> Option<Drag> {
        self.before.rules.drag_for(&self.before.at, &self.chosen)
    }

    fn corners(&self) -> Vec<Point> {
        self.before.rules.corners(&self.before.at, &self.chosen)
    }

    fn text(&self) -> String {
        self.before.rules.write_move(&self.chosen)
    }

    fn cost(&self, metric: Metric) -> u32 {
        self.before.rules.cost(&self.chosen, metric)
    }

    fn explain(&self) -> Phrase {
        self.before.rules.explain(&self.chosen)
    }

    fn colour(&self, theme: &Theme) -> Option<Colour> {
        self.before.rules.move_colour(&self.chosen, theme)
    }

    fn picture(&self, pen: Pen) -> Picture {
        self.before.rules.picture(&self.before.at, View::Before(&self.chosen), pen)
    }

    fn keyframe(&self, pen: Pen) -> Keyframe {
        self.before.rules.keyframe(&self.before.at, View::Before(&self.chosen), pen)
    }
}
