// says=main.c:3 says=UTF-8
#include <stdio.h>
int main(void) { puts("/* ¾È³ç */"); }
