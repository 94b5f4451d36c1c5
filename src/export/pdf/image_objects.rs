//! This file stores the images of a PDF as image XObjects, in the colours that the file is for.

use std::cell::LazyCell;

use printpdf::{DictItem, ExternalStream, ExternalXObject, PdfDocument, XObject};

use super::ops;
use super::separation::SeparationTable;
use crate::export::images;
use crate::export::resources::Resources;
use crate::scene::{Image, Inks};

/// The pixels of an image as a file holds them.
struct Samples {
    bytes: Vec<u8>,
    colour_space: &'static str,
    /// Whether the bytes are a JPEG. Raw samples are compressed later, with all other streams.
    is_jpeg: bool,
}

/// Adds every image of a document. `inks` are those of its press, if it has any.
pub(super) fn add_all(pdf: &mut PdfDocument, resources: &Resources, inks: Option<Inks>) {
    let table = LazyCell::new(|| match inks {
        Some(Inks::Process { limit }) => Some(SeparationTable::new(limit)),
        Some(Inks::Black) | None => None,
    });
    for (number, image) in resources.images.iter().enumerate() {
        let samples = if inks.is_none() || image.is_grey() {
            as_it_is(image)
        } else if let Some(table) = &*table {
            // A JPEG would not do, since its errors can pass the limit on ink.
            let bytes = table.samples(&image.pixels().to_rgb8());
            Samples { bytes, colour_space: "DeviceCMYK", is_jpeg: false }
        } else {
            let bytes = image.pixels().to_luma8().into_raw();
            Samples { bytes, colour_space: "DeviceGray", is_jpeg: false }
        };
        pdf.resources.xobjects.map.insert(ops::image_name(number), xobject(image, samples));
    }
}

/// A photo is stored as a JPEG, and any other image as raw samples.
fn as_it_is(image: &Image) -> Samples {
    let jpeg = image.jpeg();
    Samples {
        is_jpeg: jpeg.is_some(),
        bytes: jpeg.unwrap_or_else(|| image.pixels().as_bytes().to_vec()),
        colour_space: images::colour_space(image),
    }
}

fn xobject(image: &Image, samples: Samples) -> XObject {
    let pixels = image.pixels();
    let mut entries = vec![
        ("Type", DictItem::Name("XObject".into())),
        ("Subtype", DictItem::Name("Image".into())),
        ("Width", DictItem::Int(pixels.width().into())),
        ("Height", DictItem::Int(pixels.height().into())),
        ("BitsPerComponent", DictItem::Int(8)),
        ("ColorSpace", DictItem::Name(samples.colour_space.into())),
    ];
    if samples.is_jpeg {
        entries.push(("Filter", DictItem::Name("DCTDecode".into())));
    }

    let dict = entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
    let stream = ExternalStream { dict, content: samples.bytes, compress: false };
    XObject::External(ExternalXObject { stream, width: None, height: None, dpi: None })
}
