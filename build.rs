//! Tells cargo which folders the binary embeds.

fn main() {
    // The macros that embed these folders cannot tell cargo when a file is added to one.
    for folder in ["locales", "migrations", "web"] {
        println!("cargo:rerun-if-changed={folder}");
    }
    // `inventory::submit!`, in the catalogue's tests, names a system that rustc does not know.
    println!("cargo:rustc-check-cfg=cfg(target_os, values(\"qnx\"))");
}
