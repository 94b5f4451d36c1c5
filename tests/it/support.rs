//! What the tests share.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use stepbook::{
    Answer, BadLevel, Input, Job, Level, Metric, ReadOptions, SolveOptions, Solver, Template,
    World, run, to_yaml,
};
use tempfile::TempDir;

pub const LEVEL_32: &str = include_str!("../../levels/level32.txt");
pub const SAMPLES: &str = include_str!("../samples.yaml");
/// A photo of level 32 as a toy, which the generator of the training has drawn from a seed of its own.
pub const TOY_PHOTO: &[u8] = include_bytes!("../photos/toy.jpg");
pub const BOARD_32: &str = "aaobcc/..ob../xxo.../deeffp/d..k.p/hh.k.p";
pub const MOVES_32: &str = "bd1 cl1 pu3 fr1 ku1 hr4 dd1 el1 od3 kd1 fl1 pd1 cr1 bu1 xr3 ou3 er1 du3 el1 od3 \
    ar1 du1 xl3 ou1 bd1 cl1 pu1 fr1 ku1 hl4 od1 kd1 fl1 pd3 cr1 bu1 xr5";

/// A title with the marks that mean something in each language that we write.
pub const HOSTILE: &str = r#"</title><script>alert(1)</script> ]]> &lt; "}] \N *[a](b)* {{x}} %!"#;

pub type Entry = Result<Level, BadLevel>;

/// Levels as `convert` writes them in classic text, if that can hold them.
pub fn to_classic(levels: &[Level]) -> Option<String> {
    let world = World::in_memory();
    world.add_file("levels.yaml", to_yaml(levels).unwrap().as_bytes()).unwrap();
    let job = r#"{"product": "convert", "levels": "levels.yaml", "format": "classic"}"#;
    let outputs = run(&Job::from_json(job).unwrap(), &world, ()).ok()?;
    String::from_utf8(outputs.held[0].files().unwrap().remove(0).1).ok()
}

/// As one word for [`Desk::command`].
pub fn quoted(text: &str) -> String {
    shlex::try_quote(text).unwrap().into_owned()
}

pub fn entries(text: &str) -> Vec<Entry> {
    Input::Text(text.to_owned()).levels(&ReadOptions::default()).collect()
}

/// The same, with the likeliest reading as the answer to every question.
pub fn guessed(text: &str) -> Vec<Entry> {
    let mut options = ReadOptions::default();
    options.guess = true;
    Input::Text(text.to_owned()).levels(&options).collect()
}

pub fn board_of(level: &Level) -> String {
    level.puzzle.board_line(Template::default().theme()).to_lowercase()
}

#[track_caller]
pub fn level(text: &str) -> Level {
    entries(text).remove(0).unwrap()
}

pub fn pack(name: &str) -> Vec<Level> {
    Input::Pack(name.to_owned()).levels(&ReadOptions::default()).map(Result::unwrap).collect()
}

pub fn levels_of(text: &str) -> Vec<Level> {
    entries(text).into_iter().map(Result::unwrap).collect()
}

/// The pack that `generate` makes with these flags.
#[track_caller]
pub fn generate(flags: &str) -> Vec<Level> {
    levels_of(&Desk::new().ok(&format!("generate --seed 7 -o - {flags}")).out)
}

pub fn solve_with(level: &Level, choose: impl FnOnce(&mut SolveOptions)) -> Answer {
    let mut options = SolveOptions::default();
    options.cache = None;
    choose(&mut options);
    Solver::new(options).solve(level).unwrap()
}

pub fn solve_by(metric: Metric, level: &Level) -> Answer {
    solve_with(level, |options| options.metric = metric)
}

pub fn moves_of(level: &Level) -> String {
    solve_by(Metric::Moves, level).solution().unwrap().moves().join(" ")
}

pub fn sample(id: &str) -> Level {
    entries(SAMPLES).into_iter().flatten().find(|level| level.id == id).unwrap()
}

