//! Users' fonts of every sort, and the text that is copied from them.

use skrifa::raw::FontRef;

use crate::pdf_structure::pdf;
use crate::pictures::decode;
use crate::support::*;

const INTER: &str = "/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf";
const NOTO_CJK: &str = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";

/// The names of the fonts that a command embeds, without their subsets' tags.
fn embedded(desk: &Desk, command: &str) -> Vec<String> {
    let pdf = pdf(desk, command);
    let names = pdf.objects.values().filter_map(|it| it.as_dict().ok()?.get(b"FontName").ok());
    names.map(|name| String::from_utf8_lossy(&name.as_name().unwrap()[7..]).into_owned()).collect()
}

#[test]
fn a_variable_cff2_font_is_embedded_in_a_plain_and_a_bold_weight() {
    let desk = Desk::new();
    desk.write("own.otf", font_test_data::CANTARELL_VF_TRIMMED);
    desk.write("mine.yaml", "fonts: {text: own.otf}");
    let names = embedded(&desk, "sheet level32.txt --template mine.yaml");
    for weight in ["_400wght", "_700wght"] {
        assert!(names.iter().any(|name| name.ends_with(weight)), "{names:?}");
    }
}

#[test]
fn a_font_that_forbids_embedding_is_named() {
    let (desk, mut font) = (Desk::new(), dejavu::serif::regular().to_vec());
    let tables = FontRef::new(dejavu::serif::regular()).unwrap().table_directory().table_records();
    let fs_type = tables.iter().find(|table| table.tag() == "OS/2").unwrap().offset() as usize + 8;
    desk.write("mine.yaml", "fonts: {text: own.ttf}");
    for (bits, is_restricted) in [(0_u16, false), (2, true), (4, false), (6, false), (0x200, true)]
    {
        font[fs_type..][..2].copy_from_slice(&bits.to_be_bytes());
        desk.write("own.ttf", &font);
        let said = desk.ok("sheet level32.txt --template mine.yaml").err;
        assert_eq!(said.contains("DejaVuSerif says that it may not be embedded"), is_restricted);
    }
}

/// Serbian has a б of its own in this font.
#[test]
fn the_shaper_knows_the_language() {
    let desk = Desk::new();
    desk.write("own.ttf", dejavu::sans::bold());
    let [russian, serbian] = ["ru", "sr"].map(|language| {
        let template = format!("fonts: {{text: own.ttf}}\nwords: {{language: {language}}}");
        desk.write("mine.yaml", template);
        desk.ok("diagram --board б./.. --kind blocks --goal ../.б --template mine.yaml --format png -o -").bytes
    });
    assert!(russian != serbian);
}

#[test]
#[ignore = "needs poppler and the font Inter"]
fn a_variable_font_is_bold_in_a_title_in_every_file_type() {
    let desk = Desk::new();
    desk.write("mine.yaml", format!("fonts: {{text: {INTER}}}"));
    for extension in ["png", "pdf"] {
        desk.ok(&format!(
            "sheet level32.txt --template mine.yaml --title llllllll --dpi 300 -o a.{extension}"
        ));
    }
    desk.tool("pdftoppm", "-r 300 -png -singlefile a.pdf pdf");
    for name in ["a.png", "pdf.png"] {
        // The stems of a bold l take more than half of the line, and those of a plain one less.
        let page = decode(&desk.read(name));
        let dark = Vec::from_iter((790..2000).filter(|x| page.get_pixel(*x, 200)[0] < 128));
        assert!(dark.len() as u32 * 2 > dark[dark.len() - 1] - dark[0], "{name}: {dark:?}");
    }
}

#[test]
#[ignore = "needs the fonts Noto CJK"]
fn chinese_and_japanese_get_their_own_faces_of_a_collection() {
    let desk = Desk::new();
    for (language, region) in
        [("zh", "sc"), ("en", "sc"), ("zh-TW", "tc"), ("ja", "jp"), ("ko", "kr")]
    {
        desk.write("mine.yaml", format!("words: {{language: {language}}}"));
        for font in [String::new(), format!("--font {NOTO_CJK}")] {
            let mut names = embedded(
                &desk,
                &format!("sheet level32.txt --template mine.yaml --title 直骨 {font}"),
            );
            names.retain(|name| !name.starts_with("Fira"));
            assert_eq!(names, [format!("NotoSansCJK{region}-Regular")], "{language} {font}");
        }
    }
}

#[test]
#[ignore = "needs poppler and a Devanagari font"]
fn a_title_is_copied_as_it_was_typed() {
    let desk = Desk::new();
    for title in ["Ta\u{ad}ble", "किताब कर्म", "لا سلام", "שָׁלוֹם", "Cafe\u{301} é", "Ω\u{2126}"]
    {
        desk.ok(&format!("sheet level32.txt --title '{title}' -o a.pdf"));
        let copied =
            desk.tool("pdftotext", "a.pdf -").replace(['\u{202a}', '\u{202b}', '\u{202c}'], "");
        assert!(
            copied.contains(&title.replace('\u{ad}', "")) && !copied.contains('\u{ad}'),
            "{title}"
        );
    }
}

/// Poppler puts spaces beside such marks.
#[test]
#[ignore = "needs poppler"]
fn vowel_marks_off_the_baseline_are_copied_with_their_letters() {
    let desk = Desk::new();
    desk.ok("worksheet level32.txt --title سَلَام -o a.pdf");
    assert!(desk.tool("pdftotext", "a.pdf -").replace(' ', "").contains("سَلَام"));
}
