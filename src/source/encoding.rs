//! An [`Encoding`] is the user's word on how a file that is not in Unicode was saved.

use std::str::FromStr;

use super::value::BadValue;

/// A text encoding, by any name that browsers know: `windows-1252`, `shift_jis`, `macintosh`, ….
///
/// ```
/// let mut options = stepbook::ReadOptions::default();
/// options.encoding = Some("cp1252".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = BadValue;

    fn from_str(name: &str) -> Result<Self, BadValue> {
        match encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()) {
            Some(encoding) => Ok(Self(encoding)),
            None => Err(BadValue(format!(
                "unknown encoding `{name}`; use a name such as windows-1252, windows-1250, \
                 macintosh, gbk, big5, shift_jis, euc-kr or utf-16le"
            ))),
        }
    }
}
