//! The ways in which people and programs write one puzzle, and what the reader says it assumes.

use stepbook::{Level, Metric, to_yaml};

use crate::formats::{JAM, example};
use crate::support::*;

/// The cars of [`JAM`]: label, column, row, orientation and length.
const CARS: [(char, usize, usize, char, usize); 5] = [
    ('X', 0, 2, 'H', 2),
    ('A', 0, 0, 'H', 2),
    ('O', 3, 0, 'V', 3),
    ('B', 5, 2, 'V', 2),
    ('C', 2, 4, 'H', 2),
];

fn notes(text: &str) -> Vec<String> {
    let notes = guessed(text).into_iter().flat_map(|level| level.unwrap().notes);
    notes.map(|note| note.to_string().replace("<text>:", "")).collect()
}

fn rows(line: impl Fn(usize, &str) -> String) -> String {
    JAM.split('/').zip(1..).map(|(row, number)| line(number, row) + "\n").collect()
}

fn spaced(row: &str, mark: &str) -> String {
    Vec::from_iter(row.chars().map(String::from)).join(mark)
}

#[test]
fn frames_headings_and_comments_leave_a_grid_as_it_is() {
    let plain = rows(|_, row| row.into());
    let side = |number, mark| if number == 3 { "" } else { mark };
    let border = "+---".repeat(6) + "+\n";
    for text in [
        format!("┌──────┐\n{}└──────┘", rows(|at, row| format!("│{row}{}", side(at, "│")))),
        format!("########\n{}########", rows(|at, row| format!("#{row}{}", side(at, "#")))),
        format!("+------+\n{}+------+", rows(|_, row| format!("|{}|", row.replace('.', " ")))),
        rows(|_, row| format!("{border}| {} |", spaced(row, " | ").replace('.', " "))) + &border,
        rows(|number, row| format!("{number}: {row}")),
        rows(|number, row| format!("{} {}", 7 - number, spaced(row, " "))) + "  a b c d e f",
        format!(",A,B,C,D,E,F\n{}", rows(|number, row| format!("{number},{}", spaced(row, ",")))),
        format!("abcdef\n{plain}"),
        format!("6x6\n{plain}"),
        format!("#\n# My boards\n#\n// a\n{plain}"),
        format!("32: {} - A comment", JAM.replace('/', " ")),
        format!("{:?}", Vec::from_iter(JAM.split('/'))),
        format!(
            "| | | | | | |\n|-|-|-|-|-|-|\n{}",
            rows(|_, row| format!("|{}|", spaced(row, "|")))
        ),
        example("framed.txt"),
    ] {
        assert_eq!((board_of(&level(&text)), notes(&text)), (JAM.into(), vec![]), "{text}");
    }
}

#[test]
fn a_row_in_the_order_of_the_alphabet_is_no_line_of_column_headings() {
    let below = "xxbc\nxxde\nffgh\nffgh\nf-ih\n";
    let sheet = String::from_iter(below.lines().map(|row| spaced(row, ",") + "\n"));
    for text in [
        format!("a-bc\n{below}"),
        format!("a#bc\n{below}"),
        format!("{below}ab-c\n"),
        format!("a,,b,c\n{}", sheet.replace('-', "")),
    ] {
        let is_told = |entry: Result<Level, _>| !entry.is_ok_and(|level| level.notes.is_empty());
        assert!(entries(&text).into_iter().any(is_told), "{text}");
    }
}

