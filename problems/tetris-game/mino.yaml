generator:
  program: generators/Generator.java
  min_size: 4
  max_size: 100
visualizer: visualizer/Visualizer.java
hints:
  wrong_answer/StartsAtZero.java:
    en: "Your best sum seems to start at 0. A piece must be laid even when every number is negative: what should the answer be then?"
    ko: "최댓값을 0에서 시작하는 것 같습니다. 모든 수가 음수여도 조각은 놓아야 하는데, 그때 답은 얼마여야 할까요?"
  wrong_answer/MirrorImages.java:
    en: "Your program seems to use mirror images of the pieces, as a depth-first search does. Here a piece may only be turned."
    ko: "조각을 뒤집은 모양까지 쓰는 것 같습니다. 깊이 우선 탐색을 쓰면 그렇게 되기 쉽습니다. 이 문제에서는 조각을 돌릴 수만 있습니다."
  wrong_answer/BestNotReset.java:
    en: "The answer to one case seems to carry over into the next. Check which variables start afresh for each case."
    ko: "앞 테스트 케이스의 답이 다음 케이스까지 남아 있는 것 같습니다. 케이스마다 어떤 변수를 초기화하는지 확인해 보세요."
  wrong_answer/MissingShape.java:
    en: "One turn of a piece seems to be missing. Count the placements that your program tries on a 4 by 4 grid, and compare with the statement."
    ko: "조각을 돌린 모양 하나가 빠진 것 같습니다. 4×4 격자에서 프로그램이 놓아 보는 방법의 수를 세어 문제 설명과 비교해 보세요."
  wrong_answer/NoCaseNumber.java:
    en: "Your sums look right, but each line must also start with the number of its case. Compare your output with the samples."
    ko: "합은 맞는 것 같지만, 각 줄은 테스트 케이스 번호로 시작해야 합니다. 출력을 예제와 비교해 보세요."
  wrong_answer/NoDot.java:
    en: "Your sums look right, but the dot after the number of the case is missing. Compare your output with the samples."
    ko: "합은 맞는 것 같지만, 테스트 케이스 번호 뒤의 마침표가 빠졌습니다. 출력을 예제와 비교해 보세요."
