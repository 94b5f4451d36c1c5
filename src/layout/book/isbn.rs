//! An [`Isbn`] is the International Standard Book Number of one edition of a book.

use std::fmt;
use std::str::FromStr;

use barcoders::sym::ean13::EAN13;
use lazy_regex::{regex_captures, regex_is_match};

use crate::source::BadValue;

/// What turns an ISBN of ten digits into one of thirteen.
const BOOKLAND: &str = "978";

/// An ISBN of thirteen digits whose check digit is right. It is parsed from ten or thirteen digits,
/// and keeps the hyphens that were typed between them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Isbn(String);

impl Isbn {
    /// The thirteen digits, without hyphens.
    pub(super) fn digits(&self) -> String {
        self.0.replace('-', "")
    }

    /// The 95 modules of its EAN-13 barcode, each of which is 1 in a bar and 0 in a space.
    pub(super) fn modules(&self) -> Vec<u8> {
        EAN13::new(self.digits()).expect("the digits were checked").encode()
    }

    /// Completes twelve digits, with any hyphens, by the one check digit that suits them.
    fn completed(start: &str) -> Self {
        let mut candidates = ('0'..='9').map(|check| Self(format!("{start}{check}")));
        candidates.find(|isbn| EAN13::new(isbn.digits()).is_ok()).expect("there are twelve digits")
    }
}

/// Whether the weighted digits of an ISBN of ten add up to a multiple of eleven. `X` counts as ten.
fn is_sound_isbn_10(digits: &str) -> bool {
    let values = digits.chars().map(|digit| digit.to_digit(10).unwrap_or(10));
    values.zip(1..).map(|(value, weight)| value * weight).sum::<u32>().is_multiple_of(11)
}

impl FromStr for Isbn {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let (_, number) =
            regex_captures!(r"(?is)^\s*(?:ISBN(?:-1[03])?:?)?(.*)$", text).unwrap_or_default();
        // Word processors put dashes in place of hyphens.
        let is_separator = |c: char| c.is_whitespace() || c == '-' || ('‐'..='—').contains(&c);
        let groups: Vec<_> = number.split(is_separator).filter(|group| !group.is_empty()).collect();
        let (typed, digits) = (groups.join("-"), groups.concat());

        let is_long = regex_is_match!(r"^97[89][0-9]{10}$", &digits);
        if !is_long && !regex_is_match!(r"^[0-9]{9}[0-9Xx]$", &digits) {
            return Err(BadValue(format!(
                "`{text}` is not an ISBN, which has thirteen digits that start with 978 or 979"
            )));
        }

        let without_check = &typed[..typed.len() - 1];
        let (isbn, is_sound) = if is_long {
            let isbn = Self::completed(without_check);
            let is_sound = isbn.0 == typed;
            (isbn, is_sound)
        } else {
            let hyphen = if groups.len() > 1 { "-" } else { "" };
            (
                Self::completed(&format!("{BOOKLAND}{hyphen}{without_check}")),
                is_sound_isbn_10(&digits),
            )
        };
        if !is_sound {
            return Err(BadValue(format!(
                "the last digit of the ISBN {typed} does not fit the others, so one is mistyped"
            )));
        }
        Ok(isbn)
    }
}

/// Writes the number as a book prints it, such as `ISBN 978-0-306-40615-7`.
impl fmt::Display for Isbn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ISBN {}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_read_as_people_type_it() {
        for (typed, printed) in [
            ("978-0-306-40615-7", "978-0-306-40615-7"),
            ("9780306406157", "9780306406157"),
            (" ISBN-13: 978 0 306–40615‑7 ", "978-0-306-40615-7"),
            ("isbn 0-306-40615-2", "978-0-306-40615-7"),
            ("080442957x", "9780804429573"),
            ("979-10-90636-07-1", "979-10-90636-07-1"),
        ] {
            assert_eq!(typed.parse::<Isbn>().unwrap().to_string(), format!("ISBN {printed}"));
        }
    }

    #[test]
    fn a_wrong_digit_is_refused() {
        for (typed, cause) in [
            ("978-0-306-40615-8", "mistyped"),
            ("978-0-360-40615-7", "mistyped"),
            ("0-306-40615-3", "mistyped"),
            ("978-0-306-40615", "not an ISBN"),
            ("4006381333931", "not an ISBN"),
            ("", "not an ISBN"),
        ] {
            assert!(typed.parse::<Isbn>().unwrap_err().0.contains(cause), "{typed}");
        }
    }
}
