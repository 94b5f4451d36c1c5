//! Where sheets go, and that files are whole or absent.

use crate::support::*;

#[test]
fn the_extension_or_the_flag_chooses_the_file_type() {
    let desk = Desk::new();
    for (extension, magic) in
        [("pdf", &b"%PDF"[..]), ("ps", b"%!PS"), ("svg", b"<svg"), ("png", b"\x89PNG")]
    {
        desk.ok(&format!("sheet level32.txt --dpi 30 -o a.{}", extension.to_uppercase()));
        let file = desk.read(&format!("a.{}", extension.to_uppercase()));
        assert!(file.starts_with(magic));
        assert!(
            file == desk.ok(&format!("sheet level32.txt --dpi 30 --format {extension} -o -")).bytes,
            "the same bytes"
        );
    }
    desk.fails("sheet level32.txt -o a.docx", 2, "end it in .pdf, .ps, .svg, .png");
    desk.fails("sheet level32.txt -o a.pdf --format svg", 2, "does not go with");
}

#[test]
fn level_32_is_a_small_pdf() {
    for paper in ["a4", "letter"] {
        let size = Desk::new().ok(&format!("sheet level32.txt --paper {paper} -o -")).bytes.len();
        assert!(size <= 60_000, "{size} bytes on {paper}");
    }
}

#[test]
fn the_locale_chooses_the_paper() {
    let desk = Desk::new();
    for (locale, width) in [
        ("en_US.UTF-8", "612pt"),
        ("fr_CA", "612pt"),
        ("en_GB.UTF-8", "595.28pt"),
        ("C", "595.28pt"),
        ("es-MX", "612pt"),
        ("en_US@rg=dezzzz", "595.28pt"),
        ("de_DE@rg=uszzzz", "612pt"),
    ] {
        let ran =
            finish(desk.stepbook("sheet level32.txt --format svg -o -").env("LC_ALL", locale), b"");
        assert!(
            ran.out.lines().next().unwrap().contains(&format!(" width=\"{width}\"")),
            "{locale}"
        );
    }
}

#[test]
fn pages_and_levels_get_files_of_their_own() {
    let desk = Desk::new();
    desk.ok("sheet level32.txt --paper 5x8in -o pages/a.svg");
    assert_eq!(desk.list("pages"), ["a-01.svg", "a-02.svg", "a-03.svg"]);
    desk.fails(
        "sheet samples.yaml --level one-move,stuck -o 'each/{id}.pdf'",
        1,
        "Level stuck: No solution",
    );
    assert_eq!(desk.list("each"), ["one-move.pdf", "stuck.pdf"]);
    desk.ok("sheet level32.txt -o folder/");
    assert_eq!(desk.list("folder"), ["level32.pdf"]);
    desk.fails("sheet level32.txt --paper 5x8in --format svg -o -", 2, "3 pages make 3 svg files");
}

#[test]
fn a_sheet_says_only_what_is_proved() {
    let desk = Desk::new();
    let lines = |arguments: &str| {
        svg_lines(&desk.run(&format!("sheet {arguments} --format svg -o -")).bytes).join("\n")
    };
    assert!(lines("level32.txt").contains("Shortest solution: 37 moves."));
    assert!(
        lines(&format!("level32.txt --solution '{MOVES_32}'")).contains("A solution in 37 moves.")
    );
    assert!(lines("level32.txt --solution bd1").contains("Not solved after 1 move."));
    assert!(
        lines("level32.txt --after bd1")
            .contains("After the moves bd1.\nShortest solution: 36 moves.")
    );
    assert!(lines("samples.yaml --level stuck").contains("No solution"));
    assert!(lines("level32.txt --max-memory 2K").contains("The search ran out of memory."));
    desk.fails("sheet level32.txt --solution bd2", 1, "move 1, `bd2`");
}

#[test]
fn a_title_stays_text_in_svg() {
    let title = "</text><script>&amp; “é” {id}";
    let desk = Desk::new();
    let svg = desk
        .ok(&format!("sheet level32.txt --paper a3 --title '{title}\u{1b}' --format svg -o -"))
        .bytes;
    assert_eq!(svg_lines(&svg)[0], title);
}

