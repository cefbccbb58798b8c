# says=SyntaxError
print(5
