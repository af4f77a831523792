//! A maximum matching and its Gallai–Edmonds decomposition.
//!
//! This is Edmonds' blossom algorithm, one tree at a time. A tree that finds no augmenting path
//! can never lie on one later, so it keeps its labels and no other search enters it. At the end
//! those labels are the decomposition.

use super::graph::{Graph, Scratch, Vertex};

const NONE: u32 = u32::MAX;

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

#[derive(Clone, Copy)]
struct Links {
    mate: u32,
    /// The next step towards the root from a vertex that was entered along its matched edge.
    parent: u32,
    /// A union-find link that leads from an even vertex to the base of its blossom.
    base: u32,
    on_path: bool,
}

pub(super) struct Matching {
    labels: Vec<Label>,
    links: Vec<Links>,
    /// The even vertices of the current tree, in the order they are scanned.
    evens: Vec<u32>,
    path: Vec<Vertex>,
}

impl Matching {
    pub fn of(graph: &Graph) -> Self {
        let unlinked = Links {
            mate: NONE,
            parent: NONE,
            base: NONE,
            on_path: false,
        };
        let mut matching = Self {
            labels: vec![Label::Free; graph.size()],
            links: vec![unlinked; graph.size()],
            evens: Vec::with_capacity(graph.size()),
            path: Vec::new(),
        };
        for &vertex in graph.crossed() {
            matching.labels[vertex] = Label::Crossed;
        }
        let (mut scratch, mut shortlist) = (Scratch::new(), vec![0; graph.size()]);
        for root in graph.matching_order() {
            if matching.labels[root as usize] == Label::Free {
                matching.grow_tree(root as Vertex, graph, &mut scratch, &mut shortlist);
            }
        }
        matching
    }

    pub fn mate(&self, vertex: Vertex) -> Option<Vertex> {
        let mate = self.links[vertex].mate;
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

    /// Matches `root` if an augmenting path starts there. `shortlist` has room for every vertex.
    fn grow_tree(
        &mut self,
        root: Vertex,
        graph: &Graph,
        scratch: &mut Scratch,
        shortlist: &mut [u32],
    ) {
        self.evens.clear();
        self.add_even(root);
        let mut scanned = 0;
        while let Some(&from) = self.evens.get(scanned) {
            let from = from as Vertex;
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

    #[inline]
    fn follow_edge(&mut self, from: Vertex, to: Vertex) {
        match self.labels[to] {
            Label::Unreached => {
                self.labels[to] = Label::Odd;
                self.links[to].parent = from as u32;
                self.add_even(self.links[to].mate as Vertex);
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
        self.links[vertex].base = vertex as u32;
        self.evens.push(vertex as u32);
    }

    /// Flips the path from the free vertex `end` to the root, and takes the tree down.
    fn augment(&mut self, from: Vertex, end: Vertex) {
        self.links[end].parent = from as u32;
        let mut next = end as u32;
        while next != NONE {
            let parent = self.links[next as usize].parent;
            self.links[next as usize].mate = parent;
            next = std::mem::replace(&mut self.links[parent as usize].mate, next);
        }
        for &even in &self.evens {
            self.labels[even as usize] = Label::Unreached;
            self.labels[self.links[even as usize].mate as usize] = Label::Unreached;
        }
    }

    fn close_blossom(&mut self, one: Vertex, other: Vertex) {
        let [mut top, other_base] = [self.base(one), self.base(other)];
        if top != other_base {
            top = self.common_ancestor(top, other_base);
            self.absorb_side(one, other, top);
            self.absorb_side(other, one, top);
        }
        if top == self.evens[0] as Vertex {
            (self.labels[one], self.labels[other]) = (Label::Rooted, Label::Rooted);
        }
    }

    #[inline]
    fn base(&mut self, mut vertex: Vertex) -> Vertex {
        while self.links[vertex].base as Vertex != vertex {
            let grandparent = self.links[self.links[vertex].base as usize].base;
            self.links[vertex].base = grandparent;
            vertex = grandparent as Vertex;
        }
        vertex
    }

    /// Climbs from both bases by turns, so the cost is that of the blossom and not of the tree.
    fn common_ancestor(&mut self, mut climber: Vertex, mut waiting: Vertex) -> Vertex {
        let mut one_is_at_root = false;
        while !std::mem::replace(&mut self.links[climber].on_path, true) {
            self.path.push(climber);
            match self.mate(climber) {
                Some(mate) => climber = self.base(self.links[mate].parent as Vertex),
                None => (climber, one_is_at_root) = (waiting, true),
            }
            if !one_is_at_root {
                std::mem::swap(&mut climber, &mut waiting);
            }
        }
        for vertex in self.path.drain(..) {
            self.links[vertex].on_path = false;
        }
        climber
    }

    /// Merges the path from `even` up to `top` into the blossom, and points it the other way
    /// round the cycle, through `across`.
    fn absorb_side(&mut self, mut even: Vertex, mut across: Vertex, top: Vertex) {
        while self.base(even) != top {
            self.links[even].parent = across as u32;
            across = self.links[even].mate as Vertex;
            if self.labels[across] == Label::Odd {
                self.add_even(across);
                self.links[across].base = top as u32;
                self.links[even].base = top as u32;
            }
            even = self.links[across].parent as Vertex;
        }
    }
}
