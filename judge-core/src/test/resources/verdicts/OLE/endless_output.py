while True:
    print("5" * 999)
