//! The divisibility graph: two numbers are neighbours when one divides the other.

mod listed;
mod multiples;
mod range;
mod vertex;

use std::rc::Rc;

use self::listed::Listed;
use self::range::Range;
pub(super) use self::range::Scratch;
pub(super) use self::vertex::Vertex;
use super::Board;

pub(super) struct Graph {
    edges: Rc<Edges>,
    /// Vertices that `edges` still lists, although their numbers are gone.
    crossed: Vec<Vertex>,
}

enum Edges {
    /// Each vertex is its own number, and 0 counts as crossed out.
    Range(Range),
    /// Vertices count from 0.
    Listed(Listed),
}

impl Graph {
    /// The graph of what remains of `board`.
    pub fn of(board: &Board) -> Self {
        match board.range_end() {
            Some(largest) => Self {
                edges: Rc::new(Edges::Range(Range::up_to(largest))),
                crossed: board
                    .crossed()
                    .iter()
                    .map(|&n| n as Vertex)
                    .chain([0])
                    .collect(),
            },
            None => Self::listing(board.remaining()),
        }
    }

    pub fn listing(ascending: Vec<u32>) -> Self {
        Self {
            edges: Rc::new(Edges::Listed(Listed::new(ascending))),
            crossed: Vec::new(),
        }
    }

    /// The same graph with one more vertex crossed out. The two share their edges.
    pub fn without(&self, vertex: Vertex) -> Self {
        Self {
            edges: Rc::clone(&self.edges),
            crossed: [&self.crossed[..], &[vertex]].concat(),
        }
    }

    pub fn size(&self) -> usize {
        match &*self.edges {
            Edges::Range(range) => range.largest() as usize + 1,
            Edges::Listed(listed) => listed.numbers().len(),
        }
    }

    /// The vertices to ignore wherever they turn up as neighbours.
    pub fn crossed(&self) -> &[Vertex] {
        &self.crossed
    }

    /// For each vertex, whether it is crossed out.
    pub fn crossed_flags(&self) -> Vec<bool> {
        let mut flags = vec![false; self.size()];
        for &vertex in &self.crossed {
            flags[vertex] = true;
        }
        flags
    }

    pub fn number(&self, vertex: Vertex) -> u32 {
        match &*self.edges {
            Edges::Range(_) => vertex as u32,
            Edges::Listed(listed) => listed.numbers()[vertex],
        }
    }

    /// The vertex of a number that is in the graph.
    pub fn vertex(&self, number: u32) -> Vertex {
        match &*self.edges {
            Edges::Range(_) => number as Vertex,
            Edges::Listed(listed) => listed.numbers().partition_point(|&other| other < number),
        }
    }

    /// The same for many numbers, in one pass.
    pub fn vertices(&self, ascending: &[u32]) -> impl Iterator<Item = Vertex> {
        let mut place = 0;
        ascending.iter().map(move |&number| match &*self.edges {
            Edges::Range(_) => number as Vertex,
            Edges::Listed(listed) => {
                // The next is usually near, and counting four at a time needs no guessing.
                while listed.numbers()[place] < number {
                    let near = listed.numbers()[place..].iter().take(4);
                    place += near.filter(|&&other| other < number).count();
                }
                place
            }
        })
    }

    /// The neighbours of `vertex`, roughly those with the fewest neighbours of their own first.
    #[inline]
    pub fn neighbours<'a>(
        &'a self,
        vertex: Vertex,
        scratch: &'a mut Scratch,
    ) -> impl Iterator<Item = Vertex> + 'a {
        let listed = self.listed_neighbours(vertex, scratch).iter().rev();
        self.computed_neighbours(vertex)
            .chain(listed.map(|&other| other as Vertex))
    }

    /// The neighbours that cost nothing until they are asked for: in a range, the multiples.
    #[inline]
    pub fn computed_neighbours(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> + use<> {
        let most = match &*self.edges {
            Edges::Range(range) => range.largest() / vertex as u32,
            Edges::Listed(_) => 0,
        };
        (2..most as Vertex + 1)
            .rev()
            .map(move |factor| factor * vertex)
    }

    /// All its other neighbours, roughly ascending.
    #[inline]
    pub fn listed_neighbours<'a>(&'a self, vertex: Vertex, scratch: &'a mut Scratch) -> &'a [u32] {
        match &*self.edges {
            Edges::Range(range) => range.divisors(vertex as u32, scratch),
            Edges::Listed(listed) => listed.neighbours(vertex),
        }
    }

    /// Marks and returns, ascending, what can be reached from `starts` without passing a vertex
    /// already `seen`, unless that is more than `most`.
    pub fn flood(
        &self,
        starts: impl IntoIterator<Item = Vertex>,
        seen: &mut [bool],
        most: usize,
    ) -> Option<Vec<Vertex>> {
        let mut is_new = |vertex: &Vertex| !std::mem::replace(&mut seen[*vertex], true);
        let mut reached: Vec<_> = starts
            .into_iter()
            .filter(&mut is_new)
            .take(most + 1)
            .collect();
        let (mut scanned, mut scratch) = (0, Scratch::new());
        while let Some(&vertex) = reached.get(scanned) {
            let neighbours = self.neighbours(vertex, &mut scratch);
            reached.extend(neighbours.filter(&mut is_new).take(most + 1));
            if reached.len() > most {
                return None;
            }
            scanned += 1;
        }
        reached.sort_unstable();
        Some(reached)
    }

    /// In a range, the primes whose squares lie beyond it, descending.
    pub fn large_primes(&self) -> impl Iterator<Item = Vertex> {
        let range = match &*self.edges {
            Edges::Range(range) => Some(range),
            Edges::Listed(_) => None,
        };
        range.into_iter().flat_map(Range::large_primes)
    }

    /// Every vertex but the multiples of those, the hardest to match first.
    pub fn matching_order(&self) -> Vec<u32> {
        match &*self.edges {
            Edges::Range(range) => range.roughest_first(),
            Edges::Listed(listed) => listed.loneliest_first(),
        }
    }
}