/// Why the last of some moves cannot be made.
#[track_caller]
pub fn refusal(level: &Level, moves: &str) -> String {
    let illegal = level.puzzle.replay(moves).unwrap_err();
    assert_eq!(illegal.number, moves.split(' ').count(), "{illegal}");
    illegal.cause
}

/// The summary of a level's answer, and the remarks on it.
pub fn verdict(level: &Level) -> Vec<String> {
    let (answer, template) = (solve_by(Metric::Moves, level), Template::default());
    [vec![template.summary(&answer)], template.remarks(&answer)].concat()
}

/// The place and the cause of each error in a text, as `line:column: cause`.
pub fn errors(text: &str) -> Vec<String> {
    let errors = entries(text).into_iter().filter_map(Result::err).flat_map(|bad| bad.errors);
    errors.map(|error| error.to_string().trim_start_matches("<text>:").trim().to_owned()).collect()
}

/// An empty folder to run the binary in, which holds `level32.txt` and `samples.yaml`.
pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("level32.txt", LEVEL_32);
        desk.write("samples.yaml", SAMPLES);
        desk
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The names in a folder, hidden ones too, apart from the two that every desk has.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| name != "level32.txt" && name != "samples.yaml");
        names.sort();
        names
    }

    /// A program with its arguments as a shell would split them, to run in this folder.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(shlex::split(arguments).unwrap()).current_dir(self.0.path());
        command
            .env("LC_ALL", "C")
            .env("STEPBOOK_CACHE", self.path("cache"))
            .env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn stepbook(&self, arguments: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_stepbook"), arguments)
    }

    pub fn run(&self, arguments: &str) -> Ran {
        finish(&mut self.stepbook(arguments), b"")
    }

    /// Runs a command that must succeed.
    #[track_caller]
    pub fn ok(&self, arguments: &str) -> Ran {
        let ran = self.run(arguments);
        assert_eq!(ran.status, 0, "{arguments}: {}", ran.err);
        ran
    }

    /// Runs an outside tool that must succeed without a complaint, and returns what it printed.
    #[track_caller]
    pub fn tool(&self, program: &str, arguments: &str) -> String {
        let ran = finish(&mut self.command(program, arguments), b"");
        assert_eq!((ran.status, &*ran.err), (0, ""), "{program} {arguments}: {}", ran.out);
        ran.out
    }

    #[track_caller]
    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// The lines of each page that a command writes as SVG.
    #[track_caller]
    pub fn pages(&self, arguments: &str) -> Vec<Vec<String>> {
        let _ = fs::remove_dir_all(self.path("pages"));
        self.ok(&format!("{arguments} -o pages/a.svg"));
        self.list("pages")
            .iter()
            .map(|name| svg_lines(&self.read(&format!("pages/{name}"))))
            .collect()
    }

    /// Runs a command that must end with this status and say this on standard error.
    #[track_caller]
    pub fn fails(&self, arguments: &str, status: i32, message: &str) -> Ran {
        let ran = self.run(arguments);
        assert!(
            ran.status == status && ran.err.contains(message),
            "{arguments}: {} {}",
            ran.status,
            ran.err
        );
        ran
    }
}

#[track_caller]
pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = child.unwrap_or_else(|error| panic!("{command:?}: {error}"));
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran {
        status: output.status.code().unwrap(),
        out: text(&output.stdout),
        err: text(&output.stderr),
        bytes: output.stdout,
    }
}

impl Ran {
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The selectable lines of an SVG page.
pub fn svg_lines(svg: &[u8]) -> Vec<String> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document =
        roxmltree::Document::parse_with_options(std::str::from_utf8(svg).unwrap(), options)
            .unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

/// The fenced blocks of a page of the manual, each with the words after its fence.
pub fn code_blocks(markdown: &str) -> Vec<(&str, &str)> {
    markdown
        .split("\n```")
        .skip(1)
        .step_by(2)
        .map(|block| block.split_once('\n').unwrap())
        .collect()
}
