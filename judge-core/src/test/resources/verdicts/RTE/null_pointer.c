// crash=SEGMENTATION_FAULT
int *volatile nowhere;
int main(void) { return *nowhere; }
