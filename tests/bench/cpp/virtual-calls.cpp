#include <iostream>
using namespace std;

struct Shape {
    Shape() { cout << name() << ' '; }
    virtual ~Shape() { cout << "gone\n"; }
    virtual const char *name() const { return "shape"; }
};
struct Square : Shape {
    const char *name() const override { return "square"; }
};

int main() {
    Shape *shape = new Square;
    cout << shape->name() << ' ';
    delete shape;
}
