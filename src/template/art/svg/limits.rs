//! Refuses an SVG that would take too much time or memory, before any is spent. A small file can
//! stand for a huge one through entities, or through copies of copies that `use` makes.

use lazy_regex::regex;
use quick_xml::events::Event;
use usvg::roxmltree::{Document, Node};

use super::xml::{self, Ids};
use crate::source::Problem;

const MOST_BYTES: usize = 2 << 20;
/// The most elements, where each copy counts.
const MOST_ELEMENTS: usize = 10_000;
const DEEPEST_NESTING: usize = 64;
const MOST_ATTRIBUTES: usize = 200;
const MOST_ENTITIES: usize = 100;
const MOST_CLIP_PATHS: usize = 100;
const MOST_STYLE_SHEET_BYTES: usize = 50_000;
/// The most parts of a CSS selector. Matching takes time that is exponential in their number.
const MOST_SELECTOR_PARTS: usize = 3;

pub(super) fn check_size(bytes: &[u8]) -> Result<(), &'static str> {
    if bytes.len() > MOST_BYTES {
        return Err("this SVG is larger than the limit of 2 MiB; simplify it, or save it as a PNG");
    }
    Ok(())
}

/// Checks all that could overwhelm the parser. Any other mistake is left for that to report.
pub(super) fn check_markup(text: &str) -> Result<(), Problem> {
    check_entities(text)?;

    let mut reader = quick_xml::Reader::from_str(text);
    let mut depth = 0;
    loop {
        let start = reader.buffer_position() as usize;
        let refusal = |cause: String| Err(Problem::new(&(start..start), cause));
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag))
                if tag.attributes().with_checks(false).nth(MOST_ATTRIBUTES).is_some() =>
            {
                return refusal(format!("this element has more than {MOST_ATTRIBUTES} attributes"));
            }
            Ok(Event::Start(_)) if depth == DEEPEST_NESTING => return refusal(too_deep()),
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) => return Ok(()),
            Ok(_) => {}
            Err(error) => return refusal(format!("this is not well-formed SVG: {error}")),
        }
    }
}

fn too_deep() -> String {
    format!("elements and their copies are nested more than {DEEPEST_NESTING} deep here")
}

/// Allows only entities that stand for plain text. Illustrator names its namespaces by such.
fn check_entities(text: &str) -> Result<(), Problem> {
    let plain_entity = regex!(r#"^<!ENTITY\s+[\w.:-]+\s+("[^"&<%]*"|'[^'&<%]*')\s*>"#);
    let reference_count = text.matches('&').count();
    for (nth, (start, keyword)) in text.match_indices("<!ENTITY").enumerate() {
        let refusal = |cause| {
            let problem = Problem::new(&(start..start + keyword.len()), cause);
            Err(problem.help("save the file as plain SVG"))
        };
        let Some(entity) = plain_entity.find(&text[start..]) else {
            return refusal("an entity may hold only plain text, and no file or other entity");
        };
        if nth == MOST_ENTITIES || entity.len().saturating_mul(reference_count) > MOST_BYTES {
            return refusal("the entities are too many, or could stand for more than 2 MiB");
        }
    }
    Ok(())
}

/// Checks the document as it will be when every `use` has been replaced by its copy.
pub(super) fn check_expansion(document: &Document, ids: &Ids) -> Result<(), Problem> {
    let named = |name| document.descendants().filter(move |node| node.has_tag_name(name));
    for (nth, clip_path) in named("clipPath").enumerate() {
        if nth == MOST_CLIP_PATHS {
            let cause = format!("there are more than {MOST_CLIP_PATHS} clip paths");
            return Err(Problem::new(&xml::tag_span(clip_path), cause));
        }
    }

    let mut style_bytes = 0;
    for style in named("style") {
        let sheet = style.text().unwrap_or_default();
        style_bytes += sheet.len();
        if style_bytes > MOST_STYLE_SHEET_BYTES || has_long_selector(sheet) {
            let cause = format!(
                "style sheets may have {MOST_STYLE_SHEET_BYTES} bytes, and a selector \
                 {MOST_SELECTOR_PARTS} parts"
            );
            return Err(Problem::new(&xml::tag_span(style), cause));
        }
    }

    Expansion { ids, elements: 0, bytes: 0 }.visit(document.root_element(), 0)
}

fn has_long_selector(sheet: &str) -> bool {
    let sheet = regex!(r"(?s)/\*.*?\*/").replace_all(sheet, " ");
    let lists = sheet.split('}').filter_map(|rule| rule.split_once('{'));
    let mut selectors = lists.flat_map(|(list, _)| list.split(','));
    selectors.any(|selector| selector.split_whitespace().count() > MOST_SELECTOR_PARTS)
}

/// The size of the part of the expanded document that has been visited.
struct Expansion<'a> {
    ids: &'a Ids<'a>,
    elements: usize,
    bytes: usize,
}

impl<'a> Expansion<'a> {
    fn visit(&mut self, element: Node<'a, 'a>, depth: usize) -> Result<(), Problem> {
        self.elements += 1;
        self.bytes += element.attributes().map(|attribute| attribute.value().len()).sum::<usize>();
        self.bytes += element.children().count();
        if depth > DEEPEST_NESTING {
            return Err(Problem::new(&xml::tag_span(element), too_deep()));
        }
        if self.elements > MOST_ELEMENTS || self.bytes > MOST_BYTES {
            let cause = format!(
                "with the copies that `use` makes, this SVG has more than {MOST_ELEMENTS} elements \
                 or 2 MiB"
            );
            return Err(Problem::new(&xml::tag_span(element), cause).help("save it as a PNG"));
        }

        let original = xml::referent(element, self.ids).filter(|_| element.has_tag_name("use"));
        for child in element.children().filter(|child| xml::is_svg(*child)).chain(original) {
            self.visit(child, depth + 1)?;
        }
        Ok(())
    }
}
