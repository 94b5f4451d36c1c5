//! How well insight predicts people's times on traffic boards of equal length:
//! `cargo bench --bench insight -- FILE`.
//!
//! The file is a table with tabs, whose columns include `board` and `adjusted_log_seconds`.

use std::collections::BTreeMap;

use stepbook::{Input, Solver};

fn main() {
    let Some(path) = std::env::args().skip(1).find(|word| !word.starts_with('-')) else {
        return println!("insight: give a table of people's times after --");
    };
    let table = std::fs::read_to_string(path).expect("the table can be read");
    let mut rows = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let names = rows.next().expect("it has a header");
    let [board, time] = ["board", "adjusted_log_seconds"]
        .map(|name| names.iter().position(|own| *own == name).expect("it has the column"));
    let mut by_length = BTreeMap::<u32, Vec<(f64, f64)>>::new();
    for row in rows {
        let solved = Solver::default().solve_input(&Input::Board(row[board].into()));
        let (_, answer) = solved.expect("the board is valid").remove(0);
        let pair = (answer.insight().expect("it is solved"), row[time].parse().expect("a number"));
        by_length.entry(answer.length().unwrap_or(0)).or_default().push(pair);
    }
    let mut sum = 0.0;
    for (length, pairs) in &by_length {
        let (insights, times): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
        let rho = spearman(&insights, &times);
        println!("{length} moves, {} boards: Spearman {rho:.2}", pairs.len());
        sum += rho;
    }
    println!("mean {:.2}", sum / by_length.len() as f64);
}

fn spearman(a: &[f64], b: &[f64]) -> f64 {
    // Less their mean. Equal values share a rank.
    let ranks = |values: &[f64]| -> Vec<f64> {
        let rank = |own: &f64| values.iter().map(|other| own.total_cmp(other) as i8 as f64).sum();
        values.iter().map(rank).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (a, b) = (ranks(a), ranks(b));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}
