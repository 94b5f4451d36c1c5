//! A keyboard has one straight sign for all quotes and one hyphen for all dashes. This file turns
//! them into the signs that a printer would set in the document's language.
//!
//! It changes only what is certain. A quote is curled if it is one of a pair, or if it is an
//! apostrophe after a letter. So `6"` and the move `'u1` stay as they are. Text in the fonts for
//! moves and code is never changed.

use super::rich_text::RichText;

/// The signs of one language.
pub(super) struct Punctuation {
    /// The signs that open and close a quotation, with any space that belongs inside them.
    double_quotes: [&'static str; 2],
    single_quotes: [&'static str; 2],
}

impl Punctuation {
    /// `language` is a BCP 47 tag. A language that is not listed gets the English signs.
    pub fn of(language: &str) -> Self {
        let (double_quotes, single_quotes) = match language.split('-').next().unwrap_or_default() {
            "de" | "cs" | "sk" | "sl" | "lt" | "is" => (["„", "“"], ["‚", "‘"]),
            "pl" | "hu" | "ro" | "hr" => (["„", "”"], ["‚", "’"]),
            "fr" => (["«\u{a0}", "\u{a0}»"], ["‘", "’"]),
            "es" | "it" | "el" | "ru" | "uk" | "nb" | "no" | "ca" => (["«", "»"], ["‘", "’"]),
            "sv" | "fi" => (["”", "”"], ["’", "’"]),
            _ => (["“", "”"], ["‘", "’"]),
        };
        Self { double_quotes, single_quotes }
    }

    /// The text with its quotes and dashes set properly.
    pub fn correct(&self, text: &RichText) -> RichText {
        if !text.text().contains(['"', '\'', '-']) {
            return text.clone();
        }

        let characters: Vec<_> = text.text().char_indices().collect();
        let mut signs = Signs {
            characters: characters.iter().map(|(_, character)| *character).collect(),
            is_literal: characters.iter().map(|(at, _)| text.font_at(*at).is_literal()).collect(),
            replacements: vec![None; characters.len()],
        };
        signs.curl_pairs('"', self.double_quotes);
        signs.curl_pairs('\'', self.single_quotes);
        signs.curl_apostrophes();
        signs.lengthen_dashes();

        let mut corrected = RichText::default();
        for ((offset, character), replacement) in characters.into_iter().zip(signs.replacements) {
            let mut buffer = [0; 4];
            let printed = replacement.unwrap_or(character.encode_utf8(&mut buffer));
            corrected.push(printed, text.font_at(offset));
        }
        corrected
    }
}

/// A text whose signs are being replaced. All three lists have an entry for each character.
struct Signs {
    characters: Vec<char>,
    is_literal: Vec<bool>,
    replacements: Vec<Option<&'static str>>,
}

impl Signs {
    /// The indices at which a sign stands and may be replaced.
    fn indices_of(&self, sign: char) -> Vec<usize> {
        let is_free =
            |index: &usize| !self.is_literal[*index] && self.replacements[*index].is_none();
        (0..self.characters.len())
            .filter(|index| self.characters[*index] == sign)
            .filter(is_free)
            .collect()
    }

    /// The character before an index. The ends of the text count as spaces.
    fn before(&self, index: usize) -> char {
        index.checked_sub(1).map_or(' ', |before| self.characters[before])
    }

    fn at(&self, index: usize) -> char {
        self.characters.get(index).copied().unwrap_or(' ')
    }

    fn curl_pairs(&mut self, quote: char, [opening, closing]: [&'static str; 2]) {
        // Chinese and Japanese have no spaces, so there a quote may touch a letter on both sides.
        let is_spelt = |character: char| character.is_alphanumeric() && character < '\u{2e80}';
        let mut open = None;
        for index in self.indices_of(quote) {
            let (before, after) = (self.before(index), self.at(index + 1));
            match open {
                Some(start) if !before.is_whitespace() && !is_spelt(after) => {
                    self.replacements[start] = Some(opening);
                    self.replacements[index] = Some(closing);
                    open = None;
                }
                _ if !is_spelt(before) && !after.is_whitespace() => open = Some(index),
                _ => {}
            }
        }
    }

    fn curl_apostrophes(&mut self) {
        for index in self.indices_of('\'') {
            if self.before(index).is_alphabetic() {
                self.replacements[index] = Some("’");
            }
        }
    }

    /// Two hyphens between words are an en dash, and three an em dash. One hyphen is an en dash if
    /// it has a space on both sides, between two words.
    fn lengthen_dashes(&mut self) {
        let hyphens = self.indices_of('-');
        for run in hyphens.chunk_by(|first, next| first + 1 == *next) {
            let (start, end) = (run[0], run[0] + run.len());
            let is_spaced = start > 1 && self.before(start) == ' ' && self.at(end) == ' ';
            let (before, after) = if is_spaced {
                (self.before(start - 1), self.at(end + 1))
            } else {
                (self.before(start), self.at(end))
            };
            // Hyphens that follow no word start a flag, such as `--paper`.
            let follows_word = before.is_alphanumeric()
                || ".,!?)]”’»".contains(before)
                || is_spaced && !before.is_whitespace();
            let joins_words = follows_word && !after.is_whitespace();
            let dash = match run.len() {
                1 if is_spaced && joins_words => "–",
                2 if joins_words => "–",
                3 if joins_words => "—",
                _ => continue,
            };
            self.replacements[start..end].fill(Some(""));
            self.replacements[start] = Some(dash);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Font;
    use super::*;

    fn corrected(text: &str, language: &str) -> String {
        Punctuation::of(language).correct(&RichText::plain(text, Font::Sans)).text().to_owned()
    }

    #[test]
    fn quotes_are_those_of_the_language() {
        let typed = "\"Dad's 'big' jam\", kids' par";
        assert_eq!(corrected(typed, "en-US"), "“Dad’s ‘big’ jam”, kids’ par");
        assert_eq!(corrected(typed, "de"), "„Dad’s ‚big‘ jam“, kids’ par");
        assert_eq!(corrected("l'\"issue\"", "fr"), "l’«\u{a0}issue\u{a0}»");
        assert_eq!(corrected("他说\"好\"了", "zh"), "他说“好”了");
    }

    #[test]
    fn hyphens_between_words_become_dashes() {
        assert_eq!(
            corrected("easy - hard, 1--9, so---go -- now", "en"),
            "easy – hard, 1–9, so—go – now"
        );
    }

    #[test]
    fn signs_that_may_mean_something_else_stay() {
        for typed in [
            "a 6\" board",
            "'u1 means: slide piece ' up",
            "use --paper",
            "or `--goal a` (--any)",
            "a1-a3 -Robin",
            "-",
            "'",
        ] {
            assert_eq!(corrected(typed, "en"), typed);
        }
        let code = RichText::plain("say \"a\" -- it's so", Font::Mono);
        assert_eq!(Punctuation::of("en").correct(&code), code);
    }
}
