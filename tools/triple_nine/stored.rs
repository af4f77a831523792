//! Writing a generated file into the source tree.

use std::fs;
use std::path::Path;

pub fn store(file: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    if fs::read_to_string(&path).is_ok_and(|old| old == text) {
        println!("{file} is up to date");
    } else {
        fs::write(&path, text).unwrap_or_else(|error| panic!("{file} was not written: {error}"));
        println!("{file} was rewritten");
    }
}
