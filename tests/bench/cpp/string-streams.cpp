#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>

int main() {
    std::istringstream line("pen 3 1.25 ink 2 4.5");
    std::string item;
    int amount;
    double price;
    while (line >> item >> amount >> price)
        std::cout << item << std::setw(7) << std::fixed << std::setprecision(2) << amount * price
                  << '\n';
}
