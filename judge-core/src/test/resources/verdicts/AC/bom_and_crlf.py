if True:
    print(5)
