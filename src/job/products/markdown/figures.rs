//! Draws the level blocks of posts, and writes the Markdown or the HTML that takes their place.
//!
//! A picture's name is a hash of its bytes. So a block that is added or moved renames no other
//! picture, a changed one is never served from a browser's cache, and equal ones share a file.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;

use super::places::PictureFolder;
use crate::export::{FileType, stable_hash};
use crate::host::Output;
use crate::job::context::Context;
use crate::job::declare::{FileName, Localised};
use crate::job::error::JobError;
use crate::job::figure::snippet::{self, PICTURE_STYLE};
use crate::job::figure::{BlockFigure, BlockReader};
use crate::job::shared::{LoadedLook, Look, MOST_LEVELS};
use crate::layout::DiagramOptions;
use crate::message::Warning;
use crate::project::Designer;
use crate::prose::{LevelBlock, Post};
use crate::puzzle::{Illustration, Marks, Notation, Subject};
use crate::read::ReadOptions;
use crate::scene::Document;
use crate::source::Diagnostic;

/// How a figure is written in a post.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Markup {
    /// As an image of Markdown, or a frame, that names a file.
    Linked,
    /// The same for MDX, which reads HTML as JSX.
    Mdx,
    /// As HTML that holds the whole picture.
    Inline,
}

pub(super) struct Figures<'a> {
    /// The job's look, which that of a block is laid over.
    look: LoadedLook,
    /// The designer for each look so far, by what a block has named of it.
    designers: HashMap<String, Rc<Designer>>,
    /// The notation that the job names.
    notation: Option<Notation>,
    url_prefix: Option<&'a str>,
    /// The bytes of each picture so far, by its path.
    pictures: BTreeMap<PathBuf, Vec<u8>>,
    warnings: Vec<Warning>,
}

impl<'a> Figures<'a> {
    pub fn new(look: LoadedLook, notation: Option<Notation>, url_prefix: Option<&'a str>) -> Self {
        Self {
            look,
            designers: HashMap::new(),
            notation,
            url_prefix,
            pictures: BTreeMap::new(),
            warnings: Vec::new(),
        }
    }

    /// The text of a post with its figures. It fails with the mistakes of all its blocks.
    pub fn convert(
        &mut self,
        post: &Post,
        reader: &mut BlockReader,
        markup: Markup,
        folder: &PictureFolder,
        context: &mut Context,
    ) -> Result<String, JobError> {
        let blocks = post.blocks();
        if let Some(block) = blocks.get(MOST_LEVELS) {
            let cause = format!("a post has more than {MOST_LEVELS} figures, which is the limit");
            return Err(block.error(cause).into());
        }

        for false_block in post.false_blocks() {
            context.warn(false_block.to_string());
        }
        let mut figures = Vec::new();
        let mut diagnostics = Vec::new();
        for block in blocks {
            match self.figure(&block, reader, markup, folder, context) {
                Ok(figure) => figures.push((block, figure)),
                Err(error) => {
                    let place = block.source.place(block.span.start);
                    diagnostics.extend(error.diagnostics.into_iter().map(|told| told.at(&place)));
                }
            }
            context.require_running()?;
        }
        if diagnostics.is_empty() {
            Ok(post.with_figures(&figures))
        } else {
            Err(JobError::new(diagnostics))
        }
    }

    /// Tells the warnings of all figures, and gives their files.
    pub fn finish(self, context: &mut Context) -> impl Iterator<Item = Output> + use<> {
        for warning in Warning::merged(self.warnings) {
            context.warn(warning.message());
        }
        self.pictures.into_iter().map(|(path, bytes)| Output::of_bytes("Picture", &path, bytes))
    }

