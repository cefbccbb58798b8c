// says=main
int other(void) { return 0; }
