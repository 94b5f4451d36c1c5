//! Where the browser app is served.

use std::fmt;
use std::str::FromStr;

use lazy_regex::regex;

use crate::source::BadValue;

/// The address of the browser app, such as `https://example.org/stepbook/`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayUrl(String);

impl FromStr for PlayUrl {
    type Err = BadValue;

    /// The link of some level is taken for the address before its `#`.
    fn from_str(text: &str) -> Result<Self, BadValue> {
        let address = text.trim().split('#').next().unwrap_or_default();
        match regex!(r"(?i)^https?://[^\s/?\x00-\x1f][^\s\x00-\x1f]*$").is_match(address) {
            true => Ok(Self(address.to_owned())),
            false => Err(BadValue(format!(
                "`{text}` is not a web address; give one without spaces, such as https://example.org/stepbook/"
            ))),
        }
    }
}

impl fmt::Display for PlayUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
