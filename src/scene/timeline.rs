//! A timeline is a finished animation: sprites that appear, move and vanish, and the words of the
//! web page that plays them.
//!
//! Time is counted in *beats*. Each keyframe lasts one beat, so keyframe `n` starts at time `n`.

use kurbo::{Size, Vec2};

use super::keyframe::Keyframe;
use super::sprite::Sprite;

/// The number of beats for which the end stays on show before the animation starts again.
const FINAL_PAUSE: f64 = 2.0;

#[derive(Debug, Clone)]
pub(crate) struct Timeline {
    /// The sprites in painting order: later ones cover earlier ones.
    pub sprites: Vec<Sprite>,
    /// The number of keyframes.
    pub beats: usize,
    pub seconds_per_beat: f64,
    pub player: Player,
}

/// What a web page needs in order to play a timeline.
#[derive(Debug, Clone, Default)]
pub(crate) struct Player {
    /// The sprites of the board alone. A player has the words as text, and not in its picture.
    pub sprites: Vec<Sprite>,
    /// The size of the picture that holds those sprites.
    pub size: Size,
    /// The language of the page's words.
    pub language: String,
    /// What is said about the solution as a whole, before its first move.
    pub summary: String,
    /// The aim of the puzzle, in words.
    pub goal: String,
    /// The author's words about the puzzle. They may be empty.
    pub caption: String,
    pub stops: Vec<Stop>,
    /// The name of each control, such as `pause`, and its label in the page's language.
    pub controls: Vec<(&'static str, String)>,
    /// Whether the picture has a width that the user gave, and so must not grow.
    pub has_own_width: bool,
}

/// A point at which a player rests: after a move, or on a further solution.
#[derive(Debug, Clone)]
pub(crate) struct Stop {
    /// The beat near whose end the player rests.
    pub beat: usize,
    /// The label of the stop's button, such as the move in its notation.
    pub name: String,
    /// How far the player has come, such as "Move 12 of 37".
    pub progress: String,
    /// What the move does, in words.
    pub meaning: String,
}

impl Timeline {
    /// Joins keyframes into sprites, and moves them all by `offset`.
    pub fn sprites_of(keyframes: &[Keyframe], offset: Vec2) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for (beat, keyframe) in keyframes.iter().enumerate() {
            keyframe.add_to(&mut sprites, offset, beat as f64);
        }
        sprites
    }

    /// The length of one loop of the animation in beats, including the pause at its end.
    pub fn length(&self) -> f64 {
        self.beats as f64 + FINAL_PAUSE
    }
}
