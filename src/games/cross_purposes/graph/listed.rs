//! The graph on any list of numbers, with its edges stored.

use super::multiples::Multiples;
use super::vertex::Vertex;

pub(super) struct Listed {
    numbers: Vec<u32>,
    /// The neighbours of `v` are `targets[starts[v]..starts[v + 1]]`, ascending.
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl Listed {
    pub fn new(ascending: Vec<u32>) -> Self {
        let multiples = Multiples::among(&ascending);
        let mut starts = vec![0; ascending.len() + 1];
        for (divisor, list) in multiples.lists().enumerate() {
            starts[divisor] += list.len() as u32;
            list.iter()
                .for_each(|&multiple| starts[multiple as usize] += 1);
        }
        for vertex in 1..starts.len() {
            starts[vertex] += starts[vertex - 1];
        }
        // Each vertex's part is filled from its end, so that its start is what remains.
        let mut targets = vec![0; starts[ascending.len()] as usize];
        for (divisor, list) in multiples.lists().enumerate().rev() {
            starts[divisor] -= list.len() as u32;
            targets[starts[divisor] as usize..][..list.len()].copy_from_slice(list);
            for &multiple in list {
                starts[multiple as usize] -= 1;
                targets[starts[multiple as usize] as usize] = divisor as u32;
            }
        }
        Self {
            numbers: ascending,
            starts,
            targets,
        }
    }

    pub fn numbers(&self) -> &[u32] {
        &self.numbers
    }

    #[inline]
    pub fn neighbours(&self, vertex: Vertex) -> &[u32] {
        &self.targets[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }

    /// The vertices by rising number of neighbours.
    pub fn loneliest_first(&self) -> Vec<u32> {
        // A counting sort, since most have very few.
        let degrees = self
            .starts
            .array_windows()
            .map(|[start, end]| (end - start) as usize);
        let mut next_place = vec![0; degrees.clone().max().unwrap_or(0) + 2];
        degrees
            .clone()
            .for_each(|degree| next_place[degree + 1] += 1);
        for degree in 1..next_place.len() {
            next_place[degree] += next_place[degree - 1];
        }
        let mut order = vec![0; self.numbers.len()];
        for (degree, vertex) in degrees.zip(0..) {
            order[next_place[degree]] = vertex;
            next_place[degree] += 1;
        }
        order
    }
}
