judge_samples: false
generator:
  program: generators/Generator.java
  min_size: 0
  max_size: 16
visualizer: visualizer/Visualizer.java
hints:
  wrong_answer/StraightDrops.java:
    en: "Your program seems to drop each piece straight down. The piece may also move sideways on its way, for instance under an overhang."
    ko: "조각을 곧장 아래로만 떨어뜨리는 것 같습니다. 조각은 내려가는 도중에 옆으로도 움직여 튀어나온 칸 밑으로 들어갈 수 있습니다."
  wrong_answer/SlidesRightOnly.java:
    en: "Your piece seems to slide to one side only. Would your program give the same answer for the mirror image of a board?"
    ko: "조각이 한쪽으로만 움직이는 것 같습니다. 게임판의 좌우를 뒤집어도 프로그램이 같은 답을 낼까요?"
  wrong_answer/UnreachableHole.java:
    en: "Your program seems to put the piece into a hole that it cannot reach. It must travel there from the top, one cell at a time."
    ko: "조각이 갈 수 없는 구멍에 조각을 놓는 것 같습니다. 조각은 맨 위에서부터 한 칸씩 움직여 그곳에 도착해야 합니다."
  wrong_answer/StopsInMidAir.java:
    en: "Your program seems to count rows while the piece could still fall. Check where a piece is allowed to stop."
    ko: "조각이 더 내려갈 수 있는데도 행을 세는 것 같습니다. 조각이 어디에서 멈출 수 있는지 확인해 보세요."
  wrong_answer/MovesUp.java:
    en: "Your piece seems to move upward. Compare the directions in your search with those in the statement."
    ko: "조각이 위로도 움직이는 것 같습니다. 탐색에 쓴 방향을 문제 설명과 비교해 보세요."
  wrong_answer/NoMirrorImages.java:
    en: "Some shapes seem to be missing: the mirror images. Turning an L never gives a J, and turning an S never gives a Z."
    ko: "좌우를 뒤집은 모양이 빠진 것 같습니다. L은 아무리 돌려도 J가 되지 않고, S는 아무리 돌려도 Z가 되지 않습니다."
