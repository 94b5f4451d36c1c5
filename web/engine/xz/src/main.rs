//! Standard input to xz on standard output. Node has no encoder, and Windows no such program.

use std::io;

use lzma_rust2::{CheckType, XzOptions, XzWriter};

fn main() -> io::Result<()> {
    let mut options = XzOptions::with_preset(6);
    options.set_check_sum_type(CheckType::Crc32);
    let mut packer = XzWriter::new(io::BufWriter::new(io::stdout()), options)?;
    io::copy(&mut io::stdin(), &mut packer)?;
    io::Write::flush(&mut packer.finish()?)
}
