//! Restyling and translating with a template.

use serde_yaml::Value;
use stepbook::Template;

use crate::support::*;

fn sheet_with(template: &str, arguments: &str) -> Ran {
    let desk = Desk::new();
    desk.write("mine.yaml", template);
    desk.run(&format!("sheet {arguments} --template mine.yaml --format svg -o -"))
}

#[test]
fn a_printed_template_changes_nothing() {
    let desk = Desk::new();
    for (name, theme) in
        [("default", "colour"), ("colour", "colour"), ("plain", "plain"), ("mono", "mono")]
    {
        let printed = desk.ok(&format!("template {name}")).out;
        let expected = desk.ok(&format!("sheet level32.txt --theme {theme} --format svg -o -")).out;
        assert!(sheet_with(&printed, "level32.txt").out == expected, "{name}");
        assert!(
            desk.ok(&format!("sheet level32.txt --template {name} --format svg -o -")).out
                == expected,
            "{name}"
        );
    }
}

#[test]
fn a_template_names_only_what_it_changes() {
    let template = "theme: mono\ncolours:\n  target: navy\nwords:\n  level: Aufgabe {id}\n  lengths:\n    moves: '{n} Züge'";
    let ran = sheet_with(template, "level32.txt");
    assert_eq!(svg_lines(&ran.bytes)[..2], ["Aufgabe 32", "Shortest solution: 37 Züge."]);
    assert!(ran.out.contains("#000080") && !ran.out.contains("#90cb87"));
    assert!(
        !sheet_with(template, "level32.txt --theme plain").out.contains("#000080"),
        "the flag wins"
    );
    assert!(
        sheet_with("colours: {by-label: {a: '#123456', x: 123457}}", "level32.txt")
            .out
            .contains("#123457")
    );
}

/// Keeps each wording's gaps, and makes the rest of it a mark.
fn blank_out(words: &mut Value) {
    match words {
        Value::Mapping(group) => group.values_mut().for_each(blank_out),
        _ => {
            let gaps = words
                .as_str()
                .unwrap()
                .split('{')
                .skip(1)
                .map(|rest| format!(" {{{}}}", rest.split_once('}').unwrap().0));
            *words = format!("§{}", gaps.collect::<String>()).into();
        }
    }
}

#[test]
fn every_printed_word_comes_from_the_template() {
    let mut template: Value = serde_yaml::from_str(Template::built_in()[0].1).unwrap();
    blank_out(&mut template["words"]);
    let template = serde_yaml::to_string(&template).unwrap();
    for entry in entries(SAMPLES) {
        let id = entry.unwrap().id;
        let printed = svg_lines(
            &sheet_with(&template, &format!("samples.yaml --level {id} --paper 600x900mm")).bytes,
        )
        .join(" ");
        assert!(printed.contains('§'), "{id}");
        // A goal's name is to be typed, and so is not translated.
        let own_words =
            SAMPLES.split(|c: char| !c.is_alphabetic()).chain(["spiral"]).collect::<Vec<_>>();
        let words = printed
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| word.len() > 3 && !own_words.contains(word));
        assert_eq!(words.collect::<Vec<_>>(), [""; 0], "{id}");
    }
}

#[test]
fn a_bad_template_names_the_place_and_the_cause() {
    for (template, expected, help) in [
        ("page:\n  marign: 1mm", "2:3: unknown key `marign`", Some("did you mean `margin`?")),
        (
            "page:\n  margin: 12",
            "2:11: page.margin: `12` is not a length with its unit, such as 12mm, 0.5in or 9pt",
            None,
        ),
        (
            "colours:\n  ink: #000",
            "2:3: `colours.ink` must be text, but is empty",
            Some("a value that starts with # needs quotes"),
        ),
        (
            "colours:\n  spare: [red, rde]",
            "2:16: colours.spare[1]: `rde` is not a colour, such as \"#EB2227\" or navy",
            None,
        ),
        ("colours:\n  fade: 7", "2:9: colours.fade: 7 is not from 0 to 1", None),
        (
            "words:\n  level: No. {number}",
            "2:15: nothing fills {number} here",
            Some("this wording can have {id}"),
        ),
        (
            "grid: 3",
            "1:7: `grid` must be keys with values, but is a single value",
            Some("write each as `key: value`, on a line of its own"),
        ),
        (
            "theme: mono\ntheme: plain",
            "2:1: the key `theme` appears twice",
            Some("remove or rename one of them"),
        ),
    ] {
        let errors = Template::parse(template).unwrap_err().errors;
        assert_eq!(
            (errors.len(), errors[0].to_string(), errors[0].help()),
            (1, format!("<template>:{expected}"), help)
        );
    }
}
