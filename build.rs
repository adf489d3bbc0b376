fn main() {
    // `sqlx::migrate!` embeds this folder, and cannot tell cargo when a file is added to it.
    println!("cargo:rerun-if-changed=migrations");
}
