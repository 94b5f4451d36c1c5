//! This file writes the document outline, the tree of bookmarks that a viewer shows beside the
//! pages. The outline of `printpdf` will not do, since it is flat and sorts a page's bookmarks by
//! name.

use lopdf::{Bookmark, ObjectId};

use crate::scene::Document;
use crate::source::one_line;

const BLACK: [f32; 3] = [0.0; 3];
/// The style flags of a bookmark that is neither italic nor bold.
const PLAIN_STYLE: u32 = 0;

/// Adds the outline, if the document has at least two bookmarks. `page_ids` are the PDF objects of
/// the document's pages.
pub(super) fn add(
    pdf: &mut lopdf::Document,
    document: &Document,
    page_ids: &[ObjectId],
) -> lopdf::Result<()> {
    let bookmark_count: usize = document.pages.iter().map(|page| page.bookmarks.len()).sum();
    if bookmark_count < 2 {
        return Ok(());
    }

    // This is the path from the top level down to the latest bookmark.
    let mut ancestors = Vec::new();
    for (page, &page_id) in document.pages.iter().zip(page_ids) {
        for bookmark in &page.bookmarks {
            ancestors.truncate(bookmark.depth);
            let entry = Bookmark::new(one_line(&bookmark.title), BLACK, PLAIN_STYLE, page_id);
            let parent = ancestors.last().copied();
            ancestors.push(pdf.add_bookmark(entry, parent));
        }
    }

    if let Some(root) = pdf.build_outline() {
        pdf.catalog_mut()?.set("Outlines", root);
        set_descendant_counts(pdf, root)?;
    }
    Ok(())
}

/// Corrects `Count` in an item of the outline and in all below it, and returns the item's count. An
/// open item must count all its visible descendants, but `lopdf` counts only its children.
fn set_descendant_counts(pdf: &mut lopdf::Document, item: ObjectId) -> lopdf::Result<i64> {
    let mut count = 0;
    let mut next_child = linked_item(pdf, item, b"First");
    while let Some(child) = next_child {
        count += 1 + set_descendant_counts(pdf, child)?;
        next_child = linked_item(pdf, child, b"Next");
    }

    if count > 0 {
        pdf.get_dictionary_mut(item)?.set("Count", count);
    }
    Ok(count)
}

/// The item to which another refers under a key, such as its `First` child or its `Next` sibling.
fn linked_item(pdf: &lopdf::Document, item: ObjectId, key: &[u8]) -> Option<ObjectId> {
    pdf.get_dictionary(item).ok()?.get(key).ok()?.as_reference().ok()
}
