#include <functional>
#include <iostream>

std::function<int()> counter(int step) {
    int total = 0;
    return [=]() mutable { return total += step; };
}

int main() {
    auto first = counter(3);
    first();
    auto second = first;
    first();
    std::cout << first() << ' ';
    std::cout << second() << '\n';
}
