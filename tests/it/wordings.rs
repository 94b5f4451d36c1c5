//! The words follow the art and the reader's age, in every language, and lie below a user's own.

use stepbook::{Art, Language, Metric, Template};

use crate::support::*;

/// The beginnings of words that only cars may use. Chinese has no spaces, so its are found anywhere.
const CAR_WORDS: &str = "cars lorr truck driv vehicle traffic road parked \
    auto lkw lastwagen fahr fähr ausfahrt stau verkehr zugeparkt \
    camión camion vehículo tráfico atasco embotell piloto \
    voiture véhicule bouchon embouteill conduite pilote \
    samoch ciężar pojazd wyjazd wyjed wyjeżdż wyjech przejazd przejech jeżdż jecha kork korek kierowc";
const CHINESE_CAR_WORDS: [&str; 6] = ["车", "驶出", "开出", "司机", "交通", "堵车"];

const PIECE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"><rect x="10" y="10" width="180" height="80" fill="gold"/></svg>"#;

fn own_art(keys: &str) -> Result<Art, String> {
    let index = format!("target: a.svg\nshort: a.svg\nlong: a.svg\n{keys}");
    let files = |path: &str| match path {
        "pond/art.yaml" => Some(index.clone().into_bytes()),
        "pond/a.svg" => Some(PIECE.into()),
        _ => None,
    };
    Art::from_files("pond", files).map_err(|errors| errors[0].to_string())
}

fn car_word(text: &str, language: Language) -> Option<&str> {
    let is_car_word = |word: &&str| {
        let word = word.to_lowercase();
        // A German or a Spanish author is no auto, and the French for "because" is no car.
        (word == "car" && language != Language::French)
            || (CAR_WORDS.split(' ').any(|start| word.starts_with(start))
                && !word.starts_with("autor"))
    };
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.find(is_car_word).or(CHINESE_CAR_WORDS.into_iter().find(|word| text.contains(word)))
}

