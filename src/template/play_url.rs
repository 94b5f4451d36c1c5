//! A [`PlayUrl`] says where the browser app is served, so that a QR code can lead to it.

use std::fmt;
use std::str::FromStr;

use lazy_regex::regex;

use crate::source::BadValue;

/// The address of the browser app, such as `https://example.org/stepbook/`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayUrl(String);

impl FromStr for PlayUrl {
    type Err = BadValue;

    /// Anything from a `#` on is dropped, so the whole link of some level will do.
    fn from_str(text: &str) -> Result<Self, BadValue> {
        let address = text.trim().split('#').next().unwrap_or_default();
        // The host must not be empty, and no part may have a space or a control character.
        let web_address = regex!(r"(?i)^https?://[^\s/?\x00-\x1f][^\s\x00-\x1f]*$");
        if !web_address.is_match(address) {
            return Err(BadValue(format!(
                "`{text}` is not a web address; give one without spaces, such as https://example.org/stepbook/"
            )));
        }
        Ok(Self(address.to_owned()))
    }
}

impl fmt::Display for PlayUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
