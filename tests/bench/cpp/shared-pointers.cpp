#include <cstdio>
#include <memory>

int main() {
    std::weak_ptr<int> watcher;
    {
        auto owner = std::make_shared<int>(6);
        auto second = owner;
        watcher = owner;
        std::printf("%ld ", watcher.use_count());
    }
    std::printf("%d\n", watcher.expired());
}
