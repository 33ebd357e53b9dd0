#include <iostream>
#include <vector>
#include <string>
#include <algorithm>
using namespace std;

int main() {
    vector<string> names = {"Meera", "Al", "Ravi", "Jo", "Anil"};
    stable_sort(names.begin(), names.end(),
                [](const string &a, const string &b) { return a.size() < b.size(); });
    for (const auto &name : names)
        cout << name << " ";
    cout << endl;
    return 0;
}
