#include <iostream>
using std::cout;

template <typename T> int calls(T) {
    static int made = 0;
    return ++made;
}

int main() {
    calls(1);
    calls(2.5);
    calls('c');
    cout << calls(7) << "\n";
}
