#include <cstdio>
#include <cstdlib>

int main() {
    int big = 1'000; // Å« ¼ö
    puts(big ? "5" : R"(")"); /* ³¡ */
}
