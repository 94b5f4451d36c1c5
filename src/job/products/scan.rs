//! The level that a picture shows, as YAML or JSON.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::export::FileType;
use crate::host::{Output, Replaces, has_extension};
use crate::job::context::Context;
use crate::job::declare::{BoardSize, FileName, option, options};
use crate::job::error::JobError;
use crate::job::shared::{OutputPath, Replacing, agreed_format};
use crate::job::task::Task;
use crate::message::Message;
use crate::project::Designer;
use crate::puzzle::{Kind, Level};
use crate::read::{Entry, ReadOptions, Scan, to_yaml};
use crate::scan::{Photo, Quad};
use crate::source::{Diagnostic, Status, named_enum};
use crate::template::Template;

options! {
    /// The options of `scan`.
    pub struct Scanning {
        /// A photo or a screenshot in PNG, JPEG or WebP, or - for standard input
        #[option(positional, value_name = "PICTURE")]
        from: Option<FileName>,

        /// The file or folder to write the level to; by default it is printed
        #[option(short = 'o', value_name = "PATH", for_build, not_in_files)]
        output: Option<FileName>,

        /// The format to write, where the path does not tell it; yaml by default
        #[option(for_build)]
        format: Option<ScanFormat>,

        /// Also draw what was read over the picture, into this PNG file
        #[option(value_name = "FILE", not_in_files)]
        proof: Option<FileName>,

        /// The four corners of the cells, without the frame, in pixels from the picture's top left
        #[option(value_name = "X,Y,X,Y,X,Y,X,Y", allows_hyphen)]
        corners: Option<Quad>,

        /// The kind of puzzle, in place of the one that is seen
        kind: Option<&'static Kind>,

        /// The columns and rows of the board, as in 6x6
        size: Option<BoardSize>,

        /// The goal, in place of the one that is read: a grid, or for tiles ordered, blank-first or spiral
        #[option(allows_hyphen)]
        goal: Option<String>,

        #[flatten]
        replacing: Replacing,
    }
}

named_enum! {
    /// A format in which a reading can be written.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum ScanFormat {
        /// A level file
        Yaml = "yaml" | "yml",
        /// The board, its corners and its doubts, for programs
        Json = "json",
    }
}

impl Task for Scanning {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        let (path, format) = self.destination(context)?;
        let proof_path = self.proof_path()?;
        let (photo, scan) = self.scan(context)?;
        let text = match format {
            ScanFormat::Yaml => to_yaml(&[with_doubts_as_comment(&scan.level)])?,
            ScanFormat::Json => as_json(&scan),
        };

        let mut sink = context.sink(self.replacing.force);
        if let Some(path) = &path {
            sink.add(Output::of_bytes("Level", path, text.as_str()))?;
            sink.require_replaceable(path, Replaces::If(&|old| old == text.as_bytes()))?;
        }
        if let Some(path) = &proof_path {
            let proof = Designer::default().scan_proof(&photo, &scan);
            sink.add(Output::of_document("Proof", path, proof, FileType::Png))?;
        }
        context.commit(sink)?;

        if !scan.is_sure() {
            context.raise(Status::Unsolved);
        }
        for note in scan.level.notes {
            context.tell(&Diagnostic::assumption(note));
        }
        if path.is_none() { context.print(text) } else { Ok(()) }
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        let (_, scan) = self.scan(context)?;
        Ok([Ok(scan.level)].into_iter().take(most).collect())
    }
}

impl Scanning {
    fn picture(&self) -> Result<&FileName, JobError> {
        self.from.as_ref().ok_or_else(|| JobError::refused("give the picture to read"))
    }

    fn scan(&self, context: &mut Context) -> Result<(Photo, Scan), JobError> {
        let picture = self.picture()?;
        let file = context.load(ReadOptions::default(), |loader| loader.open(picture))?;
        let file = file.expect("a file that cannot be opened fails the loading");
        let photo = Photo::read(&picture.path().to_string_lossy(), file)?;
        let options = ReadOptions {
            kind: self.kind,
            size: self.size.map(|BoardSize(size)| size),
            goal: self.goal.clone(),
            ..ReadOptions::default()
        };
        let scan = photo.scan(self.corners, &options)?;
        Ok((photo, scan))
    }

    /// The path, which is none for standard output, and the format.
    fn destination(&self, context: &Context) -> Result<(Option<PathBuf>, ScanFormat), JobError> {
        let format = self.format.unwrap_or(ScanFormat::Yaml);
        let Some(output) = &self.output else { return Ok((None, format)) };
        let default = self.picture()?.path().with_extension(if format == ScanFormat::Json {
            "json"
        } else {
            "yaml"
        });
        let output = OutputPath::new(Some(output), &default, context)?;
        let format = match &output {
            OutputPath::Named(path) => {
                agreed_format(path, format_of(path), self.format, &["yaml", "json"])?
            }
            _ => format,
        };
        Ok((output.into_single_path()?, format))
    }

    fn proof_path(&self) -> Result<Option<PathBuf>, JobError> {
        match self.proof.as_ref().map(FileName::path) {
            Some(path) if FileType::of(&path) != Some(FileType::Png) => {
                Err(JobError::refused(Message::new(
                    "the {} is a PNG image, so end its name in .png",
                    [option!(Scanning.proof).named()],
                )))
            }
            path => Ok(path),
        }
    }
}

fn format_of(path: &Path) -> Option<ScanFormat> {
    let is_yaml = has_extension(path, &["yaml", "yml"]).then_some(ScanFormat::Yaml);
    is_yaml.or(has_extension(path, &["json"]).then_some(ScanFormat::Json))
}

/// The file outlives the warnings, so it says itself what to check.
fn with_doubts_as_comment(level: &Level) -> Level {
    let doubts: Vec<_> =
        level.notes.iter().map(|note| format!("Check: {}.", note.cause())).collect();
    Level { comment: (!doubts.is_empty()).then(|| doubts.join("\n")), ..level.clone() }
}

fn as_json(scan: &Scan) -> String {
    let puzzle = &scan.level.puzzle;
    let doubtful: Vec<_> = scan.doubtful_cells().into_iter().map(|cell| cell.name()).collect();
    let mut object = json!({
        "kind": puzzle.kind().name(),
        "board": puzzle.board_line(Template::default().theme()),
        "sure": scan.is_sure(),
        "doubtful": doubtful,
        "corners": scan.corners.corners().map(|corner| corner.map(|value| value.round() as i64)),
        "doubts": scan.doubts.iter().map(|doubt| doubt.about).collect::<Vec<_>>(),
    });
    for (key, value) in puzzle.state.keys().into_iter().flatten().filter(|(key, _)| *key != "board")
    {
        object[key] =
            value.as_str().map_or(json!(value), |rows| rows.trim().replace('\n', "/").into());
    }
    format!("{object}\n")
}
