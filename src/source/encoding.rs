//! The encodings in which people save text.

use std::str::FromStr;

use super::value::BadValue;

/// A text encoding, by any name that browsers know: `windows-1252`, `shift_jis`, `macintosh`, ….
///
/// ```
/// assert!("cp1252".parse::<stepbook::Encoding>().is_ok());
/// assert!("ansi".parse::<stepbook::Encoding>().is_err());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = BadValue;

    fn from_str(name: &str) -> Result<Self, BadValue> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Self).ok_or_else(|| {
            BadValue(format!(
                "unknown encoding `{name}`; use a name such as windows-1252, windows-1250, \
                 macintosh, gbk, big5, shift_jis, euc-kr or utf-16le"
            ))
        })
    }
}
