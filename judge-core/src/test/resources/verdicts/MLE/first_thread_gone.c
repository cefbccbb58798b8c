#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>
void *fill(void *unused) {
    volatile char *all = malloc(400 << 20);
    for (long i = 0; i < 400 << 20; i += 4096) all[i] = 1;
    sleep(60);
}
int main(void) { pthread_t t; pthread_create(&t, 0, fill, 0); pthread_exit(0); }
