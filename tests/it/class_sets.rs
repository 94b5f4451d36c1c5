//! `worksheet --class` and `--copies`: who gets which puzzles, and what the key says.

use std::collections::BTreeSet;

use crate::support::*;

/// The grades of a class, each with the lengths that its puzzles have.
const GRADES: [(&str, [u32; 2]); 3] =
    [("Beginner", [1, 9]), ("Intermediate", [10, 17]), ("Advanced", [18, 25])];

/// A desk with a list of 28 pupils, of whom some neighbours are at one level and some are not.
fn classroom() -> Desk {
    let desk = Desk::new();
    let rows = (0..28).map(|seat| format!("{},{}\n", name_at(seat), GRADES[grade_at(seat)].0));
    desk.write("4b.csv", format!("name,difficulty\n{}", String::from_iter(rows)));
    desk
}

fn name_at(seat: usize) -> String {
    format!("Pupil {seat:02}")
}

fn grade_at(seat: usize) -> usize {
    seat / 3 % 3
}

/// One sheet as the key has it.
#[derive(Debug, Default)]
struct KeyedSheet {
    name: String,
    pupils: String,
    solutions: Vec<Vec<String>>,
}

/// The pages of the pupils, and the sheets of the key.
fn handed_out(desk: &Desk, command: &str) -> (Vec<Vec<String>>, Vec<KeyedSheet>) {
    let mut pages = desk.pages(&format!("{command} --with-key"));
    let key_pages = desk.list("pages").iter().filter(|name| name.contains("-key")).count();
    let mut sheets = Vec::<KeyedSheet>::new();
    let is_move = |word: &str| lazy_regex::regex_is_match!(r"^[a-z][udlr]\d$", word);
    for line in pages.split_off(pages.len() - key_pages).concat() {
        if line.starts_with("Sheet ") {
            let name = line.split(" · ").next().unwrap().to_owned();
            sheets.push(KeyedSheet { name, ..KeyedSheet::default() });
        }
        let Some(sheet) = sheets.last_mut() else { continue };
        if line.ends_with(" moves") {
            sheet.solutions.push(Vec::new());
        } else if line.split(' ').all(is_move) {
            sheet.solutions.last_mut().unwrap().extend(line.split(' ').map(String::from));
        } else if sheet.solutions.is_empty() {
            sheet.pupils += &format!("{line} ");
        }
    }
    (pages, sheets)
}

fn sheet_of<'a>(page: &[String], key: &'a [KeyedSheet]) -> &'a KeyedSheet {
    key.iter().find(|sheet| page.contains(&sheet.name)).unwrap()
}

fn puzzles_on(page: &[String], key: &[KeyedSheet]) -> BTreeSet<Vec<String>> {
    sheet_of(page, key).solutions.iter().cloned().collect()
}

#[test]
fn one_command_gives_28_named_sheets_at_three_levels_with_their_key() {
    let (pages, key) = handed_out(&classroom(), "worksheet starter --class 4b.csv");
    assert_eq!((pages.len(), key.len()), (28, 6));

    for (seat, page) in pages.iter().enumerate() {
        let (name, sheet) = (name_at(seat), sheet_of(page, &key));
        assert!(page.contains(&name) && sheet.pupils.contains(&name), "{name}: {sheet:?}");

        let lengths = page.iter().filter_map(|line| line.strip_suffix(" moves")?.parse().ok());
        let lengths: Vec<u32> = lengths.collect();
        let (grade, [least, most]) = GRADES[grade_at(seat)];
        assert!(lengths.len() == 6 && lengths.iter().all(|own| (least..=most).contains(own)));
        assert!(sheet.solutions.iter().map(|moves| moves.len() as u32).eq(lengths), "{name}");
        assert!(!page.concat().contains(grade), "only the key tells a pupil's level");
    }
    for [left, right] in pages.array_windows() {
        assert!(puzzles_on(left, &key).is_disjoint(&puzzles_on(right, &key)), "{left:?}");
    }
}

#[test]
fn no_pupil_gets_a_puzzle_twice_in_a_week() {
    let desk = classroom();
    let command = "worksheet starter --class 4b.csv --per-page 2";
    let mut had = vec![BTreeSet::new(); 28];
    for lesson in 1..=5 {
        let (pages, key) = handed_out(&desk, &format!("{command} --lesson {lesson}"));
        had.iter_mut().zip(&pages).for_each(|(had, page)| had.extend(puzzles_on(page, &key)));
    }
    assert!(had.iter().all(|puzzles| puzzles.len() == 10));
    desk.fails(
        &format!("{command} --lesson 7"),
        2,
        "4b.csv:2:1: 7 lessons without a repeat need 14",
    );
}

#[test]
fn copies_have_no_names_and_neighbours_must_be_able_to_differ() {
    let desk = Desk::new();
    let (pages, key) = handed_out(&desk, "worksheet starter --copies 5 --versions 2");
    let letters = pages.iter().map(|page| sheet_of(page, &key).name.as_str());
    assert!(letters.eq(["Sheet A", "Sheet B", "Sheet A", "Sheet B", "Sheet A"]));

    let few = "worksheet starter --level 1..8 --copies 3";
    desk.fails(few, 2, "different sheets for neighbours need 12 puzzles");
    assert_eq!(desk.pages(&format!("{few} --versions 1")).len(), 3);
}

#[test]
fn a_name_stays_text_and_cannot_choose_a_folder() {
    let desk = Desk::new();
    let names = ["=SUM(A1)", "<b>Bo</b> &amp; *Co* {number}", "../../Eve"];
    desk.write("odd.csv", format!("name\n{}", names.join("\n")));
    let (pages, key) = handed_out(&desk, "worksheet starter --class odd.csv");
    for (page, name) in pages.iter().zip(names) {
        assert!(page.contains(&name.into()) && sheet_of(page, &key).pupils.contains(name));
    }
    desk.ok("worksheet starter --class odd.csv -o own/{id}.pdf");
    assert_eq!(desk.list("own").len(), 3);
}

#[test]
fn the_groups_of_the_list_share_the_levels_by_length() {
    let desk = Desk::new();
    let rows = "Ann,4B,Greater depth\nBen,4B,support\nCem,4B,Core";
    let command = "worksheet junior --class 4b.csv";
    desk.write("4b.csv", format!("Name,Class,Ability group\n{rows}"));
    desk.fails(command, 2, "name them all with --groups");
    desk.write("4b.csv", format!("Name,Class,Table\n{rows}"));
    assert!(desk.ok(command).err.contains("all at one level"));
    desk.fails(&format!("{command} --groups Red,Blue"), 2, "no column has any of the groups");

    let command = format!("{command} --groups 'Support,Core,Greater depth' --lesson 1");
    let told = desk.ok(&command).err;
    assert!(told.contains("1 at Support, 1 at Core, 1 at Greater depth"), "{told}");
    let (pages, key) = handed_out(&desk, &command);
    let [ann, ben, cem] = [0, 1, 2]
        .map(|seat| Vec::from_iter(sheet_of(&pages[seat], &key).solutions.iter().map(Vec::len)));
    assert!([ben, cem, ann].concat().is_sorted() && pages[0][0].ends_with(" · Lesson 1"));
}
