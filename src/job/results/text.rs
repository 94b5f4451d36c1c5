//! Results for a person to read. On a terminal they have the board too.

use anstyle::{Ansi256Color, Color, RgbColor, Style};
use unicode_width::UnicodeWidthStr;

use super::shown::{Shown, drawn, say};
use crate::job::world::Terminal;
use crate::message::Phrase;
use crate::puzzle::{BoardCell, Explanation, Hint, Puzzle};
use crate::scene::Colour;
use crate::template::Template;

const MOVES_PER_LINE: usize = 5;

/// The numbers of black and white in a terminal's palette, which no colour scheme changes.
const BLACK: Ansi256Color = Ansi256Color(16);
const WHITE: Ansi256Color = Ansi256Color(231);

pub(super) fn result(shown: &Shown, terminal: Option<Terminal>, words: &Template) -> String {
    let Shown { level, answer, .. } = shown;
    let colours = terminal.unwrap_or(Terminal::Plain);
    let mut text = heading(shown, colours, words);
    if let Some(goal) = level.puzzle.goal_sentence() {
        text += &format!("  {}\n", words.say(&goal));
    }
    for remark in words.remarks(answer) {
        text += &format!("  {remark}\n");
    }
    if terminal.is_some() {
        text += &format!("\n{}\n", board(&level.puzzle, colours, words));
    }

    text += &match (&shown.hints, &shown.explanation) {
        (Some(hints), _) if shown.moves.is_empty() => ladder(hints, colours, words),
        (Some(hints), _) => ladder(hints, colours, words) + &move_lines(&shown.moves),
        (None, Some(explanation)) => explained(&shown.moves, explanation, words),
        (None, None) => move_lines(&shown.moves),
    };
    if !shown.is_partial {
        for (other, number) in answer.others().iter().zip(2_usize..) {
            let heading =
                words.say(&Phrase::new("answer.other").with("number", number.to_string()));
            text += &format!("{heading}\n{}", move_lines(&other.moves()));
        }
    }
    if shown.has_stats {
        text += &format!("Search: {}\n", answer.stats);
    }
    text
}

/// A line such as "Level 32: Shortest solution: 37 moves."
fn heading(shown: &Shown, colours: Terminal, words: &Template) -> String {
    let bold = if colours == Terminal::Plain { Style::new() } else { Style::new().bold() };
    let name = words.name_of(shown.level);
    let title = shown.level.title.as_ref().map(|title| format!(" ({title})")).unwrap_or_default();
    let mut line = format!("{bold}{name}{title}{bold:#}: {}", words.summary(shown.answer));
    if shown.is_partial && shown.hints.is_none() {
        line += &format!(" {}", words.say(&Phrase::new("answer.next").counting(shown.moves.len())));
    }
    line + "\n"
}

pub(crate) fn move_lines(moves: &[String]) -> String {
    moves.chunks(MOVES_PER_LINE).map(|line| line.join(" ") + "\n").collect()
}

/// Each stage's aim, and under it a line for each move.
fn explained(moves: &[String], explanation: &Explanation, words: &Template) -> String {
    let digits = moves.len().to_string().len();
    let widest = moves.iter().map(|written| written.width()).max().unwrap_or(0);
    let mut text = String::new();
    for stage in &explanation.stages {
        text += &format!("{}: {}\n", stage.numbers(), say(&stage.aim, words));
        for index in stage.indices().take_while(|index| *index < moves.len()) {
            let written = &moves[index];
            let padding = " ".repeat(widest - written.width());
            let reason = say(&explanation.reasons[index].text, words);
            text += &format!("  {:digits$}. {written}{padding}  {reason}\n", index + 1);
        }
    }
    text
}

fn ladder(hints: &[Hint], colours: Terminal, words: &Template) -> String {
    if hints.is_empty() {
        return words.say(&Phrase::new("book.no-hint")) + "\n";
    }
    let mut text = String::new();
    for (hint, number) in hints.iter().zip(1..) {
        text += &format!("{number}. {}\n", say(&hint.text, words));
        if let Some(position) = drawn(hint) {
            text += &board(position, colours, words);
        }
    }
    text
}

fn board(position: &Puzzle, colours: Terminal, words: &Template) -> String {
    let rows = position.board(words.theme());
    let widest = rows.iter().flatten().map(|cell| cell.text.width()).max().unwrap_or(1);
    let cell = |cell: &BoardCell| {
        let style = cell.colour.map(|colour| piece_style(colour, colours)).unwrap_or_default();
        format!("{style} {}{} {style:#}", " ".repeat(widest - cell.text.width()), cell.text)
    };
    rows.iter().map(|row| format!("  {}\n", row.iter().map(cell).collect::<String>())).collect()
}

fn piece_style(colour: Colour, terminal: Terminal) -> Style {
    let Colour(red, green, blue) = colour;
    let fill: Color = match terminal {
        Terminal::Plain => return Style::new(),
        Terminal::TrueColour => RgbColor(red, green, blue).into(),
        Terminal::Palette => {
            // The palette has a cube of 6×6×6 colours, from number 16 on.
            let step = |channel: u8| channel.saturating_sub(35) / 40;
            Ansi256Color(16 + 36 * step(red) + 6 * step(green) + step(blue)).into()
        }
    };
    let lettering = if colour.is_light() { BLACK } else { WHITE };
    Style::new().bg_color(Some(fill)).fg_color(Some(lettering.into()))
}
