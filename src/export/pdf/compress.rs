//! This file compresses a PDF's streams with the Flate filter. `printpdf` compresses them only when
//! it saves the file, after which nothing could be corrected.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::Stream;

/// A stream of fewer bytes than this gains too little to pay for restarting the compressor.
const MIN_COMPRESSED_BYTES: usize = 320;

/// The level of compression, from 1 for the fastest to 9 for the smallest.
const LEVEL: u32 = 2;

/// A compressor that reuses its buffers from one stream to the next.
pub(super) struct Compressor(ZlibEncoder<Vec<u8>>);

impl Compressor {
    pub fn new() -> Self {
        Self(ZlibEncoder::new(Vec::new(), Compression::new(LEVEL)))
    }

    /// Compresses a stream in place, unless it is short or has a filter already.
    pub fn compress(&mut self, stream: &mut Stream) -> std::io::Result<()> {
        if stream.content.len() < MIN_COMPRESSED_BYTES || stream.dict.has(b"Filter") {
            return Ok(());
        }
        self.0.write_all(&stream.content)?;
        let compressed = self.0.reset(Vec::new())?;
        stream.set_content(compressed);
        stream.dict.set("Filter", "FlateDecode");
        Ok(())
    }
}
