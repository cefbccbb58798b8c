#include <stdio.h>
#define FIVE \
 5
int main(void) { printf("%d", FIVE); }
