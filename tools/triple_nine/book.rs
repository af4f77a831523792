//! Solves every position of the opening book from nothing, which proves the least mean.

use std::thread;
use std::time::Instant;

use crossnine::internals::games::triple_nine::Clue;
use crossnine::internals::games::triple_nine::solver::book::{BookEntry, solve_chain};

use crate::stored::store;

const BOOK: &str = "src/games/triple_nine/solver/book.txt";

pub fn run() {
    let started = Instant::now();
    let mut entries: Vec<BookEntry> = thread::scope(|scope| {
        let chains: Vec<_> = Clue::open()
            .filter(|&clue| clue != Clue::Overflow)
            .map(|clue| scope.spawn(move || solve_chain(clue, &[]).collect::<Vec<_>>()))
            .collect();
        chains
            .into_iter()
            .flat_map(|chain| chain.join().expect("the solver panicked"))
            .collect()
    });
    entries.extend(solve_chain(Clue::Overflow, &entries));

    let start = entries.last().expect("the start is solved last").plan;
    println!(
        "{} positions solved in {:.0?}",
        entries.len(),
        started.elapsed()
    );
    println!(
        "from the start: add {}, at most {} moves, least mean {:.6}",
        start.addend, start.worst_case, start.mean
    );

    let lines: String = entries.iter().map(|entry| format!("{entry}\n")).collect();
    let text = format!("{}\n{lines}", BookEntry::HEADER);
    store(BOOK, &text);
}
