//! Reads an SVG file into the layers of a figure.
//!
//! Nothing of the file but coordinates and colours reaches our output, and `usvg` is given no way
//! to load another file. There are three passes:
//!
//! 1. `limits.rs` refuses a file that would take too much time or memory;
//! 2. `features.rs` refuses what we cannot print, much of which `usvg` would drop in silence;
//! 3. `usvg` resolves styles, units and references, and `convert.rs` takes the shapes from its tree.

mod convert;
mod features;
mod fill_rule;
mod geometry;
mod limits;
mod xml;

use lazy_regex::regex;
use usvg::roxmltree::{self, Document, ParsingOptions};
use usvg::{ImageHrefResolver, Resolvers};

use crate::source::{InputError, Problem, Problems, Source};
pub(super) use convert::Drawing;
pub(super) use fill_rule::grid_over;

/// The start of the id that an element without one is given. Its place in the file follows.
const PLACE_ID: &str = "stepbook-at-";

/// Reads an SVG. `name` is what errors call the file.
pub(super) fn read(name: &str, bytes: &[u8]) -> Result<Drawing, Vec<InputError>> {
    limits::check_size(bytes).map_err(|cause| vec![InputError::whole(name, cause)])?;
    // A byte order mark decides the encoding. Only names and comments could be in any other.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let source = Source::new(name, 1, text.replace("\r\n", "\n").replace('\r', "\n"));
    drawing_of(source.text()).map_err(|problems| problems.locate(&source))
}

fn drawing_of(text: &str) -> Result<Drawing, Problems> {
    // Figma follows each colour with a wider one, which `usvg` would take for black. Spaces take its
    // place, so that all else stays where it is.
    let wide_colour = regex!(r"(fill|stroke):color\(display-p3[ 0-9.]*\);?");
    let text =
        wide_colour.replace_all(text, |found: &lazy_regex::Captures| " ".repeat(found[0].len()));
    let text = text.as_ref();

    limits::check_markup(text)?;
    let document = parse(text)?;
    let ids = xml::elements_by_id(&document);
    limits::check_expansion(&document, &ids)?;
    features::check(&document, &ids)?;

    let root = xml::tag_span(document.root_element());
    let resolvers = Resolvers {
        image_href: ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        },
    };
    let tree = usvg::Tree::from_str(&with_ids(&document), &usvg::Options::default(), &resolvers)
        .map_err(|error| Problem::new(&root, format!("this SVG cannot be read: {error}")))?;

    convert::drawing_of(&tree).map_err(|refusal| {
        let span =
            match refusal.id.strip_prefix(PLACE_ID).and_then(|place| place.parse::<usize>().ok()) {
                Some(start) => document.descendants().find(|node| node.range().start == start),
                None => ids.get(refusal.id.as_str()).copied(),
            };
        Problem::new(&span.map_or(root, xml::tag_span), refusal.cause).help(refusal.help).into()
    })
}

fn parse(text: &str) -> Result<Document<'_>, Problem> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| {
        let offset = offset_of(text, error.pos());
        Problem::new(&(offset..offset), format!("this is not well-formed SVG: {error}"))
    })?;

    let root = document.root_element();
    if !xml::is_svg(root) || root.tag_name().name() != "svg" {
        let cause = "this is not an SVG: its outermost element must be `svg`";
        return Err(Problem::new(&xml::tag_span(root), cause));
    }
    Ok(document)
}

fn offset_of(text: &str, place: roxmltree::TextPos) -> usize {
    let lines_before = text.split_inclusive('\n').take(place.row as usize - 1);
    let line_start: usize = lines_before.map(str::len).sum();
    let column = text[line_start..].char_indices().nth(place.col as usize - 1);
    column.map_or(text.len(), |(offset, _)| line_start + offset)
}

/// The document's text with an id on every element. The tree of `usvg` has no places, but it keeps
/// ids, and so a mistake that is found there can be traced.
fn with_ids(document: &Document) -> String {
    let text = document.input_text();
    let mut marked = String::new();
    let mut copied = 0;
    for element in document.descendants().filter(|node| xml::is_svg(*node)) {
        if !element.has_attribute("id") {
            let tag = xml::tag_span(element);
            marked.push_str(&text[copied..tag.end]);
            marked.push_str(&format!(" id=\"{PLACE_ID}{}\"", tag.start));
            copied = tag.end;
        }
    }
    marked + &text[copied..]
}
