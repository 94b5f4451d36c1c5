//! This benchmark measures how well a traffic board's *insight*, which is stepbook's rating of its
//! difficulty, predicts the time that people take: `cargo bench --bench insight -- FILE`.
//!
//! The file is a table with tabs, whose columns include `board` and `adjusted_log_seconds`. Boards
//! are compared only with others whose solutions are equally long, by Spearman's rank correlation.

use std::collections::BTreeMap;

use stepbook::{Input, Solver};

/// The boards of one length. The two lists have an item for each board, in the same order.
#[derive(Default)]
struct Group {
    insights: Vec<f64>,
    times: Vec<f64>,
}

fn main() {
    let Some(path) = std::env::args().skip(1).find(|word| !word.starts_with('-')) else {
        println!("insight: give a table of people's times after --");
        return;
    };
    let table = std::fs::read_to_string(path).expect("the table can be read");
    let groups = groups_by_length(&table);

    let mut sum = 0.0;
    for (length, group) in &groups {
        let correlation = spearman(&group.insights, &group.times);
        println!("{length} moves, {} boards: Spearman {correlation:.2}", group.times.len());
        sum += correlation;
    }
    println!("mean {:.2}", sum / groups.len() as f64);
}

/// Solves and rates each board of the table, and groups the boards by the length of their
/// solutions.
fn groups_by_length(table: &str) -> BTreeMap<u32, Group> {
    let mut lines = table.lines();
    let header = lines.next().expect("it has a header");
    let column_of =
        |name| header.split('\t').position(|own| own == name).expect("it has the column");
    let board_column = column_of("board");
    let time_column = column_of("adjusted_log_seconds");

    let mut groups = BTreeMap::<u32, Group>::new();
    for line in lines {
        let row: Vec<_> = line.split('\t').collect();
        let solved = Solver::default().solve_input(&Input::Board(row[board_column].into()));
        let (_, answer) = solved.expect("the board is valid").remove(0);

        let group = groups.entry(answer.length().unwrap_or(0)).or_default();
        group.insights.push(answer.insight().expect("it is solved"));
        group.times.push(row[time_column].parse().expect("a number"));
    }
    groups
}

/// Spearman's rank correlation coefficient, which is Pearson's coefficient of the ranks.
fn spearman(first: &[f64], second: &[f64]) -> f64 {
    let first = centred_ranks(first);
    let second = centred_ranks(second);
    dot_product(&first, &second)
        / (dot_product(&first, &first) * dot_product(&second, &second)).sqrt()
}

/// For each value, the number of smaller values less the number of larger ones.
///
/// That is twice the distance of its rank from the mean rank, where equal values share the mean of
/// their ranks. The factor of two makes no difference to a correlation.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let mut ranks = Vec::new();
    for value in values {
        let smaller = values.iter().filter(|other| other.total_cmp(value).is_lt()).count();
        let larger = values.iter().filter(|other| other.total_cmp(value).is_gt()).count();
        ranks.push(smaller as f64 - larger as f64);
    }
    ranks
}

fn dot_product(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}
