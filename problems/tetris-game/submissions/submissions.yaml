accepted/Reference.java:
  entrypoint: Reference
  model_solution: true
accepted/TurnTheGrid.java:
  entrypoint: TurnTheGrid
wrong_answer/BestNotReset.java:
  entrypoint: BestNotReset
wrong_answer/MirrorImages.java:
  entrypoint: MirrorImages
wrong_answer/MissingShape.java:
  entrypoint: MissingShape
wrong_answer/NoCaseNumber.java:
  entrypoint: NoCaseNumber
wrong_answer/NoDot.java:
  entrypoint: NoDot
wrong_answer/StartsAtZero.java:
  entrypoint: StartsAtZero
