//! A level as the fragment of a web address.
//!
//! Version 1 is `1`, then base64url, then `z`. The bytes are the level's keys as JSON, under raw
//! DEFLATE with a preset dictionary, and the CRC-32 of that JSON, so that a link which was cut or
//! mistyped is never read as another level. The `z` is there since mail programs take a last `-`
//! or `_` for punctuation.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use flate2::{Compress, Compression, Crc, Decompress};
use serde_json::Value as Json;

use super::check::{Pack, Unchecked, check};
use super::entry::{BadLevel, Entry};
use super::options::ReadOptions;
use super::write::{keys_of, unwritable};
use crate::puzzle::{Level, list_node, text_node};
use crate::source::{InputError, Node, Source, SpannedString, Value, one_line};

const VERSION: char = '1';
const END: char = 'z';
/// A part of the format: with any other, the links that are in print could not be read.
const DICTIONARY: &str = concat!(
    r#"","title":"","author":"","comment":"","pack":"","exit":"","target":"","halves":[""#,
    r#"","difficulty":"Beginner Intermediate Advanced Expert Grand Master"#,
    r#"","kind":"edges","size":[3,3],"match":"opposite","turns":"free","pieces":{"A":""#,
    r#"","match":"same","match":"tabs","turns":"none","turns":"together"#,
    r#"","B":"","C":"","D":""},"rim":{"top":"","right":"","bottom":"","left":""}}"#,
    r#"","kind":"planks","start":"","goal":"","stumps":"","planks":""#,
    r#"","kind":"tiles","board":"\n","goal":"ordered"}spiral blank-first"#,
    r#"","kind":"blocks","board":"\n","goal":"....\n....\n....\n.xx.\n.xx.\n"}"#,
    r#"{"id":"1","kind":"traffic","board":"......\n"}"#,
);
/// The most JSON that a link may unpack to.
const LONGEST: usize = 1 << 20;

/// The level, with its notes, as text that can stand after the `#` of a web address.
///
/// It fails for a position that no file can hold, and for a level of more than 1 MiB.
///
/// ```
/// use stepbook::{Input, ReadOptions, from_link, to_link};
///
/// let level = Input::Pack("classics".into()).levels(&ReadOptions::default()).next().unwrap()?;
/// let link = format!("https://example.org/#{}", to_link(&level)?);
/// assert_eq!(from_link(&link)?.title, level.title);
/// assert!(from_link(&link[..link.len() - 9]).is_err());
/// # Ok::<(), stepbook::BadLevel>(())
/// ```
pub fn to_link(level: &Level) -> Result<String, BadLevel> {
    let pack = level.pack.as_deref().map(|title| ("pack", title.into()));
    let keys = keys_of(level)?.into_iter().chain(pack).map(|(key, value)| (key.into(), value));
    let json = serde_json::to_vec(&serde_yaml::Mapping::from_iter(keys)).expect("keys are text");
    if json.len() > LONGEST {
        return Err(unwritable(level, "a link holds at most 1 MiB"));
    }
    Ok(packed(&json))
}

/// The level of a link from [`to_link`]. A whole address will do.
pub fn from_link(link: &str) -> Entry {
    let fault = |cause: &str| BadLevel::from(InputError::whole("the link", cause));
    let fragment = link.rsplit('#').next().unwrap_or_default();
    // Mail programs break long lines.
    let fragment: String = fragment.split_whitespace().collect();
    let Some(rest) = fragment.strip_prefix(VERSION) else {
        return Err(fault("it holds no level, or one for a later version of stepbook"));
    };
    let data = rest.strip_suffix(END).and_then(unpacked);
    let Some(Json::Object(mut keys)) = data else {
        return Err(fault("it is cut short or mistyped; copy the whole of it again"));
    };
    let title = keys.remove("pack").and_then(|title| Some(one_line(title.as_str()?)));
    let (level, source) = (node(&keys.into()), Source::new("the link", 1, String::new()));
    let fields = level.fields("a level").map_err(|problems| problems.locate(&source))?;
    let pack = Pack { title, author: None };
    let unchecked = Unchecked { fields, position: 1, pack, ..Unchecked::default() };
    check(unchecked, &source, &ReadOptions::default()).settled(false).check()
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_be_bytes()
}

fn packed(json: &[u8]) -> String {
    let (mut deflate, mut bytes) = (Compress::new(Compression::best(), false), Vec::new());
    deflate.set_dictionary(DICTIONARY.as_bytes()).expect("nothing is compressed yet");
    ZlibEncoder::new_with_compress(json, deflate).read_to_end(&mut bytes).expect("it is in memory");
    bytes.extend(checksum(json));
    format!("{VERSION}{}{END}", BASE64.encode(bytes))
}

fn unpacked(base64: &str) -> Option<Json> {
    let bytes = BASE64.decode(base64).ok()?;
    let (deflated, sum) = bytes.split_last_chunk()?;
    let (mut inflate, mut json) = (Decompress::new(false), Vec::new());
    inflate.set_dictionary(DICTIONARY.as_bytes()).ok()?;
    let decoder = ZlibDecoder::new_with_decompress(deflated, inflate);
    decoder.take(LONGEST as u64).read_to_end(&mut json).ok()?;
    serde_json::from_slice(&json).ok().filter(|_| checksum(&json) == *sum)
}

fn node(json: &Json) -> Node {
    let entry = |(key, value)| (SpannedString::standing_for(key, 0..0), node(value));
    match json {
        Json::String(text) => text_node(text),
        Json::Array(items) => list_node(items.iter().map(node)),
        Json::Object(map) => {
            Node { span: 0..0, value: Value::Map(map.iter().map(entry).collect()) }
        }
        Json::Null => Node { span: 0..0, value: Value::Empty },
        Json::Bool(_) | Json::Number(_) => text_node(json.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cause(json: &str) -> String {
        from_link(&packed(json.as_bytes())).unwrap_err().errors[0].cause().to_owned()
    }

    #[test]
    fn a_sound_link_to_a_bad_level_says_what_is_wrong_with_the_level() {
        assert!(cause(r#"{"kind":"chess"}"#).contains("chess"));
        assert!(cause(r#"{"kind":"tiles","board":"1 1/2 0"}"#).contains('1'));
        assert!(cause(r#"{"kind":"traffic","board":{"a":[null]}}"#).contains("must be"));
    }

    #[test]
    fn a_link_that_unpacks_past_the_limit_is_refused() {
        let level =
            |size| format!(r#"{{"kind":"tiles","board":"1 0/","comment":"{}"}}"#, "a".repeat(size));
        assert!(from_link(&packed(level(LONGEST / 2).as_bytes())).is_ok());
        assert!(cause(&level(LONGEST)).contains("cut short"));
    }
}
