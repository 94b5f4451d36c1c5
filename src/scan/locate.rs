//! Proposes where boards lie in a picture, and how many cells they have.
//!
//! The locator answers for each *place* of a coarse raster over its view. Each place that lies on a
//! board *votes* for that board's corners. `training/learning/locator.py` defines the outputs.

use std::array;
use std::f64::consts::FRAC_PI_4;

use kurbo::{Affine, Point, Rect, Size, Vec2};
use rten_tensor::prelude::*;

use super::networks::{LOCATOR, sigmoid, softmax};
use super::photo::Photo;
use super::quad::{Quad, SIDES, turned_extent};
use crate::puzzle::Extent;

/// The pixels along a view.
const SIDE: usize = 160;

/// The margin of a close view, as a share of the board's side.
const CLOSE_MARGIN: f64 = 0.15 / 0.7;

/// A place votes if it is at least this likely to lie on a board.
const LEAST_VOTE: f32 = 0.15;

/// Two quadrilaterals within this [distance](Quad::distance) stand for one board.
const SAME_BOARD: f64 = 0.2;

/// The shares of the picture's longer side that the windows for large and for small boards show.
const LARGE_PART: f64 = 0.58;
const SMALL_PART: f64 = 0.34;

/// The most large and small boards that are proposed.
const MOST_LARGE: usize = 5;
const MOST_SMALL: usize = 16;

#[derive(Debug, Clone)]
pub(super) struct Proposal {
    pub quad: Quad,
    /// The probability that there is a board.
    pub belief: f32,
    /// All sizes with their probabilities, from the likeliest.
    pub sizes: Vec<(Extent, f32)>,
}

struct Vote {
    belief: f32,
    /// The corners, in shares of the view.
    quad: Quad,
    /// How much each corner counts, which is more the smaller its expected error is.
    weights: [f64; 4],
    columns: Vec<f32>,
    rows: Vec<f32>,
}

/// The boards that take up much of the picture, from the best. One window is turned by half a right
/// angle, for a board that stands on its corner.
pub(super) fn large_boards(photo: &Photo) -> Vec<Proposal> {
    let centre = photo.size().to_rect().center();
    let whole = square(centre, photo.size().max_side());
    let turned = Quad(whole.0.map(|corner| Affine::rotate_about(FRAC_PI_4, centre) * corner));
    let windows = [whole, turned].into_iter().chain(overlapping(photo.size(), LARGE_PART));
    best_of(photo, windows, MOST_LARGE)
}

/// The boards that take up little of the picture, as those of a page do, from the best.
pub(super) fn small_boards(photo: &Photo) -> Vec<Proposal> {
    best_of(photo, overlapping(photo.size(), SMALL_PART), MOST_SMALL)
}

/// What the locator makes of the board that lies about here.
pub(super) fn look_closely(photo: &Photo, around: Quad) -> Option<Proposal> {
    let window = Rect::new(0.0, 0.0, 1.0, 1.0).inset(CLOSE_MARGIN);
    let proposals = look(photo, around.part(Quad::of(window)));
    proposals.into_iter().find(|proposal| proposal.quad.contains(around.centre()))
}

fn square(centre: Point, side: f64) -> Quad {
    Quad::of(Rect::from_center_size(centre, (side, side)))
}

/// Windows of this share of the picture's longer side, which cover it and overlap by half or more.
fn overlapping(picture: Size, share: f64) -> impl Iterator<Item = Quad> {
    let side = picture.max_side() * share;
    let centres = move |length: f64| {
        let slack = (length - side).max(0.0);
        let steps = (slack / (side / 2.0)).ceil();
        (0..=steps as usize)
            .map(move |step| (length - slack) / 2.0 + slack * step as f64 / steps.max(1.0))
    };
    centres(picture.height)
        .flat_map(move |y| centres(picture.width).map(move |x| square(Point::new(x, y), side)))
}

