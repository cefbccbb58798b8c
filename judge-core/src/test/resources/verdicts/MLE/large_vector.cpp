#include <cstdio>
#include <cstdlib>
#include <vector>

int main() {
    std::vector<long> all(100000000, 5);
    printf("%ld", all[rand()]);
}
