# answer=안녕하세요2
input()
word = input()
print(f"{word}하세요{len(word)}")
