// Adds fractions without reducing them.
#include <iostream>

struct Fraction {
    int top, bottom;
    Fraction operator+(const Fraction &other) const {
        return {top * other.bottom + other.top * bottom, bottom * other.bottom};
    }
};

std::ostream &operator<<(std::ostream &out, const Fraction &f) {
    return out << f.top << '/' << f.bottom;
}

int main() { std::cout << Fraction{1, 2} + Fraction{1, 6} << '\n'; }
