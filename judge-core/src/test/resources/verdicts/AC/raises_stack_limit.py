import resource
resource.setrlimit(resource.RLIMIT_STACK, (1 << 29, -1))
print(5)
