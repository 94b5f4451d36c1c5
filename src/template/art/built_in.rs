//! The folders of the built-in sets, which are in `art/`.

/// An art folder that the program holds.
pub(super) struct BuiltInSet {
    pub name: &'static str,
    /// The name and the text of each file.
    pub files: &'static [(&'static str, &'static str)],
}

macro_rules! built_in_set {
    ($name:literal: $($file:literal)+) => {
        BuiltInSet {
            name: $name,
            files: &[$(($file, include_str!(concat!("../../../art/", $name, "/", $file)))),+],
        }
    };
}

pub(super) static SETS: [BuiltInSet; 4] = [
    built_in_set!("cars":
        "art.yaml" "car-black-and-white.svg" "car-silhouette.svg" "car.svg" "cone.svg"
        "lorry-silhouette.svg" "lorry.svg" "racer.svg"
        "racer-black-and-white.svg" "road-marking.svg" "sign.svg"
        "words.yaml"
    ),
    built_in_set!("boats":
        "art.yaml" "beacon.svg" "boat-silhouette.svg" "bollard.svg" "cargo-ship.svg"
        "lifebuoy.svg" "planks.svg" "ripple.svg" "rocks.svg" "rowing-boat.svg"
        "ship-silhouette.svg" "speedboat.svg" "tug.svg"
        "words.yaml"
    ),
    built_in_set!("wood":
        "art.yaml" "bar.svg" "beam.svg" "counter.svg" "grain.svg" "knot.svg" "other-bar.svg"
        "other-rim-grain.svg" "peg.svg" "rim-grain.svg" "tile.svg"
        "words.yaml"
    ),
    built_in_set!("animals":
        "art.yaml" "bush.svg" "cow-silhouette.svg" "cow.svg" "fox-black-and-white.svg"
        "fox-silhouette.svg" "fox.svg" "pig.svg" "post.svg" "sheep.svg" "short-silhouette.svg"
        "sunflower.svg" "tuft.svg"
        "words.yaml"
    ),
];
