#include <iostream>
#include <set>
using namespace std;

int main() {
    multiset<int> bag = {5, 1, 5, 3, 5, 8};
    bag.erase(bag.find(5));
    cout << bag.count(5) << ' ' << *bag.upper_bound(5) << ' ';
    bag.erase(5);
    cout << bag.size() << '\n';
}
