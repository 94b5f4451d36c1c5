//! Flags, a file and JSON are three ways to write one job.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use stepbook::{Event, Job, Product, Status, World, run, to_link};

use crate::support::*;

/// For each product, flags and the same job as JSON. Where the presets differ, both name the value.
fn examples() -> Vec<(&'static str, Value)> {
    let few = json!({"from": "sampler", "level": "1..3"});
    vec![
        (
            "solve @sampler --level 1..3 --format json --hint 2 --explain --language de",
            json!({"product": "solve", "levels": few, "format": "json", "hint": 2, "explain": true, "language": "de"}),
        ),
        (
            "sheet level32.txt --from grid --title Mine --explain --paper a5 --theme plain --notation arrows",
            json!({
                "product": "sheet", "levels": {"from": "level32.txt", "format": "grid"}, "title": "Mine",
                "explain": true, "paper": "a5", "theme": "plain", "notation": "arrows",
            }),
        ),
        (
            "book @deck --title Jams --author Pat --intro a.md --dedication 'For Sam' --hints --lines \
             --solutions stages --renumber --playset --template press --cover lulu --stock cream \
             --design mosaic --cover-colour navy --proof --draft",
            json!({
                "levels": "deck", "title": "Jams", "author": "Pat", "front": "a.md", "dedication": "For Sam",
                "hints": true, "lines": true, "playset": true, "template": "press", "draft": true,
                "cover": {"press": "lulu", "stock": "cream", "design": "mosaic", "colour": "navy", "proof": true},
            }),
        ),
        (
            "worksheet @sampler --level 1..3 --with-key --per-page 2 --play-url https://example.org/",
            json!({"product": "worksheet", "levels": few, "with-key": true, "per-page": 2, "play-url": "https://example.org/"}),
        ),
        (
            "cards samples.yaml --skip-bad --card tarot --back-offset 1.5,-2 --flip short",
            json!({"product": "cards", "levels": "samples.yaml", "skip-bad": true, "card": "tarot", "back-offset": "1.5,-2", "flip": "short"}),
        ),
        (
            "diagram level32.txt --strip 2..4 --columns 2 --width 500 --format png --dpi 48",
            json!({"product": "diagram", "levels": "level32.txt", "strip": "2..4", "columns": 2, "width": 500, "format": "png", "dpi": 48}),
        ),
        (
            "markdown post.md --url-prefix /boards/ --theme mono",
            json!({"product": "markdown", "from": "post.md", "url-prefix": "/boards/", "theme": "mono"}),
        ),
        (
            "graph level32.txt --depth 2 --format dot",
            json!({"product": "graph", "levels": "level32.txt", "depth": 2, "format": "dot"}),
        ),
        (
            "check --board ...a/xx.a/..../.... --solution 'ad1 ad1 xr3' --format json",
            json!({"product": "check", "levels": {"board": "...a/xx.a/..../...."}, "solution": "ad1 ad1 xr3", "format": "json"}),
        ),
        (
            "compare level32.txt --search bfs,dfs --depth-limit 60 --format csv",
            json!({"product": "compare", "levels": "level32.txt", "search": ["bfs", "dfs"], "depth-limit": 60, "format": "csv"}),
        ),
        (
            "generate --kind planks --difficulty beginner --count 2 --seed 1 --curate",
            json!({"product": "generate", "kind": "planks", "difficulty": "beginner", "count": 2}),
        ),
        (
            "convert @starter --length 20..25 --sample 2 --seed 3 --renumber --format classic",
            json!({"product": "convert", "levels": {"from": "starter", "length": "20..25", "sample": 2, "seed": 3}, "renumber": true, "format": "classic"}),
        ),
        (
            "scan photo.jpg --kind traffic --size 6x6 --format json",
            json!({"product": "scan", "from": "photo.jpg", "kind": "traffic", "size": "6x6", "format": "json"}),
        ),
    ]
}

const INTRODUCTION: &str = "# Hello\n\n*Welcome*";
const POST: &str = "```level\nfrom: level32.txt\nhighlight: o\n```";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("a.md", INTRODUCTION);
    desk.write("post.md", POST);
    desk.write("photo.jpg", TOY_PHOTO);
    desk
}

fn world() -> World {
    let world = World::in_memory();
    for (name, text) in [
        ("level32.txt", LEVEL_32),
        ("samples.yaml", SAMPLES),
        ("a.md", INTRODUCTION),
        ("post.md", POST),
    ] {
        world.add_file(name, text.as_bytes()).unwrap();
    }
    world.add_file("photo.jpg", TOY_PHOTO).unwrap();
    world
}

