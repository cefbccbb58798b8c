// says=main.cpp:6:
#include <cstdio>
#include <cstdlib>

int main() {
    int x = ;
}
