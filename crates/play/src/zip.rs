//! Zip files. Aualé reads one game to a file, so exporting many takes one.

use std::io::{Read, Write};

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, DataDescriptorOutput, Error, ZipArchive, ZipArchiveWriter};

/// The zip library's own checksum would add 16 KB of tables to the download.
pub(crate) const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Packs files, given as names and contents, with no compression.
pub fn zip(files: &[(String, String)]) -> Vec<u8> {
    let pack = || -> Result<Vec<u8>, Error> {
        let mut archive = ZipArchiveWriter::new(Vec::new());
        for (name, text) in files {
            let (mut entry, _) = archive.new_file(name.as_str()).start()?;
            entry.write_all(text.as_bytes())?;
            entry.finish(DataDescriptorOutput::new(
                CHECKSUM.checksum(text.as_bytes()),
                text.len() as u64,
            ))?;
        }
        archive.finish()
    };
    pack().unwrap_or_default()
}

/// Each file's name and contents, leaving out the hidden ones that systems add. It stops unpacking
/// once it has more than `limit` bytes in all. `None` if the zip is damaged.
pub(crate) fn unzip(bytes: &[u8], limit: usize) -> Option<Vec<(String, Vec<u8>)>> {
    let archive = ZipArchive::from_slice(bytes).ok()?;
    let (mut entries, mut files, mut room) = (archive.entries(), Vec::new(), limit as u64 + 1);
    while let Some(header) = entries.next_entry().ok()?.filter(|_| room > 0) {
        let path = String::from_utf8_lossy(header.file_path().as_ref()).into_owned();
        let name = path.rsplit('/').next().unwrap_or_default();
        if header.is_dir() || name.starts_with('.') {
            continue;
        }
        let entry = archive.get_entry(header.wayfinder()).ok()?;
        let unpacked: Box<dyn Read> = match header.compression_method() {
            CompressionMethod::STORE => Box::new(entry.data()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.data())),
            _ => return None,
        };
        let mut contents = Vec::new();
        room -= unpacked.take(room).read_to_end(&mut contents).ok()? as u64;
        if room > 0 && CHECKSUM.checksum(&contents) != header.crc32() {
            return None;
        }
        files.push((name.into(), contents));
    }
    Some(files)
}
