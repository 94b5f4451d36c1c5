//! The figures of a river crossing, as data: the hiker, the flag, a stump, and what grows and swims
//! around them.
//!
//! A figure is a list of [`Part`]s from back to front. Paths are SVG path data, in hundredths of
//! the distance between two pegs.

use crate::kinds::shared::cartoon::Part::{self, Body, Flat, Mark};
use crate::kinds::shared::cartoon::Tone::{Fixed, Line, Own, Shaded};
use crate::scene::Colour;

const SKIN: Colour = Colour(255, 222, 190);
const LEATHER: Colour = Colour(134, 80, 38);
const DENIM: Colour = Colour(47, 111, 208);
const STRAW: Colour = Colour(255, 210, 63);
const ORANGE: Colour = Colour(255, 146, 51);
const PINK: Colour = Colour(250, 160, 180);
const LEAF: Colour = Colour(88, 184, 112);

/// The hiker, who faces right. The origin is between his feet, and his own colour is his jacket's.
pub(super) const HIKER: &[Part] = &[
    // His pack, with a rolled mat on it.
    Body(Fixed(LEAF), "M-7-41h-10q-6 0-6 7v11q0 5 5 5h11z"),
    Mark(Line, "M-23-32h14v1.5h-14zm4-1h3v5h-3z"),
    Body(Fixed(STRAW), "M-22-44a4.5 4.5 0 1 1 0 .1z"),
    // His legs and boots.
    Body(Fixed(DENIM), "M-8-21h17l2 15h-6l-4-9-5 9h-7z"),
    Body(Fixed(LEATHER), "M-11-6h6q4 2 4 6h-11zm15 0h7q6 1 6 6h-13z"),
    // His jacket, the strap of his pack, and his hand.
    Body(Own, "M-8-41h15l5 7 7 1v6l-10-1 1 8q-10 3-20 0z"),
    Mark(Fixed(STRAW), "M-7-40h3q4 11-5 17v-3q5-4 2-14z"),
    Body(Fixed(SKIN), "M18-30a3.5 3.5 0 1 1 0 .1z"),
    // His head, with hair, a cheek, eyes and a smile.
    Body(Fixed(SKIN), "M-12-53a13.5 13 0 1 1 0 .1z"),
    Mark(Fixed(LEATHER), "M-11-60h8q0 6-5 8l-1 7q-5-6-2-15z"),
    Mark(Fixed(PINK), "M-5-47.5a2.6 2.2 0 1 1 0 .1z"),
    Flat(Line, "M-.5-53a1.8 2.3 0 1 1 0 .1zm8.5 0a1.8 2.3 0 1 1 0 .1z"),
    Mark(Line, "M1.5-48q4 1.5 8 0q-1 4.5-4 4.5t-4-4.5z"),
    // His hat, and its band.
    Body(Fixed(STRAW), "M-10-63q0-11 10-11t12 10q8 1 8 4q-19-3-37 3q-2-3 7-6z"),
    Mark(Own, "M-10-63l.5-3.5q10-2.5 20.5-1l1 3.5q-11-1.5-22 1z"),
];

/// The hiker's stick, with his origin.
pub(super) const STICK: &[Part] = &[Body(Fixed(LEATHER), "M21.5-41h1.5l-1 41h-1.5z")];

/// The plank in the hiker's hands, with his origin.
pub(super) const CARRIED_PLANK: &[Part] = &[Body(Own, "M-30-20l62-17 3 11-62 17z")];

/// A chequered flag. The origin is at the foot of its pole.
pub(super) const FLAG: &[Part] = &[
    Body(Own, "M0-62q10.5-6 21 0t21 0v27q-10.5 6-21 0t-21 0z"),
    Flat(
        Line,
        "M0-62q5-3 10.5-3v27q-5 0-10.5 3zM21-62q5 3 10.5 3v27q-5 0-10.5-3z\
         M0-53v9q10.5-6 21 0t21 0v-9q-10.5 6-21 0t-21 0z",
    ),
    Body(Fixed(LEATHER), "M-1.2-65h2.4v65h-2.4z"),
    Body(Own, "M-3-68a3 3 0 1 1 0 .1z"),
];

