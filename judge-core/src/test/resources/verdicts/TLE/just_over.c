#include <stdio.h>
#include <time.h>
int main(void) { while (clock() < CLOCKS_PER_SEC * 0.39) {} puts("5"); }