/// All that a command has made: its standard output, and each file in `output/` that is not hidden.
fn made_by_command(desk: &Desk, command: &str) -> BTreeSet<Vec<u8>> {
    let printed = desk.ok(command).bytes;
    let names = if desk.path("output").exists() { desk.list("output") } else { Vec::new() };
    let shown = names.iter().filter(|name| !name.starts_with('.'));
    let files = shown.map(|name| desk.read(&format!("output/{name}")));
    files.chain([printed]).filter(|bytes| !bytes.is_empty()).map(without_times).collect()
}

fn made_in(world: &World, job: &Job) -> BTreeSet<Vec<u8>> {
    let outputs = run(job, world, ()).unwrap();
    assert_eq!(outputs.status, Status::Done);
    let files = outputs.held.iter().flat_map(|output| output.files().unwrap());
    files.map(|(_, bytes)| without_times(bytes)).collect()
}

/// The last column of `compare` is the time that a search took.
fn without_times(bytes: Vec<u8>) -> Vec<u8> {
    if !bytes.starts_with(b"strategy,") {
        return bytes;
    }
    let table = String::from_utf8(bytes).unwrap();
    table.lines().flat_map(|row| row.rsplit_once(',').unwrap().0.bytes()).collect()
}

#[test]
fn flags_a_file_and_json_give_the_same_bytes_for_every_product() {
    let mut products = BTreeSet::new();
    for (command, json) in examples() {
        let job = Job::from_json(&json.to_string()).unwrap();
        products.insert(job.product().name);
        let by_flags = made_by_command(&desk(), command);
        assert!(!by_flags.is_empty(), "{command}");
        assert!(by_flags == made_in(&world(), &job), "{command}: JSON");

        // The file is written once as an author would, and once as the app saves it.
        for yaml in [serde_yaml::to_string(&json).unwrap(), job.to_yaml()] {
            let desk = desk();
            desk.write("job.yaml", &yaml);
            assert!(by_flags == made_by_command(&desk, "build job.yaml"), "{yaml}");
        }
    }
    assert_eq!(products, Product::ALL.iter().map(|product| product.name).collect());
}

