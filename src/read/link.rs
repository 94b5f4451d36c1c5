//! Writes a level as a *link*, which is the fragment of a web address, and reads it back.
//!
//! Version 1 is `1`, then base64url, then `z`. The bytes are the level's keys as JSON, under raw
//! DEFLATE with a preset dictionary, and the CRC-32 of that JSON, so that a link which was cut or
//! mistyped is never read as another level. The `z` is there since mail programs take a last `-`
//! or `_` for punctuation.
//!
//! The link of a *game* has one more key, with the moves that have been made.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use flate2::{Compress, Compression, Crc, Decompress};
use percent_encoding::percent_decode_str;
use serde_json::Value as Json;

use super::check::{Pack, Unchecked, check};
use super::entry::{BadLevel, Entry};
use super::listed::{Entries, Listed, failed};
use super::options::ReadOptions;
use super::write::{keys_of, unwritable};
use crate::puzzle::{Level, list_node, text_node};
use crate::source::{InputError, Node, Source, SpannedString, Value, one_line};

/// The first character of a link, which is the version of the format.
const VERSION: char = '1';
/// The last character of a link.
const END: char = 'z';
/// The preset dictionary for DEFLATE, with the text that levels often have. It must never change,
/// or the links that are in print could not be read.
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
/// A link holds raw DEFLATE, since zlib's header and checksum would only make it longer.
const HAS_ZLIB_HEADER: bool = false;
/// The most bytes of JSON that a link may hold.
const LONGEST_JSON: usize = 1 << 20;
/// The key for the moves of a game.
const MOVES_KEY: &str = "after";
/// What errors call a link, in place of the name of a file.
const NAME_IN_ERRORS: &str = "the link";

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
    to_game_link(level, "")
}

/// The link of a level with some moves made. Wherever a level is expected, it stands for the
/// position after those moves. Without moves it is the level's own link.
///
/// ```
/// use stepbook::{Input, ReadOptions, Solver, from_game_link, from_link, to_game_link};
///
/// let board = Input::Board("...a../...a../xx.a../....../....../......".into());
/// let link = to_game_link(&board.levels(&ReadOptions::default()).next().unwrap()?, "ad3")?;
/// assert_eq!(from_game_link(&link)?.1, "ad3");
/// assert_eq!(Solver::default().solve(&from_link(&link)?)?.length(), Some(1));
/// # Ok::<(), stepbook::BadLevel>(())
/// ```
pub fn to_game_link(level: &Level, moves: &str) -> Result<String, BadLevel> {
    let mut keys = serde_yaml::Mapping::new();
    for (key, value) in keys_of(level)? {
        keys.insert(key.into(), value);
    }
    // In a file, the pack's title stands above its levels. Here it is one more key of the level.
    if let Some(title) = level.pack.as_deref() {
        keys.insert("pack".into(), title.into());
    }
    if !moves.is_empty() {
        after(level, moves)?;
        keys.insert(MOVES_KEY.into(), moves.into());
    }

    let json = serde_json::to_vec(&keys).expect("keys are text");
    if json.len() > LONGEST_JSON {
        return Err(unwritable(level, "a link holds at most 1 MiB"));
    }
    Ok(encode(&json))
}

/// The level of a link from [`to_link`]. A whole address will do.
pub fn from_link(link: &str) -> Entry {
    read_position(link, &ReadOptions::default())?.check()
}

/// The level of a link as it starts, and the moves that have been made in it. Those are legal.
pub fn from_game_link(link: &str) -> Result<(Level, String), BadLevel> {
    let (listed, moves) = read_game(link, &ReadOptions::default())?;
    let level = listed.check()?;
    after(&level, &moves)?;
    Ok((level, moves))
}

/// Whether a word is meant as a link, and not as the name of a file. It may still be damaged.
pub(crate) fn is_link(word: &str) -> bool {
    /// No level fits in fewer characters.
    const SHORTEST: usize = 16;

    let is_address = ["https://", "http://", "file://"].iter().any(|start| word.starts_with(start));
    let fragment = word.strip_prefix('#').unwrap_or(word);
    let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    let is_fragment = fragment.len() >= SHORTEST
        && fragment.starts_with(VERSION)
        && fragment.ends_with(END)
        && fragment.bytes().all(is_base64);
    is_address || is_fragment
}

/// The level of a link, as if it were the only one of a file.
pub(crate) fn read_link(link: &str, options: &ReadOptions) -> Entries {
    match read_position(link, options) {
        Ok(level) => Box::new(std::iter::once(level)),
        Err(bad) => failed(bad),
    }
}

/// The level of a link, after any moves that the link has.
fn read_position(link: &str, options: &ReadOptions) -> Result<Listed, BadLevel> {
    let (listed, moves) = read_game(link, options)?;
    if moves.is_empty() {
        return Ok(listed);
    }
    Ok(Listed::new(after(&listed.check()?, &moves), 1))
}

fn after(level: &Level, moves: &str) -> Entry {
    level.after(moves).map_err(|illegal| {
        BadLevel::of(level, vec![InputError::whole(NAME_IN_ERRORS, illegal.to_string())])
    })
}

