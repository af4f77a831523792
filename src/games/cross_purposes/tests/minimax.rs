//! The game tree searched in full, with no theory, as the standard for the solvers.

use rustc_hash::FxHashMap;

use super::super::Board;
use super::related;

pub struct Minimax {
    numbers: Vec<u32>,
    neighbours: Vec<u64>,
    lengths: FxHashMap<(u64, usize), u32>,
}

impl Minimax {
    pub fn new(board: &Board) -> Self {
        let numbers = board.remaining();
        let mask = |&a: &u32| {
            let places = (0..numbers.len()).filter(|&place| related(a, numbers[place]));
            places.map(|place| 1 << place).sum()
        };
        Self {
            neighbours: numbers.iter().map(mask).collect(),
            numbers,
            lengths: FxHashMap::default(),
        }
    }

    /// The plies from the last move of `line` on, with best play. Odd if that move wins.
    pub fn plies(&mut self, line: &[u32]) -> u32 {
        let crossed = line.iter().map(|&number| 1 << self.place(number)).sum();
        self.length(crossed, self.place(line[line.len() - 1]))
    }

    /// The games in which `first` forces a win on ply number `plies` exactly, ascending.
    pub fn exact_games(&self, first: u32, plies: u32) -> Vec<Vec<u32>> {
        self.games(1 << self.place(first), self.place(first), plies)
    }

    fn place(&self, number: u32) -> usize {
        self.numbers.binary_search(&number).unwrap()
    }

    fn replies(&self, crossed: u64, last: usize) -> impl Iterator<Item = usize> + use<> {
        let open = self.neighbours[last] & !crossed;
        (0..self.numbers.len()).filter(move |place| open >> place & 1 == 1)
    }

    fn length(&mut self, crossed: u64, last: usize) -> u32 {
        if let Some(&known) = self.lengths.get(&(crossed, last)) {
            return known;
        }
        let (mut fastest_win, mut slowest_loss) = (None::<u32>, 0);
        for reply in self.replies(crossed, last) {
            match self.length(crossed | 1 << reply, reply) {
                win if win % 2 == 1 => fastest_win = Some(fastest_win.map_or(win, |n| n.min(win))),
                loss => slowest_loss = slowest_loss.max(loss),
            }
        }
        let length = 1 + fastest_win.unwrap_or(slowest_loss);
        self.lengths.insert((crossed, last), length);
        length
    }

    fn games(&self, crossed: u64, last: usize, plies: u32) -> Vec<Vec<u32>> {
        let mut games = Vec::new();
        if plies == 1 && self.replies(crossed, last).next().is_none() {
            games.push(Vec::new());
        }
        for reply in self.replies(crossed, last).filter(|_| plies > 1) {
            let continued = self.games(crossed | 1 << reply, reply, plies - 1);
            if continued.is_empty() && plies % 2 == 1 {
                return Vec::new();
            }
            games.extend(continued);
        }
        games
            .iter_mut()
            .for_each(|game| game.insert(0, self.numbers[last]));
        games
    }
}