#[test]
fn a_job_from_flags_keeps_their_defaults_when_it_is_saved() {
    let book = *Product::ALL.iter().find(|product| product.name == "book").unwrap();
    let job =
        Job::from_flags(book, &[("files", "starter".into()), ("level", "7,59".into())]).unwrap();
    let saved = Job::from_json(&job.to_json()).unwrap();
    let plain = Job::from_json(r#"{"levels": {"from": "starter", "level": "7,59"}}"#).unwrap();
    assert!(made_in(&world(), &job) == made_in(&world(), &saved));
    assert!(made_in(&world(), &job) != made_in(&world(), &plain));
}

#[test]
fn what_a_message_advises_is_accepted_where_it_was_given() {
    let desk = Desk::new();
    desk.write("book.yaml", "levels: samples.yaml");
    desk.fails("build", 1, "--skip-bad leaves them out");
    desk.ok("build --skip-bad");

    desk.write("two.txt", "aa..../....../bb..../....../....../......");
    desk.write("book.yaml", "levels: two.txt");
    desk.fails("build", 2, "`target: b`");
    desk.write("book.yaml", "levels: {from: two.txt, target: b}");
    desk.ok("build");

    desk.fails("cards level32.txt --size 5x5", 2, "--size");
    desk.fails("cards level32.txt --size tarot", 2, "the columns and the rows");
    desk.ok("cards level32.txt --board-size 6x6");
}

#[test]
fn a_file_cannot_decide_what_is_replaced() {
    let desk = Desk::new();
    for key in ["output: level32.txt", "force: true"] {
        desk.write("book.yaml", format!("product: convert\nlevels: starter\n{key}"));
        desk.fails("build", 2, "a file cannot decide this");
    }
    assert_eq!(desk.text("level32.txt"), LEVEL_32);
}

#[test]
fn a_files_outputs_take_its_name_and_its_keys_are_those_of_its_product() {
    let desk = Desk::new();
    desk.write(
        "class/week1.yaml",
        "product: worksheet\nlevels: {from: starter, level: 1..2}\nwith-key: yes",
    );
    desk.ok("build class/week1.yaml --language de");
    assert_eq!(desk.list("class/output"), ["week1-de-key.pdf", "week1-de.pdf"]);

    desk.write("post.yaml", "product: diagram\nlevels: {from: starter, level: 1..2}");
    desk.ok("build post.yaml -o images --format png");
    assert_eq!(desk.list("images"), ["post-1.png", "post-2.png"]);
    desk.fails("build post.yaml --proof", 2, "--proof: the job's product has no such option");

    for (file, cause) in [
        ("product: card\nlevels: starter", "did you mean `cards`?"),
        ("product: cards\nlevels: starter\nsubtitle: A", "unknown key `subtitle`"),
        ("product: cards", "needs `levels`"),
        ("product: diagram\nlevels: starter\nwidth: 100001", "from 16 to 100000"),
        ("product: diagram\nlevels: starter\nstep: 1\nanimate: true", "does not go with `animate`"),
        ("product: diagram\nlevels: starter\nformat: ps", "unknown name `ps`"),
    ] {
        desk.write("book.yaml", file);
        desk.fails("build", 2, cause);
    }
}

#[test]
fn a_key_in_the_wrong_place_is_told_where_it_belongs() {
    let desk = Desk::new();
    for (file, advice) in [
        ("levels: deck\nlevel: 1..2", "as in `levels: {from: …, level: …}`"),
        ("chapters:\n- {levels: deck, size: 6x6}", "as in `levels: {from: …, size: …}`"),
        ("levels: deck\ncover-colour: navy", "as in `cover: {press: …, colour: …}`"),
        ("levels: deck\nintro: a.md", "its key in a file is `front`"),
        ("levels: {from: deck, renumber: true}", "`renumber` belongs at the top level"),
        ("levels: deck\nwith-key: true", "here is `book`, and this is a key of `worksheet`"),
        ("levels: {from: deck, level: 1,5}", "several values need brackets"),
        ("product: cards\nlevels: deck\nback-offset: [1, 2]", "without brackets"),
        ("product: [cards, book]\nlevels: deck", "a file for each product"),
    ] {
        desk.write("book.yaml", file);
        desk.fails("build", 2, advice);
    }
    desk.write("book.yaml", "levels: deck");
    desk.fails("book.yaml", 2, "use `stepbook build book.yaml`");
    let told = desk.fails("build --intro a.md", 2, "in the file, where its key is `front`").err;
    assert!(!told.contains("similar"), "{told}");
    desk.fails("build --level 1..4", 2, "its key is `level`, under `levels`");
    desk.write("Book.YAML", "levels: deck");
    desk.fails("Book.YAML", 2, "use `stepbook build Book.YAML`");
    desk.fails("build --timeot 5", 2, "--timeout");
}

#[test]
fn a_mistake_that_shows_late_has_the_place_and_the_key_of_its_option() {
    let desk = Desk::new();
    desk.write("a.yaml", "product: diagram\nlevels: level32.txt\nformat: png");
    desk.fails("build a.yaml -o a.svg", 2, "a.yaml:3:9: `format: png` does not go with the name");
    desk.fails("build a.yaml -o a.svg --format gif", 2, "--format gif does not go with the name");

    desk.write("a.yaml", "product: solve\nlevels: {board: ..a../xxa../.....}");
    desk.fails("build a.yaml", 2, "confirm the size with `size: 5x3` or");

    // The chapter's mistake has the chapter's place, although the book has a `level` too.
    let chapter = "chapters:\n- levels: {from: starter, level: 99}";
    desk.write("a.yaml", format!("levels: {{from: starter, level: 1}}\n{chapter}"));
    desk.fails("build a.yaml", 2, "error: a.yaml:3:11: there is no level 99");
}

#[test]
fn one_file_leaves_the_documents_of_another_alone() {
    let desk = Desk::new();
    desk.write("jam-playset.yaml", "product: cards\nlevels: level32.txt");
    desk.write("jam.yaml", "levels: level32.txt");
    desk.ok("build jam-playset.yaml");
    let cards = desk.read("output/jam-playset.pdf");
    desk.ok("build jam.yaml");
    desk.write("jam.yaml", "levels: level32.txt\nplayset: true");
    desk.fails("build jam.yaml", 2, "jam-playset.pdf");
    assert_eq!(desk.read("output/jam-playset.pdf"), cards);
}

#[test]
fn a_key_or_a_calibration_does_not_take_the_name_of_the_usual_document() {
    let desk = Desk::new();
    for (name, keys) in [
        ("week", "product: worksheet\nkey: true"),
        ("day-key", "product: worksheet\nkey: true"),
        ("deck", "product: cards\ncalibrate: true"),
    ] {
        desk.write(&format!("{name}.yaml"), format!("levels: level32.txt\n{keys}"));
        desk.ok(&format!("build {name}.yaml"));
    }
    assert_eq!(desk.list("output"), ["day-key.pdf", "deck-calibration.pdf", "week-key.pdf"]);
}

#[test]
fn a_name_and_its_format_agree() {
    let desk = Desk::new();
    desk.ok("solve level32.txt -o a.csv");
    assert!(desk.text("a.csv").starts_with("id,title,"));
    desk.ok("solve level32.txt --format json -o results/");
    assert!(desk.text("results/level32-results.json").starts_with('{'));
    desk.ok("diagram --board ...a/xx.a/..../.... --explain --format gif");
    assert_eq!(desk.list("output"), ["board-animated.gif"]);
    desk.fails("convert level32.txt -o a.txt --format yaml", 2, "--format yaml does not go with");
}

#[test]
fn every_product_reads_the_path_of_its_output_in_the_same_way() {
    let desk = Desk::new();
    for (command, extension, has_file_for_each_level) in [
        ("solve level32.txt", "txt", false),
        ("generate --length 3 --count 1", "yaml", false),
        ("book level32.txt", "pdf", false),
        ("convert level32.txt", "yaml", true),
        ("sheet level32.txt", "pdf", true),
    ] {
        desk.fails(&format!("{command} -o {{title}}.{extension}"), 2, "but not {title}");
        let with_id = format!("{command} -o {{id}}.{extension}");
        if has_file_for_each_level {
            desk.ok(&with_id);
        } else {
            desk.fails(&with_id, 2, "the path of -o cannot hold {id}");
        }
    }
    assert_eq!(desk.list("."), ["32.pdf", "32.yaml"]);

    for (product, name) in [("book", "a.pdf"), ("convert", "a.yaml"), ("solve", "a-results.txt")] {
        desk.write("a.yaml", format!("product: {product}\nlevels: level32.txt"));
        desk.ok(&format!("build a.yaml -o {product}-1.2"));
        assert_eq!(desk.list(&format!("{product}-1.2")), [name]);
    }
    desk.write("a.yaml", "levels: level32.txt");
    desk.fails("build a.yaml -o a.jpg", 2, "the name a.jpg tells no file type");
}

#[test]
fn a_link_of_the_app_stands_wherever_a_level_file_does() {
    let desk = Desk::new();
    let link = to_link(&level(LEVEL_32)).unwrap();
    let address = format!("https://example.org/stepbook/?embed#{link}");
    for word in [&address, &link] {
        assert_eq!(
            desk.ok(&format!("solve {} --format moves", quoted(word))).out,
            format!("{MOVES_32}\n")
        );
    }
    desk.ok(&quoted(&address));
    assert_eq!(desk.list("output"), ["level32.pdf"]);
    desk.fails(&format!("solve level32.txt --exclude {link}"), 2, "no level is left");
    desk.fails(&format!("solve {}", quoted(&address[..address.len() - 9])), 2, "cut short");

    desk.write("book.yaml", format!("levels:\n- {address}\nfront: 'Try ![This one]({address})'"));
    assert!(!desk.ok("build").err.contains("warning"));
    assert!(desk.pages("build").concat().contains(&"This one".to_owned()));
}

#[test]
fn the_observer_hears_diagnostics_as_data_and_can_end_a_job() {
    let world = world();
    world.add_file("bad.txt", b"..a.\nxxa.\n..b.\n....").unwrap();
    let job =
        Job::from_json(r#"{"product": "solve", "levels": ["bad.txt", "level32.txt"]}"#).unwrap();
    let heard = Arc::new(Mutex::new(Vec::new()));
    let log = heard.clone();
    let listen = move |event: Event| {
        if let Event::Diagnostic(diagnostic) = event {
            log.lock().unwrap().push(serde_json::to_value(diagnostic).unwrap());
        }
        ControlFlow::Continue(())
    };
    assert_eq!(run(&job, &world, listen).unwrap().status, Status::Refused);
    let first = heard.lock().unwrap().remove(0);
    assert_eq!(
        (&first["severity"], &first["file"], &first["line"]),
        (&json!("error"), &json!("bad.txt"), &json!(3))
    );

    let job = Job::from_json(r#"{"levels": "starter"}"#).unwrap();
    let stop = |event: Event| match event {
        Event::Answered(..) => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    assert_eq!(run(&job, &world, stop).unwrap_err().diagnostics, []);
}

#[test]
fn a_book_in_memory_keeps_its_generated_levels_there() {
    let world = World::in_memory();
    world.add_file("a/book.yaml", b"chapters:\n- generate: {length: 5..8, count: 2}").unwrap();
    let job = Job::from_file("a/book.yaml", &[], &world).unwrap();
    run(&job, &world, ()).unwrap();
    let kept = world.file("a/book.levels.yaml").unwrap();
    assert_eq!(levels_of(str::from_utf8(&kept).unwrap()).len(), 2);
    run(&job, &world, ()).unwrap();
    assert_eq!(world.file("a/book.levels.yaml").unwrap(), kept);
}

#[test]
fn a_folder_in_memory_is_read_as_one_on_a_disk_until_the_files_are_cleared() {
    let (desk, world) = (Desk::new(), World::in_memory());
    for (name, text) in [
        ("mine/10.txt", LEVEL_32),
        ("mine/2.txt", "...a/xx.a/..../...."),
        ("mine/.hidden.txt", "no level"),
        ("mine/notes.md", "no level"),
        ("mine/deeper/3.txt", LEVEL_32),
    ] {
        std::fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
        desk.write(name, text);
        world.add_file(name, text.as_bytes()).unwrap();
    }
    let job = Job::from_json(r#"{"product": "solve", "levels": "mine"}"#).unwrap();
    assert_eq!(made_in(&world, &job), made_by_command(&desk, "solve mine"));

    world.clear_files();
    assert_eq!(world.file("mine/2.txt"), None);
    assert!(!run(&job, &world, ()).is_ok_and(|outputs| outputs.status == Status::Done));
}

#[test]
fn a_remembered_answer_is_told_in_the_notation_of_each_job() {
    let remembering = world();
    for notation in ["classic", "card", "edge", "arrows", "capitals", "classic"] {
        let job = json!({"product": "solve", "levels": "sampler", "notation": notation});
        let job = Job::from_json(&job.to_string()).unwrap();
        assert_eq!(made_in(&remembering, &job), made_in(&world(), &job), "{notation}");
    }
}

#[test]
fn the_observer_hears_each_generated_level_when_it_is_found() {
    let job = Job::from_json(r#"{"product": "generate", "length": "5..8", "count": 3}"#).unwrap();
    let heard = Arc::new(Mutex::new(BTreeSet::new()));
    let log = heard.clone();
    let listen = move |event: Event| {
        if let Event::Found(level) = event {
            log.lock().unwrap().insert(board_of(level));
        }
        ControlFlow::Continue(())
    };
    let (_, pack) = run(&job, &world(), listen).unwrap().held[0].files().unwrap().remove(0);
    let made = levels_of(str::from_utf8(&pack).unwrap());
    let boards: BTreeSet<_> = made.iter().map(board_of).collect();
    assert_eq!(boards.len(), 3);
    assert!(heard.lock().unwrap().is_superset(&boards));
}

#[test]
fn a_second_search_takes_any_solution_where_the_proof_meets_a_limit() {
    let desk = Desk::new();
    let solve = "solve --board '0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1' --heuristic manhattan --timeout 50ms --format json";
    let first = desk.fails(solve, 1, "--timeout").json().remove(0);
    let second = desk.ok(&format!("{solve} --then-any 1h")).json().remove(0);
    assert_eq!((&first["status"], &second["status"]), (&json!("gave-up"), &json!("solved")));
    assert!(second["optimal"] == false && second["lower_bound"].as_u64() >= Some(58));
}

#[test]
fn new_points_an_editor_at_the_schema_which_has_every_key_that_a_file_may() {
    let desk = Desk::new();
    desk.ok("new Jams");
    assert!(
        desk.text("Jams/book.yaml")
            .starts_with("# yaml-language-server: $schema=book.schema.json\n")
    );
    let printed = desk.ok("schema").out;
    assert_eq!(desk.text("Jams/book.schema.json"), printed);

    let schema: Value = serde_json::from_str(&printed).unwrap();
    for product in Product::ALL {
        let properties = &schema["definitions"][product.name]["properties"];
        for option in product.options() {
            let is_for_flags = ["output", "force", "manifest", "answers", "assets"]
                .contains(&&*option.key)
                || (product.name, &*option.key) == ("scan", "proof");
            let expected = if is_for_flags { Value::Null } else { json!(option.help) };
            assert_eq!(properties[&option.key]["description"], expected, "{}", option.key);
        }
    }
    assert_eq!(schema["definitions"]["book"]["properties"]["solutions"]["default"], "stages");
}
