mark = '#'  # Ç¥½Ã
print(5)
