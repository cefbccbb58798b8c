#include <stdio.h>
#include <stdlib.h>

int main(void) {
    long size = (long) MEBIBYTES << 20;
    volatile char *all = malloc(size);
    for (long i = 0; i < size; i += 4096) all[i] = 1;
    puts("done");
}
