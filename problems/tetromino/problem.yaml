problem_format_version: 2025-09
name:
  en: Tetromino
  ko: 테트로미노
uuid: 4975d55c-4b75-5aaa-ba8f-abe987bd8f9e
source:
  name: Baekjoon Online Judge 14500
  url: https://www.acmicpc.net/problem/14500
keywords: [brute force, implementation, grid]
limits:
  time_limit: 2
  memory: 512
