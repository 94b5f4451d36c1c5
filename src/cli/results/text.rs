//! Results for a person at a terminal.

use anstyle::{Ansi256Color, Color, RgbColor, Style};
use stepbook::{BoardCell, Colour, Explanation, Hint, Template};
use unicode_width::UnicodeWidthStr;

use super::shown::{Shown, drawn, say};
use crate::cli::console::Console;
use crate::cli::stats;

const MOVES_PER_LINE: usize = 5;

pub(super) fn result(shown: &Shown, template: &Template, console: &Console) -> String {
    let level = shown.level;
    let bold = if console.has_colour() { Style::new().bold() } else { Style::new() };
    let title = level.title.as_ref().map(|title| format!(" ({title})")).unwrap_or_default();
    let mut text = format!(
        "{bold}{}{title}{bold:#}: {}",
        template.name_of(level),
        template.summary(shown.answer)
    );
    text += &match shown.moves.len() {
        _ if !shown.is_partial || shown.hints.is_some() => "\n".to_owned(),
        count => format!(" {}\n", template.word("answer.next", &[("n", &count.to_string())])),
    };
    text.extend(level.puzzle.goal_sentence().map(|goal| format!("  {}\n", template.say(&goal))));
    text.extend(template.remarks(shown.answer).iter().map(|remark| format!("  {remark}\n")));
    if console.is_terminal() {
        text +=
            &format!("\n{}\n", board(&level.puzzle.board(template.theme()), console.has_colour()));
    }
    text += &match (&shown.hints, &shown.why) {
        (Some(hints), _) => ladder(hints, template, console),
        (None, Some(why)) => explained(&shown.moves, why, template),
        (None, None) => move_lines(&shown.moves),
    };
    for (other, number) in shown.answer.others().iter().zip(2..).filter(|_| !shown.is_partial) {
        let heading = template.word("answer.other", &[("number", &format!("{number}"))]);
        text += &format!("{heading}\n{}", move_lines(&other.moves()));
    }
    if shown.has_stats {
        text += &format!("Search: {}\n", stats::sentence(&shown.answer.stats));
    }
    text
}

pub fn move_lines(moves: &[String]) -> String {
    moves.chunks(MOVES_PER_LINE).map(|line| line.join(" ") + "\n").collect()
}

/// Each stage's aim, and under it a line for each move.
fn explained(moves: &[String], why: &Explanation, template: &Template) -> String {
    let digits = moves.len().to_string().len();
    let widest = moves.iter().map(|written| written.width()).max().unwrap_or(0);
    let mut text = String::new();
    for stage in &why.stages {
        text += &format!("{}: {}\n", stage.numbers(), say(&stage.aim, template));
        for index in stage.indices().take_while(|index| *index < moves.len()) {
            let (written, reason) = (&moves[index], say(&why.reasons[index].text, template));
            let padding = " ".repeat(widest - written.width());
            text += &format!("  {:digits$}. {written}{padding}  {reason}\n", index + 1);
        }
    }
    text
}

fn ladder(hints: &[Hint], template: &Template, console: &Console) -> String {
    let rung = |(hint, number): (&Hint, usize)| {
        let position = drawn(hint).map(|at| at.board(template.theme()));
        let position = position.map(|rows| board(&rows, console.has_colour())).unwrap_or_default();
        format!("{number}. {}\n{position}", say(&hint.text, template))
    };
    match hints {
        [] => template.word("book.no-hint", &[]) + "\n",
        _ => hints.iter().zip(1..).map(rung).collect(),
    }
}

fn board(rows: &[Vec<BoardCell>], has_colour: bool) -> String {
    let widest = rows.iter().flatten().map(|cell| cell.text.width()).max().unwrap_or(1);
    let cell = |cell: &BoardCell| {
        let style = cell.colour.filter(|_| has_colour).map(piece_style).unwrap_or_default();
        format!("{style} {}{} {style:#}", " ".repeat(widest - cell.text.width()), cell.text)
    };
    rows.iter().map(|row| format!("  {}\n", row.iter().map(cell).collect::<String>())).collect()
}

fn piece_style(colour: Colour) -> Style {
    let Colour(red, green, blue) = colour;
    let is_true_colour =
        std::env::var("COLORTERM").is_ok_and(|kind| kind == "truecolor" || kind == "24bit");
    // Every terminal has a cube of 6×6×6 colours, from number 16 on.
    let step = |channel: u8| channel.saturating_sub(35) / 40;
    let fill: Color = match is_true_colour {
        true => RgbColor(red, green, blue).into(),
        false => Ansi256Color(16 + 36 * step(red) + 6 * step(green) + step(blue)).into(),
    };
    let lettering = Ansi256Color(if colour.is_light() { 16 } else { 231 });
    Style::new().bg_color(Some(fill)).fg_color(Some(lettering.into()))
}
