//! Languages, layers of templates, and arrows for directions.

use stepbook::{Language, Metric, Template};

use crate::support::*;

#[test]
fn every_built_in_template_is_valid_and_no_sentence_is_left_in_english() {
    fn wordings(words: &serde_yaml::Value) -> Vec<String> {
        words.as_mapping().map_or_else(
            || vec![words.as_str().unwrap().to_owned()],
            |group| group.values().flat_map(wordings).collect(),
        )
    }
    let of =
        |text: &str| wordings(&serde_yaml::from_str::<serde_yaml::Value>(text).unwrap()["words"]);
    let (all, is_word) = (Template::built_in(), |word: &&str| {
        word.chars().all(char::is_alphabetic) && word.len() > 1
    });
    let sentences: Vec<_> = of(all[0].1)
        .into_iter()
        .filter(|text| text.split(' ').filter(is_word).count() > 1)
        .collect();
    for (name, text) in &all {
        Template::parse(text).expect(name);
        if Language::ALL[2..].iter().any(|language| language.tag() == name) {
            assert_eq!(
                of(text).into_iter().find(|wording| sentences.contains(wording)),
                None,
                "{name}"
            );
        }
    }
}

#[test]
fn the_commands_that_print_words_take_a_language() {
    let desk = Desk::new();
    assert!(
        desk.ok("solve level32.txt --language de --hint 2")
            .out
            .contains("Kürzeste Lösung: 37 Züge")
    );
    let judged = desk.fails("check level32.txt --language es --solution bd9", 1, "").out;
    assert!(
        judged.contains("bd9") && !judged.contains("Illegal") && !judged.contains("runs into"),
        "{judged}"
    );
    assert!(
        desk.ok("diagram level32.txt --language fr-CA --animate --format html -o -")
            .out
            .contains("lang=\"fr\"")
    );
    let american = desk.pages("book @starter --level 1 --language en-US").concat().join(" ");
    assert!(american.contains("trucks") && !american.contains("lorries"));
    desk.fails("sheet level32.txt --language zh-TW", 2, "not a built-in language");
}

#[test]
fn templates_stack_and_each_changes_only_what_it_names() {
    let desk = Desk::new();
    desk.ok("diagram level32.txt -o one/logo.png");
    desk.write(
        "one/a.yaml",
        "images: {logo: logo.png}\ncolours: {target: navy}\nwords: {level: 'A {id}', solved: Done}",
    );
    desk.write("b.yaml", "theme: plain\nwords: {level: 'B {id}'}");
    let sheet =
        |flags: &str| desk.ok(&format!("sheet @starter --level 1 --format svg -o - {flags}"));
    let both = sheet("--template one/a.yaml --template b.yaml --language de");
    let lines = svg_lines(&both.bytes);
    assert!(
        lines[0] == "B 1" && lines.contains(&"Done".to_owned()) && lines.concat().contains("Züge")
    );
    assert!(
        both.out.contains("#000080") && both.out.contains("<image") && both.out.contains("#eee")
    );
    assert_eq!(svg_lines(&sheet("--template b.yaml --template one/a.yaml").bytes)[0], "A 1");

    // A copy of the default says that its words are English, and so does not undo a language.
    desk.write("copy.yaml", desk.ok("template default").out);
    assert!(sheet("--template copy.yaml --language pl").out == sheet("--language pl").out);
}

#[test]
fn a_translation_is_told_which_of_the_printed_keys_it_lacks() {
    let desk = Desk::new();
    desk.write("it.yaml", "words: {language: it, level: 'Livello {id}', solved: Risolto}");
    let told = desk.ok("sheet level32.txt --template it.yaml").err;
    assert!(
        told.contains("answer.shortest, directions.down, directions.key, lengths.moves, traffic."),
        "{told}"
    );
    assert!(!told.contains("solved") && !told.contains("planks"), "{told}");
    desk.write("ch.yaml", "words: {language: de-CH, solved: Fertig}");
    assert!(
        !desk.ok("sheet level32.txt --template ch.yaml").err.contains("warning"),
        "German lies below it"
    );
}

#[test]
fn arrows_are_written_for_every_kind_with_directions_and_read_in_any_notation() {
    let desk = Desk::new();
    let arrows = desk.ok("solve level32.txt --notation arrows --format moves").out;
    assert!(arrows.starts_with("b↓1 c←1 p↑3 f→1") && arrows.trim().ends_with("x→5"));
    assert!(
        desk.ok(&format!("check level32.txt --solution '{arrows}'")).out.contains("the shortest")
    );
    assert!(desk.ok("solve level32.txt --after 'b⬇\u{fe0f}1 c←1' --hint 1").out.contains("pu3"));
    for id in ["eight", "odd-blocks", "two-leave-left"] {
        let mut level = sample(id);
        let (plain, letters) = (level.puzzle.clone(), moves_of(&level));
        level.puzzle = plain.in_notation("arrows".parse().unwrap());
        let written = moves_of(&level);
        assert!(written.split(' ').all(|one| one.contains(['↑', '↓', '←', '→'])), "{written}");
        let played = plain.replay(&written).unwrap();
        assert!(played.end().is_solved(Metric::Moves) && played.moves().join(" ") == letters);
    }
    assert!(
        !desk.pages("sheet level32.txt --notation arrows").concat().concat().contains("Directions")
    );
}

#[test]
fn pages_have_arrows_where_a_letter_would_mislead_unless_letters_are_asked_for() {
    let desk = Desk::new();
    let first_page = |flags: &str| desk.pages(&format!("sheet level32.txt {flags}"))[0].join(" ");
    for language in ["de", "fr", "es"] {
        let page = first_page(&format!("--language {language}"));
        assert!(page.contains("b↓1") && !page.contains("bd1"), "{page}");
        let page = first_page(&format!("--language {language} --notation classic"));
        assert!(page.contains("bd1") && !page.contains('↓'), "{page}");
    }
    assert!(first_page("--language pl").contains("bd1"));
}
