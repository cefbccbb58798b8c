#include <cstdio>
#include <cstdlib>
#include <vector>

int main() {
    std::vector<long> all(1L << 40);
    printf("%ld", all[rand()]);
}
