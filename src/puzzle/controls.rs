//! The tools and fields with which a front end lets users set up the levels of a kind, and what
//! it must know to help them play.
//!
//! A kind describes them as plain data in its `editor.rs`. A front end implements each of the few
//! gestures and widgets here once, and so needs to know no kind. Whatever the user does with them
//! becomes an edit for a [`LevelBuilder`](crate::LevelBuilder), which accepts or refuses it.
//!
//! A *stroke* is the way of the pointer from press to release, and a *tap* is a stroke that stays
//! in place. A *role* is that of a [`Part`](super::Part), such as `car`.
//!
//! The browser app mirrors these types in `web/src/ui/kinds.ts`.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::setup::Setup;
use crate::source::LONGEST_SIDE;

/// The drawing tools, fields and palette for setting up the levels of one kind, and its help on
/// playing. The texts are in English. A front end serialises this to read it, as the browser app
/// does.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Controls {
    /// The numbers of columns, and of rows, to offer.
    pub(crate) sides: RangeInclusive<usize>,
    /// The drawing tools. The first is chosen at the start.
    pub(crate) tools: &'static [Tool],
    /// The keys of a level that are not made of parts, such as `exit`.
    pub(crate) settings: &'static [SettingField],
    pub(crate) switches: &'static [Switch],
    pub(crate) detail_fields: Option<DetailFieldGroup>,
    pub(crate) palette: Option<Palette>,
    pub(crate) loose_pieces: Option<LoosePieces>,
    /// How to play with a finger, in a sentence or two. It is shown when a gesture did nothing.
    pub(crate) play_help: &'static str,
    pub(crate) arrows: ArrowKeys,
}

/// What the arrow keys do during play.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ArrowKeys {
    /// They slide the selected piece by a cell.
    SlidePiece,
    /// They slide the piece that can go that way into the gap.
    FillGap,
    /// They choose among the places to which the selected piece can go.
    ChoosePlace,
    /// They choose among the loose pieces.
    ChoosePiece,
}

/// One way to draw on the board.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Tool {
    pub name: &'static str,
    /// How to use the tool, in a sentence or two.
    pub help: &'static str,
    pub gesture: Gesture,
    pub on_piece: OnPiece,
}

