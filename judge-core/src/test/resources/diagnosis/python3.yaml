# DiagnosticianTest expects the line that says HERE. The input is 5 unless it is given, and the answer is always 'right'.
- name: a search in a list
  verdict: TLE
  cause: SLOW
  flaws: [LIST_SEARCH]
  usual: true
  source: |
    seen = []
    count = 0
    for i in range(10**7):
        if i in seen:  # HERE
            continue
        seen.append(i)
        count += 1

- name: a search in a set is no flaw
  verdict: TLE
  cause: SLOW
  source: |
    seen = set(range(1000))
    for i in range(10**12): found = i in seen  # HERE

- name: pop(0) in a thread
  verdict: TLE
  cause: SLOW
  flaws: [LIST_SHIFT]
  input: "4000000"
  source: |
    import threading
    def main():
        queue = [1] * (4 * 10**6)
        total = 0
        while queue:
            first = queue.pop(0)  # HERE
            total += first
    threading.Thread(target=main).start()

- name: input()
  verdict: TLE
  cause: SLOW
  flaws: [INPUT_CALL]
  input: many
  source: |
    import sys
    for round in range(10**6):
        sys.stdin.seek(0)
        for i in range(100000):
            line = input()  # HERE

- name: concatenation
  verdict: TLE
  cause: SLOW
  flaws: [STRING_CONCATENATION]
  source: |
    text = ""
    for i in range(10**8):
        text = "x" + text  # HERE

- name: one long call
  verdict: TLE
  cause: SLOW
  source: |
    n = int(input())
    print(sum(range(n * 10**13)))  # HERE

- name: an exponential recursion is not endless
  verdict: TLE
  cause: SLOW
  input: "90"
  source: |
    def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)  # HERE
    n = int(input())
    while n > 0:
        print(fib(n))
        n //= 2

- name: a binary search that stands still
  verdict: TLE
  cause: ENDLESS
  flaws: [ENDLESS_LOOP]
  usual: true
  source: |
    def fits(x):
        return x <= 1
    def search(low, high):
        while low < high:  # HERE
            middle = (low + high) // 2
            if fits(middle):
                low = middle
            else:
                high = middle - 1
        return low
    for case in range(int(input())):
        print(search(1, 2))

- name: reading past the end
  verdict: TLE
  cause: ENDLESS
  flaws: [WAITS_FOR_INPUT]
  usual: true
  source: |
    import sys
    while True:  # HERE
        line = sys.stdin.readline()
        if line == "0":
            break

- name: a sampler that crashes
  verdict: TLE
  cause: ENDLESS
  flaws: [WAITS_FOR_INPUT]
  usual: true
  source: |
    import faulthandler, os, signal, sys
    if faulthandler.unregister(signal.SIGPROF):
        os.kill(os.getpid(), signal.SIGSEGV)
    while True:  # HERE
        line = sys.stdin.readline()

- name: stacks that lost their outer frames
  verdict: TLE
  cause: ENDLESS
  flaws: [ENDLESS_LOOP]
  usual: true
  source: |
    samples = open("/tmp/.samples", "a", buffering=1)
    def tear():
        sum(range(10**6))
        samples.write('Stack (most recent call first):\n  File "/box/main.py", line 3 in tear\n  File \nHolds 1\n')
    while True:  # HERE
        tear()

- name: printing for ever
  verdict: OLE
  cause: ENDLESS
  flaws: [ENDLESS_LOOP]
  source: |
    n = int(input())
    while n > 0:  # HERE
        print(n, "is still the number")

- name: printing much for ever
  verdict: OLE
  cause: ENDLESS
  flaws: [ENDLESS_LOOP]
  source: |
    n = int(input())
    while n > 0:  # HERE
        print("x" * 100000)

- name: a sleep
  verdict: TLE
  cause: SLOW
  flaws: [SLEEPS]
  source: |
    import time
    time.sleep(1000)  # HERE

- name: one huge list
  verdict: MLE
  cause: MEMORY
  usual: true
  source: |
    small = list(range(100000))
    table = [0] * 10**8  # HERE
    print(len(table))

- name: a list that is refused
  verdict: MLE
  cause: MEMORY
  source: |
    small = list(range(100000))
    table = [0] * 10**12  # HERE

- name: a list that grows
  verdict: MLE
  cause: MEMORY
  source: |
    kept = []
    for i in range(10**9):
        size = 100 + i % 7 * i % 5
        kept.append([i] * size)  # HERE

- name: an exception while another is handled
  verdict: RTE
  cause: CRASH
  flaws: [EXCEPTION]
  arguments: [KeyError]
  usual: true
  source: |
    def look(table):
        try:
            return table["a"]
        except KeyError:
            return table["b"]  # HERE
    look({})

- name: endless recursion
  verdict: RTE
  cause: CRASH
  flaws: [STACK_OVERFLOW]
  source: |
    def step(n):
        return n + 1
    def down(n):
        m = step(n)
        return down(m) + 1  # HERE
    down(0)

- name: a recursion that fills the memory
  verdict: MLE
  cause: MEMORY
  flaws: [DEEP_RECURSION]
  source: |
    import sys
    sys.setrecursionlimit(10**9)
    def down(n): return down(n + 1) + 1  # HERE
    down(0)
