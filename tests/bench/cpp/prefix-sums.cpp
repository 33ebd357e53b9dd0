/* Running totals of a fixed array. */
#include <array>
#include <cstdio>
#include <numeric>

int main() {
    std::array<int, 6> data;
    std::iota(data.begin(), data.end(), 2);
    std::partial_sum(data.begin(), data.end(), data.begin());
    std::printf("%d %d\n", data[3], std::accumulate(data.begin(), data.end(), 0));
}
