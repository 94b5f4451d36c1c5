//! The formats of other people's programs, a file for each.

pub mod car_table;
pub mod clickmazes;
pub mod database;
pub mod eternity;
pub mod halves;
pub mod jams;
pub mod marked_exit;
mod parking;
mod table;

use super::grid::numbers;
use super::text::{Excerpt, Line, Text, remarks};
use super::{Entries, Listed, ReadOptions};

/// For a format whose levels take several lines. `is_end` says which line is a level's last, from
/// the line, the next few, and what it has noted about the level so far.
fn each_level<Seen: Default>(
    mut text: Text,
    options: &ReadOptions,
    is_end: impl Fn(&mut Seen, &str, &[&str]) -> bool + 'static,
    check: impl Fn(&Excerpt, &ReadOptions) -> Listed + 'static,
) -> Entries {
    let (options, mut position) = (options.clone(), 0);
    Box::new(std::iter::from_fn(move || {
        let mut seen = Seen::default();
        let lines = text.level(|line, coming| is_end(&mut seen, &line.text, coming))?;
        let is_words = |line: &Line| {
            remarks::is_remark(&line.text)
                && !numbers::is_row(&line.text)
                && !line.text.contains(['=', ',', ';', '\t'])
        };
        if position > 0
            && text.peek(0).is_none_or(Line::is_blank)
            && text.coming(1).is_empty()
            && lines.iter().all(is_words)
        {
            return None;
        }
        position += 1;
        Some(check(&Excerpt::new(text.name(), position, &lines), &options))
    }))
}
