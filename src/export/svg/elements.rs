//! Small makers of elements, names and colours.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use svg::Node;
use svg::node::element::Element;

use crate::scene::Colour;

pub(super) fn element<const N: usize>(name: &str, attributes: [(&str, String); N]) -> Element {
    let mut element = Element::new(name);
    attributes.into_iter().for_each(|(name, value)| element.assign(name, value));
    element
}

pub(super) fn with_text(name: &str, text: &str) -> Element {
    let mut element = Element::new(name);
    element.append(svg::node::Text::new(text));
    element
}

/// Six letters and digits, of which the first is a letter.
pub(super) fn name_for(content: &str) -> String {
    const MARKS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    let mut rest = FixedState::default().hash_one(content);
    let mark = |choices: u64| {
        let index = rest % choices;
        rest /= choices;
        char::from(MARKS[index as usize])
    };
    [52, 62, 62, 62, 62, 62].map(mark).into_iter().collect()
}

/// With three digits where those say the same.
pub(super) fn paint(colour: Colour) -> String {
    let long = colour.to_string();
    let pairs = long.as_bytes()[1..].chunks(2);
    if pairs.clone().all(|pair| pair[0] == pair[1]) {
        std::iter::once('#').chain(pairs.map(|pair| char::from(pair[0]))).collect()
    } else {
        long
    }
}
