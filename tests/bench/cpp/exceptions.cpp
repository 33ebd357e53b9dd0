#include <iostream>
#include <stdexcept>

struct Guard {
    char label;
    ~Guard() { std::cout << label; }
};

void descend(int depth) {
    Guard guard{static_cast<char>('a' + depth)};
    if (depth == 2)
        throw std::out_of_range("deep");
    descend(depth + 1);
}

int main() {
    try {
        descend(0);
    } catch (const std::logic_error &error) {
        std::cout << ' ' << error.what() << '\n';
    }
}
