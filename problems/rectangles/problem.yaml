problem_format_version: 2025-09
name:
  en: Rectangles and Brackets
  ko: 직사각형과 괄호
uuid: 0fadcfc4-2191-591b-b8e0-1254028e88b1
source: A code golf puzzle
keywords: [code golf, backtracking, graph colouring, parsing]
limits:
  time_limit: 2
  memory: 512
