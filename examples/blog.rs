//! The pictures for a blog post: `cargo run --example blog`

use stepbook::{Designer, DiagramOptions, Input, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = Input::Board("aaobcc/..ob../xxo.../deeffp/d..k.p/hh.k.p".into());
    let (level, answer) = Solver::default().solve_input(&board)?.remove(0);
    let designer = Designer::default();
    let options = DiagramOptions::default();
    designer.diagram(&level, &options).save("output/start.svg")?;
    designer.steps(&level, &answer, 1..=5, &options)?.save("output/opening.png")?;
    designer.animation(&level, &answer, &options)?.save("output/player.html")?;
    Ok(())
}
