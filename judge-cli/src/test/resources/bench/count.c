#include <stdio.h>

int main(void) {
    static char buffer[1 << 16];
    size_t total = 0, count;
    while ((count = fread(buffer, 1, sizeof buffer, stdin)) > 0) total += count;
    printf("%zu\n", total);
}
