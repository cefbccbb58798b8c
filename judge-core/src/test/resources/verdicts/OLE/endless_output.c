#include <stdio.h>
int main(void) { for (;;) puts("55555555555555555555555555"); }
