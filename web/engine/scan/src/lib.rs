//! The browser app's engine that reads a board from a picture. It holds the networks, and is fetched
//! only when the user brings a picture.

use serde::{Deserialize, Serialize};
use stepbook::{BadLevel, Doubted, InputError, Kind, Photo, Quad, ReadOptions, to_link};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The most pixels along the copy of a picture that the page shows.
const PREVIEW_SIDE: u32 = 2048;

/// The x and the y of the four corners of a board, in the picture's pixels.
#[tsify::declare]
pub type Corners = [[f64; 2]; 4];

/// What the user has said about the board.
#[derive(Deserialize, Tsify)]
pub struct Told {
    #[tsify(optional)]
    corners: Option<Corners>,
    #[tsify(optional)]
    kind: Option<String>,
    /// The columns and the rows.
    #[tsify(optional)]
    size: Option<(usize, usize)>,
}

#[derive(Serialize, Tsify)]
pub struct Reading {
    link: String,
    corners: Corners,
    /// The row and the column of each doubtful cell.
    doubtful: Vec<(i32, i32)>,
    #[tsify(type = r#"("board" | "grid" | "cells" | "target" | "goal")[]"#)]
    doubts: Vec<Doubted>,
}

/// A decoded picture, which is read again whenever the user moves a corner.
#[wasm_bindgen]
pub struct Picture(Photo);

#[wasm_bindgen]
impl Picture {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Picture, JsError> {
        Photo::read("", bytes).map(Self).map_err(|error| with_help(&error))
    }

    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u32 {
        self.0.dimensions().0
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u32 {
        self.0.dimensions().1
    }

    /// The picture as a JPEG. Browsers disagree on how to turn a file, and this one needs no turning.
    pub fn preview(&self) -> Vec<u8> {
        self.0.preview(PREVIEW_SIDE)
    }

    /// The board as a level with this title, or nothing if there is none where the user has said.
    pub fn read(&self, told: Ts<Told>, title: String) -> Result<Option<Ts<Reading>>, JsError> {
        let Told { corners, kind, size } = told.to_rust()?;
        let Ok(corners) = corners.map(Quad::new).transpose() else { return Ok(None) };
        let mut options = ReadOptions::default();
        options.kind = kind.map(|name| name.parse()).transpose()?;
        options.size = size;

        let Ok(mut scan) = self.0.scan(corners, &options) else { return Ok(None) };
        scan.level.title = Some(title);
        let reading = Reading {
            link: to_link(&scan.level).map_err(|bad: BadLevel| with_help(&bad.errors[0]))?,
            corners: scan.corners.corners(),
            doubtful: scan.doubtful_cells().iter().map(|cell| (cell.row, cell.column)).collect(),
            doubts: scan.doubts.iter().map(|doubt| doubt.about).collect(),
        };
        Ok(Some(reading.into_ts()?))
    }
}

/// The names of the kinds that can be read from a picture.
#[wasm_bindgen]
pub fn kinds() -> Vec<String> {
    Kind::scannable().map(|kind| kind.name().to_owned()).collect()
}

fn with_help(error: &InputError) -> JsError {
    JsError::new(
        &[Some(error.cause()), error.help()].into_iter().flatten().collect::<Vec<_>>().join("; "),
    )
}
