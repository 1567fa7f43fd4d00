//! Zip files. Aualé reads one game to a file, so exporting many takes one.

use std::io::{Read, Write};

use flate2::{Compression, bufread::DeflateDecoder, write::DeflateEncoder};
use rawzip::{CompressionMethod, Error, ZipArchive, ZipArchiveWriter, crc32};

/// Packs files, given as names and contents. Each is deflated: its size is written after it, and
/// Java's `ZipInputStream`, which Android apps use, allows that of no other kind.
pub fn zip(files: &[(String, String)]) -> Vec<u8> {
    let pack = || -> Result<Vec<u8>, Error> {
        let mut archive = ZipArchiveWriter::new(Vec::new());
        for (name, text) in files {
            let file = archive.new_file(name.as_str());
            let (mut entry, config) =
                file.compression_method(CompressionMethod::DEFLATE).start()?;
            let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
            writer.write_all(text.as_bytes())?;
            let (encoder, descriptor) = writer.finish()?;
            encoder.finish()?;
            entry.finish(descriptor)?;
        }
        archive.finish()
    };
    pack().unwrap_or_default()
}

/// The name and contents of each file whose path is wanted. It stops unpacking once it has more
/// than `limit` bytes in all. `None` if the zip is damaged.
pub(crate) fn unzip(
    bytes: &[u8],
    limit: usize,
    is_wanted: fn(&str) -> bool,
) -> Option<Vec<(String, Vec<u8>)>> {
    let archive = ZipArchive::from_slice(bytes).ok()?;
    let (mut entries, mut files, mut room) = (archive.entries(), Vec::new(), limit as u64 + 1);
    while let Some(header) = entries.next_entry().ok()?.filter(|_| room > 0) {
        // Some Windows programs part folders with a backslash.
        let path = String::from_utf8_lossy(header.file_path().as_ref()).replace('\\', "/");
        let name = path.rsplit('/').next().unwrap_or_default();
        if name.is_empty() || !is_wanted(&path) {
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
        if room > 0 && crc32(&contents) != header.crc32() {
            return None;
        }
        files.push((name.into(), contents));
    }
    Some(files)
}