/// How a stroke becomes an edit.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Gesture {
    /// Places a part along a row or a column. A stroke within one cell places a part of `tap_role`
    /// and of `tap_length` cells instead, in the first way that covers the cell and fits.
    Line { role: &'static str, tap_role: &'static str, tap_length: usize },
    /// Places a part on the rectangle between the stroke's two ends.
    Rectangle { role: &'static str },
    /// Places a part on all cells that the stroke passes.
    Freehand { role: &'static str },
    /// Places a part on the cell where the stroke ends.
    Cell { role: &'static str },
    /// Drags the outline of a piece, and places a part with its shape and label where that stops.
    /// The new part gets this [`detail`](super::Part::detail).
    Outline { role: &'static str, detail: &'static str },
    /// Places the part on which the stroke starts again, with the cell added where the stroke ends.
    Extend,
    /// Puts the chosen paint on the nearest side of a piece. The piece's detail has a word for each
    /// side, clockwise from the top, and the paint replaces one of them.
    PaintSide,
    /// Removes the part where the stroke ends.
    Erase,
    /// Draws nothing, for a tool that only moves pieces.
    None,
}

/// What a stroke does that starts on a piece.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum OnPiece {
    /// It makes the tool's gesture, as it would anywhere else.
    Draw,
    /// A drag moves the piece, and a tap makes the tool's gesture.
    Move,
    /// A drag moves the piece, and a tap selects it, so that it can be turned or removed.
    MoveOrSelect,
}

/// A list from which to choose the value of a key.
#[derive(Debug, Serialize)]
pub(crate) struct SettingField {
    pub key: &'static str,
    pub label: &'static str,
    /// Each value as a level file has it, with its words. The value `""` leaves the key out of the
    /// level, and so stands for its default.
    pub choices: &'static [(&'static str, &'static str)],
}

/// A check box for a selected part of a role. It is offered only if another part is attached to
/// that one by having the same label, as a goal is to its block.
#[derive(Debug, Serialize)]
pub(crate) struct Switch {
    pub role: &'static str,
    /// The word that the box adds to the part's [`detail`](super::Part::detail), or removes from
    /// it. The words of a detail have spaces between them.
    pub word: &'static str,
    pub label: &'static str,
}

/// Text fields for the [`detail`](super::Part::detail)s of parts, under one heading.
#[derive(Debug, Serialize)]
pub(crate) struct DetailFieldGroup {
    pub legend: &'static str,
    pub fields: &'static [DetailField],
}

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum DetailField {
    /// A field for each part of a role. The part's label follows the caption, as in "Piece A".
    EachPart { role: &'static str, caption: &'static str },
    /// A field for one part that covers no cells, and that exists only while the field has text.
    OptionalPart {
        role: &'static str,
        label: &'static str,
        caption: &'static str,
        placeholder: &'static str,
    },
}

/// Things to choose from under the board. `label` names the palette for a screen reader.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Palette {
    /// The straight parts in the box of a toy. The user drags one onto the board, or chooses it as
    /// the next to draw with a [`Gesture::Line`] of the same role.
    Parts {
        label: &'static str,
        role: &'static str,
        stock: &'static [Stock],
        /// The size of a blank level and the parts to add to it, each of them horizontal. That
        /// level is drawn, and the pictures in the palette are cut from it.
        #[serde(skip)]
        display: fn() -> Setup,
    },
    /// The words that [`Gesture::PaintSide`] can paint. Those that the level uses are offered too.
    Paints {
        label: &'static str,
        /// The paint that is chosen at the start.
        initial: &'static str,
        /// The key of the setting that decides which paints are usual.
        setting: &'static str,
        /// Each value of that setting, with its usual paints.
        paints: &'static [(&'static str, &'static [&'static str])],
    },
}

/// The parts of one length in the box of a toy.
#[derive(Debug, Serialize)]
pub(crate) struct Stock {
    /// What one of them is called, such as "Lorry".
    pub name: &'static str,
    /// The cells that each covers.
    pub length: usize,
    pub count: usize,
}

/// The words for pieces that lie beside the board until they are placed on it. In the editor the
/// cell of such a piece is only its place in their order, so dragging one onto another swaps them.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LoosePieces {
    /// What the detail of a piece lists, such as "edges".
    pub detail_name: &'static str,
    /// The name of the button that places the selected piece during play.
    pub place_label: &'static str,
}

impl Controls {
    /// A board of any size with no tools or fields. A kind names only what it has beyond this.
    pub(crate) const NONE: Self = Self {
        sides: 1..=LONGEST_SIDE,
        tools: &[],
        settings: &[],
        switches: &[],
        detail_fields: None,
        palette: None,
        loose_pieces: None,
        play_help: "",
        arrows: ArrowKeys::SlidePiece,
    };

    /// If the pieces lie beside the board and not on its cells, what the
    /// [`detail`](super::Part::detail) of each lists, such as "edges".
    pub fn loose_piece_detail(&self) -> Option<&'static str> {
        self.loose_pieces.as_ref().map(|pieces| pieces.detail_name)
    }
}

impl Tool {
    pub const ERASE: Self = Self {
        name: "Erase",
        help: "Tap what should go.",
        gesture: Gesture::Erase,
        on_piece: OnPiece::Draw,
    };

    /// The tool for a kind that has the role `wall`.
    pub const WALL: Self = Self {
        name: "Wall",
        help: "Draw over the cells that nothing may enter.",
        gesture: Gesture::Freehand { role: "wall" },
        on_piece: OnPiece::Draw,
    };
}
