//! Implements the object-safe [`DynState`] and [`DynMove`] for every [`Game`].
//!
//! Most methods only pass the call on to the kind, with its own position or move.

use std::any::Any;
use std::ops::ControlFlow;
use std::sync::Arc;

use kurbo::Point;

use super::annotate::{CellNames, NamedPiece, Route};
use super::draw::{Arrangement, Callout, Playset, RulePicture, View, WayOut};
use super::explain::{Explanation, Stage, counted_stages};
use super::fact::Fact;
use super::game::{AnyMove, AnyState, DynMove, DynState, Game};
use super::geometry::Extent;
use super::insight::Insight;
use super::method::{Method, Metric, Notation};
use super::plan::Plan;
use super::play::{Drag, Playfield, Rotations, Tap};
use super::replay::Replay;
use super::rules::{Doubt, HeapSize, SolutionSet, TypedMove};
use super::serialise::{BoardCell, Keys, hashes_within};
use super::setup::Setup;
use crate::message::Phrase;
use crate::scene::{Colour, Keyframe, Pen, Picture, Theme};
use crate::search::{Limit, Meter, Outcome};

/// A position with the rules of its level, which all positions of that level share.
#[derive(Debug)]
struct State<G: Game> {
    rules: Arc<G>,
    at: G::Position,
}

/// A legal move between two positions.
#[derive(Debug)]
struct Transition<G: Game> {
    before: Arc<State<G>>,
    chosen: G::Move,
    after: Arc<State<G>>,
}

