#include <cstdio>
#include <cstdlib>

int depth(int n) {
    volatile char frame[256];
    frame[0] = 1;
    return n == 0 ? 0 : depth(n - 1) + frame[0];
}

int main() {
    printf("%d\n", depth(200000) / 40000);
}
