//! Tests of how a template puts counts into words.

use super::{Language, Template};
use crate::message::{Phrase, Said, Words};

impl Template {
    /// All the wordings, for the tests of other modules.
    pub(crate) fn words(&self) -> &Words {
        &self.words
    }
}

fn moves(template: &Template, count: u32) -> String {
    template.say(&Phrase::new("lengths.moves").counting(count))
}

#[test]
fn counts_follow_the_plural_rules_of_their_language() {
    let polish = Template::default().with_language(Language::Polish);
    let forms = [1, 2, 5, 12, 22, 25].map(|count| moves(&polish, count));
    assert_eq!(forms, ["1 ruch", "2 ruchy", "5 ruchów", "12 ruchów", "22 ruchy", "25 ruchów"]);
    assert_eq!(moves(&Template::default().with_language(Language::French), 0), "0 coup");
    assert_eq!(moves(&Template::default(), 0), "0 moves");
}

#[test]
fn a_template_can_bring_a_language_with_plural_rules_of_its_own() {
    let russian = "words: {language: ru, lengths: {moves: {one: '{n} ход', few: '{n} хода', other: '{n} ходов'}}}";
    let russian = Template::parse(russian).unwrap();
    assert_eq!([21, 3, 11].map(|count| moves(&russian, count)), ["21 ход", "3 хода", "11 ходов"]);

    // In Russian, 21 takes the form of 1. This wording is still English, where it does not.
    let count = russian.say(&Phrase::new("answer.count").counting(21));
    assert!(count.contains("21"), "{count}");
}

#[test]
fn an_unknown_language_counts_as_english_does() {
    let unknown = Template::parse("words: {language: Not a tag}").unwrap();
    assert_eq!([1, 2].map(|count| moves(&unknown, count)), ["1 move", "2 moves"]);
}

#[test]
fn a_name_is_a_badge_in_parts_and_gets_a_capital_in_plain_text() {
    let name = |label| Phrase::name("traffic.car", "car", label, label == "x");
    let hint = Phrase::listing("hints.stay", vec![name("d"), name("x")]).unwrap();
    let template = Template::default();
    assert_eq!(template.say(&hint), "Car\u{a0}d and car\u{a0}x can stay just where they are.");

    let badge = |label: &str, is_target| Said::Piece { label: label.into(), is_target };
    let text = |text: &str| Said::Text(text.into());
    assert_eq!(
        template.say_in_parts(&hint),
        [
            badge("d", false),
            text(" and "),
            badge("x", true),
            text(" can stay just where they are.")
        ]
    );

    // The case of a label may tell two pieces apart.
    let bare = Template::parse("words: {traffic: {car: '{car}'}}").unwrap();
    assert_eq!(bare.say(&hint), "d and x can stay just where they are.");
}