    /// Draws one block, and gives the line that shows it.
    fn figure(
        &mut self,
        block: &LevelBlock,
        reader: &mut BlockReader,
        markup: Markup,
        folder: &PictureFolder,
        context: &mut Context,
    ) -> Result<String, JobError> {
        if let Err(unclosed) = block.require_closed() {
            reader.pass_over_bad_block();
            return Err(unclosed.into());
        }
        let BlockFigure { mut illustration, keys, file_type, notes } =
            reader.read(block, |look| self.notation_for(look, context))?;
        if let Some(stray) = block.stray_sentence() {
            context.warn(stray.to_string());
        }
        for note in notes {
            context.tell(&Diagnostic::assumption(note));
        }

        let designer = self.designer(&keys.look, context)?;
        name_by_kind(&mut illustration, &designer);
        let document = designer.illustration(&illustration, &keys.figure.diagram_options())?;
        self.warnings.extend_from_slice(document.warnings());
        if markup == Markup::Inline {
            return inline(&document, file_type);
        }

        let address = self.add_file(&document, file_type, folder)?;
        if file_type != FileType::Html {
            return Ok(snippet::markdown(&document, &address));
        }
        let source = format!("src=\"{}\"", snippet::attribute(&address));
        if markup == Markup::Mdx {
            return Ok(snippet::frame(&document, &source, "", false));
        }

        // Hugo and others drop HTML unless they are told not to. What is then left of the frame is
        // a picture of the position, which leads to the player.
        let position =
            Illustration { subject: Subject::Position(Marks::default()), ..illustration };
        let still = designer.illustration(&position, &DiagramOptions::default())?;
        let image = snippet::markdown(&still, &self.add_file(&still, reader.usual_type, folder)?);
        let frame = snippet::frame(&document, &source, &format!("[{image}]({address})"), true);
        // A line that starts with `<iframe` would be all HTML, and its link would not be read.
        Ok(format!("<span>{frame}</span>"))
    }

    /// The notation for a block that names none. If its look is bad, that is told when it is drawn.
    fn notation_for(&mut self, look: &Look, context: &mut Context) -> Notation {
        let suited = self.designer(look, context).map(|designer| designer.template().notation());
        self.notation.or(suited.ok()).unwrap_or_default()
    }

    /// The designer for a block's own look.
    fn designer(&mut self, look: &Look, context: &mut Context) -> Result<Rc<Designer>, JobError> {
        let fonts = look.font.all().into_iter().flatten().flat_map(Localised::all);
        let [templates, art, fonts]: [Vec<_>; 3] = [
            look.template.iter().map(FileName::path).collect(),
            look.art.iter().map(FileName::path).collect(),
            fonts.map(FileName::path).collect(),
        ];
        let key = format!("{:?}", (templates, art, fonts, look.theme, look.wording.language));
        if let Some(designer) = self.designers.get(&key) {
            return Ok(designer.clone());
        }

        let base = self.look.template.clone();
        let mut loaded = context.load(ReadOptions::default(), |loader| look.load(base, loader))?;
        loaded.fonts.extend_from_slice(&self.look.fonts);
        let designer = Rc::new(loaded.designer(context)?);
        self.designers.insert(key, designer.clone());
        Ok(designer)
    }

    /// Keeps a picture's file, and gives its address.
    fn add_file(
        &mut self,
        document: &Document,
        file_type: FileType,
        folder: &PictureFolder,
    ) -> Result<String, JobError> {
        let bytes = file_type.encode_file(document, 0)?;
        let name = format!("board-{:016x}.{}", stable_hash(&bytes), file_type.extension());
        self.pictures.insert(folder.path.join(&name), bytes);
        Ok(match self.url_prefix {
            Some(prefix) => snippet::address(prefix, Path::new(&name)),
            // Astro and Docusaurus take an address for a file of theirs only if it starts with a dot.
            None if folder.from_post.starts_with("..") => {
                snippet::address("", &folder.from_post.join(name))
            }
            None => snippet::address("./", &folder.from_post.join(name)),
        })
    }
}

/// A board that is typed without a name is the first level of its block, but no reader knows it as
/// "Level 1". It is called after its kind.
fn name_by_kind(illustration: &mut Illustration, designer: &Designer) {
    let level = &mut illustration.level;
    if level.id == "1" && level.title.is_none() && level.pack.is_none() {
        level.title = Some(designer.template().say(&level.puzzle.kind().phrase("name")));
    }
}

/// One line that holds a whole picture.
fn inline(document: &Document, file_type: FileType) -> Result<String, JobError> {
    let bytes = file_type.encode_file(document, 0)?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(match file_type {
        FileType::Svg => {
            let svg = text.replacen("<svg ", &format!("<svg style=\"{PICTURE_STYLE}\" "), 1);
            format!(
                "<div class=\"stepbook\">{}</div>",
                snippet::without_braces(&svg).replace('\n', "")
            )
        }
        FileType::Html => {
            snippet::frame(document, &format!("srcdoc=\"{}\"", snippet::attribute(&text)), "", true)
        }
        image => {
            let data = BASE64_STANDARD.encode(&bytes);
            snippet::markdown(document, &format!("data:image/{};base64,{data}", image.extension()))
        }
    })
}
