accepted/Reference.java:
  entrypoint: Reference
  model_solution: true
accepted/Subsets.java:
  entrypoint: Subsets
wrong_answer/FirstFreeKind.java:
  entrypoint: FirstFreeKind
wrong_answer/NestedAsCrossing.java:
  entrypoint: NestedAsCrossing
wrong_answer/OneKind.java:
  entrypoint: OneKind
wrong_answer/TrimsLines.java:
  entrypoint: TrimsLines
