//! Small questions about the XML of an SVG, which the checks have in common.

use std::collections::HashMap;

use usvg::roxmltree::{Document, Node};

use crate::source::Span;

const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
const XLINK_NAMESPACE: &str = "http://www.w3.org/1999/xlink";

pub(super) type Ids<'a> = HashMap<&'a str, Node<'a, 'a>>;

/// The first element with each id.
pub(super) fn elements_by_id<'a>(document: &'a Document) -> Ids<'a> {
    let mut ids = Ids::new();
    for element in document.descendants() {
        if let Some(id) = element.attribute("id") {
            ids.entry(id).or_insert(element);
        }
    }
    ids
}

/// Whether a node is an element of SVG, and not one that an editor has added for itself.
pub(super) fn is_svg(node: Node) -> bool {
    node.is_element() && node.tag_name().namespace().is_none_or(|name| name == SVG_NAMESPACE)
}

/// The place of an element's opening bracket and name.
pub(super) fn tag_span(element: Node) -> Span {
    let start = element.range().start;
    let tag = &element.document().input_text()[start..];
    let length = tag.find(|c: char| c.is_whitespace() || c == '>' || c == '/');
    start..start + length.unwrap_or(tag.len())
}

/// The address that an element such as `use` refers to.
pub(super) fn href<'a>(element: Node<'a, 'a>) -> Option<&'a str> {
    let in_namespace = |namespace| {
        let mut attributes = element.attributes();
        attributes.find(|it| it.name() == "href" && it.namespace() == namespace)
    };
    Some(in_namespace(None).or_else(|| in_namespace(Some(XLINK_NAMESPACE)))?.value())
}

/// The element of this file that an element refers to.
pub(super) fn referent<'a>(element: Node<'a, 'a>, ids: &Ids<'a>) -> Option<Node<'a, 'a>> {
    ids.get(href(element)?.trim().strip_prefix('#')?).copied()
}
