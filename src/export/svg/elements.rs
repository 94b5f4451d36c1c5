//! These helpers make SVG elements, ids and colours.

use svg::Node;
use svg::node::element::Element;

use crate::export::stable_hash::stable_hash;
use crate::scene::Colour;

const ID_LENGTH: usize = 6;
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LETTERS_AND_DIGITS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// An element with attributes and no children.
pub(super) fn element<const N: usize>(name: &str, attributes: [(&str, String); N]) -> Element {
    let mut element = Element::new(name);
    for (attribute, value) in attributes {
        element.assign(attribute, value);
    }
    element
}

/// An element whose content is a text, such as `<title>`.
pub(super) fn text_element(name: &str, text: &str) -> Element {
    let mut element = Element::new(name);
    element.append(svg::node::Text::new(text));
    element
}

/// The id for a definition or a CSS animation, which is a hash of its content in six letters and
/// digits. It starts with a letter, since neither XML nor CSS lets a name start with a digit.
///
/// There are 48 billion such ids. On a web page with 10,000 different definitions, the chance that
/// any two get the same id is about one in a thousand.
pub(super) fn id_for(content: &str) -> String {
    let mut hash = stable_hash(content.as_bytes());
    let mut id = String::with_capacity(ID_LENGTH);
    for position in 0..ID_LENGTH {
        let alphabet = if position == 0 { LETTERS } else { LETTERS_AND_DIGITS };
        let radix = alphabet.len() as u64;
        id.push(char::from(alphabet[(hash % radix) as usize]));
        hash /= radix;
    }
    id
}

/// A colour in hexadecimal notation, with three digits if it can be: `#ff8800` becomes `#f80`.
pub(super) fn hex_colour(colour: Colour) -> String {
    let Colour(red, green, blue) = colour;
    let has_equal_digits = |channel: u8| (channel >> 4) == (channel & 0xf);
    if [red, green, blue].into_iter().all(has_equal_digits) {
        format!("#{:x}{:x}{:x}", red >> 4, green >> 4, blue >> 4)
    } else {
        colour.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected id was computed with another implementation of SipHash.
    #[test]
    fn an_id_is_the_same_on_every_platform() {
        assert_eq!(id_for(r#"<path d="m0 0h10v10z"/>"#), "VwfGej");
    }
}
