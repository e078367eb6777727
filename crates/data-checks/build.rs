//! Looks for the chess data, since a test can only be marked as ignored while it compiles.
//!
//! Cargo reruns this on every build while the folder is absent. So it has a crate of its own, which nothing depends on.

use std::env;
use std::path::PathBuf;

fn main() {
    let folder = env::var_os("CHESS_DATA").unwrap_or("../shared/chess".into());
    let folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("../..").join(folder);
    println!("cargo::rerun-if-env-changed=CHESS_DATA");
    println!("cargo::rerun-if-changed={}", folder.display());
    println!("cargo::rustc-env=CHESS_FOLDER={}", folder.display());
    println!("cargo::rustc-check-cfg=cfg(chess_data)");
    if folder.is_dir() {
        println!("cargo::rustc-cfg=chess_data");
    }
}