/// All the wordings that a template holds. Only its `Debug` form shows them without their arguments.
fn wordings(template: &Template) -> Vec<String> {
    let all = format!("{template:?}");
    let found = lazy_regex::regex!(r#"Wording\("((?:[^"\\]|\\.)*)"\)"#).captures_iter(&all);
    let without_marks = |text: &str| {
        lazy_regex::regex_replace_all!(r"\\n|\\u\{\w+\}|\{[\w.]+\}", text, " ").into_owned()
    };
    found.map(|wording| without_marks(&wording[1])).collect()
}

#[test]
fn no_wording_of_another_set_has_a_car_in_it() {
    let mut sets: Vec<_> =
        ["boats", "wood", "animals"].map(|name| Art::named(name).unwrap()).into();
    sets.push(own_art("").unwrap());
    for &language in Language::ALL {
        for wording in ["usual", "simple"] {
            let template =
                Template::parse(&format!("wording: {wording}")).unwrap().with_language(language);
            assert!(
                wordings(&template).iter().filter_map(|text| car_word(text, language)).count() > 15
            );
            for art in &sets {
                let wordings = wordings(&template.clone().with_art(art.clone()));
                assert!(wordings.len() > 500);
                for text in wordings {
                    assert_eq!(car_word(&text, language), None, "{language}, {wording}: {text}");
                }
            }
        }
    }
}

#[test]
fn the_pages_of_a_harbour_have_no_car_in_any_language() {
    let desk = Desk::new();
    desk.write("simple.yaml", "wording: simple");
    for (language, flags) in Language::ALL.iter().zip(["", "--template simple.yaml"].iter().cycle())
    {
        let book = format!(
            "book --board {BOARD_32} --hints --explain --art boats --language {language} {flags}"
        );
        for line in desk.pages(&book).concat() {
            assert!(
                car_word(&line, *language).is_none() && !line.contains('{'),
                "{language}: {line}"
            );
        }
    }
}

/// The goal of level 32, its first hint, the reason for its first move, and a refusal.
fn sentences(template: &Template) -> Vec<String> {
    let level = level(LEVEL_32);
    let answer = solve_by(Metric::Moves, &level);
    let phrases = [
        level.puzzle.task().remove(0),
        answer.hints().remove(0).text,
        answer.explain().unwrap().reasons.remove(7).text,
        level.puzzle.after("xr1").unwrap_err().reason,
    ];
    phrases.iter().map(|phrase| template.say(phrase).replace('\u{a0}', " ")).collect()
}

#[test]
fn a_few_nouns_are_enough_for_a_user_s_art() {
    let nouns = "words:\n  en: {nouns: {piece: duck, pieces: ducks, long: goose}}\n  \
        es: {nouns: {piece: el pato, pieces: los patos, long: la oca}}";
    let ducks = Template::default().with_art(own_art(nouns).unwrap());
    assert_eq!(
        sentences(&ducks),
        [
            "Get the duck with the ring, x, out past the arrow.",
            "It gets worse first: duck b and goose p must both enter your lane.",
            "Makes room for goose o.",
            "duck x runs into goose o at row 3, column 3"
        ]
    );
    assert_eq!(
        sentences(&ducks.clone().with_language(Language::Spanish))[3],
        "el pato x choca con la oca o en la fila 3, columna 3"
    );
    // The folder has no German, so its English nouns stay out of that.
    assert!(sentences(&ducks.with_language(Language::German))[3].starts_with("Figur x kommt"));

    let plain = |keys| sentences(&Template::default().with_art(own_art(keys).unwrap())).remove(0);
    assert_eq!(plain(""), "Get the piece with the ring, x, out past the arrow.");
    assert_eq!(plain("ring: false"), "Get your piece, x, out past the arrow.");
    assert!(plain("words: {base: cars}").starts_with("Drive car x"));
}

#[test]
fn bad_words_of_an_art_folder_are_named_with_their_place() {
    for (words, error) in [
        ("{piece: duck}", "4:9: `piece` is not the tag of a language"),
        ("{en: {nouns: {peice: duck}}}", "4:22: unknown key `peice`"),
        ("{en: {nouns: {piece: '{nouns.piece}'}}}", "4:31: nothing fills {nouns.piece} here"),
        ("{en: {solved: '{nouns.duck}'}}", "4:24: nothing fills {nouns.duck} here"),
    ] {
        assert_eq!(
            own_art(&format!("words: {words}")).unwrap_err(),
            format!("pond/art.yaml:{error}")
        );
    }
}

#[test]
fn a_user_s_words_lie_over_the_art_s_and_the_simple_ones_unless_they_are_copies() {
    let boats = |yaml: &str| Template::parse(yaml).unwrap().with_art(Art::named("boats").unwrap());
    let kind = level(LEVEL_32).puzzle.kind();
    assert!(boats("wording: simple").say(&kind.rules()).starts_with("The tug is stuck! Help it"));
    let own = boats("wording: simple\nwords: {traffic: {rules: 'Free {nouns.yours}!'}}");
    assert_eq!(own.say(&kind.rules()), "Free the tug!");

    let copy = Template::built_in()[0].1;
    assert_eq!(wordings(&boats(copy)), wordings(&boats("theme: colour")));
}

/// Every built-in variant has only keys and placeholders that a template may have.
#[test]
fn the_neutral_and_the_simple_words_are_valid_in_every_language() {
    let files = [
        include_str!("../../templates/wordings/pieces.yaml"),
        include_str!("../../templates/wordings/simple.yaml"),
    ];
    for file in files {
        let by_language: serde_yaml::Mapping = serde_yaml::from_str(file).unwrap();
        for language in Language::ALL.iter().filter(|own| **own != Language::AmericanEnglish) {
            let mut words = by_language[language.tag()].as_mapping().unwrap().clone();
            // Only the built-in nouns may use other nouns.
            words.retain(|key, _| key != "nouns" && key != "ringless");
            let yaml = serde_yaml::to_string(&words).unwrap();
            Template::parse(&format!("words:\n  {}", yaml.replace('\n', "\n  ")))
                .unwrap_or_else(|error| panic!("{}: {error}", language.tag()));
        }
    }
}

#[test]
fn a_template_from_a_release_opens_and_keeps_its_own_words() {
    let released = Template::parse(
        "words:
          explain:
            aim: {onward: 'Porta {piece} {way}', back: 'Riporta {piece} {way}', for: '{task}, per {piece} {way}.'}
            watch: {one: 'Guarda {piece}.', other: 'Guarda {piece}: {n} mosse.'}
          traffic: {car: 'auto {car}', lorry: 'camion {car}'}
          tiles: {aim: {all: Metti tutto a posto.}}",
    )
    .unwrap();
    let answer = solve_by(Metric::Moves, &level(LEVEL_32));
    let stages = answer.solution().unwrap().captioned_stages(Metric::Moves, 37, 1);
    let phrases = answer.facts().into_iter().chain(stages.into_iter().map(|stage| stage.aim));
    let said: Vec<_> = phrases.map(|phrase| released.say(&phrase)).collect();
    assert!(said.iter().any(|text| text == "Guarda camion o: 5 mosse."), "{said:?}");
    assert!(said.iter().any(|text| text.starts_with("Porta auto ") && text.contains(", per ")));
}
