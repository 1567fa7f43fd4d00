use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use anyhow::{Context, Result};
use oware_rules::record::{self, MAX_BYTES, Record};

pub fn run(file: &Path) -> Result<()> {
    for record in read(file)? {
        writeln!(io::stdout(), "{}", record.game.summary())?;
    }
    Ok(())
}

pub fn read(file: &Path) -> Result<Vec<Record>> {
    let bytes = load(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(record::read(&bytes)?)
}

/// Reads just enough of a huge file for the record reader to refuse it.
fn load(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
