//! Matching twin families by copying.
//!
//! On 1 to n, the multiples of a prime above √n are its family. They meet the other numbers only at
//! 1 to the family's size, so two families of one size can change places. Whatever a search has
//! settled within one holds for any other that is still untouched.

use super::{Label, Matching, NONE, Space};
use crate::games::cross_purposes::graph::{Graph, Vertex};

/// What became of `k` times a family's prime.
struct Member {
    label: Label,
    /// The mate's `k`.
    mate: Option<u32>,
}

impl Matching {
    pub(super) fn settle_families(&mut self, graph: &Graph, space: &mut Space) {
        let mut model: Vec<Member> = Vec::new();
        for prime in graph.large_primes() {
            let members = (1..(graph.size() - 1) / prime + 1).map(|k| k * prime);
            let is_untouched = |member: Vertex| self.labels[member] == Label::Free;
            if members.len() == model.len() && members.clone().all(is_untouched) {
                for (member, like) in members.zip(&model) {
                    self.labels[member] = like.label;
                    self.mates[member] = like.mate.map_or(NONE, |k| k * prime as u32);
                }
                continue;
            }
            members
                .clone()
                .rev()
                .for_each(|root| self.settle(root, graph, space));
            model.clear();
            if members
                .clone()
                .all(|member| self.keeps_within(member, prime))
            {
                model.extend(members.map(|member| Member {
                    label: self.labels[member],
                    mate: self.mate(member).map(|mate| (mate / prime) as u32),
                }));
            }
        }
    }

    fn keeps_within(&self, member: Vertex, prime: Vertex) -> bool {
        self.labels[member] != Label::Crossed && self.mate(member).is_none_or(|mate| mate >= prime)
    }
}
