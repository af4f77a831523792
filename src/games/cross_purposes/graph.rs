//! The divisibility graph of some numbers.

/// Vertex `v` is the `v`th smallest number.
pub(super) struct Graph {
    pub numbers: Vec<u32>,
    neighbours: Vec<Vec<u32>>,
}

impl Graph {
    pub fn of(numbers: Vec<u32>) -> Self {
        let mut neighbours = vec![Vec::new(); numbers.len()];
        for (low, &divisor) in numbers.iter().enumerate() {
            let mut high = low + 1;
            while let Some(&number) = numbers.get(high) {
                let multiple = number.next_multiple_of(divisor);
                if multiple == number {
                    neighbours[low].push(high as u32);
                    neighbours[high].push(low as u32);
                }
                high += 1 + numbers[high + 1..].partition_point(|&n| n < multiple);
            }
        }
        Self {
            numbers,
            neighbours,
        }
    }

    pub fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.neighbours[vertex].iter().rev().map(|&v| v as usize)
    }

    pub fn vertex(&self, number: u32) -> usize {
        self.numbers.partition_point(|&n| n < number)
    }
}