/// The side of a stump with its roots, and the furrows in its bark. The origin is in the middle of
/// the cut face, which hides most of it.
pub(super) const BARK: &[Part] = &[
    Body(
        Own,
        "M-31 0a31 31 0 0 1 62 0q0 18 6 27q-4 4-11 3q0 4-3 9q-8 0-12-3q-6 6-14 6q-5-2-8-6\
         q-7 3-14 1q-1-4-1-7q-7 0-11-4q6-8 6-26z",
    ),
    Mark(
        Shaded,
        "M24 10l7-6q1 15 6 23q-4 4-11 3zM8 24l3 12 3-14zM-14 22l3 14 3-12zM-27 12l1 18 4-14z\
         M-2 26l1 12 2-12zM17 20l3 14 1-17z",
    ),
];

/// The bark of a stump without roots, for a small picture or to be cut out.
pub(super) const ROUND_BARK: &[Part] = &[Body(Own, "M-31 2a31 32 0 1 1 0 .1z")];

/// The cut face of a stump, with its growth rings and a crack.
pub(super) const CUT_FACE: &[Part] = &[
    Body(Own, "M-28.5 0a28.5 27 0 1 1 0 .1z"),
    Mark(
        Shaded,
        "M-23.5 0a23.5 22 0 1 1 0 .1zm1 0a22.3 20.7 0 1 0 0-.1z\
         M-16 0a16.5 15.5 0 1 1 0 .1zm1.5 0a15.3 14.4 0 1 0 0-.1z\
         M-8 0a8.5 8 0 1 1 0 .1zm1 0a7.3 6.9 0 1 0 0-.1zM21-18l-9 7 6-10z",
    ),
];

/// The patch of foam around a stump, or its shadow on a bank.
pub(super) const FOAM: &[Part] = &[Mark(Own, "M-44 22a44 23.5 0 1 1 0 .1z")];

/// A small wave.
pub(super) const RIPPLE: &[Part] =
    &[Flat(Own, "M-21-4q10 9 21-1q11 10 21 1q-9 17-21 6q-12 11-21-6z")];

/// A duck. Its own colour is that of the water.
pub(super) const DUCK: &[Part] = &[
    Mark(Shaded, "M-23 9a23 6 0 1 1 0 .1z"),
    Body(Fixed(ORANGE), "M13-11l7 2-7 2z"),
    Body(Fixed(Colour::WHITE), "M-16-4q8 4 18 0a7 7 0 1 1 9 0q7 13-8 14h-8q-10-1-11-14z"),
    Mark(Line, "M7.5-11a1.4 1.4 0 1 1 0 .1zM-9 2q7 4 13-1q-5 9-13 1z"),
];

/// The leaf and the flower of a water lily.
pub(super) const LILY: &[Part] = &[
    Mark(Fixed(LEAF), "M0 2l14 6a16 11 0 1 1 2-6z"),
    Mark(Fixed(PINK), "M-3 3q-9-1-10-9l6 1q1-5 4-8q3 3 4 8l6-1q-1 8-10 9z"),
];

/// A fish under the surface.
pub(super) const FISH: &[Part] =
    &[Mark(Shaded, "M-18 0q10-12 28-2l9-6-3 8 3 8-9-6q-18 10-28-2zm6-1a1.5 1.5 0 1 0 0-.1z")];

/// A fir tree.
pub(super) const FIR: &[Part] = &[
    Mark(Shaded, "M-17 17a20 6 0 1 1 0 .1z"),
    Body(Fixed(LEATHER), "M-2 7h4v10h-4z"),
    Body(Fixed(LEAF), "M0-36l11 17h-5l10 14h-6l10 14q-20 4-40 0l10-14h-6l10-14h-5z"),
];

/// A tuft of grass beside a daisy.
pub(super) const GRASS: &[Part] = &[
    Mark(Shaded, "M-13 12l-6-13 9 7 2-15 4 15 8-8-4 14z"),
    Mark(
        Fixed(Colour::WHITE),
        "M8-9a3.5 3.5 0 1 1 6 0a3.5 3.5 0 1 1 0 6\
         a3.5 3.5 0 1 1-6 0a3.5 3.5 0 1 1 0-6z",
    ),
    Mark(Fixed(ORANGE), "M8.5-6a2.5 2.5 0 1 1 0 .1z"),
];
