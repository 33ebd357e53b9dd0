#include <iostream>
#include <stack>
#include <string>
#define OPEN '('
using namespace std;

int main() {
    const string text = "(a(b)c)((d)";
    stack<size_t> open;
    for (size_t i = 0; i < text.size(); i++) {
        if (text[i] == OPEN)
            open.push(i);
        else if (text[i] == ')')
            open.pop();
    }
    cout << open.size() << " at " << open.top() << endl;
}
