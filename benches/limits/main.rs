//! One instance with default settings for two cores, under the heaviest ordinary inputs.
//!
//! `cargo bench --bench limits -- [memory] [largest_boards] [fair_shares] [class] [due_matches]
//! [tournaments] [rosters] [lessons] [practice]` runs the parts named, or all.

mod classes;
mod due_matches;
mod fair_shares;
mod inputs;
mod memory;
mod practice;
#[path = "../support/mod.rs"]
mod support;
mod tournaments;

fn main() {
    let parts: [(&str, fn()); 9] = [
        ("memory", memory::run),
        ("largest_boards", memory::run_largest_boards),
        ("fair_shares", fair_shares::run),
        ("class", fair_shares::run_class),
        ("due_matches", due_matches::run),
        ("tournaments", tournaments::run),
        ("rosters", classes::run_rosters),
        ("lessons", classes::run_lessons),
        ("practice", practice::run),
    ];
    support::run_parts(&parts);
}