#[test]
fn a_list_of_cars_is_read_in_any_usual_dialect() {
    type Line = fn(char, usize, usize, char, usize) -> String;
    fn end(x: usize, y: usize, way: char, n: usize) -> [usize; 2] {
        if way == 'H' { [x + n - 1, y] } else { [x, y + n - 1] }
    }
    let dialects: [(&str, Line, &str); 7] = [
        (
            "",
            |car, x, y, way, n| format!("{car} {x} {y} {way} {n}"),
            "`car col row orientation length` from 0",
        ),
        (
            "6\n5\n",
            |car, x, y, way, n| format!("{car},{},{},{n},{way}", y + 1, x + 1),
            "`car row col length orientation` from 1",
        ),
        ("", |_, x, y, way, n| format!("{way} {n} {x} {y}"), "`orientation length col row` from 0"),
        (
            "",
            |car, x, y, way, n| format!("{car} {x} {y} {:?}", end(x, y, way, n)),
            "`car col row endcol endrow` from 0",
        ),
        ("", |car, x, y, way, _| format!("{car}{x}{y}{way}"), "`car col row orientation` from 0"),
        ("id;x;y;len;dir\n", |car, x, y, way, n| format!("{car};{x};{y};{n};{way}"), ""),
        (
            "name x1 y1 x2 y2\n",
            |car, x, y, way, n| {
                format!("{car} {x} {y} {}", end(x, y, way, n).map(|at| at.to_string()).join(" "))
            },
            "",
        ),
    ];
    for (top, line, said) in dialects {
        let cars = CARS.map(|(car, x, y, way, n)| line(car, x, y, way, n));
        let text = top.to_owned() + &cars.join("\n");
        assert_eq!(board_of(&level(&text)), JAM, "{text}");
        let told = notes(&text);
        assert!(told.concat().contains(said) && told.is_empty() == said.is_empty(), "{told:?}");
    }
    let object = |(car, x, y, way, n)| {
        format!(
            r#""{car}": {{"at": {{"x": {x}, "y": {y}}}, "len": {n}, "horizontal": {}}}"#,
            way == 'H'
        )
    };
    assert_eq!(
        board_of(&level(&format!(r#"{{"cars": {{{}}}}}"#, CARS.map(object).join(",")))),
        JAM
    );
    assert_eq!(errors("6\n4\nX 0 2 H 2\nO 3 0 V 3"), ["2:1: the list has 2 cars, not 4"]);
}

#[test]
fn comments_and_other_columns_leave_a_table_as_it_is() {
    let table = example("cars.csv");
    for text in [
        table.replace('\n', ",car\n").replacen(",car", ",type", 1),
        format!("6x6\n\n{table}# D,H,1,6,2"),
    ] {
        assert_eq!(
            (board_of(&level(&text)), notes(&text)),
            (board_of(&level(&table)), vec![]),
            "{text}"
        );
    }
    assert_eq!(entries("123405786\n123450786\n103425786").iter().flatten().count(), 3);
}

#[test]
fn a_small_table_of_cars_is_on_the_toy_unless_a_size_is_given() {
    let desk = Desk::new();
    desk.write("a.csv", "car,orientation,col,row,length\nX,H,1,3,2\nA,V,4,1,3\n");
    let toy = desk.ok("solve a.csv --format moves");
    assert!(toy.out == "ad3 xr5\n" && toy.err.contains("taken to be 6×6"), "{toy:?}");
    let small = desk.run("solve a.csv --size 5x5");
    assert!(small.out.contains("No solution") && small.err.is_empty(), "{small:?}");
    desk.ok("cards a.csv --board-size 6x6 --card bridge -o a.pdf");
    desk.ok("cards a.csv --size 6x6 -o a.pdf");
}

#[test]
fn what_is_assumed_or_passed_over_is_said() {
    let plain = rows(|_, row| row.into());
    for (text, expected) in [
        (plain.replace("......\n", ""), "1:1: this board is 6 wide and 5 high"),
        (format!("My puzzle\n{plain}"), "1:1: this line is passed over"),
        (format!("Exit: left\n{plain}"), "1:1: this line is in no known format"),
        (
            example("cars.csv").replace("6,3,2", "6,6,2"),
            "1:1: counted from 1, these cars reach 7×7",
        ),
        (
            format!("{{\"walls\": [[5, 2]], \"size\": 6, \"cars\": {}}}", example("cars.json")),
            "1:2: this line is in no known format",
        ),
        (
            "+-  -+\n|abbc|\n|axxc|\n|dxxe|\n|hfg.|\n|i...|\n+----+".into(),
            "1:3: Klotski's goal is at the bottom centre",
        ),
        (format!("{plain}Thanks a lot"), "7:1: this line is passed over"),
        ("....../....../rr..../....../xx..../......".into(), "1:1: the target could be car x"),
        (
            "1 2 3/8 4 0/7 6 5".into(),
            "1:1: the usual goal is `ordered`, but this board is much nearer to `spiral`",
        ),
        ("a b b c\na x x c\nd x x e\nh f g: .\ni . . .".into(), "4:5: this looks mistyped"),
        (format!("0 1 1 2\n0 0 1 0\n\n{plain}"), "1:1: this text is in no known format"),
    ] {
        let told = notes(&text);
        assert!(told.len() == 1 && told[0].starts_with(expected), "{text}: {told:?}");
    }
    assert_eq!(notes("2 3\nxx.\n...\n\nMy puzzle\n\n1 2 3/8 4 0/7 6 5\nGoal: spiral"), [""; 0]);
}

#[test]
fn an_unusual_empty_cell_is_suggested_and_can_be_named() {
    let desk = Desk::new();
    for (mark, name) in [("@", "@"), (" ", "space"), ("z", "z")] {
        desk.write("a.txt", "aa.o..\n...o..\nxx.o.b\n.....b\n..cc..\ndd....".replace('.', mark));
        desk.fails("check a.txt", 2, &format!("`--empty {name}`"));
        assert!(desk.ok(&format!("convert a.txt --empty {name} -o -")).out.contains("xx.o.b"));
    }
}

#[test]
fn tetravex_is_read_in_the_order_that_has_a_solution() {
    let clockwise =
        "3 4 1 6\n2 6 7 2\n9 6 8 3\n8 3 3 9\n7 3 2 0\n0 0 0 3\n0 2 5 4\n4 8 0 6\n5 1 7 8";
    let digits = "3641\n2267\n9368\n8933\n7032\n0300\n0425\n4680\n5817";
    let expected = to_yaml(&[level(&format!("3 3\n{clockwise}"))]).unwrap();
    for text in [digits.to_owned(), format!("top left right bottom\n{digits}")] {
        assert_eq!(to_yaml(&[level(&text)]).unwrap(), expected);
    }
    assert!(notes(digits)[0].ends_with("TetraVex, in the order `top left right bottom`"));
    assert_eq!(solve_by(Metric::Moves, &level(digits)).length(), Some(9));
}

#[test]
fn an_edge_that_differs_from_another_by_a_stray_mark_gets_a_warning() {
    let with_rim = |rim: &str| {
        let pieces = "[3 0 0 3, 3 1 0 0, 0 1 3 0, 0 0 1 1]";
        notes(&format!("kind: edges\nmatch: same\npieces: {pieces}\nrim: {rim}"))
    };
    assert_eq!(with_rim("'0'"), [""; 0]);
    for rim in ["-0", "0-", "-'0'", ":\"0\""] {
        assert!(with_rim(rim)[0].ends_with(&format!("`{rim}` is read as another edge than `0`")));
    }
    let primed = notes("kind: edges\nmatch: same\npieces: [a' b b -a']");
    assert!(primed[0].ends_with("`-a'` is read as another edge than `a'`"));
}

#[test]
fn the_corners_of_eternity_show_the_order_of_its_edges() {
    let clockwise = example("eternity.txt");
    let paired = "2 2\n0 1 2 0\n0 2 3 0\n3 0 0 4\n4 0 0 1";
    assert_eq!(notes(&clockwise), [""; 0]);
    let crossed = "2\n0 1 0 2\n0 2 3 0\n3 0 0 4\n4 0 1 0";
    assert!(notes(paired).is_empty() && notes(crossed)[0].ends_with("`top bottom left right`"));
}

#[test]
fn a_tray_of_gnome_may_have_rows_like_words_and_its_goal_inside() {
    let tray = level("######\n#.abc#\n#.dec#\n#fgh*#\n#fjk*#\n######");
    assert_eq!(board_of(&tray), "######/#.abc#/#.dec#/#fgh*#/#fjk*#/######");
}

#[test]
fn text_in_no_known_format_gets_one_error() {
    for (text, looks) in [
        ("<html>\n<p>Hi</p>\n</html>", "HTML or XML"),
        ("Dear Pat,\n\nhere is the puzzle.\n", "words"),
        ("5 4\n0 1 1 2\n0 0 1 0\n0 3 1 3\n2 0 2 0\n2 1 2 2\n2 3 3 3", "numbers"),
        (r#"[{"name": "a"}, {"name": "b"}]"#, "YAML or JSON"),
    ] {
        let found = errors(text);
        let expected = format!("no known format: it looks like {looks}");
        assert!(found.len() == 1 && found[0].contains(&expected), "{found:?}");
    }
}

#[test]
fn nothing_is_lost_where_the_window_moves_on() {
    let comment = "one more line\n".repeat(12_000);
    let levels: String =
        (1..=1500).map(|id| format!("{id}:\n{}\n", rows(|_, row| row.into()))).collect();
    let read: Vec<_> =
        entries(&format!("{levels}last:\n{JAM}\n-\n{comment}")).into_iter().flatten().collect();
    assert!(read.len() == 1501 && read.iter().all(|at| board_of(at) == JAM && at.notes.is_empty()));
    assert_eq!(read[1500].comment.as_deref(), Some(comment.trim_end()));
}

#[test]
fn results_and_pictures_of_tiles_name_their_goal() {
    let desk = Desk::new();
    let board = "--board '1 2 3/8 4 0/7 6 5' --goal spiral";
    assert!(desk.ok(&format!("solve {board}")).out.contains("Goal: a clockwise spiral."));
    assert_eq!(desk.ok(&format!("solve {board} --format json")).json()[0]["goal"], "spiral");
    let own = desk.ok("solve --board '1 0/2 3' --goal '0 1/2 3' --format csv").out;
    assert!(own.ends_with(",true,blank-first\n"), "{own}");
    for flags in ["", "--animate"] {
        desk.ok(&format!("diagram {board} {flags} -o a.svg"));
        assert!(desk.text("a.svg").contains("Goal: a clockwise spiral."), "{flags}");
    }
}

#[test]
fn names_of_kinds_and_themes_take_any_case() {
    let desk = Desk::new();
    desk.write("mine.yaml", "theme: MONO\n");
    let picture = |flags| {
        desk.ok(&format!("diagram level32.txt --kind Traffic {flags} -o - --format svg")).out
    };
    for flags in ["--theme Mono", "--template Mono", "--template mine.yaml"] {
        assert_eq!(picture(flags), picture("--theme mono"));
    }
}
