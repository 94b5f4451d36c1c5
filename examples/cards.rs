//! A deck of new puzzles: `cargo run --example cards`

use stepbook::{CardOptions, Designer, Recipe, SolveOptions, Solver, generate};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let recipe = Recipe::new("planks".parse()?, 9, 7);
    let pack = generate(&recipe, &SolveOptions::default(), || ())?;
    let solved = Solver::default().solve_levels(pack.levels)?;
    Designer::default().cards(&solved, &CardOptions::default())?.save("output/deck.pdf")?;
    Ok(())
}
