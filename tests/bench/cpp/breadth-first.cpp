#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<vector<int>> next = {{1, 2}, {3}, {3, 4}, {5}, {5}, {}};
    vector<int> steps(next.size(), -1);
    queue<int> waiting;
    waiting.push(0);
    steps[0] = 0;
    while (!waiting.empty()) {
        int u = waiting.front();
        waiting.pop();
        for (int v : next[u])
            if (steps[v] < 0) {
                steps[v] = steps[u] + 1;
                waiting.push(v);
            }
    }
    for (int s : steps) cout << s << " ";
}
