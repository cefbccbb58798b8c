ranking: golf
generator:
  program: generators/Generator.java
  min_size: 1
  max_size: 12
visualizer: visualizer/Visualizer.java
hints:
  wrong_answer/NestedAsCrossing.java:
    en: "Your program seems to take a rectangle inside another for a crossing, and so runs out of kinds. Only outlines that meet need different brackets."
    ko: "다른 직사각형 안에 들어 있는 직사각형도 교차한다고 보아 괄호 종류가 모자라는 것 같습니다. 테두리가 만날 때만 다른 괄호가 필요합니다."
  wrong_answer/FirstFreeKind.java:
    en: "Your program seems to take the first free kind and never change its mind. An early choice can leave nothing for a later rectangle."
    ko: "쓸 수 있는 첫 번째 종류를 고른 뒤 다시 바꾸지 않는 것 같습니다. 앞의 선택 때문에 뒤의 직사각형에 쓸 종류가 남지 않을 수 있습니다."
  wrong_answer/TrimsLines.java:
    en: "Your program seems to lose the spaces at the start of a line. They are part of the picture, so check how you read it."
    ko: "줄 앞의 공백이 사라지는 것 같습니다. 그 공백도 그림의 일부이니 입력을 읽는 방법을 확인해 보세요."
  wrong_answer/OneKind.java:
    en: "Every rectangle gets the same kind of brackets. Two rectangles whose outlines cross need different kinds."
    ko: "모든 직사각형에 같은 종류의 괄호를 쓰고 있습니다. 테두리가 교차하는 두 직사각형에는 서로 다른 종류가 필요합니다."
