//! The rules at the top of a worksheet's page, with a move as an example.
//!
//! An *example* is a small solved level that each kind has for this purpose.

use kurbo::Size;

use crate::layout::boxes::{beside_top_aligned, centred, gap, stack, text_row};
use crate::layout::solved::{SolvedLevel, special_rules};
use crate::layout::statement::draw_to_fit;
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Kind, SolutionStyle};
use crate::scene::{Font, Picture, RichText};

/// The share of a page's height that the rules may take with their diagram.
const TALLEST_SHARE: f64 = 0.25;

/// The rows of the rules for the puzzles `entries`. `examples` has one for each of their kinds, and
/// may have others.
pub(super) fn rows(
    entries: &[SolvedLevel],
    examples: &[SolvedLevel],
    page: Size,
    style: &Style,
) -> Vec<Picture> {
    let is_needed =
        |example: &&SolvedLevel| entries.iter().any(|entry| entry.kind() == example.kind());
    let examples: Vec<_> = examples.iter().filter(is_needed).collect();
    let [example] = examples[..] else {
        return for_several_kinds(entries, &examples, page.width, style);
    };
    match with_diagram(entries, example, page, style) {
        Some(row) => vec![row],
        None => for_one_kind(entries, example, page.width, style),
    }
}

/// A paragraph for each kind under its name, and then the key to the directions, which they share.
fn for_several_kinds(
    entries: &[SolvedLevel],
    examples: &[&SolvedLevel],
    width: f64,
    style: &Style,
) -> Vec<Picture> {
    let mut rows = Vec::new();
    for example in examples {
        let mut sentences = rules_of(example.kind(), entries);
        if let Some(step) = example.solution.example() {
            sentences.push(step.explanation());
        }
        rows.extend(paragraph(&style.say(&example.kind().title()), &sentences, width, style));
    }

    let mut keys = examples.iter().flat_map(|example| example.solution.key());
    let directions = keys.find(|phrase| phrase.key() == "directions.key");
    rows.extend(paragraph("", directions.as_slice(), width, style));
    rows
}

/// A paragraph with the rules, and one that explains the notation by an example.
fn for_one_kind(
    entries: &[SolvedLevel],
    example: &SolvedLevel,
    width: f64,
    style: &Style,
) -> Vec<Picture> {
    let mut sentences = rules_of(example.kind(), entries);
    if example.solution.style() == SolutionStyle::MoveByMove {
        sentences.push(Phrase::new("worksheet.task"));
    }
    let mut rows = paragraph("", &sentences, width, style);
    rows.extend(paragraph(&style.word("worksheet.example"), &example.solution.key(), width, style));
    rows
}

/// The rules of one kind beside a diagram of the example move, if both fit and are legible.
fn with_diagram(
    entries: &[SolvedLevel],
    example: &SolvedLevel,
    page: Size,
    style: &Style,
) -> Option<Picture> {
    let step = example.solution.example()?;
    let room = Size::new(page.width * 0.32, page.height * TALLEST_SHARE * 0.85);
    let largest_label = (style.legible_size() * 1.1).max(9.5);
    let (diagram, label_size) =
        draw_to_fit(room, largest_label, |size| step.picture(style.context.pen(size)));

    let space = style.body_size() * 1.2;
    let width = page.width - diagram.size.width - space;
    let mut text = stack(for_one_kind(entries, example, width, style));
    text.size.width = width;
    let height = text.size.height.max(diagram.size.height);

    let fits = label_size >= style.legible_size() && height <= page.height * TALLEST_SHARE;
    fits.then(|| beside_top_aligned(centred(text, (width, height)), diagram, space))
}

/// A kind's rules in brief, and any special ones that the puzzles `entries` need.
fn rules_of(kind: &Kind, entries: &[SolvedLevel]) -> Vec<Phrase> {
    let mut sentences = vec![kind.phrase("brief")];
    sentences.extend(special_rules(kind, entries));
    sentences
}

/// The rows of a paragraph and of the space under it. It starts with `lead` in bold, if there is
/// one.
fn paragraph(lead: &str, sentences: &[Phrase], width: f64, style: &Style) -> Vec<Picture> {
    let em = style.body_size();
    let lead = if lead.is_empty() { String::new() } else { format!("{lead}  ") };
    let mut text = RichText::plain(&lead, Font::Bold);
    text.push(&style.say_all(sentences), Font::Sans);

    let lines = style.typesetter().wrap_prose(&text, style.ink_font(Font::Sans, em), width);
    let mut rows: Vec<_> = lines.into_iter().map(text_row).collect();
    rows.push(gap(em * 0.4));
    rows
}
