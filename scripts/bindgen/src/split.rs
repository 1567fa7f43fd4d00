use std::{fs, path::Path};

use anyhow::{Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};

/// `#[wasm_split]` imports its loader from a module of this name.
const MARK: &[u8] = b"__wasm_split_placeholder__";

pub fn is_marked(wasm: &[u8]) -> bool {
    wasm.windows(MARK.len()).any(|window| window == MARK)
}

/// The other parts and their loader go in `snippets/`, which Trunk copies beside the bindings.
pub fn first_part(wasm: &[u8], out_dir: &Path, name: &str) -> Result<Vec<u8>> {
    let (first, snippets) = (out_dir.join("first.wasm"), out_dir.join("snippets"));
    // An earlier build may have had other parts.
    if snippets.exists() {
        fs::remove_dir_all(&snippets)?;
    }
    fs::create_dir_all(&snippets)?;
    let bindings = format!("../{name}.js");
    let mut options = Options::new(wasm);
    options.main_out_path = &first;
    options.main_module = &bindings;
    options.output_dir = out_dir;
    // The usual name starts with an underscore, and some hosts hide such files.
    options.link_name = "./snippets/link.js";
    let split = transform(options).map_err(|error| anyhow!("cannot split: {error:#}"))?;
    for part in split.split_modules {
        fs::rename(&part, snippets.join(part.strip_prefix(out_dir)?))?;
    }
    accept_any_type(&snippets.join("link.js"))?;
    Ok(fs::read(first)?)
}

/// Some hosts give wasm the wrong type, which streaming refuses. The bindings then read the whole
/// file instead, but the splitter's loader has no such fallback.
fn accept_any_type(loader: &Path) -> Result<()> {
    let streamed = "WebAssembly.instantiateStreaming(src, imports)";
    let whole = "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)";
    let script = fs::read_to_string(loader)?;
    ensure!(script.contains(streamed), "the splitter's loader no longer calls {streamed}");
    Ok(fs::write(loader, script.replace(streamed, whole))?)
}
