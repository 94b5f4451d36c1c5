//! A stapled booklet for a class: `cargo run --example booklet`

use stepbook::{BookOptions, Booklet, Designer, Input, Solutions, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let solved = Solver::default().solve_input(&Input::Pack("starter".into()))?;
    let mut options = BookOptions::default();
    options.title = Some("Traffic jams".into());
    options.solutions = Solutions::Strings;
    options.booklet = Some(Booklet::default());
    Designer::default().book(&solved[..24], &options)?.save("output/booklet.pdf")?;
    Ok(())
}
