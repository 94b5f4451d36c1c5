//! How long traffic levels take to generate on two threads: `cargo bench --bench generate`.
//!
//! The time depends on luck, so each request runs with several seeds.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use stepbook::{Band, Grade, Recipe, SolveOptions, generate};

const SEEDS: RangeInclusive<u64> = 1..=10;

fn main() {
    for (count, lengths, target) in [(40, 20..=30, 10), (1, 40..=u32::MAX, 60)] {
        let band = Band::Lengths(lengths);
        let mut times: Vec<_> =
            SEEDS.map(|seed| time(count, std::slice::from_ref(&band), false, seed)).collect();
        times.sort();
        let [best, median, worst] = [0, times.len() / 2, times.len() - 1].map(|nth| times[nth]);
        println!(
            "{count} of length {band}: best {best:.2?}, median {median:.2?}, worst {worst:.2?}; target {target}s"
        );
    }
    let grades = Vec::from_iter(Grade::ALL[..4].iter().copied().map(Band::Grade));
    let times = Vec::from_iter(SEEDS.take(3).map(|seed| time(200, &grades, true, seed)));
    println!("200 curated up to Expert, with three seeds: {times:.1?}; target 60s");
}

fn time(count: usize, bands: &[Band], curate: bool, seed: u64) -> Duration {
    let mut recipe = Recipe::new("traffic".parse().expect("it is a kind"), count, seed);
    (recipe.bands, recipe.curate) = (bands.to_vec(), curate);
    let mut limits = SolveOptions::default();
    limits.jobs = NonZeroUsize::new(2);
    let started = Instant::now();
    let pack = generate(&recipe, &limits, || ()).expect("the recipe is sound");
    assert_eq!(pack.levels.len(), count, "seed {seed} ran out of time");
    started.elapsed()
}
