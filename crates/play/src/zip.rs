//! A zip file with no compression. Aualé reads one game to a file, so exporting many takes a zip.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

/// A table would be faster, and would add to the download.
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
/// 1 January 1980, the earliest date that the format has.
const DATE: u16 = 0x21;

/// Packs files, given as names and contents. Names are ASCII.
pub fn zip(files: &[(String, String)]) -> Vec<u8> {
    let (mut entries, mut directory) = (Vec::new(), Vec::new());
    for (name, text) in files {
        let offset = (entries.len() as u32).to_le_bytes();
        let size = (text.len() as u32).to_le_bytes();
        // The version needed, flags, method, time and date; the checksum; both sizes; two lengths.
        let header = [
            [10, 0, 0, 0, DATE].map(u16::to_le_bytes).as_flattened(),
            &CRC.checksum(text.as_bytes()).to_le_bytes(),
            &size,
            &size,
            [name.len() as u16, 0].map(u16::to_le_bytes).as_flattened(),
        ]
        .concat();
        entries.extend([b"PK\x03\x04", &header[..], name.as_bytes(), text.as_bytes()].concat());
        directory.extend(
            [b"PK\x01\x02\x0a\0", &header[..], &[0; 10], &offset, name.as_bytes()].concat(),
        );
    }
    let counts = [0, 0, files.len() as u16, files.len() as u16].map(u16::to_le_bytes);
    let extent = [directory.len() as u32, entries.len() as u32].map(u32::to_le_bytes);
    [&entries[..], &directory, b"PK\x05\x06", counts.as_flattened(), extent.as_flattened(), &[0; 2]]
        .concat()
}
