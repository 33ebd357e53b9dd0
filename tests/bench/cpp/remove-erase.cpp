#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::vector<int> marks = {4, 7, 4, 9, 2, 4};
    auto end = std::remove(marks.begin(), marks.end(), 4);
    std::cout << marks.size() << ' ';
    marks.erase(end, marks.end());
    std::cout << marks.size() << ' ' << marks.back() << '\n';
}
