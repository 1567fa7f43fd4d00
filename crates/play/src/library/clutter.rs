//! What a zip holds besides records. Only names that are known are passed over, so that a broken
//! record with an odd name is still refused.

const RECORD_ENDINGS: &str = "ogn pgn";
/// The files of desktops, and pictures, sounds and documents.
const OTHER_ENDINGS: &str = "db ini lnk url webloc bmp gif heic ico jpeg jpg png svg tif tiff webp \
    m4a mov mp3 mp4 wav css doc docx htm html odp ods odt pdf ppt pptx xls xlsx";
const READ_MES: &str = "readme lisezmoi leiame leame léame leeme léeme authors changelog copying \
    credits licence licencia license licença notice";

/// Whether a path, with `/` between its folders, is worth unpacking.
pub fn may_be_record(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    let is_hidden = |part: &str| part.starts_with('.') && part != "." && part != "..";
    // macOS keeps notes on "a.ogn" in "._a.ogn", and a folder's picture in "Icon\r".
    let is_from_mac = name.starts_with("._") || name == "Icon\r";
    let is_other = ends_in(name, OTHER_ENDINGS) || path.split('/').any(is_hidden);
    !is_from_mac && (ends_in(name, RECORD_ENDINGS) || !is_other)
}

/// Whether a file is named as words about the others, such as `README.md` or `Lisez-moi.txt`.
pub fn is_read_me(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default();
    is_among(&stem.replace(|c: char| !c.is_alphabetic(), ""), READ_MES)
        && !ends_in(name, RECORD_ENDINGS)
}

fn ends_in(name: &str, endings: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| is_among(ending, endings))
}

fn is_among(word: &str, list: &str) -> bool {
    let word = word.to_lowercase();
    list.split(' ').any(|known| known == word)
}
