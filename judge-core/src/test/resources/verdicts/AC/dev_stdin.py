import collections, decimal, random, threading
with open('/dev/stdout', 'w') as out:
    solver = threading.Thread(target=lambda: out.write(str(sum(map(int, open('/dev/stdin').readline().split())))))
    solver.start()
    solver.join()
