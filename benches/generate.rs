//! This benchmark times the generating of traffic levels on two threads:
//! `cargo bench --bench generate`.
//!
//! The time depends on luck, so each request runs with several seeds.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use stepbook::{Recipe, SolveOptions, generate};

const SEEDS: RangeInclusive<u64> = 1..=10;

/// A number of levels whose solutions have a length within a range.
struct Request {
    count: usize,
    /// The range of lengths, as a user writes it.
    lengths: &'static str,
    /// The time that the request should take at most.
    target_seconds: u32,
}

fn main() {
    report_request(Request { count: 40, lengths: "20..30", target_seconds: 10 });
    report_request(Request { count: 1, lengths: "40..", target_seconds: 60 });
}

fn report_request(Request { count, lengths, target_seconds }: Request) {
    let mut times = Vec::new();
    for seed in SEEDS {
        let mut recipe = Recipe::new("traffic".parse().expect("it is a kind"), count, seed);
        recipe.bands = vec![lengths.parse().expect("it is a range of lengths")];
        times.push(time_to_generate(&recipe));
    }

    times.sort();
    let best = times[0];
    let median = times[times.len() / 2];
    let worst = times[times.len() - 1];
    println!(
        "{count} of length {lengths}: best {best:.2?}, median {median:.2?}, worst {worst:.2?}; target {target_seconds}s"
    );
}

fn time_to_generate(recipe: &Recipe) -> Duration {
    let mut options = SolveOptions::default();
    options.jobs = NonZeroUsize::new(2);

    let started = Instant::now();
    let pack = generate(recipe, &options, || ()).expect("the recipe is sound");
    assert_eq!(pack.levels.len(), recipe.count, "seed {} ran out of time", recipe.seed);
    started.elapsed()
}
