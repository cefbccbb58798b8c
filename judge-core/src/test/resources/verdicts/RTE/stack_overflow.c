// crash=STACK_OVERFLOW memory=64
int down(int n) { volatile char frame[99]; frame[0] = 1; return down(n + 1) + frame[0]; }
int main(void) { return down(0); }
