// crash=EXCEPTION
#include <cstdio>
#include <cstdlib>

int main() {
    throw 1;
}
