//! As much of the `wasm-bindgen` command as Trunk calls. The whole of it would also compile a web server and TLS.

use std::env;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut bindgen = Bindgen::new();
    // The library's defaults differ from the command's.
    bindgen.typescript(true).omit_default_module_path(false);
    let mut folder = String::from(".");
    for argument in env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", "") => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            ("--target", "no-modules") => _ = bindgen.no_modules(true)?,
            ("--out-dir", path) => folder = path.into(),
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--no-typescript", "") => _ = bindgen.typescript(false),
            ("--no-demangle", "") => _ = bindgen.demangle(false),
            ("--keep-debug", "") => _ = bindgen.keep_debug(true),
            _ if argument.starts_with('-') => bail!("{argument} needs adding to {}", file!()),
            _ => _ = bindgen.input_path(&argument),
        }
    }
    bindgen.generate(folder)
}
