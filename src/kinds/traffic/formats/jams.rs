//! Princeton's `jams.txt`. Places count from 0, and the first car is the target.
//!
//! ```text
//! jam = [name] side {column row ("h" | "v") length} ["."]
//! ```

use super::parking::{self, Parking};
use crate::source::{Hints, List, Reading, Token, prose};

fn is_car(line: Token) -> bool {
    let [x, y, way, length] = line.words()[..] else { return false };
    parking::is_horizontal(&way).is_some() && [x, y, length].iter().all(|at| at.number().is_some())
}

fn filled<'a>(lines: &[Token<'a>]) -> impl Iterator<Item = (usize, Token<'a>)> {
    lines.iter().copied().enumerate().take(12).filter(|(_, line)| !prose::is_blank(line))
}

/// Which of the first lines is the size. The first car may be the mistyped one.
fn size_at(lines: &[Token]) -> Option<usize> {
    let top: Vec<_> = filled(lines).take(4).collect();
    let at = top.iter().take(2).rposition(|(_, line)| line.lone_number().is_some())?;
    let has_cars = top.iter().skip(at + 1).take(2).any(|(_, line)| is_car(*line));
    (has_cars && !is_car(lines[0])).then_some(top[at].0)
}

pub fn read<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let at = size_at(lines)?;
    let is_stop = |line: Token| matches!(line.words()[..], [stop] if stop.text == ".");
    // Where the full stop was forgotten, the next name and size end a level.
    let is_next = |_: &[Token], rest: &[Token]| is_stop(rest[0]) || size_at(rest).is_some();
    let list = List::of(&lines[at + 1..], true, is_car, is_next)?;
    let (size, end) = (lines[at].words()[0], at + 1 + list.lines);
    let stop = filled(&lines[end..]).next().filter(|(_, line)| is_stop(*line));
    // Without a full stop, two numbers may be a size and a count.
    let is_counted = at > 0 && lines[0].size().is_some() && size.number() == Some(list.items.len());
    (!is_counted || stop.is_some() || hints.is_expected).then_some(())?;
    Some(Reading::new(size, end + stop.map_or(0, |(at, _)| at + 1), |reading| {
        reading.id = (at > 0).then(|| lines[0].trim_by(|c| " \t,;".contains(c)));
        reading.notes.extend(list.notes());
        let size = Some([parking::number(size, "side of the board", 2)?; 2]);
        let rows: Vec<_> = list.items.iter().map(|line| (line.trimmed(), line.words())).collect();
        let mut parking = Parking::new(&rows, &['c', 'r', 'o', 'n'], 0, Hints { size, ..hints });
        parking.is_target_named = true;
        parking.fill(reading)
    }))
}
