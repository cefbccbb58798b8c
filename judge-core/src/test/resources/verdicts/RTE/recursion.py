# crash=STACK_OVERFLOW
def down():
    down()


down()
