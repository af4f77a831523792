//! A maximum matching and its Gallai–Edmonds decomposition.
//!
//! This is Edmonds' blossom algorithm, one tree at a time. A tree that finds no augmenting path
//! can never lie on one later, so it keeps its labels and no other search enters it. At the end
//! those labels are the decomposition.

mod families;

use std::cmp::Reverse;

use super::graph::{Graph, Scratch, Vertex};

const NONE: u32 = u32::MAX;
/// A longer queue is scanned in the order of its vertices, which is how they lie in memory.
const LONGEST_UNSORTED_QUEUE: usize = 4_096;

/// A vertex's part in the decomposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    /// Some maximum matching leaves it out, so crossing it out wins. The set D.
    Spare,
    /// Not spare, but next to a spare vertex. The set A.
    Barrier,
    /// Always matched with another of its kind. The set C.
    Paired,
    Crossed,
}

/// One byte for each vertex, which is all that most edges need to read. They are ordered so that
/// one comparison tells whether an edge to a vertex matters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Label {
    Crossed,
    Odd,
    /// Even, and not yet scanned. Its edges to other even vertices wait until it is.
    Queued,
    /// Even, scanned, and known to be in the root's blossom. Most edges of a large graph join
    /// two such vertices.
    Rooted,
    /// Even and scanned.
    Even,
    /// Matched, and in no tree.
    Unreached,
    /// Unmatched, and in no tree.
    Free,
}

/// What is kept for each vertex lies in separate lists, so that more of a large graph fits the cache.
pub(super) struct Matching {
    labels: Vec<Label>,
    mates: Vec<u32>,
    /// The next step towards the root from a vertex that was entered along its matched edge.
    parents: Vec<u32>,
    /// Union-find links that lead from an even vertex to the base of its blossom, which has none.
    bases: Vec<u32>,
    on_path: Vec<bool>,
    /// The even vertices of the current tree, in the order they are scanned.
    evens: Vec<u32>,
    path: Vec<Vertex>,
}

struct Space {
    scratch: Scratch,
    /// With room for every vertex.
    shortlist: Vec<u32>,
}

impl Matching {
    pub fn of(graph: &Graph) -> Self {
        let mut matching = Self {
            labels: vec![Label::Free; graph.size()],
            mates: vec![NONE; graph.size()],
            parents: vec![0; graph.size()],
            bases: vec![NONE; graph.size()],
            on_path: vec![false; graph.size()],
            evens: Vec::with_capacity(graph.size()),
            path: Vec::new(),
        };
        for &vertex in graph.crossed() {
            matching.labels[vertex] = Label::Crossed;
        }
        let space = &mut Space {
            scratch: Scratch::new(),
            shortlist: vec![0; graph.size()],
        };
        matching.settle_families(graph, space);
        for root in graph.matching_order() {
            matching.settle(root as Vertex, graph, space);
        }
        matching
    }

    pub fn mate(&self, vertex: Vertex) -> Option<Vertex> {
        let mate = self.mates[vertex];
        (mate != NONE).then_some(mate as Vertex)
    }

    pub fn class(&self, vertex: Vertex) -> Class {
        match self.labels[vertex] {
            Label::Queued | Label::Rooted | Label::Even | Label::Free => Class::Spare,
            Label::Odd => Class::Barrier,
            Label::Unreached => Class::Paired,
            Label::Crossed => Class::Crossed,
        }
    }

    /// Matches a free vertex, or proves that it is spare.
    #[inline]
    fn settle(&mut self, root: Vertex, graph: &Graph, space: &mut Space) {
        if self.labels[root] != Label::Free {
            return;
        }
        // Most have a free neighbour, or none that a tree could grow to. That shows in the labels.
        let mut highest = Label::Crossed;
        let mut is_free = |&other: &Vertex| {
            highest = highest.max(self.labels[other]);
            highest == Label::Free
        };
        let free = (graph.computed_neighbours(root).find(&mut is_free)).or_else(|| {
            let listed = graph.listed_neighbours(root, &mut space.scratch).iter();
            listed.rev().map(|&other| other as Vertex).find(is_free)
        });
        match free {
            Some(mate) => {
                (self.mates[root], self.mates[mate]) = (mate as u32, root as u32);
                (self.labels[root], self.labels[mate]) = (Label::Unreached, Label::Unreached);
            }
            None if highest <= Label::Odd => self.labels[root] = Label::Even,
            None => self.grow_tree(root, graph, space),
        }
    }