/// The best proposals of some windows, without those that repeat a better one. Size counts a little,
/// so that the large board of a page is not crowded out by its many small ones.
fn best_of(photo: &Photo, windows: impl Iterator<Item = Quad>, most: usize) -> Vec<Proposal> {
    let mut proposals: Vec<_> = windows.flat_map(|window| look(photo, window)).collect();
    let rank = |proposal: &Proposal| f64::from(proposal.belief) * proposal.quad.size().powf(0.3);
    proposals.sort_by(|a, b| rank(b).total_cmp(&rank(a)));

    let mut kept: Vec<Proposal> = Vec::new();
    for proposal in proposals {
        if kept.len() < most
            && kept.iter().all(|other| other.quad.distance(proposal.quad) > SAME_BOARD)
        {
            kept.push(proposal);
        }
    }
    kept
}

/// The boards in one window, from the likeliest.
fn look(photo: &Photo, window: Quad) -> Vec<Proposal> {
    let mut votes = votes(photo, window);
    votes.sort_by(|a, b| b.belief.total_cmp(&a.belief));

    let mut proposals = Vec::new();
    while let Some(&Vote { quad: leader, .. }) = votes.first() {
        let mut party = vec![votes.remove(0)];
        party.extend(votes.extract_if(.., |vote| leader.contains(vote.quad.centre())));
        party.retain(|vote| leader.distance(vote.quad) < SAME_BOARD);
        proposals.extend(counted(&party, window));
    }
    proposals
}

fn votes(photo: &Photo, window: Quad) -> Vec<Vote> {
    let [board, corners, spreads, columns, rows] = LOCATOR.run(&[photo.view(window, SIDE)]);
    let places = board.size(2);
    let vote = |(y, x): (usize, usize)| {
        let place = Point::new((x as f64 + 0.5) / places as f64, (y as f64 + 0.5) / places as f64);
        let offset = |plane: usize| f64::from(corners[[0, plane, y, x]]);
        Vote {
            belief: sigmoid(board[[0, 0, y, x]]),
            quad: Quad(array::from_fn(|n| place + Vec2::new(offset(2 * n), offset(2 * n + 1)))),
            weights: array::from_fn(|n| f64::from(-2.0 * spreads[[0, n, y, x]]).exp()),
            columns: softmax(&columns, y, x),
            rows: softmax(&rows, y, x),
        }
    };
    let all = (0..places * places).map(|index| vote((index / places, index % places)));
    all.filter(|vote| vote.belief >= LEAST_VOTE).collect()
}

/// The board on which some votes agree, unless their corners make no sense.
fn counted(votes: &[Vote], window: Quad) -> Option<Proposal> {
    let corner = |n: usize| {
        let weight = |vote: &Vote| vote.weights[n] * f64::from(vote.belief);
        let sum = votes
            .iter()
            .fold(Vec2::ZERO, |sum, vote| sum + vote.quad.0[n].to_vec2() * weight(vote));
        (sum / votes.iter().map(weight).sum::<f64>()).to_point()
    };
    let (quad, turns) = window.part(Quad(array::from_fn(corner))).upright();
    let mean =
        |value: &dyn Fn(&Vote) -> f32| votes.iter().map(value).sum::<f32>() / votes.len() as f32;

    let mut sizes = Vec::new();
    for (row_class, rows) in SIDES.enumerate() {
        for (column_class, columns) in SIDES.enumerate() {
            let share = mean(&|vote| vote.rows[row_class] * vote.columns[column_class]);
            sizes.push((turned_extent(Extent { rows, columns }, turns), share));
        }
    }
    sizes.sort_by(|a, b| b.1.total_cmp(&a.1));

    // A lone vote counts for less than several.
    let belief = mean(&|vote| vote.belief) * votes.len() as f32 / (votes.len() as f32 + 0.5);
    quad.is_convex().then_some(Proposal { quad, belief, sizes })
}
