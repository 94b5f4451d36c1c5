//! The two steps of the app's build that Node cannot do by itself.
//!
//! ```text
//! stepbook-web-packer bind ENGINE.wasm FOLDER NAME
//! stepbook-web-packer xz FILE PACKED
//! ```
//!
//! `bind` does the part of `wasm-bindgen-cli` that the app needs, and compiles in far less time.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, Write};

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [step, engine, folder, name] if step == "bind" => bind(engine, folder, name),
        [step, file, packed] if step == "xz" => Ok(pack(file, packed)?),
        _ => Err("give `bind ENGINE.wasm FOLDER NAME` or `xz FILE PACKED`".into()),
    }
}

/// Writes `NAME.js`, `NAME.d.ts` and `NAME_bg.wasm` to the folder.
fn bind(engine: &str, folder: &str, name: &str) -> Result<(), Box<dyn Error>> {
    Bindgen::new()
        .input_path(engine)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}

fn pack(file: &str, packed: &str) -> io::Result<()> {
    let mut options = XzOptions::with_preset(6);
    // Neither code nor text is aligned to words, and the longest matches are worth the search.
    options.lzma_options.pb = 0;
    options.lzma_options.nice_len = 273;
    options.set_check_sum_type(CheckType::Crc32);
    let mut packer = XzWriter::new(BufWriter::new(File::create(packed)?), options)?;
    io::copy(&mut File::open(file)?, &mut packer)?;
    packer.finish()?.flush()
}
