mod erasing;
mod homework;
mod playing;
mod pupils;

use crate::harness::{Server, TestClass};

const NAMES: [&str; 4] = ["Zoé Quill", "Léandre", "Maëlys", "Ousmane"];

fn class_of(server: &Server, teacher: &str, pupils: usize) -> TestClass {
    TestClass::create(&server.player(teacher), "CM2 Jaune", &NAMES[..pupils])
}
