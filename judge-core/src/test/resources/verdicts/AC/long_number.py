digits = str(5 * 10 ** 20000)
print(int(digits) // 10 ** 20000)
