//! Who wins: a move wins exactly when some maximum matching leaves its number unmatched.

use super::Board;
use super::graph::Graph;

const NONE: usize = usize::MAX;

/// Each legal move, ascending, and whether it wins.
pub(super) fn judge(board: &Board) -> Vec<(u32, bool)> {
    let graph = Graph::of(board.remaining());
    let size = graph.numbers.len();
    let mut forest = Forest {
        mate: vec![NONE; size],
        parent: vec![NONE; size],
        base: (0..size).collect(),
        even: vec![false; size],
        seen: vec![0; size],
        stamp: 0,
    };
    for root in (0..size).rev() {
        if forest.mate[root] == NONE {
            forest.grow(&graph, root);
        }
    }
    let verdict = |number| (number, forest.even[graph.vertex(number)]);
    board.legal_moves().into_iter().map(verdict).collect()
}

/// Edmonds' search. A tree that cannot be augmented keeps its labels for good.
struct Forest {
    mate: Vec<usize>,
    parent: Vec<usize>,
    base: Vec<usize>,
    even: Vec<bool>,
    seen: Vec<usize>,
    stamp: usize,
}

impl Forest {
    fn grow(&mut self, graph: &Graph, root: usize) {
        self.even[root] = true;
        let (mut queue, mut next) = (vec![root], 0);
        while let Some(&from) = queue.get(next) {
            next += 1;
            for to in graph.neighbours(from) {
                if self.even[to] {
                    if self.base_of(from) != self.base_of(to) {
                        let top = self.common_base(from, to);
                        self.shrink(from, to, top, &mut queue);
                        self.shrink(to, from, top, &mut queue);
                    }
                } else if self.parent[to] == NONE {
                    self.parent[to] = from;
                    if self.mate[to] == NONE {
                        return self.augment(to, &queue);
                    }
                    self.even[self.mate[to]] = true;
                    queue.push(self.mate[to]);
                }
            }
        }
    }

    fn augment(&mut self, mut end: usize, evens: &[usize]) {
        while end != NONE {
            let parent = self.parent[end];
            self.mate[end] = parent;
            end = std::mem::replace(&mut self.mate[parent], end);
        }
        for vertex in evens.iter().flat_map(|&even| [even, self.mate[even]]) {
            (self.even[vertex], self.parent[vertex], self.base[vertex]) = (false, NONE, vertex);
        }
    }

    fn base_of(&mut self, mut vertex: usize) -> usize {
        while self.base[vertex] != vertex {
            self.base[vertex] = self.base[self.base[vertex]];
            vertex = self.base[vertex];
        }
        vertex
    }

    fn common_base(&mut self, mut a: usize, mut b: usize) -> usize {
        self.stamp += 1;
        loop {
            if a != NONE {
                a = self.base_of(a);
                if std::mem::replace(&mut self.seen[a], self.stamp) == self.stamp {
                    return a;
                }
                a = self.parent.get(self.mate[a]).copied().unwrap_or(NONE);
            }
            (a, b) = (b, a);
        }
    }

    fn shrink(&mut self, mut from: usize, mut across: usize, top: usize, queue: &mut Vec<usize>) {
        while self.base_of(from) != top {
            self.parent[from] = across;
            across = self.mate[from];
            if !std::mem::replace(&mut self.even[across], true) {
                queue.push(across);
            }
            for vertex in [from, across] {
                if self.base[vertex] == vertex {
                    self.base[vertex] = top;
                }
            }
            from = self.parent[across];
        }
    }
}