    /// Matches `root` if an augmenting path starts there.
    fn grow_tree(&mut self, root: Vertex, graph: &Graph, space: &mut Space) {
        let (scratch, shortlist) = (&mut space.scratch, &mut space.shortlist[..]);
        self.evens.clear();
        self.add_even(root);
        let (mut scanned, mut sorted) = (0, 0);
        while scanned < self.evens.len() {
            if scanned >= sorted && self.evens.len() - scanned > LONGEST_UNSORTED_QUEUE {
                self.evens[scanned..].sort_unstable_by_key(|&even| Reverse(even));
                sorted = self.evens.len();
            }
            let from = self.evens[scanned] as Vertex;
            scanned += 1;
            self.labels[from] = if self.base(from) == root {
                Label::Rooted
            } else {
                Label::Even
            };
            for to in graph.computed_neighbours(from) {
                match self.labels[to] {
                    Label::Free => return self.augment(from, to),
                    label if label > self.ignored_by(from) => self.follow_edge(from, to),
                    _ => {}
                }
            }

            // No branch here depends on a label, so the processor can fetch many at once.
            let (ignored, mut count, mut free) = (self.ignored_by(from), 0, NONE);
            for &to in graph.listed_neighbours(from, scratch) {
                let label = self.labels[to as usize];
                shortlist[count] = to;
                count += usize::from(label > ignored);
                free = if label == Label::Free { to } else { free };
            }
            if free != NONE {
                return self.augment(from, free as Vertex);
            }
            for &to in shortlist[..count].iter().rev() {
                self.follow_edge(from, to as Vertex);
            }
        }
    }

    /// The highest label to which an edge from the even `vertex` changes nothing.
    #[inline]
    fn ignored_by(&self, vertex: Vertex) -> Label {
        match self.labels[vertex] {
            Label::Rooted => Label::Rooted,
            _ => Label::Queued,
        }
    }

    #[inline(always)]
    fn follow_edge(&mut self, from: Vertex, to: Vertex) {
        match self.labels[to] {
            Label::Unreached => {
                self.labels[to] = Label::Odd;
                self.parents[to] = from as u32;
                self.add_even(self.mates[to] as Vertex);
            }
            label @ (Label::Even | Label::Rooted) if label > self.ignored_by(from) => {
                self.close_blossom(from, to);
            }
            _ => {}
        }
    }

    #[inline]
    fn add_even(&mut self, vertex: Vertex) {
        self.labels[vertex] = Label::Queued;
        self.evens.push(vertex as u32);
    }

    /// Flips the path from the free vertex `end` to the root, and takes the tree down.
    fn augment(&mut self, from: Vertex, end: Vertex) {
        self.parents[end] = from as u32;
        let mut next = end as u32;
        while next != NONE {
            let parent = self.parents[next as usize];
            self.mates[next as usize] = parent;
            next = std::mem::replace(&mut self.mates[parent as usize], next);
        }
        for &even in &self.evens {
            self.bases[even as usize] = NONE;
            self.labels[even as usize] = Label::Unreached;
            self.labels[self.mates[even as usize] as usize] = Label::Unreached;
        }
    }

    #[inline(never)]
    fn close_blossom(&mut self, one: Vertex, other: Vertex) {
        let root = self.evens[0] as Vertex;
        let [mut top, other_base] = [self.base(one), self.base(other)];
        if top != other_base {
            top = if top == root || other_base == root {
                root
            } else {
                self.common_ancestor(top, other_base)
            };
            self.absorb_side(one, other, top);
            self.absorb_side(other, one, top);
        }
        if top == root {
            (self.labels[one], self.labels[other]) = (Label::Rooted, Label::Rooted);
        }
    }

    #[inline]
    fn base(&mut self, mut vertex: Vertex) -> Vertex {
        if self.labels[vertex] == Label::Rooted {
            return self.evens[0] as Vertex;
        }
        let start = vertex;
        while self.bases[vertex] != NONE {
            vertex = self.bases[vertex] as Vertex;
        }
        let mut passed = start;
        while passed != vertex {
            passed = std::mem::replace(&mut self.bases[passed], vertex as u32) as Vertex;
        }
        vertex
    }

    /// Climbs from both bases by turns, so the cost is that of the blossom and not of the tree.
    fn common_ancestor(&mut self, mut climber: Vertex, mut waiting: Vertex) -> Vertex {
        let mut one_is_at_root = false;
        while !std::mem::replace(&mut self.on_path[climber], true) {
            self.path.push(climber);
            match self.mate(climber) {
                Some(mate) => climber = self.base(self.parents[mate] as Vertex),
                None => (climber, one_is_at_root) = (waiting, true),
            }
            if !one_is_at_root {
                std::mem::swap(&mut climber, &mut waiting);
            }
        }
        for vertex in self.path.drain(..) {
            self.on_path[vertex] = false;
        }
        climber
    }

    /// Merges the path from `even` up to `top` into the blossom, and points it the other way
    /// round the cycle, through `across`.
    fn absorb_side(&mut self, mut even: Vertex, mut across: Vertex, top: Vertex) {
        while self.base(even) != top {
            self.parents[even] = across as u32;
            across = self.mates[even] as Vertex;
            if self.labels[across] == Label::Odd {
                self.add_even(across);
                self.bases[across] = top as u32;
                self.bases[even] = top as u32;
            }
            even = self.parents[across] as Vertex;
        }
    }
}
