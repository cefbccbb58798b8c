problem_format_version: 2025-09
name:
  en: Tetris Game
  ko: 테트리스 게임
uuid: 6e6cbee9-66a5-5dc7-96ad-d017e92f5eb4
source:
  name: Baekjoon Online Judge 4920
  url: https://www.acmicpc.net/problem/4920
keywords: [brute force, implementation, grid]
limits:
  time_limit: 1
  memory: 128