/// Decodes a link into its level and its moves. The keys are checked as those of any level are.
fn read_game(link: &str, options: &ReadOptions) -> Result<(Listed, String), BadLevel> {
    let mut keys = keys_in(link).map_err(|cause| InputError::whole(NAME_IN_ERRORS, cause))?;
    let moves = keys.remove(MOVES_KEY).as_ref().and_then(Json::as_str).map(one_line);
    let title = keys.remove("pack").as_ref().and_then(Json::as_str).map(one_line);
    let pack = Pack { title, author: None };

    // There is no text for an error to quote, so the source and all spans are empty.
    let source = Source::new(NAME_IN_ERRORS, 1, String::new());
    let level = to_node(&Json::Object(keys));
    let fields = level.fields("a level").map_err(|problems| problems.locate(&source))?;
    let unchecked = Unchecked { fields, position: 1, pack, ..Unchecked::default() };
    Ok((check(unchecked, &source, options).settled(options.guess), moves.unwrap_or_default()))
}

/// The JSON object in a link or in a whole address, or the reason why there is none.
fn keys_in(link: &str) -> Result<serde_json::Map<String, Json>, &'static str> {
    let fragment = link.rsplit('#').next().unwrap_or_default();
    // Mail programs break long lines, and a browser then escapes the break. The punctuation of a
    // sentence, or of Markdown, may cling to the end.
    let unescaped = percent_decode_str(fragment).decode_utf8_lossy();
    let fragment: String = unescaped.split_whitespace().collect();
    let fragment = fragment.trim_end_matches(|last: char| !last.is_alphanumeric());

    let Some(after_version) = fragment.strip_prefix(VERSION) else {
        return Err("it holds no level, or one for a later version of stepbook");
    };
    match after_version.strip_suffix(END).and_then(decode_payload) {
        Some(Json::Object(keys)) => Ok(keys),
        _ => Err("it is cut short or mistyped; copy the whole of it again"),
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_be_bytes()
}

/// Makes a link of some JSON.
fn encode(json: &[u8]) -> String {
    let mut deflate = Compress::new(Compression::best(), HAS_ZLIB_HEADER);
    deflate.set_dictionary(DICTIONARY.as_bytes()).expect("nothing is compressed yet");

    let mut bytes = Vec::new();
    ZlibEncoder::new_with_compress(json, deflate).read_to_end(&mut bytes).expect("it is in memory");
    bytes.extend(checksum(json));
    format!("{VERSION}{}{END}", BASE64.encode(bytes))
}

/// Decodes the part of a link between its first and last characters. Returns `None` if it is
/// damaged.
fn decode_payload(base64: &str) -> Option<Json> {
    let bytes = BASE64.decode(base64).ok()?;
    let (deflated, stated_checksum) = bytes.split_last_chunk()?;

    let mut inflate = Decompress::new(HAS_ZLIB_HEADER);
    inflate.set_dictionary(DICTIONARY.as_bytes()).ok()?;
    let decoder = ZlibDecoder::new_with_decompress(deflated, inflate);

    // JSON that is too long is cut off here, and so fails its checksum.
    let mut json = Vec::new();
    decoder.take(LONGEST_JSON as u64).read_to_end(&mut json).ok()?;
    if checksum(&json) != *stated_checksum {
        return None;
    }
    serde_json::from_slice(&json).ok()
}

/// Converts JSON to the tree that parsing YAML gives, in which every scalar is text.
fn to_node(json: &Json) -> Node {
    match json {
        Json::String(text) => text_node(text),
        Json::Array(items) => list_node(items.iter().map(to_node)),
        Json::Object(map) => {
            let entry = |(key, value)| (SpannedString::standing_for(key, 0..0), to_node(value));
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
        from_link(&encode(json.as_bytes())).unwrap_err().errors[0].cause().to_owned()
    }

    #[test]
    fn a_sound_link_to_a_bad_level_says_what_is_wrong_with_the_level() {
        assert!(cause(r#"{"kind":"chess"}"#).contains("chess"));
        assert!(cause(r#"{"kind":"tiles","board":"1 1/2 0"}"#).contains('1'));
        assert!(cause(r#"{"kind":"traffic","board":{"a":[null]}}"#).contains("must be"));
    }

    #[test]
    fn a_link_opens_with_what_mail_and_chat_add_to_it() {
        let link = encode(br#"{"kind":"tiles","board":"1 2/0 3"}"#);
        let (head, tail) = link.split_at(9);
        for end in [".", ")", "%20", ").", "%3E", "_", "。", "%0D%0A"] {
            assert!(from_link(&format!("https://example.org/#{link}{end}")).is_ok(), "{end}");
        }
        assert!(from_link(&format!("#{head}%0A{tail}")).is_ok());
        assert!(from_link(&format!("#{head}.")).is_err());
    }

    #[test]
    fn a_game_with_an_illegal_move_is_refused() {
        let game = |moves| format!(r#"{{"kind":"tiles","board":"1 2/0 3","after":"{moves}"}}"#);
        assert!(cause(&game("2d")).contains("not beside the gap"));
        assert!(from_game_link(&encode(game("2d").as_bytes())).is_err());
        assert_eq!(from_link(&encode(game("1d").as_bytes())).unwrap().played.unwrap(), "1d");
    }

    #[test]
    fn a_link_that_unpacks_past_the_limit_is_refused() {
        let level =
            |size| format!(r#"{{"kind":"tiles","board":"1 0/","comment":"{}"}}"#, "a".repeat(size));
        assert!(from_link(&encode(level(LONGEST_JSON / 2).as_bytes())).is_ok());
        assert!(cause(&level(LONGEST_JSON)).contains("cut short"));
    }
}
