#include <stdio.h>
#include <sys/mman.h>
int main(void) {
    char *in = mmap(0, 3, PROT_READ, MAP_SHARED, 0, 0);
    putchar(in[0] + in[2] - '0');
}
