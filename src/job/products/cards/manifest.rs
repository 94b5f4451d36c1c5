//! A *manifest* is a CSV table with a row for each card of a deck. Programs such as nanDECK read one
//! to put cards together in a design of their own.

use std::path::{Path, PathBuf};

use super::files::PagePlace;
use crate::host::{FileSource, relative_path};
use crate::job::results::csv_row;
use crate::layout::{Deck, Side};
use crate::message::Phrase;
use crate::puzzle::{Answer, Level, choose_nudges};
use crate::template::Template;

/// The names of the columns. Such programs make variables of them, so they have no hyphens.
const COLUMNS: [&str; 13] = [
    "id",
    "front",
    "back",
    "front_page",
    "back_page",
    "title",
    "difficulty",
    "length",
    "moves",
    "nudge",
    "aim",
    "board",
    "kind",
];

/// The text of the manifest that is to be written at `path`. `places` says where each page of the
/// deck has gone, and `solved` has the levels of its cards.
pub(super) fn table(
    deck: &Deck,
    solved: &[(Level, Answer)],
    places: &[PagePlace],
    path: &Path,
    words: &Template,
) -> String {
    let folder = path.parent().unwrap_or(path);
    let nudges = choose_nudges(&[solved.iter().map(|(_, answer)| answer).collect()]).concat();

    let mut table = csv_row(COLUMNS);
    for (index, sides) in sides_of_cards(deck, places).into_iter().enumerate() {
        let id = deck.ids.get(index).map_or("rules", String::as_str);
        let mut cells = vec![id.to_owned()];
        cells.extend(sides.map(|side| file_cell(side, folder)));
        cells
            .extend(sides.map(|side| side.map(|place| place.page.to_string()).unwrap_or_default()));
        if let Some((level, answer)) = solved.get(index) {
            cells.extend(puzzle_cells(level, answer, nudges[index].as_ref(), words));
        }
        cells.resize(COLUMNS.len(), String::new());
        table += &csv_row(cells);
    }
    table
}

/// The files of the sides that are listed by a manifest which is at `path` already.
pub(super) fn files_of_earlier(path: &Path, files: &dyn FileSource) -> Vec<PathBuf> {
    let Some(Ok(bytes)) = files.read(path) else { return Vec::new() };
    let rows = csv::Reader::from_reader(&bytes[..]).into_records().flatten();
    let mut listed = Vec::new();
    for row in rows {
        let sides =
            COLUMNS.into_iter().zip(&row).filter(|(name, _)| ["front", "back"].contains(name));
        listed.extend(sides.map(|(_, cell)| path.with_file_name(cell)));
    }
    listed
}

/// For each card, the places of its front and of any back.
fn sides_of_cards<'a>(deck: &Deck, places: &'a [PagePlace]) -> Vec<[Option<&'a PagePlace>; 2]> {
    let mut cards = vec![[None, None]; deck.card_count()];
    for (content, place) in deck.contents.iter().zip(places) {
        for [front, back] in &mut cards[content.cards.clone()] {
            if content.side != Some(Side::Back) {
                *front = Some(place);
            }
            if content.side != Some(Side::Front) {
                *back = Some(place);
            }
        }
    }
    cards
}

/// The path of a side's file, from the manifest's folder.
fn file_cell(side: Option<&PagePlace>, folder: &Path) -> String {
    let Some(path) = side.and_then(|place| place.path.as_ref()) else { return String::new() };
    let way = relative_path(folder, path);
    // A spreadsheet would take such a name for a formula, and the mark against that would spoil it.
    if way.starts_with(['=', '+', '-', '@']) { format!("./{way}") } else { way }
}

/// The cells from `title` on.
fn puzzle_cells(
    level: &Level,
    answer: &Answer,
    nudge: Option<&Phrase>,
    words: &Template,
) -> [String; 8] {
    let say = |phrase: Option<&Phrase>| phrase.map(|phrase| words.say(phrase)).unwrap_or_default();
    [
        level.title.clone().unwrap_or_default(),
        level.difficulty_by(answer).unwrap_or_default().to_owned(),
        answer.length().map(|length| length.to_string()).unwrap_or_default(),
        answer.solution().map(|solution| solution.moves().join(" ")).unwrap_or_default(),
        say(nudge),
        say(answer.aim_hint().as_ref()),
        level.puzzle.board_line(words.theme()),
        level.puzzle.kind().name().to_owned(),
    ]
}
