generator:
  program: generators/Generator.java
  min_size: 4
  max_size: 500
visualizer: visualizer/Visualizer.java
hints:
  wrong_answer/NoTShape.java:
    en: "Your program seems never to try the T piece. Can a walk that always steps on from its last cell draw a T?"
    ko: "T 조각을 한 번도 놓아 보지 않는 것 같습니다. 마지막 칸에서만 한 칸씩 이어 가는 탐색으로 T를 그릴 수 있을까요?"
  wrong_answer/NoMirrorImages.java:
    en: "Your program seems to turn the pieces but never mirror them. Some pieces look different in a mirror, however you turn them."
    ko: "조각을 돌리기만 하고 뒤집지는 않는 것 같습니다. 어떤 조각은 아무리 돌려도 뒤집은 모양이 되지 않습니다."
  wrong_answer/RowsAndColumnsSwapped.java:
    en: "Rows and columns seem to be swapped somewhere. Check which of N and M is which, on a grid that is not square."
    ko: "어딘가에서 행과 열이 바뀐 것 같습니다. 정사각형이 아닌 격자로 N과 M을 올바르게 쓰고 있는지 확인해 보세요."
  wrong_answer/SkipsLastRowAndColumn.java:
    en: "Your program seems to miss pieces that touch the last row or the last column. Check where your loops stop."
    ko: "마지막 행이나 마지막 열에 닿는 조각을 놓치는 것 같습니다. 반복문이 어디에서 끝나는지 확인해 보세요."
  wrong_answer/MissingShape.java:
    en: "One way to lay a piece seems to be missing. Draw every turn and mirror image of each piece, and tick them off against your code."
    ko: "조각을 놓는 방법 하나가 빠진 것 같습니다. 각 조각을 돌리고 뒤집은 모양을 모두 그려서 코드와 하나씩 맞춰 보세요."
  wrong_answer/MistypedShape.java:
    en: "One of your shapes seems to have a cell in the wrong place. Print each shape as a small picture and check that its four cells are joined."
    ko: "모양 하나에서 칸의 위치가 잘못된 것 같습니다. 각 모양을 작은 그림으로 출력해서 네 칸이 이어져 있는지 확인해 보세요."