#[test]
fn a_character_that_no_font_has_is_named() {
    Desk::new().fails(
        "sheet level32.txt --title a\u{10fffd}",
        0,
        "(U+10FFFD), so a box is printed instead; give one with --font",
    );
    Desk::new().fails(
        "sheet level32.txt --font level32.txt",
        2,
        "is not a TrueType or OpenType font",
    );
}

#[test]
fn nothing_is_left_behind_after_a_failure() {
    let desk = Desk::new();
    desk.fails("sheet level32.txt -o level32.txt/a.pdf", 2, "cannot write level32.txt/a.pdf");
    desk.fails("sheet level32.txt --board xx/a. -o a.pdf", 2, "only one cell long");
    desk.fails(
        "sheet level32.txt level32.txt -o 'new/deep/{id}.pdf'",
        2,
        "two levels would both be written to new/deep/32.pdf",
    );
    desk.fails("sheet level32.txt --dpi 1200 -o a.png", 2, "139 megapixels, and the limit is 100");
    assert_eq!(desk.list("."), [""; 0]);
}

#[test]
fn an_input_is_never_replaced() {
    let desk = Desk::new();
    desk.fails("sheet level32.txt --format ps -o ./level32.txt", 2, "it is one of the inputs");
    desk.fails("sheet level32.txt --format ps -o new/../level32.txt", 2, "it is one of the inputs");
    desk.fails("sheet . --level 32 --format ps -o samples.yaml", 2, "it is one of the inputs");
    assert_eq!(desk.read("level32.txt"), LEVEL_32.as_bytes());
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_up_leaves_the_old_file() {
    let desk = Desk::new();
    desk.write("a.pdf", "old");
    let script = "-c 'ulimit -f 8; exec \"$0\" sheet level32.txt -o a.pdf'";
    let ran = finish(desk.command("sh", script).arg(env!("CARGO_BIN_EXE_stepbook")), b"");
    assert!(
        ran.status == 2 && ran.err.starts_with("error: cannot write a.pdf: File too large"),
        "{ran:?}"
    );
    assert_eq!((desk.list("."), desk.read("a.pdf")), (vec!["a.pdf".to_owned()], b"old".to_vec()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_device_is_an_error() {
    let desk = Desk::new();
    desk.fails(
        "sheet level32.txt --format pdf -o /dev/full",
        2,
        "cannot write /dev/full: No space left on device",
    );
    let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
    let output = desk.stepbook("solve level32.txt").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(
        output
            .stderr
            .starts_with(b"error: cannot write to standard output: No space left on device")
    );
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through() {
    let desk = Desk::new();
    desk.write("real.pdf", "old");
    std::os::unix::fs::symlink("real.pdf", desk.path("link.pdf")).unwrap();
    desk.ok("sheet level32.txt -o link.pdf");
    assert!(desk.path("link.pdf").is_symlink() && desk.read("real.pdf").starts_with(b"%PDF"));
}

#[cfg(unix)]
#[test]
fn two_names_for_one_file_are_refused() {
    let desk = Desk::new();
    desk.write("out/stuck/other", "");
    std::os::unix::fs::symlink("stuck", desk.path("out/one-move")).unwrap();
    let command = "diagram samples.yaml --level one-move,stuck -o 'out/{id}/a.svg'";
    desk.fails(command, 2, "two levels would both be written to out/");
    assert_eq!(desk.list("out/stuck"), ["other"]);
}

#[test]
fn runs_at_once_can_all_make_the_same_folders() {
    let desk = Desk::new();
    for round in 0..50 {
        let start = std::sync::Barrier::new(4);
        let write = |nth: usize| {
            let mut files = stepbook::FileSet::default();
            start.wait();
            files.add(&desk.path(format!("{round}/a/b/c/d/e/f/{nth}")), b"").unwrap();
            files.commit().unwrap();
        };
        std::thread::scope(|scope| (0..4).for_each(|nth| _ = scope.spawn(move || write(nth))));
        assert_eq!(desk.list(&format!("{round}/a/b/c/d/e/f")), ["0", "1", "2", "3"]);
    }
}

#[test]
fn the_pages_of_an_earlier_run_are_named_and_removed_by_force() {
    let desk = Desk::new();
    let left = |command: &str| {
        let asked = desk.run(command).err;
        let names = asked.split_once("has left ")?.1.split_once(", which")?.0.to_owned();
        assert!(desk.ok(&format!("{command} --force")).err.contains(&format!("Removed {names},")));
        Some(names)
    };
    desk.write("a-2024.svg", "");
    assert_eq!(left("sheet level32.txt --paper 5x8in -o a.svg"), None);
    assert_eq!(left("sheet level32.txt --paper 5x8in -o a.svg"), None);
    assert_eq!(left("sheet level32.txt level32.txt -o a.svg").unwrap(), "a-03.svg");
    assert_eq!(left("sheet level32.txt -o a.svg").unwrap(), "a-01.svg, a-02.svg");
    assert_eq!(left("sheet level32.txt --paper 5x8in -o a.svg").unwrap(), "a.svg");
    assert_eq!(left("diagram level32.txt --each -o b.svg"), None);
    assert_eq!(left("diagram level32.txt -o b.svg"), None);
    let shorter = left("diagram samples.yaml --level one-move --each -o b.svg");
    assert_eq!(shorter.unwrap(), "36 files, b-03.svg to b-38.svg");
}

#[cfg(unix)]
#[test]
fn a_redirected_stream_is_written_to_and_not_replaced() {
    let desk = Desk::new();
    let yaml = desk.ok("convert level32.txt -o -").out;
    for (path, redirect) in [("/dev/stdout", ">>log"), ("/dev/fd/3", "3>>log")] {
        desk.write("log", "before\n");
        let script = format!("-c '\"$0\" convert level32.txt --format yaml -o {path} {redirect}'");
        finish(desk.command("sh", &script).arg(env!("CARGO_BIN_EXE_stepbook")), b"");
        assert_eq!(desk.text("log"), format!("before\n{yaml}"), "{path}");
    }
}

#[test]
fn no_control_character_of_a_comment_reaches_the_terminal() {
    let (desk, comment) = (Desk::new(), "a\u{1b}]0;b\u{7} \u{9b}c");
    desk.write("odd.txt", format!("1:\n{}\n-\n{comment}\n", BOARD_32.replace('/', "\n")));
    let shown = desk.fails("convert odd.txt --format classic -o -", 0, "control characters").out;
    assert!(shown.ends_with("a\u{fffd}]0;b\u{fffd} \u{fffd}c\n"), "{shown:?}");
    if cfg!(unix) {
        assert_eq!(desk.ok("convert odd.txt --format classic -o /dev/stdout").out, shown);
    }
    let yaml = desk.ok("convert odd.txt -o -").out;
    assert!(!yaml.replace('\n', "").contains(char::is_control));
    desk.ok("convert odd.txt -o kept.txt");
    for kept in [yaml, desk.text("kept.txt")] {
        assert_eq!(level(&kept).comment.unwrap(), comment);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_on_standard_input_is_never_replaced() {
    let desk = Desk::new();
    let input = std::fs::File::open(desk.path("level32.txt")).unwrap();
    let ran = desk.stepbook("sheet - --format ps -o level32.txt").stdin(input).output().unwrap();
    assert_eq!((ran.status.code(), &*desk.text("level32.txt")), (Some(2), LEVEL_32));
}

#[test]
fn a_slip_in_the_command_is_explained() {
    let desk = Desk::new();
    for (command, message) in [
        ("--theme mono book level32.txt", "the command comes first"),
        ("book --hints level32.txt", "a level file goes before this flag"),
        ("book level32.txt missing.txt --skip-bad", "a whole file could not be read"),
        ("diagram @starter", "put {id} in the path"),
        ("diagram level32.txt -o {title}.png", "but not {title}"),
        ("32 --length 1..2", "--length does not go with"),
        ("--random --difficulty expert", "stepbook generate"),
    ] {
        desk.fails(command, 2, message);
    }
    assert!(desk.list(".").is_empty());
}
