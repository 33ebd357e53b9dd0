#include <iostream>
#include <map>
#include <string>

int main() {
    std::map<std::string, int> stock{{"nut", 4}, {"bolt", 2}};
    stock.insert({"nut", 9});
    if (stock["washer"] == 0)
        stock["bolt"]++;
    for (const auto &[name, amount] : stock)
        std::cout << name << '=' << amount << '\n';
}
