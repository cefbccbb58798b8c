problem_format_version: 2025-09
name:
  en: Tetris AI
  ko: 인공지능 테트리스
uuid: 00ee2612-877c-5ab4-bc63-0575725b35e0
source:
  - Ajou University Programming Contest 2017
  - name: Baekjoon Online Judge 14599
    url: https://www.acmicpc.net/problem/14599
keywords: [graph search, simulation, grid]
limits:
  time_limit: 1
  memory: 512
