// memory=64
#include <stdio.h>
#include <string.h>
char all[64 << 20];
int main(void) { memset(all, 5, sizeof all); printf("%d", ((volatile char *) all)[99]); }