impl AnyState {
    /// The start of a level that has these rules.
    pub fn new<G: Game>(rules: G, start: G::Position) -> Self {
        Self(Arc::new(State { rules: Arc::new(rules), at: start }))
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

    /// Some moves that are played from here, in the kind's own types again.
    fn plan<'a>(&'a self, moves: &[&'a AnyMove], metric: Metric) -> Plan<'a, G> {
        let mut own_moves = Vec::with_capacity(moves.len());
        let mut positions = vec![&self.at];
        for transition in moves.iter().copied().filter_map(Transition::<G>::downcast) {
            own_moves.push(&transition.chosen);
            positions.push(&transition.after.at);
        }
        let is_solved = self.rules.is_solved(positions[own_moves.len()], metric);
        Plan { rules: &self.rules, moves: own_moves, positions, is_solved }
    }

    /// Checks a solution that a search has found from here, and erases the types of its moves.
    fn replay(
        self: &Arc<Self>,
        moves: Vec<G::Move>,
        metric: Metric,
        meter: &mut Meter,
    ) -> Result<Vec<AnyMove>, Limit> {
        let replay = Replay::of_solution(&*self.rules, &self.at, moves, metric, meter)?;
        let mut state = self.clone();
        let mut erased: Vec<AnyMove> = Vec::new();
        for (chosen, next) in replay.into_steps() {
            let transition = state.transition(chosen, next);
            state = transition.after.clone();
            erased.push(transition);
        }
        Ok(erased)
    }
}

impl<G: Game> Transition<G> {
    /// Undoes the type erasure, unless the move is of another kind.
    fn downcast(erased: &AnyMove) -> Option<&Self> {
        (&**erased as &dyn Any).downcast_ref()
    }
}

impl<G: Game> DynState for State<G> {
    fn in_notation(&self, notation: Notation) -> AnyState {
        let mut rules = G::clone(&self.rules);
        rules.set_notation(notation);
        AnyState::new(rules, self.at.clone())
    }

    fn adopt(self: Arc<Self>, moves: &[&AnyMove]) -> Vec<AnyMove> {
        let mut state = self;
        let mut adopted: Vec<AnyMove> = Vec::new();
        for old in moves.iter().copied().filter_map(Transition::<G>::downcast) {
            let transition = state.transition(old.chosen.clone(), old.after.at.clone());
            state = transition.after.clone();
            adopted.push(transition);
        }
        adopted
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
        for (chosen, next) in self.rules.successors(&self.at, metric) {
            if take(self.transition(chosen, next)).is_break() {
                break;
            }
        }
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
        // The scope frees the search's memory before the replayed solutions claim theirs.
        match meter.scoped(|meter| self.rules.improve(&self.at, &known, method, meter)) {
            Outcome::Found { path: SolutionSet { first, others, count }, shortest } => {
                let mut replay = |moves| self.replay(moves, method.metric, meter);
                let first = match replay(first) {
                    Ok(first) => first,
                    Err(limit) => return meter.gave_up(limit),
                };
                // Further solutions are kept only as far as the limits allow.
                let others = others.into_iter().map_while(|moves| replay(moves).ok()).collect();
                Outcome::Found { path: SolutionSet { first, others, count }, shortest }
            }
            Outcome::Exhausted => Outcome::Exhausted,
            Outcome::GaveUp { limit, lower_bound } => Outcome::GaveUp { limit, lower_bound },
        }
    }

    fn key(&self, moves: &[&AnyMove]) -> Vec<Phrase> {
        let transitions = moves.iter().copied().filter_map(Transition::<G>::downcast);
        let moves: Vec<_> = transitions.map(|transition| transition.chosen.clone()).collect();
        self.rules.key(&moves)
    }

    fn explain(&self, moves: &[&AnyMove], metric: Metric) -> Explanation {
        Explanation::of(&self.plan(moves, metric))
    }

    fn counted_stages(
        &self,
        moves: &[&AnyMove],
        metric: Metric,
        count: usize,
        most_moves: usize,
    ) -> Vec<Stage> {
        counted_stages(&self.plan(moves, metric), count, most_moves)
    }

    fn facts<'a>(&'a self, moves: &[&'a AnyMove], metric: Metric) -> Vec<Fact<'a>> {
        let plan = self.plan(moves, metric);
        if plan.is_solved { G::facts(&plan) } else { Vec::new() }
    }

    fn opening(&self) -> Option<Phrase> {
        self.rules.opening(&self.at)
    }

    fn aside(&self) -> Option<Phrase> {
        self.rules.aside(&self.at)
    }

    fn insight(&self, moves: &[&AnyMove]) -> Option<Insight> {
        G::insight(&self.plan(moves, Metric::Moves))
    }

    fn interpret(
        self: Arc<Self>,
        drag: Drag,
        rotations: &Rotations,
    ) -> Result<Option<AnyMove>, Phrase> {
        match self.rules.interpret(&self.at, drag, rotations)? {
            Some(chosen) => self.play(chosen).map(Some),
            None => Ok(None),
        }
    }

    fn is_before(&self, chosen: &AnyMove) -> bool {
        let Some(Transition { before, .. }) = Transition::<G>::downcast(chosen) else {
            return false;
        };
        Arc::ptr_eq(&before.rules, &self.rules) && before.at == self.at
    }

    fn setup(&self) -> Setup {
        self.rules.setup(&self.at)
    }

    fn named_pieces(&self) -> Vec<NamedPiece> {
        self.rules.named_pieces(&self.at)
    }

    fn route(&self, typed: &TypedMove) -> Result<Route, Phrase> {
        self.rules.route(&self.at, typed)
    }

    fn rewritten(&self, typed: &TypedMove) -> Option<String> {
        let chosen = self.rules.read_move(&self.at, typed).ok()?;
        Some(self.rules.write_move(&chosen))
    }

    fn cell_names(&self) -> CellNames {
        self.rules.cell_names()
    }

    fn picture_with_handles(&self, is_end: bool, pen: Pen) -> Playfield {
        self.rules.picture_with_handles(&self.at, View::in_play(is_end), pen)
    }

    fn playfield(&self, rotations: &Rotations, is_upright: bool, pen: Pen) -> Playfield {
        if is_upright {
            self.rules.upright_playfield(&self.at, rotations, pen)
        } else {
            self.rules.playfield(&self.at, rotations, pen)
        }
    }

    fn moves_taken_back(&self, drag: Drag) -> usize {
        self.rules.moves_taken_back(&self.at, drag)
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

    fn specimens(&self, pen: Pen) -> Vec<Picture> {
        self.rules.specimens(pen)
    }

    fn legend(&self, pen: Pen) -> Vec<Callout> {
        self.rules.legend(&self.at, pen)
    }

    fn rule_pictures(&self, pen: Pen) -> Vec<RulePicture> {
        self.rules.rule_pictures(pen)
    }

    fn way_out(&self, pen: Pen) -> Option<WayOut> {
        self.rules.way_out(pen)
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
        let next = Self::downcast(next)?;
        let joined = self.before.rules.join(&self.chosen, &next.chosen)?;
        self.before.play(joined).ok()
    }

    fn drag(&self) -> Option<Drag> {
        self.before.rules.drag_for(&self.before.at, &self.chosen)
    }

    fn corners(&self) -> Vec<Point> {
        self.before.rules.corners(&self.before.at, &self.chosen)
    }

    fn leaves_board(&self) -> bool {
        self.before.rules.leaves_board(&self.chosen)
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

    fn picture_with_handles(&self, pen: Pen) -> Playfield {
        self.before.rules.picture_with_handles(&self.before.at, View::Before(&self.chosen), pen)
    }

    fn picture_after(&self, pen: Pen) -> Picture {
        self.before.rules.picture_after(&self.before.at, &self.chosen, pen)
    }

    fn keyframe(&self, pen: Pen) -> Keyframe {
        self.before.rules.keyframe(&self.before.at, View::Before(&self.chosen), pen)
    }
}
