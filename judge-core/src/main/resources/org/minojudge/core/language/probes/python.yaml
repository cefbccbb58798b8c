frame: '(?m)^\s+File "(?<file>[^"\n]++)", line (?<line>\d+)'
trace_start: '(?m)^Traceback \(most recent call last\)'
outermost_first: true
indented: true
time: {environment: {PYTHONPATH: "/probe:/judge"}}
memory: {environment: {PYTHONPATH: "/probe:/judge"}}
fallback: {environment: {PYTHONPATH: "/probe:/judge", MINO_PLAIN_HANDLER: "1"}}
allocates: '\.(append\w*|extend|add|insert|put|setdefault|update|read\w*|split|copy)\(|\bheappush\(|\+=|\]\s*[*=]|=\s*[\[{]|\b(list|set|dict|tuple|sorted|bytearray|deque)\('
# Built-in functions have no frames. These calls are what the probe finds that a line's names stand for.
idioms:
  WAITS_FOR_INPUT: {line: '\b(input|readline|read)\s*\(|\bin\s+(sys\.)?stdin\b'}
  INPUT_CALL: {call: 'builtins\.input'}
  PRINT_IN_LOOP: {line: '^\s+print\s*\([^()*]*\)\s*$'}
  FLUSH_IN_LOOP: {line: '\bflush\b'}
  LIST_SEARCH: {call: 'list\.search'}
  LIST_SHIFT: {call: 'list\.shift'}
  STRING_CONCATENATION: {call: 'str\.concatenate'}
