//! The examples at the end of each command's help. A test runs them all.

const QUICK: &str = "\
Examples:
  stepbook level.txt                  print the moves, and write output/level.pdf
  stepbook 32                         solve level 32 of level32.txt or level.txt, and write solution32.ps
  stepbook solve --board aaobcc/..ob../xxo.../deeffp/d..k.p/hh.k.p --hint 3

Exit status:
  0  all done
  1  a level is unsolvable, the search gave up, a checked solution is wrong, or a scan is doubtful
  2  bad input or usage, or a file could not be written";

/// Each example is listed under the command that it starts with. `build` has those of `new` too.
const EXAMPLES: &str = r#"
solve level.txt --explain
solve level.txt --after "bd1 cl1" --hint 3
sheet level.txt --theme mono --paper letter -o sheet.pdf
sheet level.txt --slides
book starter --level 1..24 --hints --solutions strings --impose booklet --playset
book starter --template press --solutions stages --title "Gridlock" --author "A. Driver"
new Gridlock
build Gridlock/book.yaml -o print --proof
worksheet starter --level 1..6
worksheet starter --level 1..6 --key
worksheet starter --difficulty beginner --copies 28 --with-key --hints
cards --calibrate
cards starter --back-offset 1.5,-2
cards junior --back pattern -o "order/{side}.png" --manifest order/cards.csv
diagram level.txt --animate -o solution.svg
diagram level.txt --each --url-prefix /images/ > steps.md
diagram level.txt -o player.html --embed
diagram level.txt --after "bd1 cl1" --highlight o,p --arrow pu3 --label f3=gap --coordinates
diagram level.txt --try "pu2 fr1" --theme auto -o tempting.svg
diagram level.txt --social --title "Can you get out?"
markdown post.md -o content/post.md
markdown post.md -o content --assets static/boards --url-prefix /boards/ --theme auto
graph level.txt -o search.svg
graph level.txt --depth 4 -o opening.svg
check level.txt
check --board ...a/xx.a/..../.... --solution "ad2 xr3"
compare level.txt --search bfs,dfs,astar --depth-limit 60,100
generate --kind traffic --length 20..25 --count 12 --seed 7 -o pack.yaml
generate --curate --length 20..25 --count 12 --exclude pack.yaml -o volume-2.yaml
generate --kind planks --difficulty beginner --seed 7 -o - | stepbook solve -
convert level.txt -o level.yaml
convert starter --length 20..25 --sample 5 --renumber -o five.txt
scan photo.jpg
scan photo.jpg -o scanned.yaml --proof proof.png
"#;

/// The text after the flags in the help of the command with this name.
pub fn after_help(command: &str) -> String {
    if command == "stepbook" {
        return QUICK.to_owned();
    }
    let mut text = "Examples:".to_owned();
    for example in EXAMPLES.lines() {
        let own = example.split(' ').next();
        if own == Some(command) || (command == "build" && own == Some("new")) {
            text += &format!("\n  stepbook {example}");
        }
    }
    text
}
