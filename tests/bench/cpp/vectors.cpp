#include <iostream>
#include <vector>
using namespace std;

int main() {
    vector<int> row{1};
    for (int n = 0; n < 5; n++) {
        row.push_back(0);
        for (size_t i = row.size() - 1; i > 0; i--)
            row[i] += row[i - 1];
    }
    for (int value : row)
        cout << value << ' ';
    cout << '\n';
}
