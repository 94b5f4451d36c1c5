//! The [Neugebauer model](https://en.wikipedia.org/wiki/Neugebauer_equations) says which colour a
//! press makes of cyan, magenta and yellow ink.

/// The Neugebauer primaries: the sRGB colour of coated paper under each combination of solid inks.
/// In the index, bit 0 stands for cyan, bit 1 for magenta and bit 2 for yellow.
const OVERPRINTS: [[u8; 3]; 8] = [
    [255, 255, 255], // no ink
    [0, 174, 239],   // cyan
    [236, 0, 140],   // magenta
    [46, 49, 146],   // cyan and magenta
    [255, 242, 0],   // yellow
    [0, 166, 81],    // cyan and yellow
    [237, 28, 36],   // magenta and yellow
    [54, 54, 57],    // all three
];

/// The sRGB colour, with channels from 0 to 255, of paper under these coverages of cyan, magenta and
/// yellow, each from 0 to 1.
///
/// The halftone dots of the inks overlap at random, so each of the [`OVERPRINTS`] covers a known
/// share of the paper. The colour is their average, weighted by those shares.
pub(crate) fn overprint(coverages: [f32; 3]) -> [f32; 3] {
    let mut average = [0.0; 3];
    for (combination, colour) in OVERPRINTS.iter().enumerate() {
        let mut area = 1.0;
        for (bit, coverage) in coverages.into_iter().enumerate() {
            let has_ink = combination & (1 << bit) != 0;
            area *= if has_ink { coverage } else { 1.0 - coverage };
        }
        for (sum, channel) in average.iter_mut().zip(colour) {
            *sum += f32::from(*channel) * area;
        }
    }
    average
}
