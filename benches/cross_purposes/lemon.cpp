// The peer for the matching benchmark: LEMON's MaxMatching on a divisibility graph.
//
// Reads an ascending list of numbers. Prints the least seconds taken to build the graph and
// decompose it, how many even numbers win as an opening, and the peak memory in KiB.

#include <lemon/matching.h>
#include <lemon/smart_graph.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <iterator>
#include <vector>

using Graph = lemon::SmartGraph;
using Matching = lemon::MaxMatching<Graph>;
using Clock = std::chrono::steady_clock;

static void add_edges(Graph& graph, const std::vector<unsigned>& numbers) {
    const size_t count = numbers.size();
    const unsigned largest = numbers.back();
    for (size_t low = 0; low < count; ++low) {
        const unsigned divisor = numbers[low];
        auto join = [&](size_t high) { graph.addEdge(graph.nodeFromId(low), graph.nodeFromId(high)); };
        if (largest == count) {
            for (unsigned multiple = 2 * divisor; multiple <= largest; multiple += divisor) join(multiple - 1);
        } else if (largest / divisor < (count - low) / 8) {
            for (unsigned multiple = 2 * divisor; multiple <= largest; multiple += divisor) {
                auto found = std::lower_bound(numbers.begin() + low, numbers.end(), multiple);
                if (*found == multiple) join(found - numbers.begin());
            }
        } else {
            for (size_t high = low + 1; high < count; ++high) {
                if (numbers[high] % divisor == 0) join(high);
            }
        }
    }
}

static unsigned count_winning_openings(const std::vector<unsigned>& numbers) {
    Graph graph;
    graph.reserveNode(numbers.size());
    for (size_t i = 0; i < numbers.size(); ++i) graph.addNode();
    add_edges(graph, numbers);
    Matching matching(graph);
    matching.run();
    unsigned wins = 0;
    for (size_t i = 0; i < numbers.size(); ++i) {
        wins += numbers[i] % 2 == 0 && matching.status(graph.nodeFromId(i)) == Matching::EVEN;
    }
    return wins;
}

int main() {
    const std::vector<unsigned> numbers{std::istream_iterator<unsigned>(std::cin), {}};
    const auto began = Clock::now();
    auto least = Clock::duration::max();
    unsigned wins = 0;
    do {
        const auto start = Clock::now();
        wins = count_winning_openings(numbers);
        least = std::min(least, Clock::now() - start);
    } while (Clock::now() - began < std::chrono::seconds(1));
    rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    std::cout << std::chrono::duration<double>(least).count() << ' ' << wins << ' ' << usage.ru_maxrss << '\n';
}
