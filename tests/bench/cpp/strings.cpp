#include <iostream>
#include <string>
using namespace std;

int main() {
    string word = "compiler";
    word.insert(3, "--");
    word.erase(word.find('l'), 2);
    cout << word << ' ' << word.substr(2, 4) << ' ' << word.size() << endl;
}
