use petgraph::algo::maximum_matching;
use petgraph::graph::{NodeIndex, UnGraph};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::super::graph::{Graph, Scratch};
use super::super::matching::{Class, Matching};
use super::super::{Board, solve};
use super::{board, random_board, related, seeded};

/// The size of our matching, once it is checked to be one.
fn our_size(board: &Board) -> usize {
    let graph = Graph::of(board);
    let matching = Matching::of(&graph);
    let pairs = (0..graph.size()).filter_map(|vertex| Some((vertex, matching.mate(vertex)?)));
    let checked = pairs.inspect(|&(vertex, mate)| {
        assert_eq!(matching.mate(mate), Some(vertex));
        assert!(related(graph.number(vertex), graph.number(mate)));
        assert!(!graph.crossed().contains(&vertex));
    });
    checked.count() / 2
}

fn petgraph_size(numbers: &[u32]) -> usize {
    let mut graph = UnGraph::<(), ()>::default();
    for (place, &number) in numbers.iter().enumerate() {
        let node = graph.add_node(());
        for other in (0..place).filter(|&other| related(number, numbers[other])) {
            graph.add_edge(node, NodeIndex::new(other), ());
        }
    }
    maximum_matching(&graph).len()
}

#[test]
fn neighbours_are_the_divisors_and_multiples() {
    let rng = &mut seeded(1);
    let mut list: Vec<u32> = (1..=3_000).sample(rng, 1_500);
    let boards = [json!({"up_to": 1_500}), json!({"numbers": list})];
    list.extend([1_000_000_000, 999_999_999, 735_134_400, 500_000_000]);
    for board in boards
        .into_iter()
        .chain([json!({"numbers": list})])
        .map(board)
    {
        let (graph, numbers) = (Graph::of(&board), board.remaining());
        for &number in &numbers {
            let scratch = &mut Scratch::new();
            let neighbours = graph.neighbours(graph.vertex(number), scratch);
            let mut found: Vec<_> = neighbours.map(|vertex| graph.number(vertex)).collect();
            found.sort_unstable();
            let expected = numbers.iter().filter(|&&other| related(number, other));
            assert!(found.iter().eq(expected), "{number}");
        }
    }
}

#[test]
fn sizes_and_winning_moves_agree_with_petgraph() {
    let rng = &mut seeded(2);
    for _ in 0..150 {
        let board = random_board(rng.random_range(10..=250), rng);
        let numbers = board.remaining();
        let size = petgraph_size(&numbers);
        assert_eq!(our_size(&board), size, "{board:?}");
        let winning = solve(&board, usize::MAX, &|| true).winning_moves;
        for &number in board.legal_moves().sample(rng, 5) {
            let rest: Vec<_> = numbers.iter().copied().filter(|&n| n != number).collect();
            let is_spare = petgraph_size(&rest) == size;
            assert_eq!(winning.contains(&number), is_spare, "{number} on {board:?}");
        }
    }
}

#[test]
fn matching_sizes_are_those_of_oeis_a344497() {
    let mut hasher = Sha256::new();
    for n in (2..=8_000).step_by(2) {
        let graph = Graph::of(&board(json!({"up_to": n})));
        let matching = Matching::of(&graph);
        let size = (0..graph.size())
            .filter_map(|vertex| matching.mate(vertex))
            .count()
            / 2;
        // Without n the matching shrinks, unless n is spare. So one run answers two boards.
        let without_n = size - usize::from(matching.class(graph.vertex(n)) != Class::Spare);
        hasher.update(format!("{} {without_n}\n{n} {size}\n", n - 1));
    }
    let digest: String = hasher
        .finalize()
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    assert_eq!(
        digest,
        "24655b136ad53f8c07d7772353f39b9c1d19b1f8ffe2df0f119e70f84d75e3cb"
    );
    for (n, size) in [(100, 44), (1_000, 438), (8_000, 3_509)] {
        assert_eq!(our_size(&board(json!({"up_to": n}))), size);
    }
}

#[test]
fn winning_openings_are_those_that_lemon_counts() {
    let counts = [
        (100, 38),
        (1_000, 42),
        (10_000, 3_090),
        (100_000, 8_431),
        (1_000_000, 318_194),
    ];
    for (n, count) in counts {
        let solution = solve(&board(json!({"up_to": n, "opening": "even"})), 10, &|| true);
        assert_eq!(solution.winning_move_count, count);
        assert_eq!(solution.legal_move_count, n / 2);
        assert_eq!(solution.best_move, solution.winning_moves.first().copied());
    }
}

#[test]
fn a_list_is_judged_like_the_range_it_scales() {
    let doubled: Vec<u32> = (1..=10_000).map(|n| 2 * n).collect();
    let list = solve(&board(json!({"numbers": doubled})), usize::MAX, &|| true);
    let range = solve(&board(json!({"up_to": 10_000})), usize::MAX, &|| true);
    let halved: Vec<u32> = list.winning_moves.iter().map(|n| n / 2).collect();
    assert_eq!(halved, range.winning_moves);
}

#[test]
fn twin_families_are_judged_as_if_listed_whatever_is_crossed_out() {
    let rng = &mut seeded(3);
    for n in (1..=200).chain((201..3_000).step_by(29)) {
        let (mut range, mut listed) = (
            Graph::of(&board(json!({"up_to": n}))),
            Graph::listing((1..=n).collect()),
        );
        for number in (1..=n).sample(rng, n as usize / 20) {
            range = range.without(range.vertex(number));
            listed = listed.without(listed.vertex(number));
        }
        let (copied, searched) = (Matching::of(&range), Matching::of(&listed));
        for number in 1..=n {
            let class = copied.class(range.vertex(number));
            assert_eq!(
                class,
                searched.class(listed.vertex(number)),
                "{number} of {n}"
            );
            match copied.mate(range.vertex(number)) {
                Some(mate) => {
                    assert!(related(number, range.number(mate)) && class != Class::Crossed);
                    assert_eq!(copied.mate(mate), Some(range.vertex(number)));
                }
                None => assert!(matches!(class, Class::Spare | Class::Crossed)),
            }
        }
    }
}
