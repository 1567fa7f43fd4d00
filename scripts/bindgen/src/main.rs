//! The `wasm-bindgen` that Trunk calls. Unlike the full command it is quick to compile,
//! and it splits a module at `#[wasm_split]`, which must come between Cargo and the bindings.

mod split;

use std::{env, fs, path::Path};

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut bindgen = Bindgen::new();
    let (mut input, mut out_dir, mut name) = (None, None, None);
    for argument in env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
                return Ok(());
            }
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--target", "no-modules") => _ = bindgen.no_modules(true)?,
            ("--no-typescript", _) => _ = bindgen.typescript(false),
            ("--out-dir", value) => out_dir = Some(value.to_owned()),
            ("--out-name", value) => name = Some(value.to_owned()),
            _ if argument.starts_with('-') => bail!("this wasm-bindgen has no {argument}"),
            _ => input = Some(argument),
        }
    }
    let input = input.context("name a wasm file")?;
    let out_dir = out_dir.context("--out-dir is missing")?;
    let name = name.context("--out-name is missing")?;

    let mut wasm = fs::read(&input).with_context(|| format!("cannot read {input}"))?;
    if split::is_marked(&wasm) {
        wasm = split::first_part(&wasm, Path::new(&out_dir), &name)?;
        // The other parts link to the first through its table, and by mangled names.
        bindgen.keep_lld_exports(true).demangle(false);
    }
    let mut output = bindgen.input_bytes(&name, wasm).generate_output()?;
    // Leptos brings classes for streaming from a server. Once unexported, their code is dropped.
    let exports = &mut output.wasm_mut().exports;
    let unused = exports.iter().filter(|export| export.name.contains("intounderlying"));
    Vec::from_iter(unused.map(|export| export.id())).into_iter().for_each(|id| exports.delete(id));
    output.emit(&out_dir)
}
