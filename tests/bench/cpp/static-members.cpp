#include <iostream>

class Ticket {
    static int issued;
    int number;

  public:
    Ticket() : number(++issued) {}
    Ticket(const Ticket &other) : number(other.number + 100) {}
    int show() const { return number; }
};
int Ticket::issued = 0;

int main() {
    Ticket first, second;
    Ticket copy = second;
    std::cout << first.show() << ' ' << copy.show() << std::endl;
    return 0;
}
