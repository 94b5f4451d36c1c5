//! `stepbook levels`, which lists the built-in packs.

use stepbook::{Input, Level, ReadOptions};

use super::console::{Console, Outcome};

pub fn run(console: &Console) -> Outcome {
    let mut table = line("pack", "levels", "kind", "title");
    for name in Input::packs() {
        let levels = Input::Pack(name.to_owned()).levels(&ReadOptions::default());
        let levels: Vec<Level> = levels.collect::<Result<_, _>>()?;
        let mut kinds: Vec<_> = levels.iter().map(|level| level.puzzle.kind().name()).collect();
        kinds.dedup();
        let kind = if let [only] = kinds[..] { only } else { "mixed" };
        let title = levels.first().and_then(|level| level.pack.as_deref()).unwrap_or_default();
        table += &line(&format!("@{name}"), &levels.len().to_string(), kind, title);
    }
    console.print_all(table)
}

fn line(name: &str, count: &str, kind: &str, title: &str) -> String {
    format!("{name:<10} {count:>6}  {kind:<8} {title}\n")
}
