//! This file makes an interior keep the rules of print on demand, and warns of each rule that it
//! still breaks.
//!
//! The trim sizes (the sizes of the finished page), the margins, the gutters (the margins at the
//! spine) and the page counts are those of the chosen press. The other rules are Amazon KDP's, for
//! every press.

use kurbo::{Insets, Size};

use super::manuscript::{Book, PrintJob};
use super::margins::Margins;
use super::preflight::Preflight;
use crate::layout::error::LayoutError;
use crate::layout::style::Style;
use crate::message::{Message, Setting, Warning};
use crate::scene::{INCH, Page};
use crate::template::PressRules;

/// The smallest type that a press accepts, in points.
pub(super) const SMALLEST_TEXT: f64 = 7.0;
/// The narrowest outer margin of a book whose colour runs off its pages.
const SMALLEST_MARGIN_WITH_BLEED: f64 = 0.375 * INCH;
/// What is added to the outer margin, in points, since ink may reach a hair past the type area.
const INK_ALLOWANCE: f64 = 1.0;
/// What is added to the press's gutter, since the binding hides part of the inner margin.
const BINDING_ALLOWANCE: f64 = 0.25 * INCH;

/// Sets the interior for a press, on pages of the trim size.
pub(super) fn paginate(book: &Book, trim: Size, job: PrintJob) -> Result<Vec<Page>, LayoutError> {
    let style = book.style;
    let mut pages = paginate_with_gutter(book, trim, job.rules)?;

    // Only a cover's options name the stock. Without them, the interior may keep its colours.
    let is_greyscale = book.options.cover.is_some() && !job.stock.has_colour();
    let mut preflight = Preflight::of_interior(is_greyscale, job.rules);
    for page in &mut pages {
        preflight.correct_page(page);
    }

    check_trim_size(trim, job.rules, style);
    check_page_count(pages.len(), trim, job, style);
    check_text_size(preflight.smallest_text(), style);
    preflight.check_resolution("it", style);
    if book.options.booklet.is_some() {
        style.warn(Warning::PressRule(Message::new(
            "it needs single pages, and not {}",
            [Setting::IMPOSE.named()],
        )));
    }
    Ok(pages)
}

/// Sets the interior with margins that are wide enough for its number of pages.
///
/// A thicker book needs a wider gutter, and a wider gutter can make more pages. So this starts with
/// the narrowest gutter, and sets the book again until the gutter suffices.
fn paginate_with_gutter(
    book: &Book,
    trim: Size,
    rules: &PressRules,
) -> Result<Vec<Page>, LayoutError> {
    let wanted = Margins::of_template(book.style);
    let bleed = book.style.look().scenery.then(|| {
        let width = rules.bleed.points();
        Insets { x0: if rules.bleed_at_spine { width } else { 0.0 }, ..Insets::uniform(width) }
    });
    let for_bleed = if bleed.is_some() { SMALLEST_MARGIN_WITH_BLEED } else { 0.0 };
    let least_outer = rules.page_margin.points().max(for_bleed) + INK_ALLOWANCE;

    let mut gutter = rules.gutter(0);
    loop {
        let margins = Margins {
            outer: wanted.outer.max(least_outer),
            inner: wanted.inner.max(gutter + BINDING_ALLOWANCE),
            safe: least_outer,
            bleed,
        };
        let pages = book.paginate(trim, margins)?;
        let needed = rules.gutter(pages.len());
        if needed <= gutter {
            return Ok(pages);
        }
        gutter = needed;
    }
}

fn check_trim_size(trim: Size, rules: &PressRules, style: &Style) {
    if rules.trims.iter().any(|range| range.holds(trim)) {
        return;
    }
    let offered: Vec<_> = rules.trims.iter().map(|range| range.0.replace("..", " to ")).collect();
    style.warn(Warning::press_rule(format!(
        "its pages are {:.2}×{:.2} in, and {} prints {}",
        trim.width / INCH,
        trim.height / INCH,
        rules.name,
        offered.join(", ")
    )));
}

fn check_page_count(count: usize, trim: Size, job: PrintJob, style: &Style) {
    let fewest = job.rules.fewest_pages(job.stock);
    if count < fewest {
        style.warn(Warning::press_rule(format!(
            "it has {count} pages, and needs at least {fewest}; add levels"
        )));
    }

    let most = job.rules.most_pages(trim, job.stock);
    if most == 0 {
        style.warn(Warning::press_rule(format!(
            "{} does not print pages of this size on this stock",
            job.rules.name
        )));
    } else if count > most {
        style.warn(Warning::press_rule(format!(
            "it has {count} pages, and may have at most {most} at this size and on this paper; \
             choose fewer levels"
        )));
    }
}

fn check_text_size(smallest: f64, style: &Style) {
    // The tolerance lets type pass that is too small only by a rounding error.
    if smallest < SMALLEST_TEXT - 1e-6 {
        style.warn(Warning::press_rule(format!(
            "it has text of {smallest:.1} pt, and the least is {SMALLEST_TEXT} pt"
        )));
    }
}
